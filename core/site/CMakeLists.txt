fissura_layer(site PUBLIC fissura_survey PRIVATE GDAL::GDAL opencv_imgproc)

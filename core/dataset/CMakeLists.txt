fissura_layer(dataset PUBLIC fissura_detect PRIVATE GDAL::GDAL opencv_imgproc)

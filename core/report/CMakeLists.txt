fissura_layer(report PUBLIC fissura_dataset PRIVATE GDAL::GDAL opencv_imgproc)

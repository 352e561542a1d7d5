fissura_layer(raster PUBLIC fissura_geo PRIVATE GDAL::GDAL opencv_imgproc)

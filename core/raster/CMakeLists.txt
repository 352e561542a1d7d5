find_package(TIFF REQUIRED)

fissura_layer(raster PUBLIC fissura_geo PRIVATE Boost::headers GDAL::GDAL TIFF::TIFF opencv_imgproc)

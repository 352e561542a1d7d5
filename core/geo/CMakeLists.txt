fissura_layer(geo PUBLIC fissura_base opencv_core PRIVATE GDAL::GDAL)

fissura_layer(dataset PUBLIC fissura_detect nlohmann_json::nlohmann_json PRIVATE GDAL::GDAL opencv_imgproc)

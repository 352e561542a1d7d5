fissura_layer(report PUBLIC fissura_survey PRIVATE GDAL::GDAL)

fissura_layer(detect PUBLIC fissura_survey fissura_tiling PRIVATE opencv_imgproc OpenMP::OpenMP_CXX)

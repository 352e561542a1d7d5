fissura_layer(detect PUBLIC fissura_site PRIVATE opencv_imgproc OpenMP::OpenMP_CXX)

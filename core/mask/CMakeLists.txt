fissura_layer(mask PUBLIC fissura_base opencv_core PRIVATE opencv_imgproc zstd::libzstd OpenMP::OpenMP_CXX)

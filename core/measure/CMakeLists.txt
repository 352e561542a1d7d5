fissura_layer(measure PUBLIC fissura_mask Boost::headers PRIVATE fissura_tiling opencv_imgproc)

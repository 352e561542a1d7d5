fissura_layer(measure PUBLIC fissura_mask Boost::headers PRIVATE opencv_imgproc)

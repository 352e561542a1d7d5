fissura_layer(measure PUBLIC fissura_mask PRIVATE Boost::headers opencv_imgproc)

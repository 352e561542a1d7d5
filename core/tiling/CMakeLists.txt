fissura_layer(tiling PUBLIC fissura_base)

fissura_layer(assess PUBLIC fissura_geo fissura_measure)

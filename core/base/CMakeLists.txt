fissura_layer(base PUBLIC Threads::Threads)

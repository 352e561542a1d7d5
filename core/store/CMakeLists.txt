fissura_layer(store PUBLIC fissura_assess PRIVATE SQLite3::SQLite3)

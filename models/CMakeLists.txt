find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)

fissura_layer(models PUBLIC fissura_tiling PRIVATE LibTorch)
target_include_directories(fissura_models SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
target_precompile_headers(fissura_models PRIVATE <torch/nn/module.h> <torch/types.h> <nlohmann/json.hpp>)

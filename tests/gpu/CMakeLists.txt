add_executable(gpu_driver driver.cpp)
target_link_libraries(gpu_driver PRIVATE fissura_models)
set_target_properties(gpu_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

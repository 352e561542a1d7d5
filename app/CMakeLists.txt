file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fissura ${sources})
target_link_libraries(fissura PRIVATE fissura_dataset fissura_report fissura_ui fissura_models CLI11::CLI11)
target_compile_definitions(fissura PRIVATE FISSURA_VERSION="${PROJECT_VERSION}")
# Parsing takes no time to run, and long to optimise.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

# The program finds its weights from its own place, in the same way wherever it is put.
configure_file(${PROJECT_SOURCE_DIR}/resources/ernet.safetensors ${PROJECT_BINARY_DIR}/share/fissura/ernet.safetensors COPYONLY)

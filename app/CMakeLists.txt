file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fissura ${sources})
target_link_libraries(fissura PRIVATE fissura_dataset fissura_report fissura_ui fissura_models CLI11::CLI11)
target_compile_definitions(fissura PRIVATE FISSURA_VERSION="${PROJECT_VERSION}")
# Parsing takes no time to run, and long to optimise.
set_source_files_properties(command_line.cpp model_options.cpp PROPERTIES COMPILE_OPTIONS -O0)

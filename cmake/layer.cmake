# Makes the sources in and below this folder a library, fissura_<name>, that sees only the libraries it names.
function(fissura_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(fissura_${name} STATIC ${sources})
    target_include_directories(fissura_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(fissura_${name} ${ARGN})
endfunction()

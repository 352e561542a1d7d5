set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# Tests spend their time in the product's code, and compile several times as fast unoptimised.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*)
list(FILTER support EXCLUDE REGEX "/window[.](cpp|h)$")
add_library(test_support OBJECT ${support})
target_link_libraries(test_support PUBLIC fissura_dataset fissura_report fissura_models Qt6::Widgets Qt6::Test GDAL::GDAL
                                          opencv_imgproc)
target_compile_definitions(test_support PUBLIC QT_NO_KEYWORDS FISSURA_PROGRAM="$<TARGET_FILE:fissura>"
                                               FISSURA_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_precompile_headers(test_support PRIVATE <QtWidgets> <QTest> <opencv2/imgproc.hpp> <filesystem> <ranges>)

# Apart, so that the suites of the core and the models build without the window.
add_library(test_window OBJECT support/window.cpp)
target_link_libraries(test_window PUBLIC test_support fissura_ui)
target_precompile_headers(test_window REUSE_FROM test_support)

# Each *_test.cpp is a program, named after its place: core/mask/marks_test.cpp is the test core.mask.marks.
file(GLOB_RECURSE suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
foreach(suite ${suites})
    string(REGEX REPLACE "_test.cpp$" "" name ${suite})
    string(REPLACE "/" "." name ${name})
    add_executable(${name} ${suite})
    if(name MATCHES "^core.tiling")
        target_link_libraries(${name} PRIVATE fissura_tiling Qt6::Test)
    elseif(name MATCHES "^models")
        target_link_libraries(${name} PRIVATE test_support LibTorch)
    else()
        target_link_libraries(${name} PRIVATE test_support)
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    if(NOT name MATCHES "^(core|models)")
        target_link_libraries(${name} PRIVATE test_window)
        add_dependencies(${name} fissura)
    endif()
    add_test(NAME ${name} COMMAND ${name})
endforeach()

foreach(bench window_bench waits_bench)
    add_executable(${bench} bench/${bench}.cpp)
    target_link_libraries(${bench} PRIVATE test_support test_window)
    target_precompile_headers(${bench} REUSE_FROM test_support)
endforeach()

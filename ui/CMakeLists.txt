set(CMAKE_AUTOMOC ON)
fissura_layer(ui PUBLIC fissura_dataset fissura_report Qt6::Widgets PRIVATE Qt6::Svg opencv_imgproc)
target_compile_definitions(fissura_ui PUBLIC QT_NO_KEYWORDS)
target_precompile_headers(fissura_ui PRIVATE <QtWidgets> <opencv2/core.hpp> <filesystem> <ranges>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(fissura_ui icons BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# Each catalogue also takes in Qt's own, for its dialogs and buttons.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent
                MERGE_QT_TRANSLATIONS QT_TRANSLATION_CATALOGS qtbase)
qt_add_resources(fissura_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# Install rules for one folder that runs anywhere: the program, and all that it needs but glibc. packaging/stage uses
# them, and finishes the folder. What comes from the environment keeps its place in it, because conda-forge's libraries
# find each other by relative paths.
set(environment ${CMAKE_PREFIX_PATH})

install(TARGETS fissura RUNTIME_DEPENDENCY_SET linked)

# Bundles libraries that are loaded by name at run time, and whatever they link. The names may be patterns.
function(bundle_loaded folder)
    list(TRANSFORM ARGN PREPEND ${environment}/${folder}/)
    file(GLOB libraries ${ARGN})
    foreach(library ${libraries})
        string(MAKE_C_IDENTIFIER ${library} target)
        add_library(${target} MODULE IMPORTED)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${library})
        install(IMPORTED_RUNTIME_ARTIFACTS ${target} RUNTIME_DEPENDENCY_SET linked DESTINATION ${folder})
    endforeach()
endfunction()

bundle_loaded(lib/qt6/plugins/platforms libqoffscreen.so libqwayland.so libqxcb.so)
bundle_loaded(lib/qt6/plugins/platforminputcontexts *.so)
bundle_loaded(lib/qt6/plugins/wayland-decoration-client *.so)
bundle_loaded(lib/qt6/plugins/wayland-shell-integration libxdg-shell.so)
bundle_loaded(lib/qt6/plugins/iconengines libqsvgicon.so)
bundle_loaded(lib/qt6/plugins/imageformats libqgif.so libqjpeg.so libqsvg.so libqtiff.so libqwebp.so)
# MKL picks its kernels by processor. `def` serves AMD's, and Intel's that lack AVX2.
foreach(kernels def avx2 avx512)
    bundle_loaded(lib libmkl_${kernels}.so.* libmkl_vml_${kernels}.so.*)
endforeach()
if(torch_cuda_LIBRARY)
    # cuDNN and LibTorch load these by name.
    file(GLOB loaded ${environment}/lib/libcudnn_*.so.? ${environment}/lib/libcaffe2_nvrtc.so
         ${environment}/lib/libnvrtc.so.* ${environment}/lib/libnvrtc-builtins.so.*)
    install(CODE "file(INSTALL ${loaded} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/lib\" FOLLOW_SYMLINK_CHAIN)")
endif()

install(CODE "cmake_policy(VERSION 3.22...${CMAKE_VERSION})")
# The system brings glibc, and NVIDIA's driver libcuda.
install(RUNTIME_DEPENDENCY_SET linked DESTINATION lib
        PRE_EXCLUDE_REGEXES [[^libcuda\.]] POST_EXCLUDE_REGEXES "^(/usr)?/lib(64)?/")

install(DIRECTORY ${environment}/share/gdal ${environment}/share/proj DESTINATION share)
install(FILES ${environment}/fonts/Ubuntu-R.ttf ${environment}/fonts/Ubuntu-B.ttf ${environment}/fonts/DejaVuSans.ttf
              packaging/bundle/fonts.conf DESTINATION fonts)
install(FILES packaging/bundle/qt.conf DESTINATION bin)

install(DIRECTORY resources/ DESTINATION share/fissura PATTERN icons EXCLUDE)
install(FILES resources/icons/fissura.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/bundle/fissura.desktop DESTINATION share/applications)
install(FILES packaging/bundle/fissura.xml DESTINATION share/mime/packages)
install(PROGRAMS packaging/bundle/install packaging/bundle/uninstall DESTINATION .)
install(FILES LICENSE DESTINATION .)
install(DIRECTORY docs DESTINATION .)

# Notices that the packages keep apart from their licences, which packaging/notices adds.
install(FILES ${environment}/share/doc/pcre2/LICENCE.md DESTINATION licences/pcre2)
install(DIRECTORY ${environment}/share/licenses/opencv4/ DESTINATION licences/libopencv)
file(GLOB contents ${environment}/lib/qt6/sbom/*.spdx)
list(FILTER contents INCLUDE REGEX "/qt(base|imageformats|svg)-")
install(FILES ${contents} DESTINATION licences/qt6-main)
install(DIRECTORY ${environment}/share/licenses/gcc-libs/ DESTINATION licences/libgcc)
install(DIRECTORY ${environment}/share/licenses/libstdc++/ DESTINATION licences/libstdcxx)

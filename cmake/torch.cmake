# LibTorch, as the target `LibTorch`. Its own CMake package demands a CUDA compiler beside a CUDA build, which we
# have no use for.
find_path(TORCH_INCLUDE_DIR torch/library.h REQUIRED)
add_library(LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch INTERFACE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
foreach(part torch_cpu c10)
    find_library(${part}_LIBRARY ${part} REQUIRED)
    target_link_libraries(LibTorch INTERFACE ${${part}_LIBRARY})
endforeach()

# Nothing calls the CUDA library by name: it registers itself when it is loaded.
find_library(torch_cuda_LIBRARY torch_cuda)
if(torch_cuda_LIBRARY)
    target_link_libraries(LibTorch INTERFACE -Wl,--push-state,--no-as-needed ${torch_cuda_LIBRARY} -Wl,--pop-state)
endif()

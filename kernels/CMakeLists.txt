wavecut_sources(sources *.cpp)
if(NOT WAVECUT_CUDA)
  list(FILTER sources EXCLUDE REGEX "/cuda_[^/]*$")
endif()
add_library(wavecut_kernels STATIC ${sources})
target_link_libraries(wavecut_kernels PUBLIC wavecut_core PRIVATE Eigen3::Eigen)
target_include_directories(wavecut_kernels SYSTEM PRIVATE "${WAVECUT_THRUST_DIR}")
target_compile_definitions(wavecut_kernels PRIVATE
  $<$<COMPILE_LANGUAGE:CXX>:THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP>)

if(WAVECUT_CUDA)
  wavecut_sources(cuda_sources *.cu)
  # nvcc compiles each *_kernels.cpp a second time, through a .cu file that includes it.
  list(FILTER sources INCLUDE REGEX "_kernels\\.cpp$")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
    file(CONFIGURE OUTPUT "${name}.cu" CONTENT "#include \"kernels/${name}\"\n")
    list(APPEND cuda_sources "${CMAKE_CURRENT_BINARY_DIR}/${name}.cu")
  endforeach()
  target_sources(wavecut_kernels PRIVATE ${cuda_sources})
  # As a system folder it would lose to the toolkit's own, older copy.
  target_compile_options(wavecut_kernels PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-I${WAVECUT_THRUST_DIR}>")
  target_link_libraries(wavecut_kernels PUBLIC CUDA::cudart_static)
endif()

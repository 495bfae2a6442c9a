cmake_minimum_required(VERSION 3.28)
project(wavecut VERSION 1.0 LANGUAGES CXX)

option(WAVECUT_CUDA "Build the CUDA back end beside the CPU one" OFF)
option(WAVECUT_TESTS "Offer the wavecut_tests and wavecut_window_tests targets" ON)
option(WAVECUT_BUNDLE "Install the libraries too, so that the result can move to another computer" OFF)
set(WAVECUT_MPI_PREFIX "" CACHE PATH "Where MPI and its partitioners are; without it, nothing that links MPI is built")
set(WAVECUT_PARMETIS_PREFIX "" CACHE PATH "Where ParMETIS is, for wavecut-mpi. It is not free, so it is never looked for")
option(WAVECUT_PYTHON "Offer the Python module, for the Python that CMake finds" OFF)
set(WAVECUT_SANITIZE "" CACHE STRING "As for -fsanitize=, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The engine also goes into libwavecut and the Python module.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(WAVECUT_CUDA)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
    set(CMAKE_CUDA_ARCHITECTURES native)
  endif()
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  set(CMAKE_CUDA_STANDARD 20)
endif()

include(cmake/dependencies.cmake)

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(WAVECUT_HAS_CUDA=$<BOOL:${WAVECUT_CUDA}>)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-fno-math-errno;-fno-semantic-interposition>"
  "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda;--expt-relaxed-constexpr;-lineinfo;-Xfatbin=-compress-all;-Xcompiler=-Wall,-Wextra>")

if(WAVECUT_SANITIZE)
  # The sanitizers make GCC warn of code that is sound.
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -w -fsanitize=${WAVECUT_SANITIZE} -fno-sanitize-recover=all")
endif()

# A folder's sources, found anew at every build.
function(wavecut_sources result)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Compiles each top folder of a target as one unit, which halves the first build. So names that are
# private to a file must differ within it. The deeper folders that are named get units of their own.
option(WAVECUT_UNITY "Compile each folder as one unit" ON)
function(wavecut_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WAVECUT_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/")  # not the generated files
  list(JOIN ARGN "|" apart)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
    set(unit top)
    if(path MATCHES "^(${apart})/" OR path MATCHES "^([^/]+)/")
      string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" unit)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(kernels)
add_subdirectory(engine)
add_subdirectory(render)
add_subdirectory(app)
include(cmake/install.cmake)
if(WAVECUT_TESTS)
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()

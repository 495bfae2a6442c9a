find_package(GTest REQUIRED)
wavecut_find_library(xlib X11/Xlib.h X11)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)  # so that the programs can share a precompiled header
add_compile_options($<$<CONFIG:Release>:-O0>)
add_compile_definitions("WAVECUT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
# The tools of Scotch and KaHIP are the references for those methods.
find_path(WAVECUT_SCOTCH_TOOLS gpart PATH_SUFFIXES bin HINTS ${CMAKE_PREFIX_PATH} REQUIRED)
add_compile_definitions("WAVECUT_SCOTCH_TOOLS=\"${WAVECUT_SCOTCH_TOOLS}\""
  "WAVECUT_KAHIP_TOOLS=\"${WAVECUT_MPI_PREFIX}/bin\"" WAVECUT_HAS_PARMETIS=$<TARGET_EXISTS:parmetis>)

wavecut_sources(sources support/*.cpp)
add_library(wavecut_test_support OBJECT ${sources})
target_link_libraries(wavecut_test_support PUBLIC wavecut_app GTest::gmock PNG::PNG GIF::GIF xlib Eigen3::Eigen
  LibArchive::LibArchive)
target_include_directories(wavecut_test_support SYSTEM PUBLIC "${WAVECUT_UTF8_DIR}")
target_precompile_headers(wavecut_test_support PRIVATE
  <filesystem> <mutex> <thread> <fmt/ranges.h> <gmock/gmock.h> <nlohmann/json.hpp>)

function(wavecut_test_program name)
  wavecut_sources(sources ${ARGN})
  add_executable(${name} ${sources})
  wavecut_unite(${name})
  target_link_libraries(${name} PRIVATE wavecut_test_support)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${name} REUSE_FROM wavecut_test_support)
  endif()
endfunction()

# NVIDIA's driver ties a process's interop to EGL or to GLX, whichever it meets first.
wavecut_test_program(wavecut_tests app/*.cpp core/*.cpp engine/*.cpp kernels/*.cpp render/*.cpp)
wavecut_test_program(wavecut_window_tests window/*.cpp)
add_dependencies(wavecut_tests wavecut wavecut_metis)
if(TARGET wavecut-mpi)
  add_dependencies(wavecut_tests wavecut-mpi)
endif()
# Those of the first that run jobs side by side, for the thread sanitizer.
wavecut_test_program(wavecut_job_tests app/session_test.cpp app/faults_test.cpp)

add_custom_target(wavecut_build_info
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=build_info.cpp "-DSOURCE=${PROJECT_SOURCE_DIR}"
          -P "${PROJECT_SOURCE_DIR}/cmake/build_info.cmake"
  BYPRODUCTS build_info.cpp
  COMMENT "Noting the commit"
  VERBATIM)

wavecut_sources(sources *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/app/(helper|library|metis|mpi|python)/")
add_library(wavecut_app STATIC ${sources} build_info.cpp)
wavecut_unite(wavecut_app ui/partition)
target_link_libraries(wavecut_app
  PUBLIC wavecut_engine wavecut_render nlohmann_json::nlohmann_json imgui implot
  PRIVATE CLI11::CLI11 SDL3::SDL3-shared fontconfig muparser webp)
# So that a message about a scene or a lesson can name the line.
target_compile_definitions(wavecut_app PUBLIC JSON_DIAGNOSTIC_POSITIONS=1)
# Nothing here is hot, and less optimisation shortens the first build.
target_compile_options(wavecut_app PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(wavecut_app PRIVATE
  <algorithm> <filesystem> <functional> <mutex> <thread> <fmt/ranges.h> <imgui.h> <nlohmann/json.hpp>)

add_executable(wavecut main.cpp)
target_link_libraries(wavecut PRIVATE wavecut_app)

add_subdirectory(helper)
add_subdirectory(metis)
add_subdirectory(library)
if(WAVECUT_PYTHON)
  add_subdirectory(python)
endif()
if(WAVECUT_MPI_PREFIX)
  add_subdirectory(mpi)
endif()

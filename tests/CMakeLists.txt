find_package(GTest REQUIRED)
wavecut_find_library(xlib X11/Xlib.h X11)

wavecut_sources(sources *.cpp)
add_executable(wavecut_tests ${sources})
target_link_libraries(wavecut_tests PRIVATE wavecut_app GTest::gmock PNG::PNG GIF::GIF xlib)
target_compile_definitions(wavecut_tests PRIVATE "WAVECUT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_compile_options(wavecut_tests PRIVATE $<$<CONFIG:Release>:-O0>)
target_precompile_headers(wavecut_tests PRIVATE
  <filesystem> <mutex> <thread> <fmt/ranges.h> <gmock/gmock.h> <nlohmann/json.hpp>)

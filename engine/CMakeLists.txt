wavecut_sources(sources *.cpp)
add_library(wavecut_engine STATIC ${sources})
wavecut_unite(wavecut_engine)
target_link_libraries(wavecut_engine PUBLIC wavecut_kernels PRIVATE ${CMAKE_DL_LIBS})
# The work is in the kernels, and less optimisation shortens the first build.
target_compile_options(wavecut_engine PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(wavecut_engine PRIVATE <algorithm> <filesystem> <functional> <mutex> <fmt/ranges.h>)

# The libraries of other people run in this program, which the engine finds beside itself.
add_executable(wavecut-helper "${PROJECT_SOURCE_DIR}/app/helper/main.cpp")
target_link_libraries(wavecut-helper PRIVATE metis Threads::Threads)
add_dependencies(wavecut_engine wavecut-helper)

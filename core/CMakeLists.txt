wavecut_sources(sources *.cpp)
add_library(wavecut_core STATIC ${sources})
target_link_libraries(wavecut_core
  PUBLIC fmt::fmt OpenMP::OpenMP_CXX Threads::Threads
  PRIVATE metis qhull reproc++ LibArchive::LibArchive)

wavecut_sources(sources *.cpp)
add_library(wavecut_core STATIC ${sources})
wavecut_unite(wavecut_core io/graphs io/meshes io/tables partition/classic partition/kway)
target_link_libraries(wavecut_core
  PUBLIC fmt::fmt OpenMP::OpenMP_CXX Threads::Threads
  PRIVATE qhull reproc++ LibArchive::LibArchive ZLIB::ZLIB PNG::PNG Eigen3::Eigen EXPAT::EXPAT iconv utf8proc lz4 simdutf)
target_include_directories(wavecut_core SYSTEM PRIVATE "${WAVECUT_UTF8_DIR}")

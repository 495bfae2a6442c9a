# METIS's partitioning calls on our own method. Nothing of ours may link it.
wavecut_sources(sources *.cpp)
add_library(wavecut_metis SHARED ${sources})
wavecut_unite(wavecut_metis)
target_link_libraries(wavecut_metis PRIVATE wavecut_engine)
target_include_directories(wavecut_metis SYSTEM PRIVATE "${metis_INCLUDE_DIR}")
target_link_options(wavecut_metis PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" LINKER:--no-undefined LINKER:--as-needed)
set_target_properties(wavecut_metis PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# METIS's partitioning calls on our own method. The library only passes a call on to the program,
# so that none of our libraries, threads or CUDA state get into a solver.
wavecut_sources(sources program/*.cpp)
add_executable(wavecut-metis ${sources})
wavecut_unite(wavecut-metis)
target_link_libraries(wavecut-metis PRIVATE wavecut_engine)

add_library(wavecut_metis SHARED entry_points.cpp)
add_dependencies(wavecut_metis wavecut-metis)
target_link_libraries(wavecut_metis PRIVATE ${CMAKE_DL_LIBS})
target_link_options(wavecut_metis PRIVATE -static-libstdc++ -static-libgcc
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" LINKER:--no-undefined)
set_target_properties(wavecut_metis PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

foreach(target wavecut-metis wavecut_metis)
  target_include_directories(${target} SYSTEM PRIVATE "${metis_INCLUDE_DIR}")
endforeach()

# The program that runs on many ranks. It shares a few files with the commands, and links no GL.
wavecut_sources(sources *.cpp)
add_executable(wavecut-mpi ${sources})
wavecut_unite(wavecut-mpi)
set(shared ../report/report.cpp ../report/metrics_report.cpp ../report/product_report.cpp
  ../cli/options/option_types.cpp)
target_sources(wavecut-mpi PRIVATE ${shared} "${PROJECT_BINARY_DIR}/app/build_info.cpp")
set_source_files_properties(${shared} PROPERTIES UNITY_GROUP commands)
set_source_files_properties("${PROJECT_BINARY_DIR}/app/build_info.cpp" PROPERTIES GENERATED ON)
add_dependencies(wavecut-mpi wavecut_build_info)
target_link_libraries(wavecut-mpi PRIVATE wavecut_engine nlohmann_json::nlohmann_json CLI11::CLI11 mpi)
target_compile_options(wavecut-mpi PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(wavecut-mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX
  WAVECUT_HAS_PTSCOTCH=$<TARGET_EXISTS:ptscotch> WAVECUT_HAS_PARHIP=$<TARGET_EXISTS:parhip>)
target_link_libraries(wavecut-mpi PRIVATE $<TARGET_NAME_IF_EXISTS:parhip>)
if(TARGET ptscotch)
  target_link_libraries(wavecut-mpi PRIVATE ptscotch scotch)
endif()

# The program that runs on many ranks. It shares a few files with the commands, and links no GL.
wavecut_sources(sources *.cpp)
add_executable(wavecut-mpi ${sources})
wavecut_unite(wavecut-mpi)
set(shared ../report/report.cpp ../report/metrics_report.cpp ../report/product_report.cpp
  ../report/run_report.cpp ../scene/graph_file.cpp ../scene/json_binder.cpp ../scene/run_file.cpp
  ../cli/options/option_types.cpp)
target_sources(wavecut-mpi PRIVATE ${shared} "${PROJECT_BINARY_DIR}/app/build_info.cpp")
set_source_files_properties(${shared} PROPERTIES UNITY_GROUP commands)
set_source_files_properties("${PROJECT_BINARY_DIR}/app/build_info.cpp" PROPERTIES GENERATED ON)
add_dependencies(wavecut-mpi wavecut_build_info)
target_link_libraries(wavecut-mpi PRIVATE wavecut_engine nlohmann_json::nlohmann_json CLI11::CLI11 mpi)
target_compile_options(wavecut-mpi PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(wavecut-mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX
  WAVECUT_HAS_PTSCOTCH=$<TARGET_EXISTS:ptscotch> WAVECUT_HAS_PARHIP=$<TARGET_EXISTS:parhip>
  WAVECUT_HAS_PARMETIS=$<TARGET_EXISTS:parmetis> JSON_DIAGNOSTIC_POSITIONS=1)
target_link_libraries(wavecut-mpi PRIVATE $<TARGET_NAME_IF_EXISTS:parhip> $<TARGET_NAME_IF_EXISTS:parmetis>)
if(TARGET ptscotch)
  target_link_libraries(wavecut-mpi PRIVATE ptscotch scotch)
endif()

# The libraries of other people run in these programs, which the engine finds beside itself.
add_executable(wavecut-helper main.cpp serve.cpp metis.cpp scotch.cpp)
target_link_libraries(wavecut-helper PRIVATE metis scotch Threads::Threads)
add_dependencies(wavecut_engine wavecut-helper)

if(TARGET kahip AND TARGET zoltan)
  add_executable(wavecut-mpi-helper mpi/main.cpp serve.cpp mpi/kahip.cpp mpi/zoltan.cpp)
  target_link_libraries(wavecut-mpi-helper PRIVATE kahip zoltan mpi Threads::Threads)
  target_compile_definitions(wavecut-mpi-helper PRIVATE OMPI_SKIP_MPICXX)
  add_dependencies(wavecut_engine wavecut-mpi-helper)
endif()

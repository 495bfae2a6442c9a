# The package wavecut. Its module holds the engine, and the window and `render` are the program.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module
  OPTIONAL_COMPONENTS Development.SABIModule)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2.12 CONFIG REQUIRED)

wavecut_sources(sources module/*.cpp)
# Our warnings are not for nanobind's own sources.
get_directory_property(our_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
nanobind_add_module(wavecut_python STABLE_ABI NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(wavecut_python PRIVATE ${our_options})
wavecut_unite(wavecut_python)
target_link_libraries(wavecut_python PRIVATE wavecut_calls)
target_compile_definitions(wavecut_python PRIVATE "WAVECUT_VERSION=\"${PROJECT_VERSION}\"")
# Python's other modules may bring an older C++ library, and another CUDA runtime.
target_link_options(wavecut_python PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
set_target_properties(wavecut_python PROPERTIES
  OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(wavecut_python wavecut)

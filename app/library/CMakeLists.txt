# What the C library and the Python module share, and the C library.
wavecut_sources(sources calls/*.cpp)
add_library(wavecut_calls STATIC ${sources})
wavecut_unite(wavecut_calls)
target_link_libraries(wavecut_calls PUBLIC wavecut_engine)
target_compile_options(wavecut_calls PRIVATE $<$<CONFIG:Release>:-O1>)

add_library(wavecut_library SHARED c_interface.cpp)
target_link_libraries(wavecut_library PRIVATE wavecut_calls)
target_include_directories(wavecut_library INTERFACE $<INSTALL_INTERFACE:include>)
# A caller may bring an older C++ library.
target_link_options(wavecut_library PRIVATE -static-libstdc++
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" LINKER:--no-undefined)
set_target_properties(wavecut_library PROPERTIES
  OUTPUT_NAME wavecut EXPORT_NAME Wavecut SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Run on installing: copies the libraries that the program loads, but for the C library, and points
# it at them. Graphics drivers come from the system.
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(program "${root}/@CMAKE_INSTALL_BINDIR@/wavecut")
cmake_path(GET CMAKE_CURRENT_LIST_FILE PARENT_PATH build)
set(imgui "@imgui_LIBRARY@")
cmake_path(GET imgui PARENT_PATH libraries)
# conda-forge's Dear ImGui links SDL2, which opens SDL3 when it loads and aborts without it.
file(GLOB opened_later "${libraries}/libSDL3.so.0")

set(CMAKE_OBJDUMP "@CMAKE_OBJDUMP@")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${build}/wavecut" LIBRARIES ${opened_later}
  RESOLVED_DEPENDENCIES_VAR needed
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
foreach(library IN LISTS needed opened_later)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH "${library}" real)
  file(INSTALL "${real}" DESTINATION "${root}/lib/wavecut" RENAME "${name}")
endforeach()
file(RELATIVE_PATH way "${root}/@CMAKE_INSTALL_BINDIR@" "${root}/lib/wavecut")
file(RPATH_SET FILE "${program}" NEW_RPATH "$ORIGIN/${way}")

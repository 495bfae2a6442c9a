# Run on installing. Graphics drivers and the C library come from the system.
cmake_minimum_required(VERSION 3.28)
if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW)
endif()
include("@PROJECT_SOURCE_DIR@/cmake/licences.cmake")
set(CMAKE_OBJDUMP "@CMAKE_OBJDUMP@")
set(wavecut_build "@PROJECT_BINARY_DIR@")
set(wavecut_libraries "@imgui_LIBRARY@")
cmake_path(GET wavecut_libraries PARENT_PATH wavecut_libraries)

# The libraries that the built copies of the installed files load.
function(wavecut_dependencies result)
  list(TRANSFORM ARGN REPLACE ".*/" "${wavecut_build}/" OUTPUT_VARIABLE built)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built}
    RESOLVED_DEPENDENCIES_VAR needed
    CONFLICTING_DEPENDENCIES_PREFIX both
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
  # Of a library that both environments have, the window's is the one that all of its others fit.
  list(TRANSFORM both_FILENAMES PREPEND "${wavecut_libraries}/")
  set(${result} ${needed} ${both_FILENAMES} PARENT_SCOPE)
endfunction()

# Strips the file, and then runs patchelf on it with the other arguments.
function(wavecut_patch file)
  execute_process(COMMAND "@CMAKE_STRIP@" --strip-unneeded "${file}" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND "@WAVECUT_PATCHELF@" ${ARGN} "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies what the installed PROGRAMS and LIBRARY load into TO, and points them there. What LIBRARY
# loads gets a name of its own, or it would take the place of its caller's OpenSSL or C++ library.
function(wavecut_bundle)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "LIBRARY;TO;LICENCES" "PROGRAMS")
  set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
  wavecut_dependencies(needed ${arg_PROGRAMS} ${arg_LIBRARY})
  wavecut_dependencies(shared ${arg_LIBRARY})
  list(TRANSFORM shared REPLACE ".*/" "")
  list(REMOVE_ITEM shared libgcc_s.so.1)  # a process must have only one unwinder
  set(renamings "")
  foreach(name IN LISTS shared)
    string(REPLACE ".so" "-wavecut.so" own_name_of_${name} "${name}")
    list(APPEND renamings --replace-needed ${name} ${own_name_of_${name}})
  endforeach()

  foreach(library IN LISTS needed)
    cmake_path(GET library FILENAME name)
    if(name IN_LIST shared)
      set(name ${own_name_of_${name}})
    endif()
    file(MAKE_DIRECTORY "${root}/${arg_TO}")
    file(COPY_FILE "${library}" "${root}/${arg_TO}/${name}")
    wavecut_patch("${root}/${arg_TO}/${name}" ${renamings} --set-soname ${name})
  endforeach()
  foreach(file IN LISTS arg_PROGRAMS arg_LIBRARY)
    cmake_path(GET file PARENT_PATH folder)
    file(RELATIVE_PATH way "${root}/${folder}" "${root}/${arg_TO}")
    # CMake could not make the entry longer than the path of a checkout near the root.
    wavecut_patch("${root}/${file}" ${renamings} --force-rpath --set-rpath "$ORIGIN/${way}")
  endforeach()

  cmake_path(GET wavecut_libraries PARENT_PATH prefix)
  wavecut_install_licences(PREFIXES "${prefix}" @WAVECUT_MPI_PREFIX@ @WAVECUT_PYTHON_PREFIX@
    TO "${root}/${arg_LICENCES}" LIBRARIES ${needed}
    # These are compiled in.
    PACKAGES cccl cli11 cuda-cudart-static cuda-nvtx-dev eigen font-ttf-ubuntu nanobind nlohmann_json
             utfcpp zoltan)
endfunction()

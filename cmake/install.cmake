# What `cmake --install` and CPack put in place. Lessons, fonts and shaders are inside the program;
# the manual has the lessons again, as examples.
include(GNUInstallDirs)
install(FILES assets/wavecut.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/wavecut.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs assets DESTINATION "${CMAKE_INSTALL_DOCDIR}")
set(WAVECUT_PROGRAMS wavecut wavecut-helper)
if(TARGET wavecut-mpi-helper)
  list(APPEND WAVECUT_PROGRAMS wavecut-mpi-helper)
endif()
install(TARGETS ${WAVECUT_PROGRAMS})
set_target_properties(${WAVECUT_PROGRAMS} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# It fits only the MPI that it was built with, so an archive leaves it out.
if(TARGET wavecut-mpi AND NOT WAVECUT_BUNDLE)
  install(TARGETS wavecut-mpi)
  set_target_properties(wavecut-mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# ./run builds the two libraries only when it is asked to.
install(TARGETS wavecut_metis LIBRARY DESTINATION lib OPTIONAL)
install(TARGETS wavecut-metis OPTIONAL)
set_target_properties(wavecut-metis PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS wavecut_library EXPORT Wavecut LIBRARY DESTINATION lib OPTIONAL)
install(FILES app/library/wavecut.h DESTINATION include)
install(EXPORT Wavecut NAMESPACE Wavecut:: FILE WavecutConfig.cmake DESTINATION lib/cmake/Wavecut)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(WavecutConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/WavecutConfigVersion.cmake" DESTINATION lib/cmake/Wavecut)
set_target_properties(wavecut_library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# The Python package is one folder, which is installed only when its component is asked for.
set(package_only DESTINATION wavecut COMPONENT python EXCLUDE_FROM_ALL)
if(WAVECUT_PYTHON)
  install(TARGETS wavecut_python ${WAVECUT_PROGRAMS} ${package_only})
  install(DIRECTORY app/python/wavecut/ ${package_only} PATTERN __pycache__ EXCLUDE)
  set_target_properties(wavecut_python PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# `library` is a target, and the next three are folders of the installation.
function(wavecut_install_bundle library library_folder program_folder to licences)
  list(TRANSFORM WAVECUT_PROGRAMS PREPEND "${program_folder}/" OUTPUT_VARIABLE programs)
  install(CODE "include([[${PROJECT_BINARY_DIR}/bundle.cmake]])
    wavecut_bundle(PROGRAMS ${programs} LIBRARY ${library_folder}/$<TARGET_FILE_NAME:${library}>
      TO ${to} LICENCES ${licences})" ${ARGN})
endfunction()

if(WAVECUT_BUNDLE)
  find_program(WAVECUT_PATCHELF patchelf REQUIRED)
  if(WAVECUT_PYTHON)
    cmake_path(SET WAVECUT_PYTHON_PREFIX NORMALIZE "${Python_EXECUTABLE}/../..")
    wavecut_install_bundle(wavecut_python wavecut wavecut wavecut/lib wavecut/licences
      COMPONENT python EXCLUDE_FROM_ALL)
  endif()
  list(APPEND WAVECUT_PROGRAMS wavecut-metis)
  wavecut_install_bundle(wavecut_library lib "${CMAKE_INSTALL_BINDIR}" lib/wavecut
    "${CMAKE_INSTALL_DOCDIR}/licences")
  configure_file(cmake/bundle.cmake bundle.cmake @ONLY)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES OFF)  # a bundle has been stripped, and must not be again once it is patched

if(WAVECUT_CUDA)
  set(CPACK_PACKAGE_FILE_NAME "wavecut-cuda-linux-${CMAKE_SYSTEM_PROCESSOR}")
else()
  set(CPACK_PACKAGE_FILE_NAME "wavecut-cpu-linux-${CMAKE_SYSTEM_PROCESSOR}")
endif()
include(CPack)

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

if(NOT WAVECUT_BUNDLE)
  install(TARGETS wavecut_metis wavecut-metis OPTIONAL)
  set_target_properties(wavecut-metis PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

if(WAVECUT_BUNDLE)
  configure_file(cmake/bundle.cmake bundle.cmake @ONLY)
  install(SCRIPT "${PROJECT_BINARY_DIR}/bundle.cmake")
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
if(WAVECUT_CUDA)
  set(CPACK_PACKAGE_FILE_NAME "wavecut-cuda-linux-${CMAKE_SYSTEM_PROCESSOR}")
else()
  set(CPACK_PACKAGE_FILE_NAME "wavecut-cpu-linux-${CMAKE_SYSTEM_PROCESSOR}")
endif()
include(CPack)

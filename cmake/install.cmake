# What `cmake --install` and CPack put in place. Lessons, fonts and shaders are inside the program;
# the manual has the lessons again, as examples.
include(GNUInstallDirs)
install(FILES assets/wavecut.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/wavecut.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs assets DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(TARGETS wavecut wavecut-helper)
set_target_properties(wavecut wavecut-helper PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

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

wavecut_sources(embedded "${PROJECT_SOURCE_DIR}/shaders/*"
  "${PROJECT_SOURCE_DIR}/assets/lessons/*" "${PROJECT_SOURCE_DIR}/assets/gallery/*"
  "${PROJECT_SOURCE_DIR}/assets/web/*")
list(APPEND embedded "${PROJECT_SOURCE_DIR}/assets/report.css"
  "${WAVECUT_FONT_DIR}/Ubuntu-R.ttf" "${WAVECUT_FONT_DIR}/Ubuntu-M.ttf")
add_custom_command(OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" -DOUTPUT=embedded.cpp "-DFILES=${embedded}"
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${embedded} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  VERBATIM)

wavecut_sources(sources *.cpp)
if(NOT WAVECUT_CUDA)
  list(FILTER sources EXCLUDE REGEX "/interop\\.cpp$")
endif()
add_library(wavecut_render STATIC ${sources} embedded.cpp)
wavecut_unite(wavecut_render)
target_compile_definitions(wavecut_render PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(wavecut_render
  PUBLIC wavecut_kernels epoxy glfw
  PRIVATE OpenGL::EGL PNG::PNG GIF::GIF)

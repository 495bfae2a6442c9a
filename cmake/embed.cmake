# Script: writes OUTPUT, a definition of `embedded_file` (render/embedded.hpp) that holds FILES.
set(cases "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND cases "  if (name == \"${name}\") return {\"${escaped}\", ${size}};\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"render/embedded.hpp\"
std::string_view wavecut::embedded_file(std::string_view name) {
${cases}  return {};
}
")

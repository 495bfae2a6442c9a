# Script: writes OUTPUT, a definition of `build_commit` (app/build_info.hpp), if it has changed.
execute_process(COMMAND git -C "${SOURCE}" rev-parse --short=12 HEAD
  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed ERROR_QUIET)
if(failed)
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "#include \"app/build_info.hpp\"
std::string_view wavecut::build_commit() { return \"${commit}\"; }
")

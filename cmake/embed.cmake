# A script: writes OUTPUT, a C++ source that holds the text of FILES.
set(code "#include \"tools/support/embedded.h\"\n\n")
string(APPEND code "std::optional<std::string_view> sharkfuzz::embedded_file(std::string_view path) {\n")
foreach(file IN LISTS FILES)
  file(READ ${file} text)
  string(APPEND code "  if (path == \"${file}\") return R\"embedded(${text})embedded\";\n")
endforeach()
file(WRITE ${OUTPUT} "${code}  return std::nullopt;\n}\n")

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"
#include "tools/edits/schema.h"

namespace sharkfuzz {
namespace {

// The includes outside any #if. Once these come first, their copies inside a namespace do nothing.
std::string plain_includes(const SourceOutline& code) {
  const std::vector<std::string_view> lines = lines_of(code.source);
  std::string text;
  int depth = 0;
  for (int at = 0; at < code.size(); ++at) {
    if (code.at(at) != "#" || !code.tokens[at].starts_line) continue;
    const std::string_view word = code.at(at + 1);
    depth += word.starts_with("if") ? 1 : word == "endif" ? -1 : 0;
    if (word == "include" && depth == 0)
      text.append(lines[code.tokens[at].line - 1]).push_back('\n');
  }
  return text;
}

// Adds a copy of the program in a namespace of its own, and returns the statement that runs it.
std::string add_cpp_copy(Schema& schema, std::string text, int number) {
  const std::string edited = text;
  const SourceOutline code(edited, Syntax::cpp);
  std::string call;
  for (const Definition& definition : code.definitions) {
    if (code.at(definition.name) != "main" || !call.empty()) continue;
    // Only the global main may end without a return statement.
    text.insert(code.tokens[definition.whole.end - 1].offset, "return 0;");
    call = fmt::format("sharkfuzz_{}::main({});", number,
                       is_among(code.at(definition.name + 2), ") void") ? "" : "1, arguments");
  }
  text = fmt::format("namespace sharkfuzz_{} {{\n{}\n}}", number, text);
  for (int at = 1; at < code.size(); ++at) {
    if (code.at(at - 1) == "#" && code.at(at) == "define")
      text += fmt::format("\n#undef {}", code.at(at + 1));
  }
  schema.add_lines(text, {number});
  return call;
}

int end_of_imports(const SourceOutline& code) {
  int at = 0;
  while (is_among(code.at(at), "import package ;"))
    at = code.split({at, code.size()}, ";")[0].end + 1;
  return at;
}

std::string java_imports(const SourceOutline& code) {
  std::string text;
  for (const TokenRange part : code.split({0, std::min(end_of_imports(code), code.size())}, ";")) {
    if (!part.is_empty() && code.at(part.begin) == "import")
      text.append(code.text_of(part)).append(";\n");
  }
  return text;
}

std::string add_java_copy(Schema& schema, const std::string& edited, int number,
                          std::string_view entry) {
  const SourceOutline code(edited, Syntax::java);
  std::string text = fmt::format("class SharkfuzzCopy{} {{", number);
  for (int begin = end_of_imports(code), at = begin; at < code.size(); at = code.after(at)) {
    if (code.at(at) == "{") text.append("\nstatic ").append(code.text_of({begin, code.after(at)}));
    if (is_among(code.at(at), "{ ;")) begin = code.after(at);
  }
  schema.add_lines(text + "}", {number});
  return fmt::format("SharkfuzzCopy{}.{}.main(arguments);", number,
                     replaced(std::string(entry.substr(entry.rfind('.') + 1)), "$", "."));
}

}  // namespace

Schema copying_schema(const SourceOutline& code, const std::vector<SourceEdit>& edits,
                      std::string_view entry) {
  const bool is_java = code.syntax == Syntax::java;
  Schema schema;
  schema.add_lines(is_java ? java_imports(code)
                           : plain_includes(code) + "extern int sharkfuzz_edit;");
  Words calls;
  for (const SourceEdit& edit : edits) {
    const auto number = static_cast<int>(calls.size());
    const std::string text = edit.applied_to(code.source);
    calls.push_back(is_java ? add_java_copy(schema, text, number, entry)
                            : add_cpp_copy(schema, text, number));
    schema.edits.push_back(number);
  }
  schema.add_lines(is_java ? fmt::format("class {} {{ public static void main(java.lang.String[] "
                                         "arguments) throws Throwable {{",
                                         kCopiesEntry)
                           : "int main(int, char** arguments) {");
  for (int number = 0; number < std::ssize(calls); ++number)
    schema.add_lines(
        fmt::format("if ({} == {}) {{ {} }}", choice_in(code.syntax), number, calls[number]),
        {number});
  schema.add_lines(is_java ? "}}" : "}");
  return schema;
}

}  // namespace sharkfuzz

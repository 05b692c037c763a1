#include "tools/folder/first_comment.h"

#include <algorithm>

#include "core/text.h"

namespace sharkfuzz {
namespace {

std::string_view without(std::string_view marks, std::string_view line) {
  line = trimmed(line);
  return trimmed(line.substr(std::min(line.find_first_not_of(marks), line.size())));
}

// A # may also start a directive for the compiler, the system or the editor.
bool is_directive(std::string_view line) {
  const Words starts = {"#!",  "#[",  "#include", "#pragma", "#define", "#undef",
                        "#if", "#el", "#endif",   "# -*-",   "# coding"};
  return std::ranges::any_of(starts,
                             [&](const std::string& start) { return line.starts_with(start); });
}

}  // namespace

std::string first_comment_of(std::string_view source) {
  Words parts;
  for (const std::string_view whole_line : lines_of(source)) {
    const std::string_view line = trimmed(whole_line);
    if (line.starts_with("//") || (line.starts_with('#') && !is_directive(line))) {
      parts.emplace_back(without("#/!", line));
      continue;
    }
    if (!parts.empty()) break;
    for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>("/*", "*/"),
                                      {R"(""")", R"(""")"},
                                      {"'''", "'''"}}) {
      if (!line.starts_with(open)) continue;
      const std::string_view rest = source.substr(line.data() - source.data() + open.size());
      for (const std::string_view inner : lines_of(rest.substr(0, rest.find(close))))
        parts.emplace_back(without("*", inner));
    }
    if (!parts.empty()) break;
  }
  std::erase(parts, "");
  return joined(parts, " ");
}

}  // namespace sharkfuzz

#include "tools/render/file_notes.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/terminal_text.h"
#include "core/unicode.h"

namespace sharkfuzz {

std::string one_line(const std::string& text) {
  return replaced(composed(printable(readable_name(text))), "\n", "\\n");
}

std::string few_names(const Words& names, std::size_t most, const Style& style) {
  Words shown;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
    shown.push_back(one_line(names[i]));
  if (names.size() > most)
    shown.push_back(style.say({"and {0} more", "그 밖에 {0}개"}, names.size() - most));
  return joined(shown, ", ");
}

// Lists the files under each reason, several to a line, since a package has dozens of them.
std::string unused_text(std::vector<UnusedFile> unused, const Style& style) {
  const auto why = [&](const UnusedFile& file) { return file.why.in(style.locale); };
  std::ranges::stable_sort(unused, {}, why);
  Words lines;
  for (std::size_t i = 0; i < unused.size(); ++i) {
    const std::string name = "  " + one_line(unused[i].name);
    const bool first = i == 0 || why(unused[i]) != why(unused[i - 1]);
    if (first) {
      lines.push_back(style.paint(
          style.say({"Not used ({0}):", "사용하지 않음 ({0}):"}, unused[i].why), Tone::warning));
    }
    if (first || width_of(lines.back() + name) > kScreenWidth) lines.emplace_back();
    lines.back() += name;
  }
  return lines.empty() ? "" : joined(lines, "\n") + "\n\n";
}

std::string repeats_text(const std::vector<Repeat>& repeats, const Style& style) {
  if (repeats.empty()) return "";
  std::string text =
      style.paint(style.say({"Counted again, though an earlier test has the same input:",
                             "앞선 테스트와 입력이 같지만 따로 센 테스트:"}),
                  Tone::warning) +
      "\n";
  for (const Repeat& repeat : repeats)
    text += fmt::format("  {} = {}\n", one_line(repeat.test), one_line(repeat.same_as));
  return text + "\n";
}

}  // namespace sharkfuzz

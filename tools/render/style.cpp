#include "tools/render/style.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "core/terminal_text.h"
#include "core/text.h"

namespace sharkfuzz {

std::string Style::paint(std::string_view text, Tone tone) const {
  static constexpr std::array<std::string_view, 7> kCodes = {"",     "1",    "2",   "1;32",
                                                             "1;31", "1;33", "1;36"};
  if (!colour || tone == Tone::plain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(tone)], text);
}

std::string Style::labelled(std::string_view label, std::string_view text, int margin,
                            Tone tone) const {
  std::string result;
  Words lines = wrapped(printable(text), kScreenWidth - margin);
  if (lines.empty()) lines.emplace_back();
  if (!label.empty() && width_of(label) >= margin)
    result = paint(std::exchange(label, ""), Tone::strong) + "\n";
  for (const std::string& line : lines) {
    result += paint(label, Tone::strong);
    if (!line.empty()) result += std::string(margin - width_of(label), ' ') + paint(line, tone);
    result += '\n';
    label = "";
  }
  return result;
}

Words sentences(const std::vector<Phrase>& phrases, Locale locale) {
  Words texts;
  for (const Phrase& each : phrases) texts.push_back(each.in(locale));
  return texts;
}

std::string verdict_text(Verdict verdict, const Style& style) {
  return style.locale == Locale::en ? std::string(name_of(verdict)) : style.say(title_of(verdict));
}

}  // namespace sharkfuzz

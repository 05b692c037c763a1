#include "core/wording.h"

namespace sharkfuzz {
namespace {

std::string text_of(const Phrase::Argument& argument, Locale locale) {
  if (const auto* number = std::get_if<long long>(&argument)) return std::to_string(*number);
  if (const auto* nested = std::get_if<Wording>(&argument)) return std::string(nested->in(locale));
  if (const auto* said = std::get_if<Sentence>(&argument)) return said->in(locale);
  return std::get<std::string>(argument);
}

// `text` starts with a brace. Returns the placeholder inside, such as "0" or "0|one|many", if any.
std::string_view field_at(std::string_view text) {
  const std::size_t close = text.find('}');
  if (close == std::string_view::npos || text[1] < '0' || text[1] > '9') return {};
  return close == 2 || text[2] == '|' ? text.substr(1, close - 1) : std::string_view();
}

std::string filled(std::string_view field, const std::string& argument) {
  if (field.size() == 1) return argument;
  const std::string_view forms = field.substr(2);
  const std::size_t bar = forms.find('|');
  return std::string(argument == "1" ? forms.substr(0, bar) : forms.substr(bar + 1));
}

}  // namespace

std::string Phrase::in(Locale locale) const {
  std::string_view rest = wording.in(locale);
  std::string text;
  for (std::size_t open = 0;
       wording.is_pattern() && (open = rest.find('{')) != std::string_view::npos;) {
    text += rest.substr(0, open);
    rest.remove_prefix(open);
    const std::string_view field = field_at(rest);
    rest.remove_prefix(field.empty() ? 1 : field.size() + 2);
    text += field.empty() ? "{" : filled(field, text_of(arguments.at(field[0] - '0'), locale));
  }
  return text.append(rest);
}

}  // namespace sharkfuzz

#include "core/statement.h"

#include <algorithm>

#include "core/text.h"

namespace sharkfuzz {

std::string Statement::whole_story(Locale locale) const {
  if (!amendment) return std::string(story.in(locale));
  return phrase({"{0}\n\nThis version changes that as follows. {1}",
                 "{0}\n\n다만 이 버전은 다음이 다르다. {1}"},
                story, *amendment)
      .in(locale);
}

bool Statement::is_called(std::string_view wanted) const {
  const auto packed = [](std::string_view text) { return replaced(std::string(text), " ", ""); };
  const auto is_wanted = [&](std::string_view each) {
    return !each.empty() && packed(each) == packed(wanted);
  };
  return is_wanted(name) || is_wanted(number) || is_wanted(title.in(Locale::ko)) ||
         std::ranges::any_of(aliases, is_wanted);
}

Statement Statement::for_twin(Wording twins_title) const {
  Statement other = *this;
  std::swap(other.name, other.twin);
  other.number = {};
  other.title = twins_title;
  other.aliases.clear();
  other.edition = Edition::twin;
  // CodeTree's limits are unknown, so be lenient rather than reject a program that it would accept.
  other.extra_time = true;
  return other;
}

}  // namespace sharkfuzz

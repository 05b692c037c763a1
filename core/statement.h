#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/edition.h"
#include "core/wording.h"

namespace sharkfuzz {

// What a judge would publish about a problem.
struct Statement {
  std::string_view name;
  // The problem's number on its judge, or empty if it has none.
  std::string_view number;
  Wording title;
  // These three are plain text, with a blank line between paragraphs.
  Wording story;
  Wording input;
  Wording output;
  std::chrono::milliseconds time_limit;
  int memory_megabytes;
  // Whether slower languages get more time than is stated.
  bool extra_time = true;
  // Short titles, and the names of a twin that is the same problem.
  std::vector<std::string_view> aliases;

  Edition edition = Edition::original;
  // The name of the problem's other edition, if it has one.
  std::string_view twin;
  // A twin shares the original's story, and this says which rules it changes.
  std::optional<Wording> amendment;

  std::string whole_story(Locale locale) const;
  // Whether `wanted` is the problem's name, number, Korean title or an alias, ignoring spaces.
  bool is_called(std::string_view wanted) const;
  // A copy with the twin's name and title, from which to write the twin's statement.
  Statement for_twin(Wording twins_title) const;
};

}  // namespace sharkfuzz

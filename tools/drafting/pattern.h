#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.h"

struct pcre2_real_code_8;

namespace sharkfuzz::drafting {

// A PCRE2 regular expression for UTF-8 text. Its \w and \b know only ASCII, so a name ends where a
// Korean particle starts.
class Pattern {
 public:
  struct Match {
    std::size_t begin;
    std::size_t end;
    // The whole match, and then each group. A group that took no part is empty.
    Words groups;
  };

  explicit Pattern(const std::string& source);

  std::optional<Match> first_in(std::string_view text, std::size_t from = 0) const;
  std::vector<Match> all_in(std::string_view text) const;
  bool is_in(std::string_view text) const { return first_in(text).has_value(); }
  // Replaces every match. In the replacement, $1 stands for the first group.
  std::string replaced_in(std::string_view text, std::string_view replacement) const;

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
};

}  // namespace sharkfuzz::drafting

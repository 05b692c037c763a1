#include "tools/drafting/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdexcept>

#include "core/error.h"
#include "core/unicode.h"

namespace sharkfuzz::drafting {
namespace {

PCRE2_SPTR bytes_of(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

// Skipping a rule in silence could lose a bound, so a search that PCRE2 gives up is an error.
[[noreturn]] void give_up() {
  throw UserError("its text is too tangled to be read as a statement");
}

}  // namespace

Pattern::Pattern(const std::string& source) {
  int error = 0;
  PCRE2_SIZE place = 0;
  code_.reset(pcre2_compile(bytes_of(source), source.size(), PCRE2_UTF, &error, &place, nullptr),
              pcre2_code_free);
  if (!code_) throw std::logic_error("a faulty pattern, before " + source.substr(place));
}

std::optional<Pattern::Match> Pattern::first_in(std::string_view text, std::size_t from) const {
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
      pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
  // Only the first search of a text checks its UTF-8, which would otherwise take quadratic time.
  const int result = pcre2_match(code_.get(), bytes_of(text), text.size(), from,
                                 from > 0 ? PCRE2_NO_UTF_CHECK : 0, data.get(), nullptr);
  if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
  if (result < 0) give_up();
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
  Match match{ends[0], ends[1], {}};
  for (std::size_t group = 0; group < pcre2_get_ovector_count(data.get()); ++group, ends += 2)
    match.groups.emplace_back(ends[0] == PCRE2_UNSET ? ""
                                                     : text.substr(ends[0], ends[1] - ends[0]));
  return match;
}

std::vector<Pattern::Match> Pattern::all_in(std::string_view text) const {
  std::vector<Match> matches;
  for (std::size_t from = 0; const std::optional<Match> match = first_in(text, from);) {
    matches.push_back(*match);
    std::string_view rest = text.substr(match->end);
    if (rest.empty()) break;
    from = match->end + (match->end == match->begin ? take_character(rest).bytes.size() : 0);
  }
  return matches;
}

std::string Pattern::replaced_in(std::string_view text, std::string_view replacement) const {
  std::string result(text.size() + 64, '\0');
  for (;;) {
    PCRE2_SIZE size = result.size();
    const int count = pcre2_substitute(
        code_.get(), bytes_of(text), text.size(), 0,
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH,
        nullptr, nullptr, bytes_of(replacement), replacement.size(),
        reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
    if (count < 0 && count != PCRE2_ERROR_NOMEMORY) give_up();
    result.resize(size);
    if (count >= 0) return result;
  }
}

}  // namespace sharkfuzz::drafting

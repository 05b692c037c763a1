#include "tools/edits/guards.h"

#include <algorithm>
#include <set>

#include "core/text.h"

namespace sharkfuzz {
namespace {

TokenRange tokens_on_line(const SourceOutline& code, int line) {
  const auto first_from = [&](int from) {
    return static_cast<int>(std::ranges::lower_bound(code.tokens, from, {}, &Token::line) -
                            code.tokens.begin());
  };
  return {first_from(line), first_from(line + 1)};
}

std::set<std::string_view> variables_to_guard(const SourceOutline& code, int line) {
  const TokenRange range = tokens_on_line(code, line);
  std::set<std::string_view> names;
  int index_end = code.is_python() ? 0 : range.end;
  for (int at = range.begin; at < range.end; ++at) {
    if (code.at(at) == "[") index_end = std::max(index_end, code.partner[at]);
    if (at < index_end && code.is_name(at)) names.insert(code.at(at));
  }
  return names;
}

bool is_tested_against_zero(const SourceOutline& code, int at) {
  return std::ranges::any_of(std::initializer_list<int>{-1, 1}, [&](int side) {
    return is_among(code.at(at + side), "< <= > >=") && code.at(at + 2 * side) == "0";
  });
}

bool may_guard(const SourceOutline& code, int guard, int line) {
  const std::set<std::string_view> variables = variables_to_guard(code, line);
  const TokenRange range = tokens_on_line(code, guard);
  for (int at = range.begin; at < range.end; at = code.at(at) == "[" ? code.after(at) : at + 1) {
    if (code.is_name(at) && (variables.contains(code.at(at)) || is_tested_against_zero(code, at)))
      return true;
  }
  return false;
}

}  // namespace

bool changes_line_or_its_guard(const SourceOutline& before, const SourceOutline& after, int line) {
  const auto change = std::ranges::mismatch(before.source, after.source).in1;
  const int edited = 1 + static_cast<int>(std::count(before.source.begin(), change, '\n'));
  return edited == line || may_guard(before, edited, line) || may_guard(after, edited, line);
}

}  // namespace sharkfuzz

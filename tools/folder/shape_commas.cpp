#include "tools/folder/shape_commas.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/shape/parser.h"
#include "core/shape/scanner.h"
#include "core/text.h"
#include "tools/folder/same_shape.h"

namespace sharkfuzz {
namespace {

// Digits with commas among them, such as "32,767".
struct CommaRun {
  std::size_t start = 0;
  // The digits between the commas. The last group may end in a fraction or an exponent.
  Words groups;

  std::string text() const { return joined(groups, ","); }
};

std::size_t count_digits(std::string_view text) {
  return std::min(text.size(), text.find_first_not_of("0123456789"));
}

CommaRun comma_run_at(std::string_view text, std::size_t start) {
  CommaRun run{start};
  Scanner in(text.substr(start), 0);
  const auto is_next = [&](char mark) {
    return in.peek() == mark && Scanner::is_digit(in.peek(1));
  };
  do {
    run.groups.emplace_back(in.take(count_digits(in.rest())));
  } while (is_next(',') && in.accept(","));
  for (const char mark : {'.', 'e', 'E'}) {
    if (is_next(mark)) run.groups.back() += in.take(1 + count_digits(in.rest().substr(1)));
  }
  return run;
}

// Whether the run starts a field's list of values and is not part of a range, as in "N:1,100".
bool is_plain_list(std::string_view before, std::string_view after) {
  return (before.ends_with(':') || before.ends_with(":-")) &&
         (after.empty() || after.find_first_of(" \t\r\n,)") == 0);
}

// "10,50,100" is clearly a list, since no number is grouped that way. "1,000" is clearly a number.
bool could_be_one_number(std::string_view text, const CommaRun& run) {
  const std::string_view before = text.substr(0, run.start);
  const Words& groups = run.groups;
  const auto has_three_digits = [](const std::string& group) { return count_digits(group) == 3; };
  const auto has_leading_zero = [](const std::string& group) {
    return group.starts_with('0') && count_digits(group) > 1;
  };
  if (groups.size() < 2) return false;
  if (std::any_of(groups.begin() + 1, groups.end(), has_leading_zero)) return true;
  // Read as one number, this field would be a constant, and people write a literal for that.
  if (is_plain_list(before, text.substr(run.start + run.text().size()))) return false;
  // In "1..2,500,7" only the first two groups need to look like one number.
  const bool ends_a_range = before.ends_with("..") || before.ends_with("..-");
  const auto end = ends_a_range ? groups.begin() + 2 : groups.end();
  return groups[0].size() <= 3 && !groups[0].starts_with('0') &&
         std::all_of(groups.begin() + 1, end, has_three_digits);
}

std::optional<Shape> parsed_with(std::string text, const CommaRun& run,
                                 const std::string& spelling) {
  try {
    return parse_nodes(text.replace(run.start, run.text().size(), spelling));
  } catch (const ShapeError&) {
    return std::nullopt;
  }
}

Position position_in(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  Scanner in(line, 1 + static_cast<int>(std::ranges::count(before, '\n')));
  in.take(line.size());
  return in.position();
}

// Parses both unambiguous spellings. This lets through a comma in a comment, a literal or quotes,
// and one that can only be a separator, as in "1..5,100..200".
void refuse_if_both_parse(const std::string& text, const Shape& shape, const CommaRun& run) {
  const std::string one = joined(run.groups, "");
  const std::string several = fmt::format(
      "{},({})", run.groups[0], joined({run.groups.begin() + 1, run.groups.end()}, "),("));
  const std::optional<Shape> as_one = parsed_with(text, run, one);
  if (!as_one || mean_the_same(*as_one, shape)) return;
  const std::optional<Shape> as_several = parsed_with(text, run, several);
  if (!as_several || !mean_the_same(*as_several, shape)) return;
  throw ShapeError(position_in(text, run.start + run.groups[0].size()),
                   fmt::format("found '{}': a comma joins ranges and values, so write {} for one "
                               "number, or {} for separate values",
                               run.text(), one, several));
}

}  // namespace

void refuse_ambiguous_commas(const std::string& text, std::size_t from) {
  const Shape shape = parse_nodes(text);
  for (std::size_t at = from; at < text.size();) {
    const std::size_t name = Scanner(std::string_view(text).substr(at), 0).next_name().size();
    if (!Scanner::is_digit(text[at])) {
      at += std::max<std::size_t>(name, 1);
      continue;
    }
    const CommaRun run = comma_run_at(text, at);
    if (could_be_one_number(text, run)) refuse_if_both_parse(text, shape, run);
    at += run.text().size();
  }
}

}  // namespace sharkfuzz

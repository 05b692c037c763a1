#include "tools/folder/shape_slips.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <regex>

#include "core/error.h"
#include "core/shape/scanner.h"
#include "core/text.h"
#include "tools/folder/shape_commas.h"

namespace sharkfuzz {
namespace {

// Longer lines are cut, because std::regex recurses on each character.
constexpr std::size_t kLongestLine = 400;

struct Slip {
  const char* pattern;
  std::string_view advice;
};

// Slips that parse, but not as the user meant. The patterns skip quoted text and stop at a comment.
constexpr auto kSilentSlips = std::to_array<Slip>(
    {{R"(^(?:[^"#]|"[^"]*")*?\.\.-?\d{1,3} (\d{3})(?:\s|$))",
      "a space ends a field, so write a number without one: 100000 or 1e5. A literal goes in "
      "quotes"},
     {R"(^(?!\s*where\b)(?:[^"#]|"[^"]*")*?:[^\s"#(]*\.\.(?:[^\s"#()\[\]]|\([^\s()]*\))+\s+)"
      R"(((?:-\s|[+*/^]|×)\s*\w[\w^]*|,\w[^\s:]*)(?:\s|$))",
      "a space ends a field, so write a bound without one: 1..N-1. A literal goes in quotes"},
     // Match only after a name, since "1..9 -1" is a field followed by an end marker.
     {R"(^(?!\s*where\b)(?:[^"#]|"[^"]*")*?:[^\s"#(]*\.\.(?:[^\s"#()\[\]]|\([^\s()]*\))*)"
      R"((?:\b[A-Za-z_]|[^ -~\s])\w*\s+(-[^\s:-]+)(?:\s|$))",
      "a space ends a field, so write a bound without one: 1..N-1. A literal goes in quotes"},
     {R"(^(?:[^"#]|"[^"]*")*?:[^\s#]+\s+(where)\s)", "a condition has a line of its own"},
     {R"(^(?:[^"#]|"[^"]*")*?:((?:[^\s"#]*\|)?\w+\.\.\w+\||[^\s"#]*\|\w+\.\.\w+))",
      "this is a list of words. Ranges are joined by a comma: 1..5,9"},
     {R"re(^(?:[^"#]|"[^"]*")*?:"(\w(?:-\w)?(?:, ?\w(?:-\w)?)+|\w+(?:\|\w+)+|\[(?:\w-\w)+\])")re",
      "every character between the quotes may be drawn, so write \"ab\" or \"a-z\", and words as "
      "op:push|pop. If that sign is one of the characters, put it last"},
     {R"(^(?:[^"#]|"[^"]*")*?:"[^"]*?([+*./]-[^"]))",
      "this is a range of characters. For the character -, put it first or last"},
     {R"(^(?:[^"#]|"[^"]*")*?:(\d+-\d+(?:e\d+)?)(?:\s|$))",
      "this is a subtraction. A range is written 1..100"},
     {R"(^(?:[^"#]|"[^"]*")*?:"[^"]*?(\w\.\.\w))", "a range of characters is written \"a-z\""},
     {R"(^(?:(?:[^"#]|"[^"]*")*?\s)?(//)(?:\s|$))", "a comment starts with #"},
     {R"(^\s*(?!where\b)\S+\s*(<=|<|≤)\s*[^\s:#"]+\s*(?:<=|<|≤|$))",
      "a field is written with its range, as in N:1..100, and a condition starts with 'where'"},
     {R"(^\s*(?!\s|where\b|repeat\b)[^:#"]*[\w)\]]\s*([<>!=]=|[<>=])\s*[-\w][^:#"]*(?:#|$))",
      "a condition starts with 'where'. A literal goes in quotes"},
     {R"(^\s*(?:Where\s+)?(distinct|sorted|increasing|decreasing|disjoint|among|balanced|matches|)"
      R"(convex|polygon|tree|connected|simple|acyclic|bipartite|reachable|prime)\()",
      "a condition starts with 'where'. A literal goes in quotes"}});

constexpr auto kSyntaxErrorSlips = std::to_array<Slip>(
    {{R"(−|–|…|≤|“|”)", "Type signs and quotes as plain ASCII"},
     {R"(^\s*(all|any)\()", "A condition starts with 'where'"},
     {R"(^\s*repeat\s+[ijk]\s+\w)", "A repeat with an index is written 'repeat i:N'"},
     {R"((^|\s)[\[{<]\w+[\[:])",
      R"(Text that touches a field goes in quotes: "["x[n ","]:1..9"]" stands for [1,2,3])"},
     {R"(:\s|\s:|\s\.\.|\.\.\s)", "A field has no space in it: N:1..100"},
     {R"(^(?!\s*where\b).*?(,\s+\w+[:\[]))", "Fields are separated by spaces alone"},
     {R"(:'[^']{2,}'|:[a-zA-Z]-[a-zA-Z]\b)", "Characters go in double quotes: s[N]:\"a-z\""},
     {R"("\|)", "Words have no quotes: op:push|pop"},
     {R"(\b(permutation|unique)\()", "Write distinct(a). With a[N]:1..N, that is a permutation"},
     {R"(^\s*repeat\b.*\b(until|while|EOF|eof)\b)",
      "'repeat 1..1000' runs to the end of the input"},
     {R"(^\s*(for|if|else)\b)", "A loop is written 'repeat N', and a choice of lines 'either'"},
     {R"(\d,\d{3}\b)", "Write a number without commas"},
     {R"(\d~)", "A range is written 1..100"}});

std::string line_to_match(std::string_view line) {
  return std::string(line.substr(0, kLongestLine));
}

void refuse_silent_slips(const std::vector<std::string_view>& lines) {
  for (const Slip& slip : kSilentSlips) {
    const std::regex pattern(slip.pattern);
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const std::string line = line_to_match(lines[at]);
      std::smatch match;
      if (trimmed(line).starts_with('#') || !std::regex_search(line, match, pattern)) continue;
      Scanner in(line, static_cast<int>(at) + 1);
      in.take(match.position(1));
      in.fail(fmt::format("found '{}': {}", match.str(1), slip.advice));
    }
  }
}

// Advice for a syntax error on line `number`. The slip may be on that line or on the one above.
std::string advice_for(const std::vector<std::string_view>& lines, std::size_t number) {
  for (std::size_t at = std::min(number, lines.size()); at > 0 && at + 2 > number; --at) {
    const std::string line = line_to_match(lines[at - 1].substr(0, lines[at - 1].find(" #")));
    for (const Slip& slip : kSyntaxErrorSlips) {
      if (!trimmed(line).starts_with('#') && std::regex_search(line, std::regex(slip.pattern)))
        return fmt::format(". {}", slip.advice);
    }
  }
  return "";
}

}  // namespace

Shape parse_users_shape(const std::string& text, const Path& file) {
  const std::vector<std::string_view> lines = lines_of(text);
  bool parses = false;
  try {
    Shape shape = Shape::parse(text);
    parses = true;
    refuse_ambiguous_commas(text);
    refuse_silent_slips(lines);
    const auto can_vary = [](const Node& node) {
      return node.is_field() || node.kind == Node::Kind::either;
    };
    if (std::ranges::any_of(shape.nodes, can_vary)) return shape;
    throw ShapeError({},
                     "this shape has no field, so every input would be the very same text. A field "
                     "is written with its range, as in N:1..100");
  } catch (const ShapeError& error) {
    throw UserError(file.string() + ":" + error.what() +
                    (parses ? "" : advice_for(lines, std::stoul(error.what()))));
  }
}

}  // namespace sharkfuzz

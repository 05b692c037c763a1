#include "tools/diagnosis/loop_bounds.h"

#include <algorithm>
#include <optional>

#include "core/text.h"

namespace sharkfuzz {
namespace {

struct SourceLoop {
  int keyword = 0;
  TokenRange header;
  TokenRange body;
};

std::vector<SourceLoop> python_loops(const SourceOutline& code) {
  std::vector<SourceLoop> loops;
  for (int at = 0; at < code.size(); at = code.after(at)) {
    if (!code.tokens[at].starts_line || !is_among(code.at(at), "for while")) continue;
    int colon = at;
    while (colon < code.size() && code.at(colon) != ":") colon = code.after(colon);
    int end = std::min(colon + 1, code.size());
    while (end < code.size() &&
           (!code.tokens[end].starts_line || code.column_of(end) > code.column_of(at)))
      end = code.after(end);
    loops.push_back({at, {at + 1, colon}, {colon + 1, end}});
  }
  return loops;
}

std::vector<SourceLoop> loops_in(const SourceOutline& code) {
  if (code.is_python()) return python_loops(code);
  std::vector<SourceLoop> loops;
  for (const CodeStatement& each : code.statements) {
    if (each.kind == CodeStatement::Kind::loop)
      loops.push_back({each.whole.begin, each.header, each.body});
  }
  return loops;
}

std::vector<int> places_of(const SourceOutline& code, TokenRange range, std::string_view words) {
  std::vector<int> places;
  for (int at = range.begin; at < range.end; ++at) {
    if (is_among(code.at(at), words)) places.push_back(at);
  }
  return places;
}

// The tokens at which a variable may be changed, as by an assignment, a method call or scanf.
std::vector<int> changes_of(const SourceOutline& code, TokenRange range, std::string_view name) {
  std::vector<int> places = places_of(code, range, name);
  std::erase_if(places, [&](int at) {
    const bool is_unpacked = code.is_python() && code.tokens[at].starts_line;
    return !is_unpacked && !is_among(code.at(at - 1), "++ -- &") &&
           !is_among(code.at(at + 1), "= += -= *= /= //= %= <<= >>= &= |= ^= ++ -- .");
  });
  return places;
}

// Whether every turn of the loop reaches the token `at`.
bool is_in_every_turn(const SourceOutline& code, const SourceLoop& loop, int at) {
  if (at < loop.header.end && at >= loop.header.begin) return true;
  if (!places_of(code, {loop.body.begin, at}, "continue").empty()) return false;
  if (code.is_python())
    return code.tokens[at].starts_line && code.column_of(at) == code.column_of(loop.body.begin);
  if (is_among(code.at(at - 1), "++ --")) --at;
  int place = loop.body.begin + (code.at(loop.body.begin) == "{" ? 1 : 0);
  while (place < at) place = code.after(place);
  return place == at && (at == loop.body.begin || is_among(code.at(at - 1), "; { }"));
}

// Whether the condition compares a counter with a bound, and each turn moves the counter towards
// that bound. `turn` covers all the tokens that run in one turn.
bool counts_to_its_bound(const SourceOutline& code, const SourceLoop& loop, TokenRange condition,
                         TokenRange turn) {
  if (!code.is_name(condition.begin)) return false;
  const std::vector<int> steps = changes_of(code, turn, code.at(condition.begin));
  if (steps.size() != 1 || !is_in_every_turn(code, loop, steps[0])) return false;
  const auto steps_by = [&](std::string_view by_one, std::string_view by_some) {
    const int at = steps[0];
    return code.at(at - 1) == by_one || code.at(at + 1) == by_one ||
           (code.at(at + 1) == by_some && code.is(at + 2, Token::Kind::number) &&
            code.at(at + 2) != "0");
  };
  // This handles `while (t--)`.
  if (condition.end == condition.begin + 2 && code.at(condition.begin + 1) == "--") return true;
  const std::vector<int> signs = places_of(code, condition, "< <= > >=");
  if (signs.size() != 1 || !places_of(code, condition, "|| or [").empty()) return false;
  for (int at = condition.begin + 1; at < condition.end; ++at) {
    const bool is_another = code.is_name(at) && code.at(at) != code.at(condition.begin);
    if (is_another && !changes_of(code, loop.body, code.at(at)).empty()) return false;
  }
  if (code.at(signs[0]).starts_with('<')) return steps_by("++", "+=");
  // A falling counter must be signed, since an unsigned one never gets below 0.
  return steps_by("--", "-=") &&
         (!code.is_native() || !places_of(code, loop.header, "int long").empty()) &&
         places_of(code, loop.header, "unsigned").empty();
}

bool is_counted(const SourceOutline& code, const SourceLoop& loop) {
  const std::string_view keyword = code.at(loop.keyword);
  const TokenRange header = loop.header;
  if (keyword == "while")
    return counts_to_its_bound(code, loop, header, {header.begin, loop.body.end});
  if (code.is_python())
    return !places_of(code, header, "range permutations combinations product").empty();
  const std::vector<int> semicolons = places_of(code, header, ";");
  if (keyword == "for" && semicolons.size() == 2)
    return counts_to_its_bound(code, loop, {semicolons[0] + 1, semicolons[1]},
                               {semicolons[0], loop.body.end});
  if (keyword == "for") return code.syntax != Syntax::javascript;
  // What is left is a do loop, or a macro such as rep(i, n).
  return keyword != "do" && contains(code.text_of(header), ",") &&
         changes_of(code, loop.body, code.at(header.begin)).empty();
}

bool covers(const SourceOutline& code, TokenRange range, int line) {
  return !range.is_empty() && code.tokens[range.begin].line <= line &&
         line <= code.tokens[range.end - 1].line;
}

// Matches `return f(x);`, and either arm of `return a ? f(x) : f(y);`.
bool is_tail_call(const SourceOutline& code, int name) {
  return is_among(code.at(name - 1), "return ? :") &&
         is_among(code.at(code.after(name + 1)), "; :");
}

bool is_in_a_loop(const SourceOutline& code, int at) {
  return std::ranges::any_of(loops_in(code), [&](const SourceLoop& loop) {
    return loop.keyword <= at && at < loop.body.end;
  });
}

}  // namespace

bool is_counted_loop(const SourceOutline& code, int line) {
  std::vector<SourceLoop> loops = loops_in(code);
  std::erase_if(loops, [&](const SourceLoop& loop) {
    return !covers(code, {loop.keyword, loop.body.end}, line);
  });
  const auto starts_here = [&](const SourceLoop& loop) {
    return code.tokens[loop.keyword].line == line;
  };
  return std::ranges::any_of(loops, starts_here) &&
         std::ranges::all_of(loops, [&](const SourceLoop& loop) { return is_counted(code, loop); });
}

bool is_in_recursion(const SourceOutline& code, int line) {
  return std::ranges::any_of(code.definitions, [&](const Definition& function) {
    if (!covers(code, function.whole, line) || code.at(function.name + 1) != "(") return false;
    std::vector<int> calls =
        places_of(code, {function.name + 1, function.whole.end}, code.at(function.name));
    std::erase_if(calls, [&](int at) {
      return code.at(at + 1) != "(" || (code.is_native() && is_tail_call(code, at));
    });
    return !calls.empty() &&
           (!code.is_native() || calls.size() > 1 || is_in_a_loop(code, calls[0]));
  });
}

}  // namespace sharkfuzz

#include "tools/source/statements.h"

#include <algorithm>
#include <optional>

namespace sharkfuzz {
namespace {

constexpr std::string_view kTypeKeywords = "class struct union interface record namespace enum";
// Statements nested deeper than this are skipped, so that no source can exhaust the stack.
constexpr int kDeepestStatement = 400;

class StatementFinder {
 public:
  explicit StatementFinder(SourceOutline& code) : code_(code) {}

  void run() { is_script() ? block({0, code_.size()}) : members({0, code_.size()}); }

 private:
  using Kind = CodeStatement::Kind;

  bool is_script() const { return code_.syntax == Syntax::javascript; }

  int past_directives(int at, int end) const {
    while (at < end && code_.tokens[at].in_directive) ++at;
    return at;
  }

  // Reads the members of a file, a namespace or a class.
  void members(TokenRange range) {
    if (++depth_ > kDeepestStatement) range = {};
    for (int at = past_directives(range.begin, range.end); at < range.end;)
      at = past_directives(member(at, range.end), range.end);
    --depth_;
  }

  int member(int begin, int end) {
    if (code_.at(begin + 1) == ":") return begin + 2;
    std::optional<int> type;
    std::optional<int> call;
    bool is_constant = false;
    int at = begin;
    for (; at < end && !is_among(code_.at(at), "{ ;"); at = code_.after(at)) {
      if (code_.is_in_type[at]) continue;
      if (code_.at(at) == "=" && code_.at(at - 1) != "operator") return field(begin, end);
      if (is_among(code_.at(at), kTypeKeywords) && !type) type = at;
      if (code_.at(at) == "(" && !call && code_.at(at - 2) != "@") call = at;
      is_constant = is_constant || code_.at(at) == "constexpr";
    }
    if (at >= end || code_.at(at) == ";") return field(begin, end);
    const TokenRange whole{begin, code_.after(at)};
    if (call && (!type || code_.at(*type) != "record")) {
      const bool is_operator = code_.at(*call - 2) == "operator";
      code_.definitions.push_back({std::max(*call - (is_operator ? 2 : 1), begin), whole});
      if (!is_constant) block(code_.inside(at));
    } else if (type) {
      if (code_.syntax == Syntax::java) code_.definitions.push_back({*type + 1, whole});
      if (code_.at(*type) != "enum") members(code_.inside(at));
    } else if (code_.syntax == Syntax::java) {
      block(code_.inside(at));
    } else {
      return field(begin, end);
    }
    return whole.end;
  }

  int field(int begin, int end) {
    CodeStatement statement = simple(begin, end);
    statement.is_in_function = false;
    if (statement.kind == Kind::declaration) code_.statements.push_back(statement);
    return statement.whole.end;
  }

  void block(TokenRange range) {
    for (int at = past_directives(range.begin, range.end); at < range.end;)
      at = past_directives(statement(at, range.end, true), range.end);
  }

  int statement(int begin, int end, bool is_in_block = false) {
    if (begin >= end || depth_ > kDeepestStatement) return end;
    ++depth_;
    int at = begin;
    if (code_.is_name(at) && code_.at(at + 1) == ":") at += 2;
    CodeStatement found = at < end ? compound(at, end) : CodeStatement{.whole = {at, end}};
    found.whole = {begin, std::clamp(found.whole.end, begin + 1, end)};
    found.is_in_block = is_in_block;
    if (at != begin && found.kind != Kind::loop) found.kind = Kind::other;
    if (found.kind != Kind::other) code_.statements.push_back(found);
    --depth_;
    return found.whole.end;
  }

  CodeStatement compound(int at, int end) {
    const std::string_view word = code_.at(at);
    const bool has_header = code_.at(at + 1) == "(";
    const int next = has_header ? code_.after(at + 1) : at + 1;
    if (word == "{") {
      block(code_.inside(at));
      return {.whole = {at, code_.after(at)}};
    }
    if (word == "if") {
      const int open = has_header ? at + 1 : at + 2;
      int last = statement(code_.after(open), end);
      if (code_.at(last) == "else") last = statement(last + 1, end);
      return {has_header ? Kind::branch : Kind::other, {at, last}, code_.inside(open)};
    }
    if (word == "do") {
      const int last = statement(at + 1, end);
      const int close = code_.after(last + 1);
      return {last + 1 < end ? Kind::loop : Kind::other,
              {at, close + (code_.at(close) == ";" ? 1 : 0)},
              code_.inside(last + 1),
              {at + 1, last}};
    }
    // A macro can act as a loop, as in rep(i, n) { ... }.
    const bool is_macro_loop = code_.is_native() && code_.is_name(at) &&
                               (code_.at(next) == "{" || code_.is(next, Token::Kind::word));
    if (has_header && next < end && (word == "for" || word == "while" || is_macro_loop)) {
      const int last = statement(next, end);
      return {Kind::loop, {at, last}, code_.inside(at + 1), {next, last}};
    }
    if (is_among(word, "switch try catch finally synchronized")) {
      const int last = statement(next, end);
      return {
          .whole = {at, is_among(code_.at(last), "catch finally") ? statement(last, end) : last}};
    }
    if (word == "case" || word == "default") {
      while (at < end && !is_among(code_.at(at), ": ->")) at = code_.after(at);
      return {.whole = {at, code_.at(at) == "->" ? statement(at + 1, end) : at + 1}};
    }
    if (word == "class" || (word == "function" && is_script()) ||
        (word == "struct" && code_.at(at + 2) == "{"))
      return {.whole = {at, member(at, end)}};
    return simple(at, end);
  }

  // Whether a JavaScript statement ends before this token, although it has no semicolon.
  bool ends_by_itself(int at) const {
    const auto is_symbol = [&](int place) { return code_.is(place, Token::Kind::symbol); };
    return is_script() && code_.tokens[at].starts_line &&
           (!is_symbol(at) || is_among(code_.at(at), "++ --")) &&
           (!is_symbol(at - 1) || is_among(code_.at(at - 1), ") ] } ++ --"));
  }

  CodeStatement simple(int begin, int end) {
    int last = begin;
    while (last < end && code_.at(last) != ";" && (last == begin || !ends_by_itself(last)))
      last = code_.after(last);
    CodeStatement found{Kind::simple,
                        {begin, std::min(last + (code_.at(last) == ";" ? 1 : 0), end)}};
    if (is_declaration(code_, found.whole)) found.kind = Kind::declaration;
    for (int at = begin; at < found.whole.end; ++at) {
      if (code_.at(at) != "{" || !opens_body(at)) continue;
      const bool is_class = code_.syntax == Syntax::java && code_.at(at - 1) == ")";
      is_class ? members(code_.inside(at)) : block(code_.inside(at));
      found.holds_block = true;
      at = code_.partner[at];
    }
    return found;
  }

  // Whether this brace opens the body of a lambda or an anonymous class, and not a list of values.
  bool opens_body(int open) const {
    int before = open - 1;
    while (code_.syntax == Syntax::cpp && before > 0 &&
           (code_.is_name(before) || code_.is_in_type[before] || code_.at(before) == "::"))
      --before;
    return before == open - 1 ? is_among(code_.at(before), ") -> =>") && code_.syntax != Syntax::c
                              : is_among(code_.at(before), ") ->");
  }

  SourceOutline& code_;
  int depth_ = 0;
};

}  // namespace

void find_statements(SourceOutline& code) { StatementFinder(code).run(); }

bool is_declaration(const SourceOutline& code, TokenRange range) {
  if (is_among(code.at(range.begin), "struct typedef using")) return true;
  bool has_type = false;
  for (int at = range.begin; at < range.end; ++at) {
    const std::string_view text = code.at(at);
    if (code.is_in_type[at] || (has_type && is_among(text, "* & &&"))) continue;
    if (text == "[" && (code.at(at + 1) == "]" || is_among(code.at(at - 1), "auto & let const"))) {
      if (code.at(++at) != "]") return true;
    } else if (text == "::" || text == ".") {
      has_type = false;
    } else if (!code.is_name(at) || has_type) {
      return code.is_name(at);
    } else {
      has_type = true;
    }
  }
  return false;
}

}  // namespace sharkfuzz

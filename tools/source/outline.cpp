#include "tools/source/outline.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "tools/source/functions.h"
#include "tools/source/statements.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kCommonKeywords = "if else for while return break continue";
// Each language's keywords, indexed by Syntax. Those that name or qualify a type are left out.
constexpr std::array<std::string_view, 5> kOwnKeywords = {
    "and or not in is elif def class lambda import from as with pass del global nonlocal yield "
    "raise assert try except finally",
    "do switch case default goto typedef struct",
    "do switch case default goto typedef struct class new delete throw try catch using namespace "
    "operator template and or not",
    "do switch case default class new throw try catch finally import package instanceof assert",
    "do switch case default class new delete throw try catch finally import instanceof typeof "
    "function of in await yield"};
// The language or a library calls these functions, so they are live even if nothing names them.
constexpr std::string_view kCalledUnseen =
    "main run compare compareTo equals hashCode toString iterator hasNext next begin end";
constexpr int kLongestType = 40;

void pair_brackets(SourceOutline& code) {
  std::iota(code.partner.begin(), code.partner.end(), 0);
  std::vector<int> open;
  for (int at = 0; at < code.size(); ++at) {
    if (is_among(code.at(at), "( [ {")) open.push_back(at);
    if (!is_among(code.at(at), ") ] }") || open.empty()) continue;
    std::swap(code.partner[at], code.partner[open.back()]);
    open.pop_back();
  }
}

// Returns the index after the type arguments that the `<` at `open` starts, or 0 for a comparison.
int end_of_type(const SourceOutline& code, int open) {
  int depth = 0;
  for (int at = open; at < std::min(code.size(), open + kLongestType); at = code.after(at)) {
    const std::string_view text = code.at(at);
    if (text == "<")
      ++depth;
    else if (is_among(text, "> >> >>>"))
      depth -= static_cast<int>(text.size());
    else if (code.is(at, Token::Kind::symbol) && !is_among(text, ", :: * & [ ( ? ."))
      return 0;
    if (depth <= 0) return depth == 0 ? at + 1 : 0;
  }
  return 0;
}

void find_types(SourceOutline& code) {
  for (int at = 1; at < code.size(); ++at) {
    if (code.at(at) != "<" || !code.is(at - 1, Token::Kind::word)) continue;
    for (const int end = end_of_type(code, at); at < end; ++at) code.is_in_type[at] = true;
  }
}

void find_python_definitions(SourceOutline& code) {
  // The definitions that have not ended yet, each as its index and its indent.
  std::vector<std::pair<std::size_t, std::size_t>> open;
  for (int at = 0; at < code.size(); at = code.after(at)) {
    const Token& token = code.tokens[at];
    if (!token.starts_line) continue;
    const std::size_t indent = code.column_of(at);
    for (; !open.empty() && open.back().second >= indent; open.pop_back())
      code.definitions[open.back().first].whole.end = at;
    if (!is_among(token.text, "def class")) continue;
    open.emplace_back(code.definitions.size(), indent);
    code.definitions.push_back({at + 1, {at, code.size()}});
  }
}

void find_scopes(SourceOutline& code) {
  std::vector<TokenRange> scopes;
  for (const Definition& definition : code.definitions)
    scopes.push_back({definition.name + 1, definition.whole.end});
  for (const CodeStatement& statement : code.statements) {
    if (statement.kind == CodeStatement::Kind::loop) scopes.push_back(statement.whole);
  }
  for (int at = 0; at < code.size() && !code.is_python(); ++at) {
    if (code.at(at) == "{") scopes.push_back({at, code.partner[at]});
  }
  for (const TokenRange scope : scopes) {
    for (int at = scope.begin; at < scope.end; ++at)
      code.scope_end[at] = std::min(code.scope_end[at], scope.end);
  }
}

void leave_out_imports(SourceOutline& code) {
  bool is_import = false;
  for (int at = 0; at < code.size(); ++at) {
    const Token& token = code.tokens[at];
    if (token.starts_line || code.at(at - 1) == ";")
      is_import = is_among(token.text, code.is_python() ? "import from" : "import package using") ||
                  (token.in_directive && code.at(at + 1) != "define");
    code.is_live[at] = code.is_live[at] && !is_import;
  }
}

// People paste in whole libraries and use a function or two, so mark the rest as not live.
void leave_out_unused(SourceOutline& code) {
  std::vector<Definition> unused = code.definitions;
  std::erase_if(unused, [&](const Definition& outer) {
    const std::string_view name = code.at(outer.name);
    return name.starts_with("__") || is_among(name, kCalledUnseen) || !code.is_name(outer.name) ||
           std::ranges::any_of(code.definitions, [&](const Definition& inner) {
             return code.at(inner.name) == "main" && inner.name > outer.whole.begin &&
                    inner.name < outer.whole.end;
           });
  });
  const std::size_t in_doubt = unused.size();
  for (bool has_grown = true; has_grown;) {
    code.is_live.assign(code.size(), true);
    for (const Definition& definition : unused)
      std::fill(code.is_live.begin() + definition.whole.begin,
                code.is_live.begin() + definition.whole.end, false);
    std::set<std::string_view> mentioned;
    for (int at = 0; at < code.size(); ++at) {
      if (code.is_live[at]) mentioned.insert(code.at(at));
    }
    has_grown = std::erase_if(unused, [&](const Definition& definition) {
                  return mentioned.contains(code.at(definition.name));
                }) > 0;
  }
  // A site calls a function that its source never mentions.
  const auto is_a_solution = [](const Token& token) {
    return is_among(token.text, "Solution solution");
  };
  if (!is_a_whole_program(code) &&
      (unused.size() == in_doubt || std::ranges::any_of(code.tokens, is_a_solution)))
    code.is_live.assign(code.size(), true);
}

}  // namespace

SourceOutline::SourceOutline(std::string_view text, Syntax of)
    : source(text),
      syntax(of),
      tokens(text.size() <= kLongestOutlinedSource ? tokens_of(text, of) : std::vector<Token>{}),
      partner(tokens.size()),
      is_in_type(tokens.size()),
      scope_end(tokens.size(), size()) {
  pair_brackets(*this);
  if (is_native() || syntax == Syntax::java) find_types(*this);
  is_python() ? find_python_definitions(*this) : find_statements(*this);
  find_scopes(*this);
  leave_out_unused(*this);
  leave_out_imports(*this);
}

bool SourceOutline::is_name(int place) const {
  return is(place, Token::Kind::word) && !is_among(at(place), kCommonKeywords) &&
         !is_among(at(place), kOwnKeywords[static_cast<int>(syntax)]);
}

std::string_view SourceOutline::gap_before(int place) const {
  const std::size_t begin = place > 0 ? tokens[place - 1].end() : 0;
  const std::size_t end = place < size() ? tokens[place].offset : source.size();
  return source.substr(begin, end - begin);
}

std::size_t SourceOutline::column_of(int place) const {
  const std::size_t offset = tokens[place].offset;
  return offset - (source.rfind('\n', offset) + 1);
}

std::string_view SourceOutline::text_of(TokenRange range) const {
  if (range.is_empty()) return "";
  const std::size_t offset = tokens[range.begin].offset;
  return source.substr(offset, tokens[range.end - 1].end() - offset);
}

std::vector<TokenRange> SourceOutline::split(TokenRange range, std::string_view separator) const {
  std::vector<TokenRange> parts = {range};
  for (int place = range.begin; place < range.end; place = after(place)) {
    if (at(place) != separator || is_in_type[place]) continue;
    parts.back().end = place;
    parts.push_back({place + 1, range.end});
  }
  return parts;
}

}  // namespace sharkfuzz

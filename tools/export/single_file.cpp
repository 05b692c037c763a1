#include "tools/export/single_file.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "tools/source/tokens.h"

namespace sharkfuzz {
namespace {

// As tokens_of(), but a whole preprocessor directive is one token.
std::vector<Token> cpp_tokens(std::string_view source) {
  std::vector<Token> tokens;
  for (const Token& token : tokens_of(source, Syntax::cpp)) {
    if (!token.in_directive || token.starts_line)
      tokens.push_back(token);
    else
      tokens.back().text = source.substr(tokens.back().offset, token.end() - tokens.back().offset);
  }
  return tokens;
}

// Copies a source from left to right, with some runs of its tokens replaced.
class Rewriter {
 public:
  explicit Rewriter(std::string_view source) : tokens(cpp_tokens(source)), source_(source) {}

  const std::vector<Token> tokens;

  bool has(std::size_t at, std::string_view text) const {
    return at < tokens.size() && tokens[at].text == text;
  }

  // Finds the first `text` from `at` on that is not inside brackets opened after `at`.
  std::size_t find(std::size_t at, std::string_view text) const {
    for (int depth = 0; at < tokens.size(); ++at) {
      if (depth == 0 && tokens[at].text == text) return at;
      if (is_among(tokens[at].text, "( [ {")) ++depth;
      if (is_among(tokens[at].text, ") ] }")) --depth;
    }
    throw std::logic_error("a source to export lacks a " + std::string(text));
  }

  bool starts_statement(std::size_t at) const {
    return at == 0 || tokens[at - 1].in_directive || is_among(tokens[at - 1].text, "; { }");
  }

  void replace(std::size_t first, std::size_t last, std::string_view text) {
    copy_to(tokens[first].offset);
    result_ += text;
    copied_ = tokens[last].end();
  }

  // Removes the tokens from `first` to `last`, and the comments and blank lines above them.
  void remove(std::size_t first, std::size_t last) {
    const std::size_t last_line_end = source_.find('\n', first == 0 ? 0 : tokens[first - 1].end());
    copy_to(std::min(last_line_end, tokens[first].offset));
    copied_ = tokens[last].end();
    // What follows must not join a comment or a directive on the line before.
    if (!source_.substr(copied_).starts_with('\n')) result_ += '\n';
  }

  std::string finish() {
    copy_to(source_.size());
    return std::move(result_);
  }

 private:
  void copy_to(std::size_t end) { result_ += source_.substr(copied_, end - copied_); }

  std::string_view source_;
  std::string result_;
  std::size_t copied_ = 0;
};

// The tokens after the # of a directive. Empty for any other token.
std::vector<Token> parts_of(const Token& token) {
  return cpp_tokens(token.in_directive ? token.text.substr(1) : "");
}

// The #else or #endif that belongs to the directive at `at`.
std::size_t end_of_branch(const std::vector<Token>& tokens, std::size_t at) {
  for (int depth = 0; ++at < tokens.size();) {
    const std::vector<Token> parts = parts_of(tokens[at]);
    if (parts.empty()) continue;
    if (depth == 0 && is_among(parts[0].text, "else endif")) return at;
    if (parts[0].text.starts_with("if")) ++depth;
    if (parts[0].text == "endif") --depth;
  }
  throw std::logic_error("a source to export lacks an #endif");
}

class Inliner {
 public:
  explicit Inliner(const SourceFiles& files) : files_(files) {}

  std::string whole(std::string_view source) {
    std::string text = expand(source);
    // The .cpp files go last, since they need the headers. Expanding one may add more to the list.
    while (!bodies_.empty()) {
      for (const std::string_view body : std::exchange(bodies_, {})) text += '\n' + expand(body);
    }
    return text;
  }

 private:
  std::string expand(std::string_view source) {
    Rewriter text(source);
    std::set<std::size_t> spare_endifs;
    for (std::size_t at = 0; at < text.tokens.size(); ++at) {
      const std::vector<Token> parts = parts_of(text.tokens[at]);
      if (spare_endifs.contains(at)) text.replace(at, at, "");
      if (parts.size() != 2) continue;
      if (parts[0].text == "pragma" && parts[1].text == "once") {
        text.replace(at, at, "");
      } else if (parts[0].text == "include" && parts[1].text.starts_with('"')) {
        text.replace(at, at,
                     include(std::string(parts[1].text.substr(1, parts[1].text.size() - 2))));
      } else if (parts[0].text == "ifndef" && parts[1].text == "EXPORTED") {
        const std::size_t end = end_of_branch(text.tokens, at);
        if (parts_of(text.tokens[end])[0].text == "else")
          spare_endifs.insert(end_of_branch(text.tokens, end));
        text.remove(at, end);
        at = end;
      }
    }
    return text.finish();
  }

  std::string include(const std::string& path) {
    if (!seen_.insert(path).second) return "";
    const std::optional<std::string_view> header = files_(path);
    if (!header)
      throw std::logic_error("a source to export includes " + path + ", which is not built in");
    if (const auto body = files_(path.substr(0, path.rfind('.')) + ".cpp"))
      bodies_.push_back(*body);
    return expand(*header);
  }

  const SourceFiles& files_;
  std::set<std::string> seen_;
  std::vector<std::string_view> bodies_;
};

// The last token of the statement at `at`.
std::size_t end_of_statement(const Rewriter& text, std::size_t at) {
  if (text.has(at, "{")) return text.find(at + 1, "}");
  if (!is_among(text.tokens.at(at).text, "if for while switch")) return text.find(at, ";");
  const std::size_t end = end_of_statement(text, text.find(text.find(at, "(") + 1, ")") + 1);
  return text.has(at, "if") && text.has(end + 1, "else") ? end_of_statement(text, end + 2) : end;
}

std::string without_instrumentation(std::string_view source) {
  Rewriter text(source);
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    const bool is_mistake = text.has(at, "MISTAKE");
    if (!(is_mistake || text.has(at, "if")) || !text.has(at + 1, "(")) continue;
    std::size_t close = at + 2;
    while (is_among(text.tokens.at(close).text, "survey trace alternative ||")) ++close;
    if (!is_mistake && !text.has(close, ")")) continue;
    std::size_t end = end_of_statement(text, is_mistake ? at : close + 1);
    if (text.has(end + 1, "else")) {
      text.replace(at, ++end, "");
    } else if (text.starts_statement(at) || is_mistake) {
      text.remove(at, end);
    } else {
      text.replace(at, end, "{}");
    }
    at = end;
  }
  return text.finish();
}

std::string without_unnamed_structs(std::string_view source) {
  Rewriter text(source);
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    if (!text.has(at, "struct") || !text.starts_statement(at)) continue;
    if (!text.has(text.has(at + 2, "final") ? at + 3 : at + 2, ":")) continue;
    const std::size_t end = text.find(text.find(at, "{") + 1, "}") + 1;
    const auto is_name = [&](const Token& token) { return token.text == text.tokens[at + 1].text; };
    const auto first = text.tokens.begin();
    if (!text.has(end, ";") || std::any_of(first, first + at, is_name) ||
        std::any_of(first + end, text.tokens.end(), is_name))
      continue;
    text.remove(at, end);
    at = end;
  }
  return text.finish();
}

// Removes blank lines at the top, and leaves at most one in a row elsewhere.
std::string tidied(std::string_view source) {
  std::string result;
  std::size_t at = 0;
  for (const Token& token : cpp_tokens(source)) {
    for (; at < token.offset; ++at) {
      if (source[at] != '\n' || !(result.empty() || result.ends_with("\n\n"))) result += source[at];
    }
    result += token.text;
    at = token.end();
  }
  return result.append(source.substr(at));
}

}  // namespace

std::string with_includes_inlined(std::string_view source, const SourceFiles& files) {
  return tidied(Inliner(files).whole(source));
}

std::string without_harness_code(std::string_view source) {
  std::string text = without_instrumentation(source);
  // Removing one struct may leave another unused, so this repeats until nothing changes.
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    text = without_unnamed_structs(text);
  }
  return text;
}

std::string struct_of_mistake(std::string_view source, std::string_view mistake) {
  const Rewriter text(source);
  const std::string literal = std::string("\"").append(mistake).append("\"");
  // For each open brace, the last struct that was named before it.
  std::vector<std::string_view> scopes;
  std::string_view name;
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    if (text.has(at, "struct")) name = text.tokens.at(at + 1).text;
    if (text.has(at, "{")) scopes.push_back(name);
    if (scopes.empty()) continue;
    if (text.has(at, "MISTAKE") && text.has(at + 2, literal)) return std::string(scopes.back());
    if (text.has(at, "}")) scopes.pop_back();
  }
  throw std::logic_error("no struct holds the mistake " + literal);
}

}  // namespace sharkfuzz

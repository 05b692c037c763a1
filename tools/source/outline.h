#pragma once

// The structure of a source, as far as its brackets and keywords show it. No types are known, so
// whatever is made from an outline is left to the compiler to accept or refuse.

#include <string_view>
#include <vector>

#include "tools/source/tokens.h"

namespace sharkfuzz {

inline constexpr std::size_t kLongestOutlinedSource = std::size_t{128} << 10U;

// A half-open range of token indexes.
struct TokenRange {
  int begin = 0;
  int end = 0;

  bool is_empty() const { return begin >= end; }
  friend bool operator==(const TokenRange&, const TokenRange&) = default;
};

// A statement in a language with braces.
struct CodeStatement {
  enum class Kind { simple, declaration, branch, loop, other };

  Kind kind = Kind::other;
  // The whole statement, including any label.
  TokenRange whole;
  // For a branch or a loop, the tokens in the brackets after its keyword or macro.
  TokenRange header;
  // For a loop, its body.
  TokenRange body;
  // False if the statement is the body of another, without braces.
  bool is_in_block = true;
  bool is_in_function = true;
  // Whether the statement contains a block, such as a lambda's. Its statements are listed too.
  bool holds_block = false;
};

// A function or a class.
struct Definition {
  int name = 0;
  TokenRange whole;
};

struct SourceOutline {
  // `text` must outlive the outline.
  SourceOutline(std::string_view text, Syntax of);

  std::string_view source;
  Syntax syntax;
  std::vector<Token> tokens;
  // For a bracket, the index of the matching bracket. For any other token, its own index.
  std::vector<int> partner;
  // True for the angle brackets of a type, and for all tokens between them.
  std::vector<bool> is_in_type;
  // For each token, where a name that is declared there would go out of scope.
  std::vector<int> scope_end;
  // False for the tokens of an import, and of a function or class that nothing uses.
  std::vector<bool> is_live;
  std::vector<CodeStatement> statements;
  std::vector<Definition> definitions;

  int size() const { return static_cast<int>(tokens.size()); }
  bool is_python() const { return syntax == Syntax::python; }
  bool is_native() const { return syntax == Syntax::c || syntax == Syntax::cpp; }
  // These accept any index, and find no token beyond either end.
  std::string_view at(int place) const {
    return place >= 0 && place < size() ? tokens[place].text : "";
  }
  bool is(int place, Token::Kind kind) const {
    return place >= 0 && place < size() && tokens[place].kind == kind;
  }
  // Whether the token is a word that is not a keyword. Type names such as int count as names.
  bool is_name(int place) const;
  // The index after a token, or after the matching bracket if the token opens one.
  int after(int place) const { return std::max(place, place < size() ? partner[place] : 0) + 1; }
  // The tokens between the bracket at `open` and its partner.
  TokenRange inside(int open) const { return {open + 1, open < size() ? partner[open] : open}; }
  // The blanks and comments before a token. For size(), those after the last token.
  std::string_view gap_before(int place) const;
  // The number of bytes before a token on its line.
  std::size_t column_of(int place) const;
  std::string_view text_of(TokenRange range) const;
  // Splits a range at each separator that is not inside brackets.
  std::vector<TokenRange> split(TokenRange range, std::string_view separator) const;
};

}  // namespace sharkfuzz

#pragma once

// Collects the edits of one source, and has the helpers that all the edit operators share.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "tools/edits/edit.h"
#include "tools/edits/variables.h"
#include "tools/source/outline.h"

namespace sharkfuzz {

class Editor {
 public:
  using Kind = SourceEdit::Kind;

  explicit Editor(const SourceOutline& of) : code(of), variables(of) {}

  const SourceOutline& code;
  const Variables variables;
  std::vector<SourceEdit> edits;

  // Adds an edit, unless the range is empty, spans lines or already has this text.
  void replace(TokenRange range, std::string text, Kind kind, int rarity);
  void replace(int at, std::string_view text, Kind kind, int rarity) {
    replace({at, at + 1}, std::string(text), kind, rarity);
  }
  void wrap(TokenRange range, std::string_view before, std::string_view after, Kind kind,
            int rarity);
  // Adds an edit that drops `part`, and the blanks between it and the adjacent range `kept`.
  void drop(TokenRange part, TokenRange kept, Kind kind, int rarity);
  // Adds one edit that applies `change` to every token on the line of `at`, if it changes several.
  void replace_on_line(int at, const std::function<std::optional<std::string>(int)>& change,
                       Kind kind, int rarity);

  bool ends_operand(int at) const;
  // An operand is a name, a literal or a bracketed expression, with the indexes, calls and members
  // that follow it. These return an empty range if there is none.
  TokenRange operand_from(int begin) const;
  TokenRange operand_until(int end) const;
  // The arithmetic expression that starts at `begin`, or an empty range if no number starts there.
  TokenRange sum_from(int begin) const;
  // Whether a statement or a Python line starts here.
  bool starts_statement(int at) const;
};

// Each of these adds the edits of one family, for the token `at` or for whole lines.
void edit_symbols(Editor& editor, int at);
void edit_words(Editor& editor, int at);
void edit_number(Editor& editor, int at);
void edit_text(Editor& editor, int at, const Words& answer_words);
void edit_expressions(Editor& editor, int at);
void edit_lines(Editor& editor);
// Adds edits that shrink the number at `at`, to make an array too small or a sentinel too low.
void narrow_number(Editor& editor, int at);

// Drops each edit that has the same result as an earlier one.
void drop_repeats(std::vector<SourceEdit>& edits, std::string_view source);

// A number this large may be a sentinel, which stands for infinity.
inline constexpr long long kLeastSentinel = 99;
// The value of a decimal literal, or nothing if it is a fraction, too large or in another base.
std::optional<long long> whole_value(std::string_view spelt);

}  // namespace sharkfuzz

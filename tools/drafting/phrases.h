#pragma once

// The tables in phrases/, which hold all that the reader knows about notation, English and Korean.
// phrases/notation.txt explains their form, and each table says what it is for.

#include <optional>
#include <string>
#include <vector>

#include "tools/drafting/pattern.h"

namespace sharkfuzz::drafting {

// In the order of kTableNames in phrases.cpp.
enum class Table {
  // From a file to lines of plain text.
  copies,
  pasted,
  markdown,
  markup,
  scripts,
  formulas,
  flattened,
  doubtful_powers,
  doubtful_numbers,
  // From lines to the parts of a statement.
  headings,
  code,
  titles,
  clutter,
  labels,
  prose,
  worded_answers,
  wrapped,
  settings,
  precision,
  signatures,
  function_names,
  uncallable,
  sentence_ends,
  // From sentences to claims.
  format_lines,
  stand_ins,
  forms,
  names,
  index_fields,
  renamed_indexes,
  spellings,
  numerals,
  alphabets,
  rules,
  hedges,
  cues,
  constraint_cues,
  explanations,
  givens,
  tasks,
  promises,
  story_bounds,
  story_cues,
  // From claims to rules.
  axes,
  positions,
};

struct Entry {
  Pattern pattern;
  // What stands after the arrow.
  std::string meaning;
};

// A table's entries from all the files, in order.
const std::vector<Entry>& entries_of(Table table);

// Replaces the matches of each entry in turn by its meaning.
std::string rewritten(Table table, std::string text);
bool is_any_in(Table table, std::string_view text);

struct Found {
  Pattern::Match match;
  std::string meaning;
};
// The first match of the first entry that has one.
std::optional<Found> look_up(Table table, std::string_view text);

// Takes the place of each byte that a rule has read. A space in a rule matches these too.
inline constexpr char kRead = '\x01';

}  // namespace sharkfuzz::drafting

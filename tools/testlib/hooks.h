#pragma once

// The interface between sharkfuzz and a validator that it runs backwards. Before each read, the
// validator says what it is about to read, and sharkfuzz may add that to the text. The two may come
// from different compilers, so this is plain data.

#include <cstddef>

namespace sharkfuzz_testlib {

enum class Want {
  integer,
  real,
  word,
  line,
  character,
  // The one character `low`.
  literal,
  // The validator asks whether the file ends here, or whether the character `low` is next.
  file_end,
  is_next,
  // The validator skips any blanks.
  blanks,
  // The validator requires the file to end.
  finish,
};

struct Read {
  Want want;
  // The read's line in the validator's source.
  int line;
  const char* name;
  long long low;
  long long high;
  // The bounds of a real number, and how many digits it may have after its point.
  double least;
  double most;
  int fewest_places;
  int most_places;
  // Null if any text will do. For a character, it has one part.
  const char* pattern;
  // The length of a word that is in the text already, if it need not end at a blank. Otherwise -1.
  long long length = -1;
};

enum class Relation { unknown, equal, unequal, less, at_most, greater, at_least };

// A condition that does not hold, with its two sides if it compares integers.
struct Breach {
  int line;
  Relation relation;
  long long left;
  long long right;
};

struct Text {
  const char* data;
  std::size_t size;
  // The next character to read.
  std::size_t at;
  // True if more text is to come, though it has not been drawn yet.
  bool goes_on;
};

struct Hooks {
  Text* text;
  void (*before_read)(const Read*);
  // If this hook returns, the validator carries on as if the condition held.
  void (*on_breach)(const Breach*);
  // Counts the conditions that held.
  unsigned long long* conditions_met;
};

}  // namespace sharkfuzz_testlib

#pragma once

// What a statement's sentences say about the input, before any of it is held against the samples.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/drafting/formulas.h"
#include "tools/drafting/sections.h"

namespace sharkfuzz::drafting {

// An index into Claims::sentences, and one into Claims::lines.
using SentenceId = std::size_t;
using LineId = std::size_t;

struct SourceSentence {
  std::string text;
  // False if some of its words may restrict the input, and no rule has read them.
  bool is_understood = true;
};

// What the statement says that a line of the input holds, or each of several lines.
struct StatedLine {
  SentenceId sentence = 0;
  // The names and runs that are said to be in the line, and those that are only mentioned with it.
  std::vector<Term> items;
  std::vector<Term> mentions;
  // The n of "n integers" and of "n lines".
  std::optional<Term> count;
  std::optional<Term> rows;
  // The number of the first row, as in p_2 to p_n.
  long long first_row = 1;
  // How many lines, from this one on, make up each of the rows.
  std::size_t lines_in_a_row = 1;
  bool is_repeated = false;
  bool is_in_each_case = false;
  // Whether the line is said to hold a string or characters.
  bool has_text = false;
};

// A comparison, or a call of one of the verbs that phrases/notation.txt lists.
struct Claim {
  Term term;
  SentenceId sentence;
  // The line that was described last, which "it" and "these numbers" refer to.
  std::optional<LineId> line;
  // Whether the claim is in the very sentence that describes that line.
  bool is_in_description = false;
  // A story also speaks of things that are not in the input, so its claims may come to nothing.
  bool is_from_story = false;
};

struct Claims {
  std::vector<SourceSentence> sentences;
  std::vector<StatedLine> lines;
  std::vector<Claim> claims;
  // The names in each kind of query, such as "1 l r", by its first word and their number.
  std::map<std::pair<std::string, std::size_t>, std::vector<Term>> forms;
  // Whether the input is said to go on until its end, or until a line of zeros or the like.
  bool has_no_count = false;
};

// `parameters` are a function's, if the solution is one. No sentence then describes a line.
Claims read_claims(const Sections& sections, const Words& parameters);

}  // namespace sharkfuzz::drafting

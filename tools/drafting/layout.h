#pragma once

// Which fields an input has on which lines. A layout says nothing about their values.

#include <optional>
#include <vector>

#include "tools/drafting/claims.h"

namespace sharkfuzz::drafting {

// An index into Layout::steps.
using StepId = std::size_t;

// A sample's lines as their words, without blank lines.
using SampleLines = std::vector<Words>;
SampleLines lines_in(std::string_view sample);

struct Layout {
  enum class Form {
    single,
    // Several words along a line.
    list,
    // One word, of `count` characters.
    glued,
  };
  struct Field {
    // As the statement has it, such as n, a_i or x_1. Its text is empty if the statement has none.
    Term name = Term::name("");
    Form form = Form::single;
    // A list without a count goes on to the end of its line.
    std::optional<Term> count;
    // The number that the statement gives to the first element.
    long long first_index = 1;
    StepId step = 0;
  };
  // A `repeat` or an `either` holds the steps up to its `end`.
  enum class Kind { line, repeat, either, end };
  struct Step {
    Kind kind = Kind::line;
    std::vector<FieldId> fields;
    // A line's first word if that tells it from the others of an `either`, or the line that ends a
    // repeat which has no count.
    Words literals;
    std::optional<Term> count;
    long long first_index = 1;
    // Whether a repeat is one of test cases, which have nothing to do with each other.
    bool is_of_cases = false;
    // The words that the step came from.
    std::optional<LineId> line;
    // Set if it came from the samples, and the words say nothing of it or something else.
    bool is_guessed = false;
  };

  std::vector<Field> fields;
  std::vector<Step> steps;

  void add_line(Step step, std::vector<Field> its_fields);
  // The `end` of a block, or the number of steps if the block is still open.
  StepId end_of(StepId block) const;
  // The repeats that hold a step, the outermost first.
  std::vector<StepId> repeats_round(StepId step) const;
  // The repeats that have no `end` yet, the outermost first.
  std::vector<StepId> open_repeats() const { return repeats_round(steps.size()); }
};

// What the samples hold in a field.
struct SeenValues {
  Words words;
  // For a list, how many words it had each time.
  std::vector<std::size_t> lengths;
  // The earlier fields whose value was the length of the word each time.
  std::vector<FieldId> lengths_of_words;
};

struct SampleReading {
  bool fits = false;
  // The first line that was not read. Nothing if a block is still open and had no round.
  std::optional<std::size_t> next_line;
};

struct Observation {
  explicit Observation(const Layout& layout)
      : fields(layout.fields.size()), rounds(layout.steps.size()), lines(layout.steps.size()) {}

  std::vector<SeenValues> fields;
  // For each repeat, the most rounds that it had.
  std::vector<std::size_t> rounds;
  // For each `either` that has no lines yet, the samples' lines that it took.
  std::vector<SampleLines> lines;
};

// Reads as much of a sample as the layout covers. Of a block that is still open, it reads one
// round.
SampleReading read_sample(const Layout& layout, const SampleLines& sample,
                          Observation* seen = nullptr);

// Whether a word is a whole number as a program prints one: no plus sign, and no leading zero.
bool is_whole_number(std::string_view word);

}  // namespace sharkfuzz::drafting

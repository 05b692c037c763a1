#pragma once

#include <vector>

#include "tools/drafting/claims.h"

namespace sharkfuzz::drafting {

// Builds the stated lines from the verbs and names of the sentences in an input's section.
class LineDescriber {
 public:
  explicit LineDescriber(std::vector<StatedLine>& lines) : lines_(lines) {}

  // `terms` are all that the sentence has. They then come one by one, through take().
  void start(SentenceId sentence, const std::vector<Term>& terms);
  void take(const Term& term);

  // Whether the sentence describes a line.
  bool is_describing() const { return is_describing_; }
  // The line that "it" would refer to.
  std::optional<LineId> line_in_mind();
  // Whether the lines from here on belong to each test case.
  bool is_in_cases() const { return is_in_cases_; }

 private:
  StatedLine& line();
  void open(const Term& verb);
  bool is_new(const Term& item) const;
  void add_item(const Term& item);
  void mention(const Term& item, StatedLine& stated) const;

  std::vector<StatedLine>& lines_;
  bool is_in_cases_ = false;

  // The rest is about the sentence.
  SentenceId sentence_ = 0;
  bool is_describing_ = false;
  std::optional<LineId> current_;
  // Whether the current line has been named, as in "the next line", and has had its verb.
  bool is_named_ = false;
  bool has_its_verb_ = false;
  // Whether the words have turned from what the line holds to what that means.
  bool is_explaining_ = false;
};

}  // namespace sharkfuzz::drafting

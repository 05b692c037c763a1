#pragma once

#include <map>
#include <optional>

#include "tools/backwards/run_record.h"
#include "tools/backwards/script.h"
#include "tools/backwards/spelling.h"
#include "tools/backwards/value_chooser.h"

namespace sharkfuzz::backwards {

// What one run of the validator is to do.
struct ValidatorJob {
  // If set, the validator reads this text and nothing is drawn.
  std::optional<std::string_view> text;
  // Otherwise this tape, if any, is replayed, and `strategy` chooses the draws that it lacks.
  const Tape* script = nullptr;
  Strategy strategy;
  std::size_t most_draws = 300'000;
};

// Runs inside the validator's process. Before each read it appends a value to the input, unless the
// text is there already, and records the draws. It ends the process if it cannot go on.
class ReadRecorder {
 public:
  ReadRecorder(const Model& model, const ValidatorJob& job, RunRecord& shared);

  void before_read(const sharkfuzz_testlib::Read& read);
  void on_breach(const Breach& breach);

 private:
  using Read = sharkfuzz_testlib::Read;

  // A pattern that is read at one place, with the letters to draw for each of its parts.
  struct WordPattern {
    TextPattern pattern;
    std::vector<Allowed> letters;
    Span lengths;
  };

  [[noreturn]] void give_up(ValidatorRun::End end) const;
  std::string_view unread() const;
  bool is_given() const { return is_closed_ || !unread().empty(); }
  void write(std::string_view text);

  PlaceId place_of(const Read& read, ReadPlace::Kind kind);
  void begin_token(PlaceId place);
  void record(PlaceId place, Number value, Span bounds, bool is_letter = false);
  Number draw_number(PlaceId place, const Allowed& allowed, Span bounds);

  void integer(const Read& read);
  void real(const Read& read);
  void character(const Read& read);
  void question(const Read& read);
  void blanks(const Read& read);
  void word(const Read& read);
  const WordPattern& pattern_for(const Read& read, PlaceId place);
  std::string fresh_word(PlaceId place, const WordPattern& form, OnReplay on_replay);
  std::string replayed_word(PlaceId place, const WordPattern& form, Number length);

  const Model& model_;
  const ValidatorJob& job_;
  RunRecord& shared_;
  ValueChooser chooser_;
  Script script_;
  // The script's draw for the token that is being read, or null.
  const Draw* scripted_ = nullptr;
  // True once no more text may be added to the input.
  bool is_closed_;
  bool is_winding_down_ = false;
  // True if this token starts a round, and so must differ from the token that ends the input.
  bool must_go_on_ = false;
  bool starts_line_ = true;
  // How far the text has been searched for line ends.
  std::size_t scanned_ = 0;
  // The position of the last peek of each kind, so that a second peek there draws nothing.
  std::map<std::pair<sharkfuzz_testlib::Want, long long>, std::size_t> peeked_at_;
  // The letters to draw at each place of single characters.
  std::array<std::optional<Allowed>, kMostPlaces> characters_;
  std::array<std::uint32_t, kMostPlaces> last_bounds_{};
  std::array<std::map<std::string, WordPattern, std::less<>>, kMostPlaces> patterns_;
};

}  // namespace sharkfuzz::backwards

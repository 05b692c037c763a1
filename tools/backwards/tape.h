#pragma once

// A tape is an input as the list of values that a validator's reads drew. See docs/backwards.md.

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "core/shape/allowed.h"
#include "tools/testlib/hooks.h"

namespace sharkfuzz::backwards {

using sharkfuzz_testlib::Breach;
using sharkfuzz_testlib::Relation;

// Identifies a read in the validator's source. Reads are numbered as they are first met.
using PlaceId = std::uint8_t;

// What a replay does with a draw: keep its value, draw a small one, or draw any.
enum class OnReplay : std::uint8_t { keep, small, any };

// A number is one draw. A word is its length, and then its letters.
struct Draw {
  Number value = 0;
  // An index into ValidatorRun::bounds.
  std::uint32_t bounds = 0;
  PlaceId place = 0;
  bool starts_line = false;
  bool is_letter = false;
  OnReplay on_replay = OnReplay::keep;
};

using Tape = std::vector<Draw>;

struct Rejection {
  // The breach's line is negative if the validator stopped with no failed condition.
  Breach breach;
  // How many draws, and how many conditions that held, came before the failure.
  std::size_t position = 0;
  std::uint64_t conditions_met = 0;
};

// What one run of the validator did.
struct ValidatorRun {
  enum class End { finished, stopped, too_long, unsupported };

  End end = End::stopped;
  Tape draws;
  std::vector<Span> bounds;
  std::vector<Rejection> failures;
  // The input, which is set only if the run is valid.
  std::string text;

  bool is_valid() const { return end == End::finished && failures.empty(); }
  Span bounds_of(std::size_t draw) const { return bounds[draws[draw].bounds]; }

  static auto fields(auto& self) {
    return std::tie(self.end, self.draws, self.bounds, self.failures, self.text);
  }
};

// The position just past the number or word that starts at `at`.
inline std::size_t end_of_token(const Tape& tape, std::size_t at) {
  while (++at < tape.size() && tape[at].is_letter) {
  }
  return at;
}

inline std::size_t start_of_token(const Tape& tape, std::size_t at) {
  while (at > 0 && tape[at].is_letter) --at;
  return at;
}

inline std::size_t start_of_line(const Tape& tape, std::size_t at) {
  while (at > 0 && !tape[at].starts_line) --at;
  return at;
}

inline std::size_t end_of_line(const Tape& tape, std::size_t at) {
  while (++at < tape.size() && !tape[at].starts_line) {
  }
  return at;
}

inline Tape stretch_of(const Tape& tape, std::size_t begin, std::size_t end) {
  return {tape.begin() + static_cast<std::ptrdiff_t>(begin),
          tape.begin() + static_cast<std::ptrdiff_t>(end)};
}

}  // namespace sharkfuzz::backwards

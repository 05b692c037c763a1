#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tools/engine/referee.h"

namespace sharkfuzz {

enum class Origin { generated, mutated, saved, given, sample, stored };
inline constexpr std::array<std::string_view, 6> kOriginNames = {"generated", "mutated", "saved",
                                                                 "given",     "sample",  "stored"};

// Where a case came from.
struct Provenance {
  Origin origin = Origin::generated;
  std::optional<std::string> profile;
  std::optional<std::uint64_t> index;
};

// A case on which the target failed, or is suspected of hanging.
struct Failure {
  Case input;
  Trial trial;
  Provenance provenance;

  // A suspect has no verdict yet, so it gets the verdict of its shortened run.
  Verdict verdict() const { return trial.verdict().value_or(trial.outcome.verdict); }
};

}  // namespace sharkfuzz

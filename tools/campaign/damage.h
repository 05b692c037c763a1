#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/files.h"
#include "core/wording.h"

namespace sharkfuzz {

// A fault in a campaign folder that makes its report incomplete.
struct Damage {
  enum class Kind { damaged, missing, unreadable, unknown, lost, empty };

  Kind kind = Kind::damaged;
  Path file;
  std::string cause;

  Phrase sentence() const;
};

inline constexpr std::array<std::string_view, 6> kDamageNames = {"damaged", "missing", "unreadable",
                                                                 "unknown", "lost",    "empty"};

}  // namespace sharkfuzz

#pragma once

#include <optional>

#include "tools/search/reasons.h"

namespace sharkfuzz {

// A cause, with the line of the user's source where it was seen.
struct LocatedCause {
  Cause cause;
  std::optional<int> line;
};

template <class... Arguments>
Cause cause_of(Cause::Kind kind, Wording wording, const Arguments&... arguments) {
  return {kind, phrase(wording, arguments...).in_both()};
}

}  // namespace sharkfuzz

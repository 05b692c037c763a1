#pragma once

// A pack's manifest has a hash of each other file, and a seal, which is a hash of the manifest. So
// `pack --force` can tell that it would replace nothing but what sharkfuzz wrote.

#include <cstdint>
#include <optional>

#include "tools/pack/bundle.h"
#include "tools/search/finding_json.h"

namespace sharkfuzz {

struct SealedPack {
  std::string seal;
  std::uint64_t seed = 0;
  std::string problem;
  std::string format;
};

// Adds manifest.json to a bundle that is otherwise complete.
void add_sealed_manifest(Json manifest, Bundle& bundle);
std::string seal_of(const Bundle& bundle);

// Nothing if `path` is free. Throws UserError, which names the cause, unless it holds a pack that
// sharkfuzz wrote and nobody has changed.
std::optional<SealedPack> untouched_pack_at(const Path& path);

}  // namespace sharkfuzz

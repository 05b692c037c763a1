#pragma once

#include <string>

#include "tools/support/listener.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

struct BuildRequest {
  const Language& language;
  // The user's file, for messages and for the headers beside it.
  Path file;
  Source source;
  bool sanitize = false;
};

// A source that has been built in the cache.
struct Build {
  Path tool;
  Path folder;
  Path home;
  // As it was built, with the advice that building added.
  Source source;
  std::string fingerprint;

  // Fills in the placeholders of one of the language's commands, but for {megabytes}.
  Words filled(const Words& words) const;
};

// Builds are kept by content, compiler and flags. Throws a UserError with the compiler's own words.
Build build_source(const BuildRequest& request, Listener& listener);

}  // namespace sharkfuzz

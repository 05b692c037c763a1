#pragma once

// Reading bits/stdc++.h or our testlib.h is most of the work of a small C++ build, so they are kept
// precompiled. A header is made from our own text, never from a user's, once for each compiler and
// set of flags. It is put on the include path, so GCC uses it only where it would have used the
// plain header.

#include <atomic>
#include <optional>
#include <string>
#include <thread>

#include "tools/support/listener.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// Returns "bits/stdc++.h" or "testlib.h" if including it is the first thing that the source does.
// After a macro, a pragma or another header, the header might mean something else.
std::optional<std::string> leading_header(std::string_view source);

// Picks the flags of an unfilled build command that affect how a header is compiled. Returns
// nothing if a flag could change which files are read, or has an unknown effect.
std::optional<Words> header_flags(const Words& command);

class PrecompiledHeader {
 public:
  // The header that a build could use, whether or not it has been made. `launch` runs `command`.
  static std::optional<PrecompiledHeader> for_build(const Words& command, const Launch& launch,
                                                    const Source& source);

  const std::string& name() const { return name_; }

  // Returns the header's folder, if it is in the cache and up to date.
  std::optional<Path> find() const;
  // Returns the build with `folder` on its include path and among its readable paths.
  Launch offered_to(Launch build, const Path& folder) const;

  // Asks a HeaderMaker to make this header, now or when one starts.
  void request() const;
  // Does nothing if the header is cached already, or if the disk is short of space.
  void make(const Cancellation& cancellation) const;

 private:
  PrecompiledHeader(std::string name, Launch launch);

  Products compiled(const Cancellation& cancellation) const;

  std::string name_;
  Launch launch_;
  std::string key_;
  BuildCache cache_ = BuildCache::of_users_headers();
};

// Precompiles, in the background, the first header that a build of this process lacked. That takes
// as long as three builds, so no build waits for it, and other headers are left to later commands.
// Only one maker may exist at once.
class HeaderMaker {
 public:
  explicit HeaderMaker(Listener& listener);
  HeaderMaker(const HeaderMaker&) = delete;
  HeaderMaker& operator=(const HeaderMaker&) = delete;
  // Waits for the header, or short commands would never get one.
  ~HeaderMaker();

  // Call this before timing anything, since a compiler in the background would skew the times.
  static void wait_if_busy(const Cancellation& cancellation);

 private:
  Listener& listener_;
  std::atomic<bool> is_dropped_ = false;
  std::thread thread_;
};

}  // namespace sharkfuzz

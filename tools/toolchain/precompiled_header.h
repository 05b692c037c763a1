#pragma once

// Reading bits/stdc++.h or our testlib.h is most of the work of a small C++ build, so they are kept
// precompiled. A header is made from our own text, never from a user's, once for each compiler and
// set of flags. It is offered on the include path, so GCC takes it only where it would have taken
// the plain one.

#include <atomic>
#include <optional>
#include <string>
#include <thread>

#include "tools/support/listener.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// "bits/stdc++.h" or "testlib.h", if including it is the very first thing that a C++ source does.
// After a macro, a pragma or another header, it might mean something else.
std::optional<std::string> leading_header(std::string_view source);

// Those flags of a build command, not yet filled in, that bear on how a header is compiled. Nothing
// if it has one that could change which files are read, or whose effect is not known.
std::optional<Words> header_flags(const Words& command);

class PrecompiledHeader {
 public:
  // The one that a build could use, whether or not it has been made. `launch` runs `command`.
  static std::optional<PrecompiledHeader> for_build(const Words& command, const Launch& launch,
                                                    const Source& source);

  const std::string& name() const { return name_; }

  // Its folder, if it is in the cache and up to date.
  std::optional<Path> find() const;
  // The same build, with the header in `folder` on offer, and allowed to read that folder.
  Launch offered_to(Launch build, const Path& folder) const;

  // Asks a HeaderMaker to make it, now or when one starts.
  void request() const;
  // Does nothing if it is there already, or if there is no room for it.
  void make(const Cancellation& cancellation) const;

 private:
  PrecompiledHeader(std::string name, Launch launch);

  Products compiled(const Cancellation& cancellation) const;

  std::string name_;
  Launch launch_;
  std::string key_;
  BuildCache cache_ = BuildCache::of_users_headers();
};

// Makes the first header that a build of this process lacked, beside the other work. That takes as
// long as three builds, so no build waits for it, and further headers are left to later commands.
// Only one maker may exist at once.
class HeaderMaker {
 public:
  explicit HeaderMaker(Listener& listener);
  HeaderMaker(const HeaderMaker&) = delete;
  HeaderMaker& operator=(const HeaderMaker&) = delete;
  // Waits for the header, or short commands would never get one.
  ~HeaderMaker();

  // For work that is timed by the clock, which a compiler beside it would upset.
  static void wait_if_busy(const Cancellation& cancellation);

 private:
  Listener& listener_;
  std::atomic<bool> is_dropped_ = false;
  std::thread thread_;
};

}  // namespace sharkfuzz

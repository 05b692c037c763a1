#pragma once

#include <string>
#include <variant>

#include "tools/support/listener.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// A source that has been built. It is held in memory, so that nothing can happen to it.
struct Compiled {
  std::vector<NamedFile> files;
  // The files beside the user's that it includes.
  std::vector<Path> headers;
  // Changes with anything that went into it.
  std::string fingerprint;
};

struct Complaints {
  std::string text;
};

// Runs a language's build command in a scratch folder, through the cache.
class Compiler {
 public:
  // `file` is the user's, and `hidden` as in TargetSpec. Throws UserError if the language is not
  // installed.
  Compiler(const Language& language, const Path& file, std::optional<HiddenPaths> hidden,
           Listener& listener);

  std::vector<Path> tools() const { return {tool_, runtime_}; }

  // Fills in the placeholders of one of the language's commands, but for {heap}.
  Words filled(const Words& command, const Source& source) const;

  // Throws UserError for a failure that is the machine's.
  std::variant<Compiled, Complaints> compile(const Words& command, const Source& source) const;

  // Throws UserError unless this command can build a source that is known to be right.
  void require_working(const Words& command) const;

 private:
  Launch launch_of(const Words& command, const Source& source) const;
  std::variant<Products, Complaints> build(const Words& command, const Launch& launch,
                                           const Source& source, const std::string& key) const;
  bool is_users(const Path& dependency) const;

  const Language& language_;
  Path file_;
  Path home_;
  std::optional<HiddenPaths> hidden_;
  Path tool_;
  Path runtime_;
  Listener& listener_;
  BuildCache cache_ = BuildCache::of_user();
};

}  // namespace sharkfuzz

#pragma once

#include <string>
#include <variant>

#include "tools/process/keeper.h"
#include "tools/support/listener.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// The result of a build. Its files are held in memory, so that nothing on disk can change them.
struct Compiled {
  std::vector<NamedFile> files;
  // The headers that the source includes from the user's folder.
  std::vector<Path> headers;
  // A digest of everything that went into the build.
  std::string fingerprint;
};

struct Complaints {
  std::string text;
};

// How a compiler, or another tool that builds, is started and run. Throws Cancelled.
Launch tool_launch(Words command, Words environment);
Outcome run_tool(const Keeper& keeper, const Cancellation& cancellation);

// Runs a language's build command in a scratch folder, through the cache.
class Compiler {
 public:
  // `file` is the user's source, and `hidden` is TargetSpec::hidden. Throws UserError if the
  // language is not installed.
  Compiler(const Language& language, const Path& file, std::optional<HiddenPaths> hidden,
           Listener& listener);

  std::vector<Path> tools() const { return {tool_, runtime_}; }

  // Fills in every placeholder of one of the language's commands, except {heap}.
  Words filled(const Words& command, const Source& source) const;

  // Throws UserError if the machine, and not the source, is at fault.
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

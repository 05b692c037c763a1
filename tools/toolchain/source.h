#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/process/launch.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// Our own code round a user's source: the driver of a function, or a generator's clock. It is added
// only as the file is written and moves no line, so edits and probes see just the user's text.
struct Harness {
  // The prologue goes on the source's first line, so it has no line end.
  std::string prologue;
  Replacements replacements;
  std::string epilogue;
  // A companion that is compiled in place of the source, and includes it.
  std::optional<NamedFile> main_file;
  // The names of the companions that are compiled beside the source.
  Words sources;
  Words flags;
  // A flag that takes the place of the language's own -std.
  std::optional<std::string> standard;
  // The modules that the build must find.
  Words python_modules;
  // What a run needs besides the files that the build leaves.
  std::vector<NamedFile> run_files;
  Words environment;
  std::shared_ptr<const Translator> translator;

  void run_before_python(const NamedFile& script);
};

// The embedded file at `path`, named so that it lands in the scratch folder's subfolder warm/.
NamedFile warm_file(std::string_view path);
// A file from tools/toolchain/harness, named so that it lands beside the warm server.
NamedFile harness_file(std::string_view name);

// Our copy of a user's source. The user's own file is never changed.
struct Source {
  std::string text;
  std::string file_name;
  // The class to start, where the language has one.
  std::string entry;
  std::vector<Phrase> advice;
  std::vector<NamedFile> companions;
  Harness harness;

  // What the file holds if `own` is the user's text.
  std::string harnessed(const std::string& own) const {
    return harness.prologue + with_replacements(own, harness.replacements) + harness.epilogue;
  }
  void add_harness_source(std::string_view name);
};

}  // namespace sharkfuzz

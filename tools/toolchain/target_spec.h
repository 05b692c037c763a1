#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "core/text.h"
#include "tools/process/launch.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// Pairs of a text and what is put in its place.
using Replacements = std::vector<std::pair<std::string, std::string>>;

using HiddenPaths = std::vector<Path>;

// The program under test, as the user named it.
struct TargetSpec {
  enum class Kind { solver, file, command };

  Kind kind = Kind::solver;
  std::string name = "fast";
  // Where a command runs, if not in the working directory.
  std::optional<std::string> command_folder;
  std::optional<std::string> language;
  std::optional<Seconds> time_limit;
  std::optional<int> memory_megabytes;
  bool sanitize = false;
  bool cold = false;
  // Nothing is adapted.
  bool as_is = false;
  // It is written for the exam form.
  bool exam = false;
  // For the compiler or the interpreter.
  Words flags;
  // For a submission. It and its compiler may then read only what its language needs, and nothing
  // in these files and folders, the user's home or the cache.
  std::optional<HiddenPaths> hidden;
  Confinement confinement = Confinement::usual;
  // For one of a problem's own programs: a source to build in place of the file, more files beside
  // its source, and changes to that.
  std::optional<std::string> translation;
  std::vector<NamedFile> companions;
  Replacements replacements;

  // The words that name it again on a command line, in any folder.
  Words arguments() const;
};

}  // namespace sharkfuzz

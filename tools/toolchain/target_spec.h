#pragma once

#include <optional>
#include <string>

#include "core/call.h"
#include "core/files.h"
#include "core/text.h"
#include "tools/process/launch.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// Pairs of a text and what is put in its place.
using Replacements = std::vector<std::pair<std::string, std::string>>;
std::string with_replacements(std::string text, const Replacements& replacements);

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
  // Build and run the program exactly as given, with nothing adapted.
  bool as_is = false;
  // The program is written for the exam form, in which an input holds several cases.
  bool exam = false;
  // The judge starts a Java program from whichever class has main().
  bool judge_finds_main_class = false;
  // The program solves the problem, and is no checker or generator. If `call` is set, it may be a
  // function.
  bool is_a_solution = false;
  std::optional<Call> call;
  // For a generator: whether it gets the clock of clock_harness.h, and whether a run reports the
  // files that it writes.
  bool has_seeded_clock = false;
  bool has_files_watched = false;
  // Flags for the compiler or the interpreter.
  Words flags;
  // Set for a submission. It and its compiler may then read only what the language needs, and
  // nothing in these files and folders, the user's home or the cache.
  std::optional<HiddenPaths> hidden;
  Confinement confinement = Confinement::usual;
  // These three are for a problem's own programs: a text to build in place of the file, extra files
  // to put beside the source, and replacements to make in it.
  std::optional<std::string> translation;
  std::vector<NamedFile> companions;
  Replacements replacements;
  // The names of those companions that are the other sources of a program of several files.
  Words other_sources;
  // Set if `name` is a folder with a `build` or a `run` script, as the Kattis format has them.
  bool has_scripts = false;

  // The command-line arguments that select this target again, from any working directory.
  Words arguments() const;
};

}  // namespace sharkfuzz

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "core/text.h"
#include "core/wording.h"
#include "tools/process/launch.h"
#include "tools/source/tokens.h"
#include "tools/support/clock.h"
#include "tools/toolchain/source.h"

namespace sharkfuzz {

// What a judge adds to a problem's limits for a language.
struct Allowance {
  int time_factor = 1;
  Seconds extra_time{};
  int memory_factor = 1;
  int extra_megabytes = 0;
  // The least time that is allowed for all the cases of an exam together.
  Seconds exam_time{};
};

// Where a build command writes the list of the files that it read, as a Makefile rule.
inline constexpr const char* kDependencyFile = "program.d";
// Where a build command writes a native program.
inline constexpr const char* kNativeProgram = "program";
// The fork server of C and C++ as a build command names it, and the name under which it serves.
inline constexpr const char* kNativeServer = "warm/fork_server.c";
inline constexpr const char* kServingProgram = "./warm-program";

// Adds a file to a build command. It goes before the user's source, because the dependency file
// covers only the last file that is compiled.
inline Words also_compiling(Words command, const std::string& file) {
  command.insert(std::ranges::find(command, "{source}"), file);
  return command;
}

// Other build flags to try when the judge's command fails.
struct Fallback {
  Words flags;
  Wording advice;
  // A flag of the judge's to leave out.
  std::string_view without;
};

// The commands may hold these placeholders. {tool} is the program found for `tools`, {tool_dir} its
// folder, and {runtime} the program found for `runtime`. {source} is our copy of the source,
// {entry} its entry class, and {home} the folder of the user's file. {heap} is the JVM's heap in
// megabytes. {flags} is the user's flags, which go last in a build that does not place them. Every
// command runs in a scratch folder, where a run finds the files that its build left.
struct Language {
  std::string_view name;
  Words aliases;
  Words extensions;
  // A language with no syntax gets no edits and no watching of its lines.
  std::optional<Syntax> syntax;
  // Names of the compiler or interpreter. The first that is installed is used.
  Words tools;
  // The program that runs the compiler's output, such as java for Kotlin, if one is needed.
  std::string_view runtime;
  std::string_view package;
  // A note on the package's version, shown when the tool is missing or refuses a source.
  std::string_view caveat;
  // If an optional language is not installed, its files in a folder are skipped with a note.
  bool is_optional = false;
  // Arguments that make the tool print its real path, if it may be a slow wrapper such as pyenv's.
  Words locate;
  // If `locate` prints a folder, this is appended to reach the tool.
  std::string_view located_at;
  // What a judge calls the source.
  std::string_view file_name;
  // A project file that the build needs beside the source.
  std::optional<NamedFile> project;
  // A source that is known to build. It tells a broken compiler from a broken program.
  std::string_view sample;
  Words build;
  // Whether the build must name every source of a program, or finds them from the main one.
  bool names_every_source = false;
  std::vector<Fallback> fallbacks;
  // Added to the build by --sanitize, in place of -static.
  Words sanitize;
  // The run command, which is empty for a native program.
  Words run;
  // A user's flag with one of these prefixes goes to the run, and any other to the build. If the
  // list is empty, every flag goes to both.
  Words run_flags;
  // The embedded file of a warm server, which is built with the source, and its command.
  std::string_view warm_server;
  Words warm_run;
  // A source that contains one of these texts runs cold, as it could leak state between runs.
  Words cold_only;
  Words environment;
  Allowance allowance;
  Seconds start_up{};
  std::string_view faster_language;
  // A language that is used for this one's files if it is installed.
  std::string_view newer_language;
  // Changes a source so that it builds, and adds advice on what a judge would refuse.
  void (*adapt)(Source&) = nullptr;
  // Changes a source that failed to build, given the compiler's messages. False if it cannot.
  bool (*repair)(Source&, std::string_view complaints) = nullptr;

  bool is_c_or_cpp() const { return syntax == Syntax::c || syntax == Syntax::cpp; }
};

const std::vector<Language>& languages();

// A command with `flags` in place of {flags}.
Words with_flags(Words command, const Words& flags);

// Throws UserError.
const Language& language_named(std::string_view name);
// Finds the language by the file's extension, or returns null.
const Language* language_of(const Path& file);
// Lists one extension for each language, for an error message.
std::string usual_extensions();

// Looks on PATH unless `name` holds a slash.
std::optional<Path> find_program(const std::string& name);
std::optional<Path> find_tool(const Language& language);
// Whether a file is in an optional language that is not installed.
bool lacks_optional_tool(const Path& file);

}  // namespace sharkfuzz

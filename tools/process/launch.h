#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/text.h"
#include "tools/process/confinement.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// The first bytes of a Linux binary.
inline constexpr std::string_view kBinaryMark = "\177ELF";

struct NamedFile {
  std::string name;
  std::string bytes;

  // Whether the kernel could start this file, as a #! script or a binary.
  bool is_runnable() const { return bytes.starts_with("#!") || bytes.starts_with(kBinaryMark); }
  static auto fields(auto& self) { return std::tie(self.name, self.bytes); }
};

// Null if there is no such file.
inline const NamedFile* file_named(const std::vector<NamedFile>& files, std::string_view name) {
  const auto file = std::ranges::find(files, name, &NamedFile::name);
  return file != files.end() ? &*file : nullptr;
}

// The files that a program uses in place of its standard streams, named as it opens them.
struct FixedFiles {
  // Whether to watch the files that the program opens. Every file that it creates is then a
  // stand-in, so the file's folder need not exist.
  bool watched = false;
  // Opening this file gives the program the case.
  std::string input;
  // What the program writes to this file counts as standard output.
  std::string output;
  // Set if the judge reads that file. A run that writes it then has no other output, and names it
  // in Outcome::files_written.
  bool is_asked_for = false;

  static auto fields(auto& self) {
    return std::tie(self.watched, self.input, self.output, self.is_asked_for);
  }
};

class Interactor;

// Stands between a problem's texts and a program that reads and prints others, as the driver of a
// function does.
class Translator {
 public:
  virtual ~Translator() = default;
  virtual std::string input_for(const std::string& input) const = 0;
  virtual std::string answer_in(std::string_view output) const = 0;
  // The input as a call of the function, to show to the user.
  virtual std::string call_for(const std::string& input) const = 0;
};

// How to start a program.
struct Launch {
  // The first word is a path, not a name to look up.
  Words command;
  // If not empty, the path of a binary to execute in place of the command's first word.
  std::string image;
  // A server that runs the same program many times, or empty. For each line that it reads from
  // descriptor 3 it runs the program once, with that line's words as arguments, and writes a line
  // to descriptor 4: "STATUS KILOBYTES", with the status as from wait(). It writes one such line
  // first, when it is ready. It may add the run's CPU time in microseconds, and otherwise the run
  // is timed by the clock.
  Words warm_command;
  // The whole environment, as NAME=VALUE.
  Words environment;
  // Names of more variables, each set to the path of an empty, writable folder.
  Words temporary_variables;
  Confinement confinement = Confinement::usual;
  // The files and folders that a confined program may read besides its scratch folder. If the list
  // is empty, it may read anything.
  Words readable;
  // An unconfined program's working directory. If empty, a scratch folder with `files` is used.
  std::string folder;
  std::vector<NamedFile> files;
  FixedFiles fixed_files;
  // A compiler may write as much as it needs to, and its standard error counts as output.
  bool is_compiler = false;
  long memory_kilobytes = 0;
  long stack_kilobytes = 0;
  std::size_t output_bytes = std::size_t{8} << 20U;
  // How much of the end of standard error is kept.
  std::size_t error_bytes = std::size_t{8} << 10U;
  // For an interactive problem. The program then talks to this, and does not get a job's input.
  std::shared_ptr<const Interactor> interactor;
  std::shared_ptr<const Translator> translator;

  static auto fields(auto& self) {
    return std::tie(self.command, self.image, self.warm_command, self.environment,
                    self.temporary_variables, self.confinement, self.readable, self.folder,
                    self.files, self.fixed_files, self.is_compiler, self.memory_kilobytes,
                    self.stack_kilobytes, self.output_bytes, self.error_bytes);
  }
};

// At the start of a Job's argument, this text is replaced by the scratch folder and a slash.
inline constexpr std::string_view kScratchPlaceholder = "{scratch}/";

// Files that one run finds in its scratch folder or leaves there. Checkers need these.
struct RunFiles {
  std::vector<NamedFile> given;
  // The files to take from the folder afterwards, as Outcome::files_left.
  Words wanted;

  static auto fields(auto& self) { return std::tie(self.given, self.wanted); }
};

// The paths of two pipes, for a run's standard input and output.
struct Streams {
  std::string input;
  std::string output;

  bool are_given() const { return !input.empty(); }
  static auto fields(auto& self) { return std::tie(self.input, self.output); }
};

// One run of a program.
struct Job {
  std::string input;
  Seconds time_limit{};
  // Extra CPU time before the run is stopped. It still fails, but we see how far over it went.
  Seconds grace{};
  Words arguments;
  RunFiles files;
  // Set for one side of a dialogue. Waiting for the other side does not count against its time.
  Streams streams;
  // Tells an Interactor which of the problem's stored tests the input is.
  std::optional<std::size_t> stored_test;

  static auto fields(auto& self) {
    return std::tie(self.input, self.time_limit, self.grace, self.arguments, self.files,
                    self.streams);
  }
};

}  // namespace sharkfuzz

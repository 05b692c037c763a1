#pragma once

#include <mutex>
#include <optional>

#include "tools/folder/description.h"
#include "tools/folder/own_program.h"

namespace sharkfuzz {

// One of a folder's generators. A stress test's generator is run a few times first, to learn which
// arguments it takes and whether it writes a file. Every call is safe from any thread.
class FolderGenerator {
 public:
  FolderGenerator(const Problem& problem, const Description& description, const OwnFile& file,
                  Listener& listener);

  const OwnProgram& program() const { return program_; }
  // Nothing if a package's command line gives no valid input. Throws OwnFault if any other
  // generator fails, or gives an invalid input.
  std::optional<Case> generate(std::uint64_t seed) const;

 private:
  struct Habits {
    // These may hold {seed} and {size}.
    Words arguments;
    bool writes_a_file = false;
  };
  struct Printed {
    std::string text;
    std::optional<Case> input;
    std::string objection;
    std::uint64_t seed = 0;
  };

  const Habits& habits() const;
  Habits studied() const;
  bool takes_a_size(Habits habits, const std::string& first_text) const;
  Outcome run(const Habits& habits, std::uint64_t seed) const;
  Printed print(std::uint64_t seed) const;
  [[noreturn]] void refuse(const Habits& habits, std::uint64_t seed, const Outcome& outcome) const;
  std::optional<Case> with_command_line(Words line, std::uint64_t seed) const;

  const Problem& problem_;
  const Description& description_;
  Listener& listener_;
  // The arguments that the user gave, if any.
  const Words given_;
  const OwnProgram program_;
  // The same program, with the files that it writes watched.
  const OwnProgram watched_;
  mutable std::mutex mutex_;
  mutable std::optional<Habits> habits_;
};

}  // namespace sharkfuzz

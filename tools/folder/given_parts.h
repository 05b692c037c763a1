#pragma once

// The parts of a folder that the user names by flags or in the settings, whatever the files' names.

#include <optional>
#include <vector>

#include "core/files.h"
#include "core/text.h"

namespace sharkfuzz {

struct GivenGenerator {
  // Splits 'FILE WORDS' as a shell would. Throws UserError.
  static GivenGenerator parse(std::string_view line);

  Path file;
  // Empty if only the file was given.
  Words arguments;
};

struct GivenParts {
  std::optional<Path> reference;
  std::optional<Path> checker;
  std::optional<Path> validator;
  std::optional<Path> shape;
  std::vector<GivenGenerator> generators;

  // Finds each file in the first of `places` that has it, and names it by its way from `folder`.
  // Throws UserError.
  GivenParts found_in(const std::vector<Path>& places, const Path& folder) const;
  // These parts, and for those that are missing, the others'.
  GivenParts or_else(GivenParts others) const;
  std::vector<Path> files() const;
  // The flags that give these parts again, from any working directory.
  Words flags() const;
};

// What a command line says of a folder.
struct FolderRequest {
  GivenParts parts;
  // The programs under test, which are never guessed to be a part.
  std::vector<Path> targets;
  // The whole command line, which a question repeats with one more flag.
  Words command;

  bool tests(const Path& file) const;
  // The command with `flag` and each of the values, on indented lines after a blank one.
  std::string commands_with(const std::string& flag, const Words& values) const;
};

}  // namespace sharkfuzz

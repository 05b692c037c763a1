#pragma once

// Copies a problem's programs into a pack, in a form that another judge can build.

#include <optional>
#include <string>
#include <vector>

#include "tools/pack/bundle.h"
#include "tools/pack/suite.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// A checker, a validator or a solution, as a judge gets it.
struct PackedProgram {
  NamedFile source;
  // The headers that the source includes from its own folder, and testlib.h.
  std::vector<NamedFile> headers;
  // Null for an executable.
  const Language* language = nullptr;
  // See ProblemFiles::follows_kattis().
  bool follows_kattis = false;
  Words arguments;
  // The standard that a C++ source needs, as in C++17.
  int standard = 17;

  bool uses_testlib() const;
  // Adds the files to `folder`, which is "" or ends in a slash. Returns the paths, source first.
  Words add_to(Bundle& bundle, const std::string& folder) const;
};

// A checker or a validator. `stem` is the file's name in the pack, without the extension.
PackedProgram packed_helper(const Problem& problem, const Path& file, const std::string& stem);
PackedProgram packed_solution(const Problem& problem, const Scorecard& card);

// Throws UserError unless the helper is in C, C++ or Python, the only ones that judges run.
void require_usual_language(const PackedProgram& helper, std::string_view format);

// Adds a solution to `folder`, which ends in a slash, under a unique name that any judge allows.
void add_solution(Bundle& bundle, const std::string& folder, PackedProgram solution);

// The solutions to pack: the problem's own, and a solver as the accepted one if there is no other.
// Those that the suite leaves behind are not among them.
std::vector<Scorecard> packed_solutions(const Problem& problem, const Suite& suite);

// Reduces a name to letters, digits, - and _. Returns `otherwise` if nothing is left.
std::string plain_name(std::string_view name, std::string_view otherwise);

}  // namespace sharkfuzz

#pragma once

// A problem's programs, in the form in which another judge can build them.

#include <optional>
#include <string>
#include <vector>

#include "tools/pack/bundle.h"
#include "tools/pack/scorecards.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// A checker or a validator.
struct PackedHelper {
  NamedFile source;
  // Those that it includes from its folder, and testlib.h.
  std::vector<NamedFile> headers;
  // Null for an executable.
  const Language* language = nullptr;
  // As in ProblemFiles.
  bool follows_kattis = false;
  Words arguments;

  bool uses_testlib() const;
  // `folder` is empty or ends in a slash. Gives the paths, the source's first.
  Words add_to(Bundle& bundle, const std::string& folder) const;
};

// `stem` is the name that it gets.
PackedHelper packed_helper(const ProblemFiles& files, const Path& file, const std::string& stem);

// The folder's own checker, or one that compares as it does. Nothing if it compares plain words, as
// every judge can.
std::optional<PackedHelper> packed_checker(const Problem& problem);

// Throws UserError unless it is in C, C++ or Python, which are all that judges run for this.
void require_usual_language(const PackedHelper& helper, std::string_view format);

// Into a folder that ends in a slash, under a name that any judge allows and no other has.
void add_solution(Bundle& bundle, const std::string& folder, const Problem& problem,
                  const Scorecard& card);

// Those of the suite, with a solver for an accepted one if there is no other.
std::vector<Scorecard> packed_solutions(const Problem& problem, std::vector<Scorecard> cards);

// Letters, digits, - and _.
std::string plain_name(std::string_view name, std::string_view otherwise);

}  // namespace sharkfuzz

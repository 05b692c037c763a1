#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// A change to one line, after which the program passed all that it was given.
struct Mend {
  std::string file;
  int line = 0;
  // The whole line, without its end. It is empty afterwards if it is to be deleted.
  std::string before;
  std::string after;
  // How many cases the mended program ran with an answer to compare with, and how many without.
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;
};

// What came of looking for an edit.
struct EditSearch {
  enum class Ending {
    found,
    // Every edit was tried.
    exhausted,
    out_of_time,
    // An edit had failed nothing yet, but had not been through all the cases.
    out_of_time_confirming,
    interrupted,
    // Something went wrong, and the listener has had a note of it.
    error,
  };

  Ending ending = Ending::error;
  // Set if the ending is `found`.
  std::optional<Mend> mend;
  // How many edits were settled, counting those that do not compile, and how many there are.
  std::size_t tried = 0;
  std::size_t edits = 0;
  Seconds budget{};
  Seconds elapsed{};
};

std::string_view name_of(EditSearch::Ending ending);

struct MendRequest {
  // The time for building and trying edits. The search goes on only if the first build took over
  // half of this, or an edit is being confirmed, and never for more than twice this in all.
  Seconds budget{};
  std::uint64_t seed = 0;
  // How many cases it took to find the failure.
  std::uint64_t cases_until_failure = 0;
};

// Whether the target is a source that can be edited, with a failure that is quick to try again.
bool may_be_mended(Referee& referee, const Finding& finding);

// `neighbours` may be empty. The user's file is only read.
EditSearch find_mend(Referee& referee, const Finding& finding, std::vector<Neighbour> neighbours,
                     const MendRequest& request);

}  // namespace sharkfuzz

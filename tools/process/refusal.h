#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "core/wording.h"

namespace sharkfuzz {

// Something that a confined program tried to do, and that was not done.
struct Refusal {
  enum class Kind { read, write, remove, change, network, other_process, system_call };

  Kind kind = Kind::write;
  // The file, address, process id or system call.
  std::string subject;

  // Whether the program was told of a success, since a stand-in took the change.
  bool was_served() const { return kind == Kind::write || kind == Kind::remove; }

  bool operator==(const Refusal&) const = default;
  static auto fields(auto& self) { return std::tie(self.kind, self.subject); }
};

using Refusals = std::vector<Refusal>;

// Keeps only the first few different ones, since a loop may be refused millions of times. One that
// the program saw fail takes the place of one that was served.
void add_refusal(Refusals& refusals, Refusal refusal);

// A whole sentence about the program, such as "it was kept from deleting /data/old.txt".
Phrase phrase_of(const Refusal& refusal);

// For an error message: a line in English for each, with a line break before it.
std::string refusal_lines(const Refusals& refusals);

}  // namespace sharkfuzz

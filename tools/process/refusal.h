#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "core/wording.h"

namespace sharkfuzz {

// Something that a confined program tried to do and was not allowed to.
struct Refusal {
  enum class Kind { read, write, remove, change, network, other_process, system_call };

  Kind kind = Kind::write;
  // The file, address, process id or system call.
  std::string subject;

  // Whether the call seemed to succeed, because the change was made to a stand-in file.
  bool was_served() const { return kind == Kind::write || kind == Kind::remove; }

  bool operator==(const Refusal&) const = default;
  static auto fields(auto& self) { return std::tie(self.kind, self.subject); }
};

using Refusals = std::vector<Refusal>;

// Keeps only the first few different refusals, since a loop may cause millions. When the list is
// full, a refusal that the program saw fail replaces one that was served.
void add_refusal(Refusals& refusals, Refusal refusal);

// A whole sentence about the program, such as "it was refused permission to read /data/a.txt".
Phrase phrase_of(const Refusal& refusal);

// Formats the refusals in English for an error message, each on a new line.
std::string refusal_lines(const Refusals& refusals);

}  // namespace sharkfuzz

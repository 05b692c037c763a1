#pragma once

// A confined program writes only to its scratch folder, uses no network, and signals no process but
// its own. Landlock guards the files, and the filter in syscall_filter.h all that Landlock cannot.
// docs/confinement.md has the whole account.

#include <optional>
#include <string>

#include "core/files.h"
#include "core/text.h"

namespace sharkfuzz {

enum class Confinement {
  // For the user's own command.
  none,
  // Unless the kernel cannot, or the user has said --unconfined.
  usual,
  // For an edit or a mutant. Nobody wrote that program, so nobody can vouch for it.
  required,
};

// Why this kernel cannot confine a program, in English. Nothing if it can.
const std::optional<std::string>& confinement_obstacle();

// For --unconfined. It holds for the whole process, since it is about every program that is run.
void lift_usual_confinement();
bool is_usual_confinement_lifted();

// Whether a program that asks for this is confined. Throws UserError if it must be and cannot.
bool is_confined(Confinement confinement);

// From now on this process and its children write only under `scratch`, and read only there and
// under `readable`, unless that is empty. Root also loses its special powers. Throws UserError.
void restrict_files(const Path& scratch, const Words& readable);

}  // namespace sharkfuzz

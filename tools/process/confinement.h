#pragma once

// A confined program writes only to its scratch folder, uses no network, and signals only its own
// processes. Landlock guards the files, and the filter in syscall_filter.h guards the rest.
// docs/confinement.md has the details.

#include <optional>
#include <string>

#include "core/files.h"
#include "core/text.h"

namespace sharkfuzz {

enum class Confinement {
  // Not confined. This is for the user's own command.
  none,
  // Confined, unless the kernel cannot do it or the user has said --unconfined.
  usual,
  // Always confined. This is for edits and mutants, which no person has written or checked.
  required,
};

// Says in English why this kernel cannot confine a program, or returns nothing if it can.
const std::optional<std::string>& confinement_obstacle();

// Implements --unconfined, for every program that this process runs.
void lift_usual_confinement();
bool is_usual_confinement_lifted();

// Whether a program with this setting is confined. Throws UserError if it must be and cannot.
bool is_confined(Confinement confinement);

// Lets this process and its children write only under `scratch`. If `readable` is not empty, they
// may read only there and under `scratch`. Root also loses its privileges. Throws UserError.
void restrict_files(const Path& scratch, const Words& readable);

}  // namespace sharkfuzz

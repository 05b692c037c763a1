#pragma once

#include "tools/runner/target.h"

namespace sharkfuzz {

// What a program is run for.
enum class Role {
  // The program is under test, and gets the verdict that a judge would give it.
  judged,
  // The program gives the answers by which others are judged.
  solver,
  // A checker, validator or generator. It need not read, print or be deterministic.
  helper,
};

// Makes a target of a source file, an executable or a command.
std::unique_ptr<Target> make_process_target(const Problem& problem, const TargetSpec& spec,
                                            Role role, Listener& listener);

}  // namespace sharkfuzz

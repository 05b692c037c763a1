#pragma once

// Some things about a package can be learnt only by running its programs. They are settled here,
// before the problem is made, so that a Problem never changes.

#include "tools/folder/description.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// How much a command needs to know. Each includes those before it, and takes longer to find out.
enum class Settling {
  // Which group's rules new inputs follow.
  inputs,
  // Whether a solution's output can stand for an answer file.
  answers,
  // The time limit, if the package states none.
  time_limit,
};

// Throws UserError if a time limit is needed, and there is no program to derive one from.
Description settled(Description description, Settling settling, Listener& listener);

}  // namespace sharkfuzz

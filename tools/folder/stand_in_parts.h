#pragma once

// Finds a reference and a generator for a folder in our own layout that has none under our names.

#include "tools/folder/description.h"

namespace sharkfuzz {

// Gives those two parts to the `unclaimed` files that have a stress test's usual names, and notes
// which got which. Where several could be meant, it asks, by printing a command for each. The
// question about a generator is thrown as a UserError, and that about the reference becomes the
// description's obstacle, since inputs can be made without one.
void guess_parts(Description& description, std::vector<Path>& unclaimed);

// Lets an accepted program, or else the fast solver, be the reference, unless it is under test.
void let_accepted_be_reference(Description& description);

// A naive reference cannot solve large inputs. So if there is no fast solver, this uses the
// accepted program in the fastest language.
void let_accepted_be_fast(ProblemFiles& files);

}  // namespace sharkfuzz

#pragma once

#include <memory>

#include "tools/folder/description.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Builds and runs nothing until it must. The listener has to outlive it. A folder of
// our own layout with no fast solver gets one of its accepted programs for that part.
std::shared_ptr<const Problem> make_folder_problem(Description description, Listener& listener);

// Whether a name on the command line is of a folder.
bool is_folder_name(std::string_view name);

}  // namespace sharkfuzz

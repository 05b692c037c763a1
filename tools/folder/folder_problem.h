#pragma once

#include <memory>

#include "tools/folder/description.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Nothing is built or run until it is needed. The listener must outlive the problem. If a folder in
// our own layout has no fast solver, one of its accepted programs takes that role.
std::shared_ptr<const Problem> make_folder_problem(Description description, Listener& listener);

// Whether a problem's name on the command line refers to a folder.
bool is_folder_name(std::string_view name);

}  // namespace sharkfuzz

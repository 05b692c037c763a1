#pragma once

#include <string>
#include <string_view>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// In Markdown, with the limits and the subtasks, and without the title.
std::string statement_markdown(const ProblemInfo& info);

// Plain text, escaped.
std::string markdown_of(std::string_view text);
std::string tex_of(std::string_view text);

// A formula between dollar signs stays one if it has only the usual symbols. All else is text, so
// nothing in it can be a command.
std::string markdown_to_tex(std::string_view markdown);

}  // namespace sharkfuzz

#pragma once

#include <string>
#include <string_view>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The statement in Markdown, with the limits and the subtasks, but without the title.
std::string statement_markdown(const ProblemInfo& info);

// Both escape plain text, for Markdown and for TeX.
std::string markdown_of(std::string_view text);
std::string tex_of(std::string_view text);

// A formula between dollar signs is kept if it has only the usual symbols. All else is escaped, so
// a statement cannot run a TeX command.
std::string markdown_to_tex(std::string_view markdown);

}  // namespace sharkfuzz

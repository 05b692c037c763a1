#pragma once

// Everything that describes the commands, made from their definitions.

#include <string>

#include "tools/cli/commands.h"

namespace sharkfuzz {

std::string program_help();
std::string command_help(const Command& command);
std::string man_page();
std::string bash_completion(const Catalog& catalog);
// The text of docs/commands.md.
std::string markdown_reference();

}  // namespace sharkfuzz

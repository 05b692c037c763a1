#pragma once

#include <optional>
#include <string>

#include "tools/pack/bundle.h"
#include "tools/pack/suite.h"

namespace sharkfuzz {

enum class Format { flat, dmoj, kattis };

// Throws UserError.
Format format_named(std::string_view name);

struct Packaging {
  Format format = Format::flat;
  Path destination;
  std::string license = "unknown";
  std::optional<std::string> author;
  std::optional<Seconds> time_limit;
};

// Throws UserError for anything that would stop the pack from being written or imported.
void check_packaging(const Problem& problem, const Packaging& packaging);

// The tests in a judge's layout, with a manifest and a table of what each catches.
Bundle lay_out(const Problem& problem, const Suite& suite, const Packaging& packaging);

}  // namespace sharkfuzz

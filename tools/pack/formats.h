#pragma once

#include <optional>
#include <string>

#include "tools/pack/bundle.h"
#include "tools/pack/suite.h"

namespace sharkfuzz {

enum class Format { flat, dmoj, kattis, kattis_2025, hydro };
inline constexpr std::array<std::string_view, 5> kFormatNames = {"flat", "dmoj", "kattis",
                                                                 "kattis-2025", "hydro"};

// Throws UserError.
Format format_named(std::string_view name);

struct Packaging {
  Format format = Format::flat;
  Path destination;
  std::string license = "unknown";
  std::optional<std::string> author;
  std::optional<Seconds> time_limit;

  bool is_kattis() const { return format == Format::kattis || format == Format::kattis_2025; }
  std::string_view format_name() const { return kFormatNames[static_cast<int>(format)]; }
  Seconds limit_for(const Problem& problem) const {
    return time_limit.value_or(problem.info.statement.time_limit);
  }
};

// Where a test is in a bundle.
struct TestFiles {
  std::string input;
  std::string answer;
};

// A JSON string is a YAML string too.
std::string yaml_string(std::string_view text);
std::string yaml_list(Words items);

// The number of tests if the user gives no --tests.
std::size_t usual_test_count(const Problem& problem, const Packaging& packaging);

// Throws UserError for anything that would stop the pack from being written or imported.
void check_packaging(const Problem& problem, const Packaging& packaging);

// The tests in a judge's layout, with a manifest and a table of what each catches.
Bundle lay_out(const Problem& problem, const Suite& suite, const Packaging& packaging);

// Warns of what the judge may handle badly, although the pack is valid.
std::vector<Phrase> warnings_about(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging);

}  // namespace sharkfuzz

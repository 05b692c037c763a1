#pragma once

#include <optional>
#include <string>

#include "tools/pack/packed_programs.h"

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
  bool with_programs = false;
  Existing existing = Existing::refused;

  bool is_kattis() const { return format == Format::kattis || format == Format::kattis_2025; }
  std::string_view format_name() const { return kFormatNames[static_cast<int>(format)]; }
  // The other formats are handed to pupils.
  bool holds_solutions() const { return is_kattis() || with_programs; }
  int megabytes_for(const Problem& problem) const;
  Seconds limit_for(const Problem& problem) const {
    return time_limit.value_or(problem.info.statement.time_limit);
  }
};

// A checker, and how its judge gives it the output and the answer, after the input.
struct JudgesChecker {
  enum class Call { output_first, answer_first, kattis };

  PackedProgram program;
  Call call = Call::output_first;
};

// Nothing if the judge's own comparison is used.
std::optional<JudgesChecker> checker_for(const Problem& problem, const Packaging& packaging);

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

// Warns of what the pack leaves out or changes for its judge, and of what that may handle badly.
std::vector<Phrase> warnings_about(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging);

}  // namespace sharkfuzz

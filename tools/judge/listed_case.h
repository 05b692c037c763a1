#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tools/problem/problem.h"

namespace sharkfuzz {

inline constexpr std::uint64_t kDefaultSeed = 1;
inline constexpr std::size_t kDefaultTests = 40;

// A row of default_tests.inc: how to make one hard case again without searching for it.
struct ListedCase {
  std::string_view problem;
  std::string_view profile;
  std::uint64_t index = 0;
  // The checksum_of() the case and of the reference's answer.
  std::string_view checksum;
  // For a record case, the measure that local search raised, and a bit for each step that it kept.
  // Each hexadecimal digit holds four steps, the first in its lowest bit.
  std::size_t measure = 0;
  std::string_view kept_steps;
};

Case make_listed_case(const Problem& problem, const ListedCase& row);

// A short hash, which shows that a case and its answer are still those that were listed.
std::string checksum_of(const Problem& problem, const Case& input, const std::string& answer);

}  // namespace sharkfuzz

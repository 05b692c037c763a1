#pragma once

#include <string>
#include <vector>

#include "tools/data/test_data.h"
#include "tools/problem/oracle.h"
#include "tools/problem/problem.h"

namespace sharkfuzz {

struct WrongAnswer {
  std::string test;
  std::string file;
  // Only the start of each answer is kept.
  std::string stored;
  std::string expected;
  bool confirmed = true;
};

// An answer is right if the fast solver agrees with it, or if no solver answers in time. It is
// wrong only once the reference has been asked too.
std::vector<WrongAnswer> wrong_answers_of(const Problem& problem, Oracle& oracle,
                                          const StoredTest& test, const Case& input);

}  // namespace sharkfuzz

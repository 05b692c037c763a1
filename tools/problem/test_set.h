#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "generators/common/case.h"

namespace sharkfuzz {

// The samples and stored tests that come with a problem. This base class is the empty set, which a
// built-in problem has. Every call is safe from any thread.
class TestSet {
 public:
  virtual ~TestSet() = default;

  virtual std::vector<Case> samples() const { return {}; }

  // The stored tests are numbered from the smallest, so the small ones come first.
  virtual std::size_t count() const { return 0; }
  virtual std::size_t small_count() const { return 0; }
  // Nothing if that test is not a valid input.
  virtual std::optional<Case> at(std::size_t /*place*/) const { return std::nullopt; }
  virtual std::string name_of(std::size_t /*place*/) const { return ""; }
  // The samples, and then the valid ones among the first `most` small tests.
  std::vector<Case> samples_and_small_tests(std::size_t most) const {
    std::vector<Case> inputs = samples();
    for (std::size_t place = 0; place < std::min(small_count(), most); ++place) {
      if (const std::optional<Case> test = at(place)) inputs.push_back(*test);
    }
    return inputs;
  }

  // If the input is a sample or a stored test, its place in the order in which a judge runs them.
  virtual std::optional<std::size_t> number_of(const Case& /*input*/) const { return std::nullopt; }
  // The stored answer to an input, if the input is a sample or a stored test that has one.
  virtual std::optional<std::string> stated_answer(const Case& /*input*/) const {
    return std::nullopt;
  }
  // The names of the samples and tests that were not valid, among those read so far.
  virtual Words skipped() const { return {}; }
};

}  // namespace sharkfuzz

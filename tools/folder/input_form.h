#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/folder/description.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// An input of a folder's problem. Every program that runs on it needs its text, so that is kept.
struct FolderInput {
  std::string text;
  Size size{};
  // Empty without a shape.
  Value value;
};

inline const FolderInput& input_in(const Case& input) {
  return *static_cast<const FolderInput*>(input.instance.get());
}
inline Case case_from(FolderInput input) {
  return {std::make_shared<const FolderInput>(std::move(input))};
}

struct Generated {
  // Nothing if no valid input could be made.
  std::optional<Case> input;
  // It is of its profile's kind and size.
  bool is_as_asked = true;
};

// A folder's inputs as far as they are known without running its validator or its generators.
// ValidatedInputs and GeneratedInputs add those.
class InputForm : public Inputs {
 public:
  // Sets its shape, profiles, situations and shrink passes.
  virtual void describe_in(ProblemInfo& info) const = 0;
  // Does now what its first use would.
  virtual void prepare() const {}
  // One try at a case of one of the form's own profiles. Throws ShapeError.
  virtual Generated draw(int profile, Rng& rng, int recipe) const = 0;
  virtual Survey survey(const Case& input) const = 0;

  // Only for a form whose every try succeeds.
  Case generate(int profile, std::uint64_t seed, int recipe) const final {
    Rng rng(seed);
    return draw(profile, rng, recipe).input.value();
  }
  std::string write(const Case& input) const final { return input_in(input).text; }
  Size size(const Case& input) const final { return input_in(input).size; }
  bool is_large(const Case& input) const final { return size(input).extent > kMostValuesIfSmall; }
};

// `shape` must parse.
std::unique_ptr<InputForm> shaped_form(std::string_view shape);
// Lines of words. Its changes are guesses, so they are of use only with a validator.
std::unique_ptr<InputForm> plain_form();
// From the first validator, run backwards. Where that fails, it says so and is the plain form. Both
// arguments must outlive it.
std::unique_ptr<InputForm> drawn_form(const Description& description, Listener& listener);

// For a load. Numbers within about 40% of each other get the same.
long long magnitude_of(std::uint64_t number);

}  // namespace sharkfuzz

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/folder/description.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// An input of a folder's problem. The text is stored, since every run of a program needs it.
struct FolderInput {
  std::string text;
  Size size{};
  // The parsed fields, which are empty if the problem has no shape.
  Value value;
  // Set if the input was read as one of the stored tests. See TestSet::number_of.
  std::optional<std::size_t> stored_test;
};

inline const FolderInput& input_in(const Case& input) {
  return *static_cast<const FolderInput*>(input.instance.get());
}
inline Case case_from(FolderInput input) {
  return {std::make_shared<const FolderInput>(std::move(input))};
}

struct Generated {
  // This is empty if no valid input could be made.
  std::optional<Case> input;
  // Whether the input has the kind and size that its profile asks for.
  bool is_as_asked = true;
};

// The base layer of a folder's inputs: a shape, a validator run backwards, a guess or plain words.
// ValidatedInputs and GeneratedInputs wrap it, to add the folder's validators and generators.
class InputForm : public Inputs {
 public:
  // Fills in the shape, profiles, situations and shrink passes of `info`.
  virtual void describe_in(ProblemInfo& info) const = 0;
  // Does any slow setup now, instead of on first use.
  virtual void prepare() const {}
  // Makes one attempt at an input of one of the form's own profiles. Throws ShapeError.
  virtual Generated draw(int profile, Rng& rng, int recipe) const = 0;
  virtual Survey survey(const Case& input) const = 0;

  // Call this only on a form whose draw() always succeeds.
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
// Treats an input as lines of words. Its changes are guesses, so they need a validator.
std::unique_ptr<InputForm> plain_form();
// Makes inputs by running the first validator backwards. If that fails, it tells the listener and
// acts as the plain form. Both arguments must outlive the result.
std::unique_ptr<InputForm> drawn_form(const Description& description, Listener& listener);
// Makes inputs from a shape that it guesses with the validators' help, and acts as the plain form
// if it has no good guess. `is_valid` is not called until an input is needed. The description and
// the listener must outlive the result.
std::unique_ptr<InputForm> guessed_form(const Description& description,
                                        std::function<bool(const Case&)> is_valid,
                                        Listener& listener);

// A bucket for use in a Load. Each small number has its own, since one more can make a brute force
// ten times slower. From 16 on, each power of two is split into two.
long long magnitude_of(std::uint64_t number);

}  // namespace sharkfuzz

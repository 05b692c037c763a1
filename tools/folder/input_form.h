#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/catalog/problem.h"
#include "tools/folder/description.h"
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

// What is known of the form of a problem's inputs, short of running its validator.
class InputForm {
 public:
  virtual ~InputForm() = default;

  // Sets its shape, profiles, situations and shrink passes.
  virtual void describe_in(ProblemInfo& info) const = 0;
  // Does now what its first use would.
  virtual void prepare() const {}
  // Throws InputError.
  virtual Reading read(const std::string& bytes, Strictness strictness) const = 0;
  // For one of the profiles that it has. Throws ShapeError.
  virtual Generated generate(int profile, Rng& rng, int recipe) const = 0;
  virtual std::vector<World<Case>> worlds() const = 0;
  // Whether some hundreds of draws would meet every input, if they all gave the same few. They
  // would not where a condition is so hard to meet that only its easiest solutions are ever drawn.
  virtual bool shows_all_when_drawn() const { return true; }
  virtual Case mutate(const Case& input, Rng& rng) const = 0;
  // The input must outlive them.
  virtual ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const = 0;
  virtual Load load_of(const Case& input) const = 0;
  // Only a form with a shape has these.
  virtual std::vector<Dimension> dimensions_of(const Case& /*input*/) const { return {}; }
  virtual std::optional<Case> halved(const Case& /*input*/, std::string_view /*dimension*/) const {
    return std::nullopt;
  }
  virtual Survey survey(const Case& input) const = 0;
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

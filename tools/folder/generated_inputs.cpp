#include "tools/folder/generated_inputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tools/folder/helpers.h"
#include "tools/problem/fault.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// How many tries a profile gets to make an input that the validators accept, indexed by its Cost.
constexpr std::array<int, 4> kTries = {40, 8, 2, 1};

}  // namespace

bool GeneratedInputs::can_generate() const {
  return !folder_.description.has_only_tests() && (!generators_.empty() || can_shrink());
}

bool GeneratedInputs::draws_from_all() const {
  const auto has_made_none = [](const Yield& yield) {
    return yield.was_asked && !yield.has_made_any;
  };
  return folder_.profiles_of_form > 0 &&
         std::none_of(yields_.begin(), yields_.begin() + folder_.profiles_of_form, has_made_none) &&
         inner_.draws_from_all();
}

Case GeneratedInputs::generate(int profile, std::uint64_t seed, int recipe) const {
  Rng rng(seed);
  const int generator = profile - folder_.profiles_of_form;
  if (generator >= std::ssize(generators_)) {
    const std::optional<Case> test = from_tests_or_generators(rng);
    return test ? *test : fallback_input(rng);
  }
  Yield& yield = yields_[profile];
  yield.was_asked = true;
  const Generated made = generator >= 0 ? Generated{generators_[generator].generate(seed)}
                                        : draw(profile, rng, recipe);
  if (made.input) yield.has_made_any = true;
  if (made.input && made.is_as_asked) yield.has_made_as_asked = true;
  return made.input ? *made.input : fallback_input(rng);
}

std::vector<int> GeneratedInputs::barren_profiles() const {
  std::vector<int> profiles;
  for (int profile = 0; profile < std::ssize(yields_); ++profile) {
    if (yields_[profile].was_asked && !yields_[profile].has_made_as_asked)
      profiles.push_back(profile);
  }
  return profiles;
}

Generated GeneratedInputs::draw_once(int profile, Rng& rng, int recipe) const {
  try {
    return folder_.form->draw(profile, rng, recipe);
  } catch (const ShapeError& error) {
    throw UserError((folder_.info.files.root / kShapeFile).string() + ":" + error.what());
  }
}

// A validator that is run backwards hardly ever rejects its own input, so alone it gets one try.
Generated GeneratedInputs::draw(int profile, Rng& rng, int recipe) const {
  const bool runs_backwards =
      folder_.runs_a_validator_backwards() && folder_.info.files.validators.size() == 1;
  for (int tries = runs_backwards ? 1
                                  : kTries[static_cast<int>(folder_.info.profiles[profile].cost)];
       tries > 0; --tries) {
    Generated made = draw_once(profile, rng, recipe);
    if (made.input && !valid_.objection_to(*made.input)) return made;
  }
  return {};
}

std::optional<Case> GeneratedInputs::from_tests_or_generators(Rng& rng) const {
  const bool prefers_generator = !generators_.empty() && !folder_.info.shape && rng.coin();
  if (const std::optional<Case> test = prefers_generator ? std::nullopt : stored_.any(rng))
    return mutate(*test, rng);
  if (generators_.empty()) return std::nullopt;
  const std::uint64_t seed = rng.next();
  return generators_[rng.below(generators_.size())].generate(seed);
}

// Finds any valid input, for a profile that failed to make one.
Case GeneratedInputs::fallback_input(Rng& rng) const {
  const Deadline deadline(durations::kFindingAValidInput);
  std::optional<Case> last;
  std::string why;
  for (int tries = 1; tries <= kTries[0] || (last && !deadline.passed()); ++tries) {
    listener_.cancellation.throw_if_requested();
    const std::optional<Case> drawn =
        folder_.profiles_of_form > 0
            ? draw_once(tries % 4 == 0 ? 1 : 0, rng, tries % kRecipes).input
            : std::nullopt;
    if (drawn) {
      const std::optional<std::string> objection = valid_.objection_to(*drawn);
      if (!objection) return *drawn;
      last = drawn;
      why = *objection;
    }
    if (drawn && tries % kTries[0] != 0) continue;
    if (const std::optional<Case> other = from_tests_or_generators(rng)) return *other;
  }
  if (!last)
    throw fault_of(problem_,
                   "no valid input could be made, and it has no test or generator that gives one");
  throw fault_of(
      problem_,
      fmt::format("the validator rejects every input that {} gives. If the rule is right, add a "
                  "sample or a generator that keeps to it. For this one, {}",
                  folder_.info.shape ? kShapeFile : "running it backwards", why),
      write(*last));
}

}  // namespace sharkfuzz

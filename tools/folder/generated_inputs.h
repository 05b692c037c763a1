#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "tools/folder/folder_generator.h"
#include "tools/folder/stored_tests.h"
#include "tools/folder/validated_inputs.h"

namespace sharkfuzz {

// Makes new inputs for a folder, from its InputForm and from its generators. The validators filter
// the form's inputs. If a profile gives no valid input, one from another source takes its place.
class GeneratedInputs final : public ForwardingInputs {
 public:
  GeneratedInputs(const Problem& problem, const FolderInfo& folder, const ValidatedInputs& valid,
                  const std::deque<FolderGenerator>& generators, const StoredTests& stored,
                  Listener& listener)
      : ForwardingInputs(static_cast<const Inputs&>(valid)),
        problem_(problem),
        folder_(folder),
        valid_(valid),
        generators_(generators),
        stored_(stored),
        listener_(listener),
        yields_(folder.info.profiles.size()) {}

  bool can_generate() const override;
  bool draws_from_all() const override;
  Case generate(int profile, std::uint64_t seed, int recipe) const override;
  std::vector<int> barren_profiles() const override;

 private:
  // What one profile has produced so far.
  struct Yield {
    std::atomic<bool> was_asked;
    std::atomic<bool> has_made_any;
    // Whether it has made an input of the kind and size that the profile asks for.
    std::atomic<bool> has_made_as_asked;
  };

  Generated draw_once(int profile, Rng& rng, int recipe) const;
  Generated draw(int profile, Rng& rng, int recipe) const;

  std::optional<Case> from_tests_or_generators(Rng& rng) const;
  Case fallback_input(Rng& rng) const;

  const Problem& problem_;
  const FolderInfo& folder_;
  const ValidatedInputs& valid_;
  const std::deque<FolderGenerator>& generators_;
  const StoredTests& stored_;
  Listener& listener_;
  mutable std::vector<Yield> yields_;
};

}  // namespace sharkfuzz

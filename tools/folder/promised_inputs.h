#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "tools/folder/filtered_inputs.h"
#include "tools/folder/promise_check.h"

namespace sharkfuzz {

// Restricts a folder's inputs to those that keep the promises of its statement. Where a profile
// gives none, a mutation of one that does takes its place.
class PromisedInputs final : public FilteredInputs {
 public:
  // All arguments must outlive this object.
  PromisedInputs(const Problem& problem, const Inputs& inner, const PromiseCheck& check,
                 const Cancellation& cancellation)
      : FilteredInputs(problem, inner),
        check_(check),
        cancellation_(cancellation),
        yields_(problem.info.profiles.size()) {}

  Reading read(const std::string& bytes, Strictness strictness) const override;
  bool can_generate() const override;
  bool draws_from_all() const override;
  Case generate(int profile, std::uint64_t seed, int recipe) const override;
  std::vector<int> barren_profiles() const override;
  std::optional<Discards> discards() const override;
  const Inputs& without_promises() const override { return inner_; }

 private:
  enum class Yield { not_asked, none, some };

  bool admits(const Case& input) const override;
  PromiseCheck::Result ask(const Case& input) const;
  const std::vector<Case>& first_inputs() const;
  const std::vector<Case>& grown_inputs() const;

  const PromiseCheck& check_;
  const Cancellation& cancellation_;
  mutable std::vector<std::atomic<Yield>> yields_;
  mutable std::atomic<std::uint64_t> drawn_ = 0;
  mutable std::atomic<std::uint64_t> broken_ = 0;
  mutable std::atomic<std::uint64_t> undecided_ = 0;
  // Both lists are made once, from fixed seeds, so that a case depends on its own seed alone.
  mutable std::recursive_mutex mutex_;
  mutable std::optional<std::vector<Case>> first_;
  mutable std::optional<std::vector<Case>> grown_;
};

}  // namespace sharkfuzz

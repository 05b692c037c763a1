#pragma once

#include <optional>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The base of the decorators that rule some inputs out. It keeps every change to an input within
// those that admits() accepts.
class FilteredInputs : public ForwardingInputs {
 public:
  Case mutate(const Case& input, Rng& rng) const override;
  std::optional<Case> edited(const Case& input, const ColumnEdit& edit) const override {
    return can_shrink() ? admitted(inner_.edited(input, edit)) : std::nullopt;
  }
  std::vector<World<Case>> find_worlds() const override;
  std::optional<World<Case>> whole_domain(std::size_t most) const override;
  std::optional<Case> lightened(const Case& input, const Load& load) const override {
    return admitted(inner_.lightened(input, load));
  }
  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override;
  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    return admitted(inner_.halved(input, dimension));
  }

 protected:
  FilteredInputs(const Problem& problem, const Inputs& inner)
      : ForwardingInputs(inner), problem_(problem) {}

  virtual bool admits(const Case& input) const = 0;

  const Problem& problem_;

 private:
  std::optional<Case> admitted(std::optional<Case> input) const {
    return input && admits(*input) ? std::move(input) : std::nullopt;
  }
};

}  // namespace sharkfuzz

// Each fast solver against the textbook one, on every profile from the smallest to the largest.

#include <fmt/core.h>

#include "solvers/common/isa.h"
#include "tools/bench/comparison.h"
// CMake generates this header.
#include "problem_domains.h"
#include "problem_solvers.h"

namespace sharkfuzz {
namespace {

// Enough different inputs that the branch predictor cannot learn them.
template <class Instance, class Solve>
Measurement solving(const Profile<Case>& profile, Solve solve) {
  return [=](benchmark::State& state) {
    std::vector<Case> inputs(profile.info.cost == Cost::huge    ? 4
                             : profile.info.cost == Cost::large ? 2 * kRecipes
                                                                : 10 * kRecipes);
    Rng rng(1);
    for (int i = 0; i < std::ssize(inputs); ++i) inputs[i] = profile.make(rng, i % kRecipes);
    while (state.KeepRunningBatch(std::ssize(inputs))) {
      for (const Case& input : inputs)
        benchmark::DoNotOptimize(solve(instance_in<Instance>(input)));
    }
  };
}

template <class Instance>
void add_profile(std::string_view problem, const Profile<Case>& profile) {
  const auto add = [&](std::string_view suffix, auto solve) {
    compare(fmt::format("solver: {}, {}{}", problem, profile.info.name, suffix),
            solving<Instance>(profile,
                              [](const Instance& instance) { return solve_textbook(instance); }),
            solving<Instance>(profile, solve));
  };
  add("", [](const Instance& instance) { return solve_fast(instance); });
  if constexpr (requires(Instance instance) { solve_fast(instance, Isa::portable); }) {
    for (const Isa isa : {Isa::avx2, Isa::portable}) {
      if (profile.info.name == "max" && best_isa() > isa)
        add(isa == Isa::avx2 ? ", AVX2 only" : ", portable",
            [isa](const Instance& instance) { return solve_fast(instance, isa); });
    }
  }
}

}  // namespace

void add_solver_comparisons() {
  for_each_domain([]<class Instance>(const Statement& statement, Domain<Case> (*make_domain)(),
                                     Instance* /*type*/) {
    if (statement.edition == Edition::twin) return;
    for (const Profile<Case>& profile : make_domain().profiles)
      add_profile<Instance>(statement.name, profile);
  });
}

}  // namespace sharkfuzz

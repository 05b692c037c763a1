// Each fast solver against the textbook one, on every profile from the smallest to the largest.

#include <fmt/core.h>

#include <memory>

#include "generators/baby_shark/domain.h"
#include "generators/fishing_king/domain.h"
#include "generators/rain_wizard/domain.h"
#include "solvers/baby_shark/fast.h"
#include "solvers/baby_shark/textbook.h"
#include "solvers/fishing_king/fast.h"
#include "solvers/fishing_king/textbook.h"
#include "solvers/rain_wizard/fast.h"
#include "solvers/rain_wizard/textbook.h"
#include "tools/bench/comparison.h"

namespace sharkfuzz {
namespace {

// Enough different inputs that the branch predictor cannot learn them.
template <class Instance, class Solve>
Measurement solving(const Profile<Instance>& profile, Solve solve) {
  return [=](benchmark::State& state) {
    std::vector<Instance> instances(profile.info.cost == Cost::huge ? 4 : 10 * kRecipes);
    Rng rng(1);
    for (int i = 0; i < std::ssize(instances); ++i) instances[i] = profile.make(rng, i % kRecipes);
    while (state.KeepRunningBatch(std::ssize(instances))) {
      for (const Instance& instance : instances) benchmark::DoNotOptimize(solve(instance));
    }
  };
}

template <class Instance>
void add_problem(std::string_view name, const std::vector<Profile<Instance>>& profiles) {
  for (const Profile<Instance>& profile : profiles) {
    const auto add = [&](Isa isa, std::string_view suffix) {
      compare(
          fmt::format("solver: {}, {}{}", name, profile.info.name, suffix),
          solving(profile, [](const Instance& instance) { return solve_textbook(instance); }),
          solving(profile, [isa](const Instance& instance) { return solve_fast(instance, isa); }));
    };
    add(best_isa(), "");
    if (profile.info.name != "max") continue;
    if (best_isa() > Isa::avx2) add(Isa::avx2, ", AVX2 only");
    if (best_isa() > Isa::portable) add(Isa::portable, ", portable");
  }
}

}  // namespace

void add_solver_comparisons() {
  add_problem("baby-shark", baby_shark::profiles());
  add_problem("fishing-king", fishing_king::profiles());
  add_problem("rain-wizard", rain_wizard::profiles());
}

}  // namespace sharkfuzz

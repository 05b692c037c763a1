#include "tools/folder/naive_solver.h"

#include <algorithm>

#include "core/shape/writer.h"
#include "tools/folder/input_form.h"
#include "tools/folder/wrap_probes.h"
#include "tools/problem/shrinker.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// Python's stack holds 1,000 calls. On less than this, a solver that runs out of it has a fault.
constexpr long long kLeastHeavy = 200;

bool is_out_of_stack(const std::optional<Solution>& solution) {
  return solution && solution->ending == Ending::crashed &&
         std::ranges::any_of(
             std::array{"RecursionError", "StackOverflowError", "Maximum call stack"},
             [&](const char* sign) { return contains(solution->output, sign); });
}

}  // namespace

bool is_heavy(const Size& size) {
  return size.extent >= kLeastHeavy || size.weight > 0 || size.fine_weight >= kLeastHeavy;
}

void NaiveSolver::find_wrapping_sizes() const {
  const auto valid = [&](const Value& value) -> std::optional<Case> {
    try {
      return problem_.inputs->without_promises()
          .read(write_text(*problem_.info.shape, value), Strictness::strict)
          .input;
    } catch (const std::runtime_error&) {
      // The validator rejects it, or has a fault that the search will show on a smaller input.
      return std::nullopt;
    }
  };
  std::vector<std::function<bool(const Value&)>> found;
  for (const WrapProbe& probe : wrap_probes_of(*problem_.info.shape)) {
    // What every run costs, such as filling a table, says nothing of this size.
    const Stopwatch watch;
    const std::optional<Case> small = valid(probe.small);
    const std::optional<Solution> usual =
        small ? solver_.run(*small, {durations::kLeastOracleLimit}) : std::optional(Solution{});
    const Attempt attempt{durations::kHastyAnswer + 2 * watch.elapsed()};
    const auto is_slow_on = [&](const Value& value) {
      const std::optional<Case> wide = valid(value);
      return wide && !solver_.run(*wide, attempt);
    };
    if (usual && std::ranges::any_of(probe.wide, is_slow_on)) found.push_back(probe.could_wrap);
  }
  wrapping_sizes_ = std::move(found);
}

bool NaiveSolver::could_wrap(const Case& input) const {
  const Value* value = problem_.inputs->fields_of(input);
  const Language* language = language_of(solver_.program().name());
  // Python's integers have no width.
  if (value == nullptr || (language != nullptr && language->name.starts_with("py"))) return false;
  const std::lock_guard lock(mutex_);
  if (!wrapping_sizes_) find_wrapping_sizes();
  return std::ranges::any_of(wrapping_sizes_.value(),
                             [&](const auto& is_wide) { return is_wide(*value); });
}

// Endless recursion overflows the stack on a heavy input too, but also on a light one.
bool NaiveSolver::overflows_when_light(const Case& input) const {
  const Deadline deadline(durations::kProbingASolver);
  const auto probe = [&](const std::vector<Case>& inputs) {
    return is_out_of_stack(solver_.run(inputs[0], {durations::kHastyAnswer}))
               ? std::optional<std::size_t>(0)
               : std::nullopt;
  };
  Shrinker shrinker(problem_, input, probe, 1, [&] { return deadline.passed(); });
  shrinker.descend();
  return !is_heavy(problem_.inputs->size(shrinker.best()));
}

std::optional<Solution> NaiveSolver::run(const Case& input, const Attempt& attempt) const {
  if (could_wrap(input)) return std::nullopt;
  std::optional<Solution> solution = solver_.run(input, attempt);
  // Invalid inputs are filtered out, but the first may be what shows that there are any.
  if (solution && solution->declares_invalid) return std::nullopt;
  if (!is_heavy(problem_.inputs->size(input)) ||
      !(is_out_of_stack(solution) || (solution && solution->ran_out_of_memory)))
    return solution;
  if (!is_short_of_room_ && is_out_of_stack(solution) && overflows_when_light(input))
    return solution;
  if (!is_short_of_room_.exchange(true)) {
    listener_.note(phrase(
        {"{0} runs out of stack or memory on large inputs, which counts as being too slow for them",
         "{0}: 큰 입력에서 스택이나 메모리가 모자랍니다. 그런 입력에서는 너무 느린 것으로 봅니다"},
        solver_.program().name()));
  }
  return std::nullopt;
}

}  // namespace sharkfuzz

#include "generators/shape/guards.h"

#include <algorithm>
#include <numeric>

#include "core/shape/estimate.h"

namespace sharkfuzz {

Allowed Guards::narrowed(Allowed allowed) {
  for (const Expr& guard : rules_[field_].guards) {
    if (!allowed.parts.empty() ||
        (guard.op != Op::less && guard.op != Op::at_most && guard.op != Op::equal))
      continue;
    for (const std::size_t side : {0, 1}) {
      if (guard.args[side].op != Op::field || guard.args[side].field != field_ ||
          guard.args[1 - side].last >= field_)
        continue;
      const Interval other = Estimator(scope_, field_).of(guard.args[1 - side]);
      const int margin = guard.op == Op::less ? 1 : 0;
      if (side == 0 || guard.op == Op::equal)
        allowed.high = std::min(allowed.high, to_number(other.high - margin));
      if (side == 1 || guard.op == Op::equal)
        allowed.low = std::max(allowed.low, to_number(other.low + margin));
    }
  }
  return allowed;
}

// Whether some value in the range may pass the guards. With no range, tests the last value added.
bool Guards::may_admit(std::optional<Span> values) {
  Estimator estimator(scope_, values ? field_ : field_ + 1, values);
  return std::ranges::all_of(rules_[field_].totals,
                             [&](std::size_t total) {
                               return estimator.of(rules_.totals[total].term.value()).low <=
                                      shares_[total];
                             }) &&
         std::ranges::all_of(rules_[field_].guards,
                             [&](const Expr& guard) { return estimator.of(guard).may_be_true(); });
}

bool Guards::admit(Number value) {
  column_.push_back(value);
  const bool admitted = may_admit(std::nullopt);
  column_.pop_back();
  return admitted;
}

// Bisects the range, and skips each half that interval estimates rule out.
std::optional<Number> Guards::search(Span values, const Allowed& allowed, bool upward,
                                     int& effort) {
  if (--effort < 0) return std::nullopt;
  if (values.low == values.high)
    return allowed.allows(values.low) && admit(values.low) ? std::optional(values.low)
                                                           : std::nullopt;
  if (!may_admit(values)) return std::nullopt;
  const Number middle = std::midpoint(values.low, values.high);
  const Span lower{values.low, middle};
  const Span upper{middle + 1, values.high};
  if (const std::optional<Number> found = search(upward ? lower : upper, allowed, upward, effort))
    return found;
  return search(upward ? upper : lower, allowed, upward, effort);
}

std::optional<Number> Guards::nearest(Number wish, const Allowed& allowed) {
  constexpr int kEffort = 2000;
  for (const int step : {-1, 1}) {
    const Number beside = allowed.nearest(to_number(Wide{wish} + step));
    if (beside != wish && admit(beside)) return beside;
  }
  int effort = kEffort;
  const std::optional<Number> below =
      wish > allowed.low ? search({allowed.low, wish - 1}, allowed, false, effort) : std::nullopt;
  effort = kEffort;
  const std::optional<Number> above =
      wish < allowed.high ? search({wish + 1, allowed.high}, allowed, true, effort) : std::nullopt;
  return below && (!above || gap(*below, wish) <= gap(*above, wish)) ? below : above;
}

}  // namespace sharkfuzz

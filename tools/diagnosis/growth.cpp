#include "tools/diagnosis/growth.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostHalvings = 64;
constexpr std::size_t kMostDimensions = 4;
// An exponent below this is noise.
constexpr double kLeastExponent = 0.35;
constexpr double kSteepExponent = 4.5;

std::optional<std::string> power_text(const Power& power, bool is_alone) {
  static constexpr std::array<std::string_view, 4> kMarks = {"", "²", "³", "⁴"};
  const std::string& name = power.dimension;
  const long whole = std::lround(power.exponent);
  if (whole >= 1 && whole <= 4 && std::abs(power.exponent - static_cast<double>(whole)) <= 0.38)
    return name + std::string(kMarks[whole - 1]);
  if (!is_alone || power.exponent > 2) return std::nullopt;
  return (power.exponent > 1 ? name : "") + "√" + name;
}

class GrowthMeter {
 public:
  GrowthMeter(Referee& referee, Seconds budget)
      : referee_(referee), problem_(referee.problem()), deadline_(budget) {}

  std::optional<Sentence> run(const Case& slow) {
    const std::vector<Case> ladder = ladder_from(slow);
    if (ladder.size() < 3) return std::nullopt;
    floor_ = std::min(time_of(ladder[0]), time_of(ladder[0]));
    const Seconds telling =
        durations::kLeastTellingTime + 2 * referee_.target().start_up + floor_ / 2;
    Seconds below{};
    for (std::size_t rung = 1; rung < ladder.size() && !deadline_.passed(); ++rung) {
      const Seconds time = time_of(ladder[rung]) - floor_;
      if (time >= telling) return growth_at(ladder[rung], time, ladder[rung - 1], below);
      below = time;
    }
    return std::nullopt;
  }

 private:
  // A series of inputs that rises to `slow`. Each is the next one with all its dimensions halved.
  std::vector<Case> ladder_from(const Case& slow) const {
    std::vector<Case> ladder = {slow};
    for (bool has_halved = true;
         has_halved && ladder.size() < kMostHalvings && !deadline_.passed();) {
      has_halved = false;
      Case input = ladder.back();
      for (const Dimension& dimension : problem_.inputs->dimensions_of(input)) {
        if (2 * value_in(input, dimension.name) <= dimension.value + 1) continue;
        const std::optional<Case> half = problem_.inputs->halved(input, dimension.name);
        if (!half || value_in(*half, dimension.name) >= dimension.value) continue;
        input = *half;
        has_halved = true;
      }
      if (has_halved) ladder.push_back(input);
    }
    std::ranges::reverse(ladder);
    return ladder;
  }

  // The value of a dimension. One that is too small to halve is no longer listed, and counts as 2.
  long long value_in(const Case& input, const std::string& name) const {
    const std::vector<Dimension> all = problem_.inputs->dimensions_of(input);
    const auto found = std::ranges::find(all, name, &Dimension::name);
    return found != all.end() ? found->value : 2;
  }

  Seconds time_of(const Case& input) {
    const Outcome outcome =
        referee_.runner(0).run(input, {.cold = true,
                                       .abandon_if = [&] { return deadline_.passed(); },
                                       .budget = durations::kLongestTimedRun});
    is_spoilt_ = is_spoilt_ || outcome.abandoned ||
                 (outcome.verdict != Verdict::passed && outcome.verdict != Verdict::time_limit);
    return outcome.cpu;
  }

  static double exponent_of(Seconds time, Seconds smaller, double ratio) {
    return std::log(time / std::max(smaller, Seconds(0.002))) / std::log(ratio);
  }

  std::optional<Sentence> growth_at(const Case& base, Seconds time, const Case& below,
                                    Seconds time_below) {
    const std::vector<Dimension> dimensions = problem_.inputs->dimensions_of(base);
    const bool has_finished = time + floor_ < durations::kLongestTimedRun;
    if (dimensions.size() > kMostDimensions) return std::nullopt;
    if (has_finished) time = std::min(time, time_of(base) - floor_);
    time_below = std::min(time_below, time_of(below) - floor_);
    std::vector<Power> powers;
    for (const Dimension& dimension : dimensions) {
      const std::optional<Case> half = problem_.inputs->halved(base, dimension.name);
      const double ratio = half ? static_cast<double>(dimension.value) /
                                      static_cast<double>(value_in(*half, dimension.name))
                                : 1;
      if (ratio < 1.5) continue;
      const Seconds taken =
          dimensions.size() == 1 ? time_below : std::min(time_of(*half), time_of(*half)) - floor_;
      powers.push_back({dimension.name, exponent_of(time, taken, ratio)});
    }
    // A run that was cut short gives only a lower bound on an exponent.
    const bool is_steep = std::ranges::any_of(
        powers, [](const Power& each) { return each.exponent > kSteepExponent; });
    if (is_spoilt_ || (!has_finished && !is_steep)) return std::nullopt;
    return growth_text(powers, exponent_of(time, time_below, 2));
  }

  Referee& referee_;
  const Problem& problem_;
  Deadline deadline_;
  // The time that even the smallest input takes.
  Seconds floor_{};
  bool is_spoilt_ = false;
};

}  // namespace

std::optional<Sentence> growth_text(const std::vector<Power>& powers, double joint) {
  std::vector<Power> telling = powers;
  std::erase_if(telling, [](const Power& power) { return power.exponent < kLeastExponent; });
  if (telling.empty()) return std::nullopt;
  const Power steepest = std::ranges::max(telling, {}, &Power::exponent);
  if (steepest.exponent > kSteepExponent) {
    return phrase({"time grows faster than {0}⁴, and may be exponential",
                   "실행 시간이 {0}⁴보다 빠르게 늘어납니다. 지수 시간일 수 있습니다"},
                  steepest.dimension)
        .in_both();
  }
  Words factors;
  double sum = 0;
  for (const Power& power : telling) {
    const std::optional<std::string> text = power_text(power, telling.size() == 1);
    if (!text) return std::nullopt;
    factors.push_back(*text);
    sum += power.exponent;
  }
  if (std::abs(sum - joint) > 0.5) return std::nullopt;
  return phrase({"time grows about as {0}", "실행 시간이 대략 {0}에 비례합니다"},
                joined(factors, " × "))
      .in_both();
}

std::optional<Sentence> measure_growth(Referee& referee, const Case& slow, Seconds budget) {
  return GrowthMeter(referee, budget).run(slow);
}

}  // namespace sharkfuzz

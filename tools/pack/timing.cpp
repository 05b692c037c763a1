#include "tools/pack/timing.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tools/engine/engine.h"

namespace sharkfuzz {
namespace {

constexpr Seconds kLongestClimb{20};
constexpr int kStepsWithoutGain = 24;
// Less may be noise.
constexpr double kLeastGain = 1.05;
// So that a run which was stopped is past the margin for sure.
constexpr double kOverrun = 1.05;

Allowance allowance_of(const Problem& problem, const Scorecard& card) {
  const Language* language = language_of(card.spec.name);
  const bool gets_more = language != nullptr && problem.info.statement.extra_time;
  return gets_more && !card.spec.time_limit ? language->allowance : Allowance{};
}

// The stated limit that gives this program so much time.
Seconds stated_for(const ProgramTime& program, Seconds time) {
  return (time - program.allowance.extra_time) / program.allowance.time_factor;
}
Seconds least_limit_for(const ProgramTime& accepted) {
  return stated_for(accepted, kAcceptedMargin * accepted.time);
}
Seconds greatest_limit_for(const ProgramTime& slow) {
  return stated_for(slow, slow.time / kSlowMargin);
}

// The largest of each source, with the largest first.
std::vector<Case> starting_points(const std::vector<Candidate>& all) {
  std::map<std::string, const Candidate*> largest;
  for (const Candidate& each : all) {
    if (!each.can_be_a_test()) continue;
    const Candidate*& best = largest[each.source];
    if (best == nullptr || each.text.size() > best->text.size()) best = &each;
  }
  std::multimap<std::size_t, Case, std::greater<>> by_size;
  for (const auto& [source, each] : largest) by_size.emplace(each->text.size(), each->input);
  std::vector<Case> inputs;
  for (const auto& [size, input] : by_size) inputs.push_back(input);
  return inputs;
}

class Climb {
 public:
  Climb(const Problem& problem, const Scorecard& slow, Candidates& candidates, int jobs,
        Listener& listener)
      : problem_(problem),
        slow_(slow),
        candidates_(candidates),
        referee_(problem, slow.spec, jobs, listener, candidates.oracle()),
        budget_(kOverrun * kSlowMargin * referee_.target().limits.time) {}

  std::optional<Peak> run(std::uint64_t seed) {
    // Two at a time at any --jobs, so that a seed gives one pack.
    const std::vector<Case> starts = starting_points(candidates_.all());
    for (auto at = starts.begin(); at < starts.end() && !is_over();) {
      const auto from = std::exchange(at, at + std::min<long>(2, starts.end() - at));
      attempt({from, at});
    }
    Rng rng(seed);
    for (int idle = 0; peak_ && !is_over() && idle < kStepsWithoutGain;) {
      const Candidate& best = candidates_.all()[peak_->place];
      // A new draw may have another habit, which no small change would reach.
      const Case other = problem_.inputs->generate(profile_, rng.next(), rng.below(kRecipes));
      idle = attempt({problem_.inputs->mutate(best.input, rng), other}) ? 0 : idle + 1;
    }
    return peak_;
  }

 private:
  bool is_over() const { return deadline_.passed() || (peak_ && peak_->run.is_a_least); }

  // False if none was slower.
  bool attempt(const std::vector<Case>& inputs) {
    const std::vector<Trial> trials = run_all(referee_, inputs, {.budget = budget_}, std::nullopt);
    referee_.listener().cancellation.throw_if_requested();
    bool has_gained = false;
    for (std::size_t i = 0; i < inputs.size() && !(peak_ && peak_->run.is_a_least); ++i) {
      const bool was_stopped = trials[i].verdict() == Verdict::time_limit;
      const Seconds time = was_stopped ? budget_ : trials[i].outcome.cpu;
      if (peak_ && !was_stopped && time < kLeastGain * peak_->run.time + Seconds(0.005)) continue;
      const std::size_t place = candidates_.add({inputs[i]}, "a slow case of " + slow_.name)[0];
      const Candidate& added = candidates_.all()[place];
      if (!added.can_be_a_test()) continue;
      if (added.derivation) profile_ = added.derivation->profile;
      peak_ = {{slow_.name, time, was_stopped, allowance_of(problem_, slow_)},
               place,
               time > referee_.target().limits.time};
      has_gained = true;
    }
    return has_gained;
  }

  const Problem& problem_;
  const Scorecard& slow_;
  Candidates& candidates_;
  Referee referee_;
  const Seconds budget_;
  const Deadline deadline_{kLongestClimb};
  std::optional<Peak> peak_;
  int profile_ = 0;
};

}  // namespace

std::optional<Peak> climb_to_slowest(const Problem& problem, const Scorecard& slow,
                                     Candidates& candidates, std::uint64_t seed, int jobs,
                                     Listener& listener) {
  listener.progress(
      phrase({"looking for the slowest case of {0}", "가장 느린 입력을 찾는 중: {0}"}, slow.name),
      -1);
  return Climb(problem, slow, candidates, jobs, listener).run(seed);
}

TimeAdvice advise_time_limit(Seconds stated, const std::vector<ProgramTime>& accepted,
                             const std::vector<ProgramTime>& slow) {
  TimeAdvice advice{stated, stated, true, std::ranges::max(accepted, {}, least_limit_for)};
  if (!slow.empty()) advice.fastest_slow = std::ranges::min(slow, {}, greatest_limit_for);
  const Seconds least = std::max(least_limit_for(advice.slowest_accepted), Seconds(0.1));
  const Seconds most =
      advice.fastest_slow ? greatest_limit_for(*advice.fastest_slow) : Seconds::max();
  if (least <= stated && stated <= most) return advice;
  for (const double steps_in_a_second : {1, 2, 10}) {
    const double steps = (stated < least ? least : most).count() * steps_in_a_second;
    advice.advised =
        Seconds((stated < least ? std::ceil(steps) : std::floor(steps)) / steps_in_a_second);
    if (least <= advice.advised && advice.advised <= most) return advice;
  }
  advice.has_safe_gap = false;
  advice.advised = stated < least ? Seconds(std::ceil(least.count())) : stated;
  return advice;
}

std::optional<TimeAdvice> advise_time_limit(const Problem& problem, const Candidates& candidates,
                                            const std::vector<Scorecard>& cards,
                                            std::vector<std::optional<Peak>> peaks,
                                            Listener& listener) {
  std::vector<ProgramTime> accepted;
  Seconds stated = problem.info.statement.time_limit;
  for (const Scorecard& card : cards) {
    if (card.kind != Scorecard::Kind::accepted) continue;
    stated = card.spec.time_limit.value_or(stated);
    accepted.push_back({card.name, card.longest,
                        std::ranges::count(card.on_tests, Verdict::time_limit) > 0,
                        allowance_of(problem, card)});
  }
  if (accepted.empty()) return std::nullopt;
  const Seconds needed = advise_time_limit(stated, accepted, {}).advised;
  std::vector<ProgramTime> slow;
  for (std::size_t f = 0; f < cards.size(); ++f) {
    if (!peaks[f]) continue;
    ProgramTime& run = slow.emplace_back(peaks[f].value().run);
    if (!run.is_a_least || greatest_limit_for(run) >= needed) continue;
    const Seconds budget =
        kOverrun * kSlowMargin * (needed * run.allowance.time_factor + run.allowance.extra_time);
    const Trial trial = Referee(problem, cards[f].spec, 1, listener, candidates.oracle())
                            .run(0, candidates.all()[peaks[f].value().place].input,
                                 {.budget = budget}, std::nullopt);
    run.is_a_least = trial.verdict() == Verdict::time_limit;
    run.time = run.is_a_least ? budget : trial.outcome.cpu;
  }
  listener.cancellation.throw_if_requested();
  return advise_time_limit(stated, accepted, slow);
}

}  // namespace sharkfuzz

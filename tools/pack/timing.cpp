#include "tools/pack/timing.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tools/engine/corpus_sources.h"
#include "tools/pack/climb.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kCasesWithoutGain = 48;
// A smaller rise in time may be noise.
constexpr double kLeastGain = 1.05;
// A run is stopped a little past the margin, so that it is surely past it.
constexpr double kOverrun = 1.05;

Allowance allowance_of(const Problem& problem, const Scorecard& card) {
  const Language* language = language_of(card.spec.name);
  const bool gets_more = language != nullptr && problem.info.statement.extra_time;
  return gets_more && !card.spec.time_limit ? language->allowance : Allowance{};
}

// The stated limit under which this program, with its allowance, gets `time`.
Seconds stated_for(const ProgramTime& program, Seconds time) {
  return (time - program.allowance.extra_time) / program.allowance.time_factor;
}
Seconds least_limit_for(const ProgramTime& accepted) {
  return stated_for(accepted, kAcceptedMargin * accepted.time);
}
Seconds greatest_limit_for(const ProgramTime& slow) {
  return stated_for(slow, slow.time / kSlowMargin);
}

// The candidates from `first` on that are near the greatest size, and the largest of each source.
// Those with an attack come first.
Places starting_points(const std::vector<Candidate>& all, std::size_t first) {
  std::map<std::string, std::size_t> largest;
  for (std::size_t c = first; c < all.size(); ++c) {
    if (!all[c].can_be_a_test()) continue;
    std::size_t& best = largest.try_emplace(all[c].pedigree.source, c).first->second;
    if (all[c].text.size() > all[best].text.size()) best = c;
  }
  Places places;
  for (std::size_t c = first; c < all.size(); ++c) {
    if (all[c].can_be_a_test() &&
        (all[c].bulk == Candidate::Bulk::near_greatest || largest[all[c].pedigree.source] == c))
      places.push_back(c);
  }
  std::ranges::stable_sort(places, std::greater(), [&](std::size_t c) {
    return std::tuple(all[c].bulk, all[c].families.has_an_attack(), all[c].text.size());
  });
  return places;
}

// Gives the starting points, and then cases like the slowest so far.
class SlowestSearch final : public CaseSource {
 public:
  SlowestSearch(const Scorecard& slow, Candidates& candidates, std::uint64_t seed)
      : slow_(slow),
        candidates_(candidates),
        referee_(problem_, slow.spec, candidates.pool().size(), candidates.listener(),
                 candidates.oracle()),
        budget_(kOverrun * kSlowMargin * referee_.target().limits.time),
        seed_(seed) {}

  std::optional<SlowestRun> run() {
    // The candidate that stopped the program last time is tried first, to spare it the others.
    std::string causes = referee_.target().fingerprint + std::to_string(budget_.count());
    for (const Candidate& each : candidates_.all()) causes += each.hash;
    const Memo::Key key = Memo::key_of({"slowest", causes});
    const std::size_t known = candidates_.all().size();
    if (const auto place = candidates_.memo().find_as<std::size_t>(key)) try_these({*place});
    if (!is_over_) {
      peak_.reset();
      try_these(starting_points(candidates_.all(), 0));
    }
    if (is_over_) candidates_.memo().keep_as(key, peak_.value().place.value());
    if (!peak_ || !peak_->place) {
      climb_on(candidates_, slow_.spec.name, seed_, durations::kCountedClimb);
      try_these(starting_points(candidates_.all(), known));
    }
    // Only this last part goes by the clock, and it adds a candidate only if that times out.
    starts_.clear();
    cases_without_gain_ = 0;
    if (peak_ && !peak_->place) search(kNoLimit, durations::kLongestClimb);
    return peak_;
  }

  std::optional<PlannedCase> next(std::uint64_t number) override {
    if (is_over_) return std::nullopt;
    if (starts_.empty())
      return cases_without_gain_ < kCasesWithoutGain ? slowest_.next(number) : std::nullopt;
    const std::size_t place = starts_[number];
    PlannedCase planned{[this, place] { return candidates_.input_of(place); }, {}, place};
    if (const std::optional<Derivation>& origin = candidates_.all()[place].pedigree.derivation)
      planned.provenance = {.profile = std::string(problem_.info.profiles[origin->profile].name),
                            .index = origin->index};
    return planned;
  }

  void observe(const PlannedCase& planned, const Feedback& feedback) override {
    if (is_over_ || !feedback.has_run()) return;
    ++cases_without_gain_;
    const bool was_stopped = feedback.trial.verdict() == Verdict::time_limit;
    const Seconds time = was_stopped ? budget_ : feedback.trial.outcome.cpu;
    if (peak_ && !was_stopped && time < kLeastGain * peak_->run.time + durations::kTimingNoise)
      return;
    // Of the cases that are over the limit but finish, the first is kept, whichever takes longer.
    std::optional<std::size_t> place = peak_ && !was_stopped ? peak_->place : std::nullopt;
    if (!place && time > referee_.target().limits.time) {
      place = starts_.empty() ? candidates_.add({feedback.input}, "a slow case of " + slow_.name)[0]
                              : planned.tag;
      if (!candidates_.all()[*place].can_be_a_test()) return;
    }
    corpus_.offer_time(feedback.input, planned.provenance, time);
    peak_ = {{slow_.name, time, was_stopped, allowance_of(problem_, slow_)}, place};
    cases_without_gain_ = 0;
    is_over_ = was_stopped;
  }

 private:
  void try_these(Places places) {
    starts_ = std::move(places);
    search(starts_.size(), durations::kLongestSearchForTests);
  }

  void search(std::uint64_t end, Seconds longest) {
    const auto show = [&](std::uint64_t cases) {
      referee_.listener().progress(
          phrase({"looking for the slowest case of {0}", "가장 느린 입력을 찾는 중: {0}"},
                 slow_.name),
          starts_.empty() ? -1
                          : static_cast<double>(cases) / static_cast<double>(starts_.size() + 1));
    };
    show(0);
    // Two cases run at a time at any --jobs, so that a seed gives one pack.
    run_cases(referee_, *this, {0, end, Deadline(longest), kNoLimit},
              {.options = {.abandon_if = [this] { return is_over_.load(); }, .budget = budget_},
               .checking = std::nullopt,
               .doubt = Doubt::none,
               .order = ResultOrder::in_step,
               .lag = 2},
              {.on_progress = show});
    referee_.listener().cancellation.throw_if_requested();
  }

  const Scorecard& slow_;
  Candidates& candidates_;
  const Problem& problem_ = candidates_.problem();
  Referee referee_;
  const Seconds budget_;
  const std::uint64_t seed_;
  Places starts_;
  Corpus corpus_{problem_};
  SlowestSource slowest_{problem_, corpus_, seed_};
  std::optional<SlowestRun> peak_;
  int cases_without_gain_ = 0;
  std::atomic<bool> is_over_ = false;
};

}  // namespace

std::optional<SlowestRun> climb_to_slowest(const Scorecard& slow, Candidates& candidates,
                                           std::uint64_t seed) {
  return SlowestSearch(slow, candidates, seed).run();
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

std::optional<TimeAdvice> advise_time_limit(const Candidates& candidates,
                                            const std::vector<Scorecard>& cards,
                                            const std::vector<std::optional<SlowestRun>>& peaks) {
  const Problem& problem = candidates.problem();
  Listener& listener = candidates.listener();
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
    if (!run.was_stopped || greatest_limit_for(run) >= needed) continue;
    const Seconds budget =
        kOverrun * kSlowMargin * (needed * run.allowance.time_factor + run.allowance.extra_time);
    const Trial trial = Referee(problem, cards[f].spec, 1, listener, candidates.oracle())
                            .run(0, candidates.input_of(peaks[f].value().place.value()),
                                 {.budget = budget}, std::nullopt);
    run.was_stopped = trial.verdict() == Verdict::time_limit;
    run.time = run.was_stopped ? budget : trial.outcome.cpu;
  }
  listener.cancellation.throw_if_requested();
  return advise_time_limit(stated, accepted, slow);
}

}  // namespace sharkfuzz

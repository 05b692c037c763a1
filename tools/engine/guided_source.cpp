#include "tools/engine/guided_source.h"

#include <algorithm>

#include "tools/engine/rare_cases.h"
#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

// Enough small cases for a program that is wrong nearly everywhere to fail on one.
constexpr std::uint64_t kOpening = 90;
// Of the cases that would get no answer, one in this many is still run, to see if it crashes.
constexpr std::uint64_t kOneUncheckedIn = 4;
constexpr std::size_t kMostStoredSeeds = 16;
constexpr Seconds kMostChargedForAWait{0.3};

PlannedCase mutated_case(const Problem& problem, Case parent, std::uint64_t seed,
                         std::uint64_t number) {
  return {[&problem, parent = std::move(parent), seed, number] {
            Rng rng(Rng::mix(~seed, number));
            return problem.inputs->mutate(parent, rng);
          },
          {Origin::mutated}};
}

// The cases of one profile, in their order.
class ProfileSource final : public CaseSource {
 public:
  ProfileSource(const Problem& problem, std::uint64_t seed, int profile)
      : schedule_(problem, {.seed = seed, .profile = profile}) {
    // Large profiles get few cases, so each starts at another recipe. The first starts at its first
    // recipe, which for `thousands` is its smallest.
    const std::vector<ProfileInfo>& profiles = problem.info.profiles;
    const auto is_large = [](const ProfileInfo& each) { return each.cost >= Cost::large; };
    if (is_large(profiles[profile]))
      next_ = std::count_if(profiles.begin(), profiles.begin() + profile, is_large);
  }

  std::optional<PlannedCase> next(std::uint64_t /*number*/) override {
    return scheduled_case(schedule_, next_++);
  }

 private:
  Schedule schedule_;
  std::uint64_t next_ = 0;
};

// Changed copies of the samples, and of the cases that gave a rare kind of answer.
class RareAnswerSource final : public CaseSource {
 public:
  RareAnswerSource(const Problem& problem, std::uint64_t seed) : problem_(problem), seed_(seed) {
    const TestSet& tests = *problem.tests;
    for (const Case& sample : tests.samples()) rare_.add_sample(sample);
    for (std::size_t test = 0; test < std::min(tests.small_count(), kMostStoredSeeds); ++test) {
      if (const std::optional<Case> input = tests.at(test)) rare_.add_sample(*input);
    }
  }

  std::optional<PlannedCase> next(std::uint64_t number) override {
    Rng rng(Rng::mix(seed_, number));
    std::optional<PlannedCase> fresh = while_empty_.next(number);
    const std::optional<Case> parent = rare_.pick(rng);
    return parent ? mutated_case(problem_, *parent, seed_, number) : fresh;
  }

  void observe(const PlannedCase& /*planned*/, const Feedback& feedback) override {
    if (feedback.trial.trust != Trust::none)
      rare_.offer(feedback.input, feedback.trial.expected, feedback.survey.met);
  }

 private:
  const Problem& problem_;
  std::uint64_t seed_;
  RareCases rare_{problem_};
  ProfileSource while_empty_{problem_, seed_, 0};
};

// Cases like the one on which the target was slowest.
class SlowestSource final : public CaseSource {
 public:
  SlowestSource(const Problem& problem, std::uint64_t seed) : problem_(problem), seed_(seed) {
    for (int profile = 0; profile < std::ssize(problem.info.profiles); ++profile)
      schedules_.emplace_back(problem, Plan{.seed = seed, .profile = profile});
  }

  std::optional<PlannedCase> next(std::uint64_t number) override {
    if (!slowest_.instance) return scheduled_case(schedules_[0], number);
    if (!origin_.profile || !problem_.inputs->is_large(slowest_))
      return mutated_case(problem_, slowest_, seed_, number);
    // One change does little to a large case, but its recipe may have slower ones.
    return scheduled_case(schedules_[problem_.profile_named(*origin_.profile)],
                          origin_.index.value() + kRecipes * (1 + number));
  }

  void observe(const PlannedCase& planned, const Feedback& feedback) override {
    if (feedback.trial.outcome.cpu <= most_time_) return;
    most_time_ = feedback.trial.outcome.cpu;
    slowest_ = feedback.input;
    origin_ = planned.provenance;
  }

 private:
  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Schedule> schedules_;
  Case slowest_;
  Provenance origin_;
  Seconds most_time_{};
};

std::vector<Lane> lanes_of(const Problem& problem, const Guidance& guidance) {
  std::vector<Lane> lanes;
  for (const ProfileInfo& profile : problem.info.profiles)
    lanes.push_back({.profile = static_cast<int>(lanes.size()), .cost = profile.cost});
  // The largest go first if not all will get a turn, or if they hold nothing up: a time-out takes
  // long to be sure of.
  if (guidance.cases ? *guidance.cases < 2 * lanes.size() : guidance.workers > 1)
    std::ranges::stable_sort(lanes, {},
                             [](const Lane& lane) { return lane.is_large() ? -lane.profile : 0; });
  if (!problem.info.can_change_inputs()) return lanes;
  lanes.push_back({.source = Lane::Source::rare_cases});
  if (!guidance.cases) lanes.push_back({.source = Lane::Source::slowest_case, .cost = Cost::large});
  return lanes;
}

std::unique_ptr<CaseSource> source_of(const Lane& lane, const Problem& problem,
                                      std::uint64_t seed) {
  if (lane.source == Lane::Source::profile)
    return std::make_unique<ProfileSource>(problem, seed, lane.profile);
  if (lane.source == Lane::Source::rare_cases)
    return std::make_unique<RareAnswerSource>(problem, seed);
  return std::make_unique<SlowestSource>(problem, seed);
}

}  // namespace

GuidedSource::GuidedSource(const Problem& problem, Oracle& oracle, const Guidance& guidance)
    : problem_(problem),
      oracle_(oracle),
      guidance_(guidance),
      lanes_(lanes_of(problem, guidance),
             std::min(kOpening, guidance.cases.value_or(kNoLimit) / 3)) {
  for (std::size_t lane = 0; lane < lanes_.size(); ++lane)
    sources_.push_back(source_of(lanes_[lane], problem, guidance.seed));
}

bool GuidedSource::insists_on(std::uint64_t /*number*/) const {
  return !has_run_one_ || (guidance_.tries_every_profile && lanes_.has_untried_profile());
}

std::optional<PlannedCase> GuidedSource::next(std::uint64_t number) {
  // Half of the workers stay with the small cases, whatever a large one takes.
  const std::optional<std::size_t> lane =
      lanes_.take(!goes_by_the_clock() || 2 * large_in_hand_ < guidance_.workers);
  if (!lane) return std::nullopt;
  large_in_hand_ += lanes_[*lane].is_large() ? 1 : 0;
  PlannedCase planned = sources_[*lane]->next(number).value();
  planned.tag = *lane;
  if (!goes_by_the_clock() || problem_.info.has_fast || lanes_[*lane].taken % kOneUncheckedIn == 1)
    return planned;
  planned.make = [this, make = std::move(planned.make)] {
    const std::optional<Case> input = make();
    const bool is_in_vain =
        input && !problem_.inputs->is_large(*input) && oracle_.is_beyond_reach(*input);
    return is_in_vain ? std::nullopt : input;
  };
  return planned;
}

void GuidedSource::observe(const PlannedCase& planned, const Feedback& feedback) {
  const Trial& trial = feedback.trial;
  large_in_hand_ -= lanes_[planned.tag].is_large() ? 1 : 0;
  // The wait for a case that got no answer is mostly what it costs to learn the reference's reach,
  // so its lane is not charged all of that.
  const bool is_telling = !feedback.has_run() || (!trial.failed() && trial.trust != Trust::none);
  if (goes_by_the_clock())
    lanes_.settle(planned.tag,
                  is_telling ? feedback.took : std::min(feedback.took, kMostChargedForAWait));
  if (!feedback.has_run()) return;
  has_run_one_ = true;
  if (trial.verdict() == Verdict::time_limit) lanes_.close_from(planned.tag);
  if (trial.stops_a_search()) return;
  for (const std::unique_ptr<CaseSource>& source : sources_) source->observe(planned, feedback);
}

}  // namespace sharkfuzz

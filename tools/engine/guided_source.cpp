#include "tools/engine/guided_source.h"

#include <algorithm>
#include <utility>

#include "tools/engine/corpus_sources.h"
#include "tools/engine/feedback_sources.h"
#include "tools/engine/sources.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// Enough small cases for a program that is wrong nearly everywhere to fail on one.
constexpr std::uint64_t kOpening = 90;
// Of the cases that would get no answer, one in this many is still run, to see if it crashes. The
// others are made lighter.
constexpr std::uint64_t kOneUncheckedIn = 4;
// A search for a number of cases ends early if this many in a row are repeats.
constexpr std::uint64_t kMostRepeatsInARow = 300;

// The cases of one profile, in their order.
class ProfileSource final : public CaseSource {
 public:
  ProfileSource(const Problem& problem, std::uint64_t seed, int profile)
      : schedule_(problem, {.seed = seed, .profile = profile}) {
    // Large profiles get few cases, so each starts at a different recipe. The first of them starts
    // at recipe 0, which is the smallest recipe of `thousands`. So do the hard profiles, whose
    // likeliest families come first.
    const std::vector<ProfileInfo>& profiles = problem.info.profiles;
    const auto is_large = [](const ProfileInfo& each) { return each.cost >= Cost::large; };
    if (is_large(profiles[profile]) && !profiles[profile].is_hard)
      next_ = std::count_if(profiles.begin(), profiles.begin() + profile, is_large);
  }

  std::optional<PlannedCase> next(std::uint64_t /*number*/) override {
    return scheduled_case(schedule_, next_++);
  }

 private:
  Schedule schedule_;
  std::uint64_t next_ = 0;
};

std::vector<Lane> lanes_of(const Problem& problem, const Guidance& guidance) {
  std::vector<Lane> lanes;
  for (const ProfileInfo& profile : problem.info.profiles)
    lanes.push_back({.profile = static_cast<int>(lanes.size()),
                     .cost = profile.cost,
                     .weight = profile.weight});
  // A time-out takes long to confirm, so the largest profiles go first if other workers can run
  // beside them. They also go first if there are too few cases for every lane to get a turn.
  if (guidance.cases ? *guidance.cases < 2 * lanes.size() : guidance.workers > 1)
    std::ranges::stable_sort(lanes, {},
                             [](const Lane& lane) { return lane.is_large() ? -lane.profile : 0; });
  if (!problem.info.can_change_inputs()) return lanes;
  lanes.push_back({.source = Lane::Source::rare_cases});
  if (!guidance.cases) lanes.push_back({.source = Lane::Source::slowest_case, .cost = Cost::huge});
  lanes.push_back({.source = Lane::Source::aimed});
  lanes.push_back({.source = Lane::Source::growing, .cost = Cost::large, .weight = 2});
  return lanes;
}

std::unique_ptr<CaseSource> source_of(const Lane& lane, const Problem& problem, Corpus& corpus,
                                      const Guidance& guidance) {
  const std::uint64_t seed = guidance.seed;
  if (lane.source == Lane::Source::aimed)
    return std::make_unique<AimedSource>(problem, corpus, guidance.constants, seed);
  if (lane.source == Lane::Source::growing)
    return std::make_unique<GrowingSource>(problem, corpus, seed);
  if (lane.source == Lane::Source::profile)
    return std::make_unique<ProfileSource>(problem, seed, lane.profile);
  if (lane.source == Lane::Source::rare_cases)
    return std::make_unique<RareAnswerSource>(problem, corpus, seed);
  return std::make_unique<SlowestSource>(problem, corpus, seed);
}

}  // namespace

GuidedSource::GuidedSource(const Problem& problem, Oracle& oracle, const Guidance& guidance)
    : problem_(problem),
      oracle_(oracle),
      guidance_(guidance),
      lanes_(lanes_of(problem, guidance),
             std::min(kOpening, guidance.cases.value_or(kNoLimit) / 3)) {
  corpus_.add_tests();
  for (std::size_t lane = 0; lane < lanes_.size(); ++lane)
    sources_.push_back(source_of(lanes_[lane], problem, corpus_, guidance));
}

bool GuidedSource::insists_on(std::uint64_t /*number*/) const {
  return !has_run_one_ || (guidance_.tries_every_profile && lanes_.has_untried_profile());
}

std::optional<PlannedCase> GuidedSource::next(std::uint64_t number) {
  if (domain_ && (!goes_by_the_clock() || spent_on_domain_ < durations::kOpeningOfADomain ||
                  number % 2 == 0 || listed_ == domain_->info.cases))
    return next_of_domain(number);
  if (!goes_by_the_clock() && repeats_in_a_row_ >= kMostRepeatsInARow) return std::nullopt;
  const std::optional<std::size_t> lane = lanes_.take(may_take_a_large_case());
  if (!lane) return std::nullopt;
  large_in_hand_ += lanes_[*lane].is_large() ? 1 : 0;
  // Until the corpus has something to offer, the smallest profile fills in.
  std::optional<PlannedCase> offered = sources_[*lane]->next(number);
  PlannedCase planned = offered ? std::move(*offered) : scheduled_case(smallest_, number);
  planned.tag = *lane;
  if (!goes_by_the_clock() || problem_.info.has_fast || lanes_[*lane].taken % kOneUncheckedIn == 1)
    return planned;
  planned.adapt = [this, number](const Case& input) {
    const bool is_in_vain = !problem_.inputs->is_large(input) && oracle_.is_beyond_reach(input);
    return is_in_vain ? oracle_.brought_within_reach(input, Rng(number).next()) : input;
  };
  return planned;
}

// Half of the workers stay with the small cases, whatever a large one takes. And large cases that
// get no answer are kept to a quarter of all, however quick they are.
bool GuidedSource::may_take_a_large_case() const {
  constexpr std::uint64_t kFirstUnchecked = 100;
  if (!goes_by_the_clock()) return true;
  if (guidance_.workers == 1 && lanes_.are_large_cases_starving_the_rest()) return false;
  return 2 * large_in_hand_ < guidance_.workers &&
         large_unchecked_ < std::max(kFirstUnchecked, runs_ / 4);
}

// These cases have no lane. Their tag is their place in the list, counted on from the last lane.
std::optional<PlannedCase> GuidedSource::next_of_domain(std::uint64_t number) {
  const World<Case>& domain = domain_.value();
  // A search for a number of cases goes on from the first number that has no result.
  std::uint64_t place = number;
  if (!abandoned_.empty())
    place = abandoned_.extract(abandoned_.begin()).value();
  else if (goes_by_the_clock())
    place = std::exchange(listed_, std::min(listed_ + 1, domain.info.cases));
  if (place >= domain.info.cases) return std::nullopt;
  const auto make = [at = domain.at, place] {
    const Case input = at(place);
    return input.instance ? std::optional(input) : std::nullopt;
  };
  return PlannedCase{.make = make, .tag = lanes_.size() + place};
}

void GuidedSource::observe_in_domain(const PlannedCase& planned, const Feedback& feedback) {
  if (feedback.input.instance && !feedback.has_run()) {
    abandoned_.insert(planned.tag - lanes_.size());
    return;
  }
  ++observed_;
  valid_ += feedback.has_run() || feedback.is_repeat ? 1 : 0;
  spent_on_domain_ += feedback.took;
  // The rest of the domain is heavier still, so the lanes take over and look for a wrong answer.
  if (feedback.trial.verdict() == Verdict::time_limit) domain_.reset();
  corpus_.observe(planned, feedback);
}

std::optional<std::uint64_t> GuidedSource::size_of_domain() const {
  return domain_ && observed_ == domain_->info.cases ? std::optional(valid_) : std::nullopt;
}

void GuidedSource::observe(const PlannedCase& planned, const Feedback& feedback) {
  const Trial& trial = feedback.trial;
  repeats_in_a_row_ = feedback.is_repeat ? repeats_in_a_row_ + 1 : 0;
  has_run_one_ = has_run_one_ || feedback.has_run() || feedback.is_repeat;
  if (planned.tag >= lanes_.size()) return observe_in_domain(planned, feedback);
  if (feedback.is_repeat) lanes_.note_repeat(planned.tag);
  large_in_hand_ -= lanes_[planned.tag].is_large() ? 1 : 0;
  // Waiting in vain for an answer mostly teaches the oracle which inputs are too heavy, so the lane
  // is not charged all of that time.
  const bool is_telling = !feedback.has_run() || (!trial.failed() && trial.trust != Trust::none);
  // A repeat keeps the usual charge, or a lane that has run dry would take all the turns.
  if (goes_by_the_clock() && !feedback.is_repeat)
    lanes_.settle(planned.tag, is_telling
                                   ? feedback.took
                                   : std::min(feedback.took, durations::kMostChargedForAWait));
  if (!feedback.has_run()) return;
  ++runs_;
  if (!feedback.behaviour.is_empty() || runs_ >= kFirstWatchedCase) lanes_.open_to_feedback();
  large_unchecked_ += lanes_[planned.tag].is_large() && trial.trust == Trust::none ? 1 : 0;
  if (trial.verdict() == Verdict::time_limit) lanes_.note_time_out(planned.tag);
  corpus_.observe(planned, feedback);
}

}  // namespace sharkfuzz

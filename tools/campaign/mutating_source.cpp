#include "tools/campaign/mutating_source.h"

#include <limits>

#include "tools/search/coverage.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kClimbSteps = 16;
// The tags of a mutation of a case with a rare answer, of an aimed one and of a grown pattern. Any
// other is an index into Corpus::bests().
constexpr std::size_t kRareParent = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kAimed = kRareParent - 1;
constexpr std::size_t kGrown = kRareParent - 2;

}  // namespace

MutatingSource::MutatingSource(const Problem& problem, Corpus& corpus,
                               std::vector<long long> constants, std::uint64_t seed,
                               Cancellation cancellation)
    : problem_(problem),
      corpus_(corpus),
      seed_(seed),
      cancellation_(std::move(cancellation)),
      aimed_(problem, corpus, std::move(constants), seed),
      spent_(corpus.bests().size()) {}

// Aimed mutations get as much time as all the rest, and grown patterns a third of that.
std::optional<PlannedCase> MutatingSource::next_of_frontier(std::uint64_t number) {
  if (!spent_with_probes_) return std::nullopt;
  const auto [aimed, grown, rest] = *spent_with_probes_;
  std::optional<PlannedCase> planned = 3 * grown < rest ? growing_.next(number) : std::nullopt;
  const std::size_t tag = planned ? kGrown : kAimed;
  if (!planned && aimed < rest) planned = aimed_.next(number);
  if (planned) planned->tag = tag;
  return planned;
}

std::optional<PlannedCase> MutatingSource::next(std::uint64_t number) {
  number = Rng::mix(salt_, number);
  if (std::optional<PlannedCase> planned = next_of_frontier(number)) return planned;
  const bool is_rare_due = problem_.effort.seeks_rare_answers && rare_lead_ <= Seconds(0);
  if (std::optional<PlannedCase> rare = is_rare_due ? rare_.next(number) : std::nullopt) {
    rare->tag = kRareParent;
    return rare;
  }
  // The case that has had the least time is next, so that huge inputs do not crowd out the rest.
  const std::vector<Corpus::Best>& bests = corpus_.bests();
  const auto time_spent = [&](const Corpus::Best& each) {
    return each.input.instance ? spent_[&each - bests.data()] : Seconds::max();
  };
  const std::size_t place = std::ranges::min_element(bests, {}, time_spent) - bests.begin();
  if (!bests[place].input.instance) return std::nullopt;
  // The real time is charged after the run. This small charge sends other workers to other cases.
  spent_[place] += durations::kTurnCharge;
  std::optional<PlannedCase> planned = case_from(bests[place], number);
  planned.value().tag = place;
  return planned;
}

std::optional<PlannedCase> MutatingSource::case_from(const Corpus::Best& best,
                                                     std::uint64_t number) {
  if (best.kind == Corpus::Best::Kind::slowest) return slowest_.next(number);
  PlannedCase planned = mutated_case(problem_, best.input, seed_, number);
  if (best.kind == Corpus::Best::Kind::event) return planned;
  planned.make = [this, best, number, mutate = std::move(planned.make)] {
    Rng rng(number);
    const Case higher =
        climb(problem_, best.input, best.situation, kClimbSteps, rng, cancellation_);
    return higher.instance != best.input.instance ? higher : mutate();
  };
  return planned;
}

void MutatingSource::observe(const PlannedCase& planned, const Feedback& feedback) {
  if (!spent_with_probes_ && !feedback.behaviour.is_empty()) spent_with_probes_ = Spent{};
  if (spent_with_probes_) {
    auto& [aimed, grown, rest] = *spent_with_probes_;
    (planned.tag == kAimed ? aimed : planned.tag == kGrown ? grown : rest) += feedback.took;
  }
  if (!feedback.has_run() || planned.tag == kAimed || planned.tag == kGrown) return;
  // Rare answers get two thirds of the time. A share of the turns would starve them, since the best
  // cases are often large.
  const bool is_rare = planned.tag == kRareParent;
  rare_lead_ += is_rare ? feedback.took : -2 * feedback.took;
  if (is_rare) return;
  // Records gain most from more time, so they are charged only an eighth of it.
  const bool is_record = corpus_.bests()[planned.tag].kind == Corpus::Best::Kind::record;
  spent_[planned.tag] += is_record ? feedback.took / 8 : feedback.took;
}

}  // namespace sharkfuzz

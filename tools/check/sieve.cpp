#include "tools/check/sieve.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostFailingObstacles = 60;
constexpr std::size_t kMostPassingObstacles = 100;
// The cases are put in order of their kills again after this many edits.
constexpr std::size_t kEditsInARound = 200;

}  // namespace

Sieve::Sieve(Referee& referee, const std::vector<Neighbour>& neighbours, Cancellation cancellation)
    : referee_(referee), cancellation_(std::move(cancellation)) {
  std::vector<const Neighbour*> failing;
  std::vector<const Neighbour*> passing;
  for (const Neighbour& each : neighbours)
    (each.trial.failed() ? failing : passing).push_back(&each);
  if (!passing.empty()) usual_time_ = passing[passing.size() / 2]->trial.outcome.cpu;
  // Failing and passing cases alternate, and each kind is sampled evenly from its list.
  for (std::size_t i = 0; i < kMostPassingObstacles; ++i) {
    for (const auto& [list, most] :
         {std::pair(&failing, kMostFailingObstacles), {&passing, kMostPassingObstacles}}) {
      if (i >= std::min(list->size(), most)) continue;
      const Neighbour& each = *(*list)[i * list->size() / std::min(list->size(), most)];
      obstacles_.push_back(obstacle_of(each.input, each.trial));
    }
  }
}

Sieve::Obstacle Sieve::obstacle_of(const Case& input, const Trial& trial) const {
  const Target& target = referee_.target();
  const Outcome& outcome = trial.outcome;
  const bool ran_on =
      outcome.verdict != Verdict::passed && outcome.verdict != Verdict::runtime_error;
  const Seconds own =
      ran_on ? Seconds(0) : outcome.cpu - (outcome.warm ? Seconds(0) : target.start_up);
  return {input, referee_.problem().inputs->write(input), trial.expected,
          variant_limit(target, std::max(own, usual_time_))};
}

const Variants& Sieve::start(Variants variants) {
  runners_.clear();
  runners_.resize(referee_.pool().size());
  variants_ = std::move(variants);
  next_ = 0;
  return variants_;
}

void Sieve::add(const Case& input, const Trial& trial) {
  if (trial.trust == Trust::none || referee_.problem().inputs->is_large(input)) return;
  obstacles_.insert(obstacles_.begin() + 1, obstacle_of(input, trial));
  obstacles_[1].kills = obstacles_[0].kills;
}

std::optional<std::size_t> Sieve::first_failure(int worker, std::size_t edit) {
  if (!runners_[worker]) runners_[worker] = std::make_unique<VariantRunner>(variants_);
  const Deadline enough(durations::kSiftingAnEdit);
  for (std::size_t place = 0; place < obstacles_.size() && !enough.passed(); ++place) {
    const Obstacle& obstacle = obstacles_[place];
    const Outcome outcome =
        runners_[worker]->run(edit, obstacle.text, obstacle.limit, cancellation_);
    if (!is_right(referee_.problem(), obstacle.input, obstacle.expected, outcome)) return place;
  }
  return std::nullopt;
}

std::optional<SourceEdit> Sieve::next() {
  while (next_ < variants_.edits.size() && !cancellation_.requested()) {
    const std::size_t first = next_;
    const std::size_t count = std::min(kEditsInARound, variants_.edits.size() - first);
    std::atomic<std::size_t> survivor = count;
    std::vector<bool> has_failed(count);
    const std::size_t discarded_before = discarded_;
    std::mutex mutex;
    referee_.pool().for_each(count, [&](int worker, std::size_t i) {
      if (i > survivor || cancellation_.requested()) return;
      const std::optional<std::size_t> failure = first_failure(worker, first + i);
      const std::lock_guard lock(mutex);
      if (!failure) {
        survivor = std::min(survivor.load(), i);
      } else if (!cancellation_.requested()) {
        ++obstacles_[*failure].kills;
        has_failed[i] = true;
        ++discarded_;
      }
    });
    // The edits after a survivor come up again in the next round.
    discarded_ = discarded_before +
                 std::count(has_failed.begin(),
                            has_failed.begin() + static_cast<std::ptrdiff_t>(survivor), true);
    std::ranges::stable_sort(obstacles_, std::greater(), &Obstacle::kills);
    next_ = first + std::min(survivor + 1, count);
    if (survivor < count) return variants_.edits[first + survivor];
  }
  return std::nullopt;
}

}  // namespace sharkfuzz

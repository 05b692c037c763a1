#include "tools/folder/promise_check.h"

#include <algorithm>
#include <regex>

#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kMostFastTrials = 16;
constexpr std::size_t kMostDecided = 1'000'000;
constexpr std::size_t kLongestExitCall = 24;

}  // namespace

PromiseCheck::Mention PromiseCheck::mention_in(const Path& file) {
  if (!is_regular_file(file)) return Mention::none;
  const std::string source = std::string(kLongestExitCall, ' ') + read_file(file) + " ";
  const std::string status = std::to_string(kInvalidInputStatus);
  const std::regex as_number(R"([^\w.])" + status + R"(\W$)");
  const std::regex in_exit(R"((exit|exitcode|exitprocess|exitwith|quit|halt)[\s(=]+\d+[\s);]$)",
                           std::regex::icase);
  const std::regex in_return(R"(return[\s(]+\d+[);]$)");
  const std::size_t main = source.rfind("main(");
  Mention mention = Mention::none;
  for (std::size_t at = 0; (at = source.find(status, at + 1)) != std::string::npos;) {
    const std::string text =
        source.substr(at - kLongestExitCall, kLongestExitCall + status.size() + 1);
    if (!std::regex_search(text, as_number)) continue;
    if (std::regex_search(text, in_exit) || (at > main && std::regex_search(text, in_return)))
      return Mention::exit;
    mention = Mention::number;
  }
  return mention;
}

PromiseCheck::PromiseCheck(const Problem& problem, const NaiveSolver& reference,
                           const OwnSolver* fast, Cancellation cancellation)
    : problem_(problem),
      reference_(reference),
      fast_(fast),
      cancellation_(std::move(cancellation)),
      mention_(mention_in(reference.solver().program().file())),
      longest_(
          std::max<Seconds>(durations::kLeastOracleLimit, 2 * problem.info.statement.time_limit)) {}

PromiseCheck::Result PromiseCheck::ask(const Case& input, Patience patience) const {
  const std::size_t hash = std::hash<std::string>()(problem_.inputs->write(input));
  std::unique_lock lock(mutex_);
  if (const auto known = decided_.find(hash); known != decided_.end())
    return known->second ? Result::kept : Result::broken;
  const bool tries_fast = fast_ != nullptr && fast_trials_ < kMostFastTrials;
  lock.unlock();

  Result result = ask_reference(input, patience);
  const bool is_a_trial = tries_fast && result == Result::broken;
  const Result by_fast = is_a_trial || (fast_ != nullptr && result == Result::undecided)
                             ? ask_fast(input)
                             : Result::undecided;
  lock.lock();
  fast_trials_ += is_a_trial ? 1 : 0;
  fast_agreements_ += is_a_trial && by_fast == Result::broken ? 1 : 0;
  if (result == Result::undecided &&
      (by_fast == Result::broken || (fast_trials_ > 0 && fast_agreements_ == fast_trials_)))
    result = by_fast;
  if (result != Result::undecided && decided_.size() < kMostDecided)
    decided_.emplace(hash, result == Result::kept);
  return result;
}

PromiseCheck::Result PromiseCheck::ask_reference(const Case& input, Patience patience) const {
  const Load load = problem_.inputs->load_of(input);
  reference_.solver().program().built();
  if (reference_.could_wrap(input)) return Result::undecided;
  std::unique_lock lock(mutex_);
  const std::optional<Seconds> budget = reach_.budget_for(load, patience);
  lock.unlock();
  if (!budget) return Result::undecided;
  const Stopwatch watch;
  const std::optional<Solution> solution = reference_.solver().run(input, {*budget, cancellation_});
  lock.lock();
  if (!solution) {
    reach_.note_time_out(load, *budget, watch.elapsed());
    return Result::undecided;
  }
  // A reference may find a broken promise long before it could have found an answer.
  if (solution->declares_invalid) return Result::broken;
  if (solution->ending == Ending::answered) reach_.note_answer(load, watch.elapsed());
  // A crash on a light input is the reference's own fault, which the search is to report.
  return solution->ending == Ending::answered || !is_heavy(problem_.inputs->size(input))
             ? Result::kept
             : Result::undecided;
}

PromiseCheck::Result PromiseCheck::ask_fast(const Case& input) const {
  const std::optional<Solution> solution = fast_->run(input, {2 * longest_, cancellation_});
  if (!solution) return Result::undecided;
  return solution->declares_invalid ? Result::broken : Result::kept;
}

}  // namespace sharkfuzz

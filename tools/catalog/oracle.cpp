#include "tools/catalog/oracle.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/sha256.h"
#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

constexpr int kMostRepeats = 8;
constexpr Seconds kRepeatingTime{0.1};
constexpr std::size_t kQuotedAnswerBytes = 200;
constexpr std::size_t kQuotedInputBytes = 4096;

std::string start_of(std::string_view text, std::size_t bytes) {
  text = trimmed_end(text);
  return std::string(text.substr(0, bytes)) + (text.size() > bytes ? "..." : "");
}

std::size_t bytes_of_entry(const std::optional<std::string>& text) {
  constexpr std::size_t kKeysAndNodes = 320;
  return kKeysAndNodes + (text ? text->size() : 0);
}

}  // namespace

OwnFault fault_of(const Problem& problem, const std::string& cause,
                  std::optional<std::string_view> input) {
  return OwnFault(
      fmt::format("the problem {} is at fault, and not the target: {}{}", problem.name(), cause,
                  input ? "\nThe input is:\n" + start_of(*input, kQuotedInputBytes) : ""));
}

std::string quoted_answer(std::string_view text) {
  return "'" + start_of(text, kQuotedAnswerBytes) + "'";
}

std::string_view hint_on_encodings(std::string_view stored, std::string_view solved) {
  if (is_utf8(stored) == is_utf8(solved)) return "";
  return is_utf8(solved) ? ". The answer's file is not UTF-8, and may be CP949: save it as UTF-8"
                         : ". The solver's output is not UTF-8, and may be CP949: save its source "
                           "as UTF-8";
}

ProblemFault::ProblemFault(const Problem& of, Case on, std::string program,
                           const std::string& what_happened)
    : OwnFault(of.info.solvers_may_fail
                   ? fault_of(of, what_happened, of.write(on))
                   : OwnFault(fmt::format(
                         "sharkfuzz is at fault on {}: {}. Please report this input:\n{}",
                         of.name(), what_happened, of.write(on)))),
      problem(&of),
      input(std::move(on)),
      culprit(std::move(program)),
      cause(what_happened) {}

Oracle::Oracle(const Problem& problem, Cancellation cancellation, OracleLimits limits)
    : problem_(problem),
      cancellation_(std::move(cancellation)),
      longest_(limits.budget.value_or(
          std::max<Seconds>(Seconds(4), 2 * problem.info.statement.time_limit))),
      most_cached_bytes_(limits.cache_bytes) {}

TrustedAnswer Oracle::answer(const Case& input, const Question& question) {
  if (problem_.info.is_imported()) {
    std::optional<std::string> stated = problem_.stated_answer(input);
    return stated ? upheld(std::move(*stated), input, question) : from_solvers(input, question);
  }
  TrustedAnswer answer = from_solvers(input, question);
  if (answer.solver) return answer;
  std::optional<std::string> stated = problem_.stated_answer(input);
  return stated ? TrustedAnswer{std::move(*stated), kReference} : answer;
}

TrustedAnswer Oracle::from_solvers(const Case& input, const Question& question) {
  if (question.tested == kFast || !problem_.info.has_fast) return ask(kReference, input, question);
  const bool fast_is_enough = question.tested == kReference ||
                              question.patience == Patience::steady ||
                              problem_.info.is_imported() || !problem_.info.solvers_may_fail;
  return fast_is_enough ? ask(kFast, input, question) : compare(input, question);
}

// A package's stored answer stands even where its right solution is too slow or crashes. Only
// another answer from that solution puts it in doubt.
TrustedAnswer Oracle::upheld(std::string stated, const Case& input, const Question& question) {
  TrustedAnswer solved;
  try {
    solved = from_solvers(input, question);
  } catch (const ProblemFault&) {
    return {std::move(stated), kReference};
  }
  if (!solved.solver || trimmed_end(stated) == trimmed_end(solved.text) ||
      problem_.accepts(input, stated, solved.text))
    return {std::move(stated), kReference};
  throw fault_of(problem_,
                 fmt::format("one of its tests has the answer {}, but {} gives {}{}",
                             quoted_answer(stated), problem_.describe(*solved.solver),
                             quoted_answer(solved.text), hint_on_encodings(stated, solved.text)),
                 problem_.write(input));
}

TrustedAnswer Oracle::confirm(const Case& input) {
  return compare(input, {.patience = Patience::patient});
}

TrustedAnswer Oracle::compare(const Case& input, const Question& question) {
  TrustedAnswer reference = ask(kReference, input, question);
  if (!problem_.info.has_fast) return reference;
  TrustedAnswer fast = ask(kFast, input, question);
  if (!reference.solver) return fast;
  if (!fast.solver || problem_.accepts(input, reference.text, fast.text)) return reference;
  throw ProblemFault(problem_, input, "",
                     fmt::format("its solvers disagree, since {} gives {} and {} gives {}{}",
                                 problem_.describe(kReference), quoted_answer(reference.text),
                                 problem_.describe(kFast), quoted_answer(fast.text),
                                 problem_.info.home && !problem_.info.has_checker()
                                     ? ". If both are right, the folder needs a checker"
                                     : ""));
}

void Oracle::repeat(const Case& input, const TrustedAnswer& answer) {
  if (!problem_.info.solvers_may_fail || !answer.solver) return;
  const Stopwatch watch;
  for (int runs = 0; runs < kMostRepeats && (runs == 0 || watch.elapsed() < kRepeatingTime);
       ++runs) {
    const std::optional<Solution> again =
        run(*answer.solver, input, {longest_, cancellation_, true});
    if (!again || problem_.accepts(input, answer.text, again->output)) continue;
    const std::string name = problem_.describe(*answer.solver);
    throw ProblemFault(problem_, input, name,
                       fmt::format("{} gives {} on one run and {} on another", name,
                                   quoted_answer(answer.text), quoted_answer(again->output)));
  }
}

bool Oracle::is_beyond_reach(const Case& input) {
  const Load load = problem_.load_of(input);
  const std::lock_guard lock(mutex_);
  return reference_reach_.least_time_for(load) > Seconds(0);
}

TrustedAnswer Oracle::ask(Solver solver, const Case& input, const Question& question) {
  if (!problem_.info.solvers_may_fail) return {problem_.solve(solver, input).output, solver};
  std::optional<std::string> text = ask_within_budget(solver, input, question);
  return text ? TrustedAnswer{std::move(*text), solver} : TrustedAnswer{};
}

std::optional<Solution> Oracle::run(Solver solver, const Case& input, const Attempt& attempt) {
  std::optional<Solution> solution = problem_.attempt(solver, input, attempt);
  if (!solution || solution->ending == Ending::looped) return std::nullopt;
  if (solution->ending == Ending::answered) return solution;
  const std::string name = problem_.describe(solver);
  throw ProblemFault(problem_, input, name, fmt::format("{} crashed: {}", name, solution->output));
}

std::optional<std::string> Oracle::ask_within_budget(Solver solver, const Case& input,
                                                     const Question& question) {
  const std::string key = problem_.name_of(solver) + sha256(problem_.write(input));
  const Load load = problem_.load_of(input);
  Reach& reach = solver == kFast ? fast_reach_ : reference_reach_;
  std::unique_lock lock(mutex_);
  const auto known = cache_.find(key);
  if (known != cache_.end() && known->second.text) return known->second.text;
  // An accepted solution is quick on any input that is worth having.
  const bool is_imported = problem_.info.is_imported();
  const Patience patience = solver == kFast && !is_imported ? Patience::patient : question.patience;
  const bool has_other = problem_.info.has_fast && question.tested != kFast && !is_imported;
  const std::optional<Seconds> budget = reach.budget_for(
      load, patience, has_other ? Reach::Need::second_opinion : Reach::Need::answer);
  if (!budget || (known != cache_.end() && *budget < 2 * known->second.waited)) return std::nullopt;

  lock.unlock();
  // Another thread may learn meanwhile that this wait is in vain.
  bool is_given_up = false;
  const auto is_in_vain = [&] {
    const std::lock_guard looking(mutex_);
    return is_given_up = is_given_up || reach.least_time_for(load) >= *budget;
  };
  const Attempt attempt{*budget, cancellation_.or_when(question.abandon_if).or_when(is_in_vain)};
  const Stopwatch watch;
  std::optional<Solution> solution = run(solver, input, attempt);
  if (!solution && attempt.cancellation.requested()) return std::nullopt;

  lock.lock();
  solution ? reach.note_answer(load, watch.elapsed())
           : reach.note_time_out(load, *budget, watch.elapsed());
  std::optional<std::string> text =
      solution ? std::optional(std::move(solution->output)) : std::nullopt;
  remember(key, {text, *budget});
  return text;
}

void Oracle::remember(const std::string& key, const Entry& entry) {
  const auto [place, is_new] = cache_.try_emplace(key);
  if (place->second.text) return;
  if (is_new) oldest_first_.push_back(key);
  cached_bytes_ += bytes_of_entry(entry.text) - (is_new ? 0 : bytes_of_entry(std::nullopt));
  place->second = entry;
  for (; cached_bytes_ > most_cached_bytes_; oldest_first_.pop_front())
    cached_bytes_ -= bytes_of_entry(cache_.extract(oldest_first_.front()).mapped().text);
}

}  // namespace sharkfuzz

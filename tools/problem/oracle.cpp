#include "tools/problem/oracle.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "core/sha256.h"
#include "core/text.h"
#include "tools/problem/answer_cache.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kMostRepeats = 8;

// With no solver, the only answers are the stored ones, and what stands for one before a checker.
class AbsentOracle final : public Oracle {
 public:
  explicit AbsentOracle(const Problem& problem) : Oracle(problem) {}

 private:
  TrustedAnswer find_answer(const Case& input, const Question& question) override {
    return ask(kReference, input, question);
  }
  TrustedAnswer ask(Solver solver, const Case& input, const Question& /*question*/) override {
    std::optional<Solution> solution =
        problem_.solvers->attempt(solver, input, {durations::kWithoutLimit});
    return solution ? TrustedAnswer{std::move(solution->output), solver} : TrustedAnswer{};
  }
};

class ExactOracle final : public Oracle {
 public:
  explicit ExactOracle(const Problem& problem) : Oracle(problem) {}

  bool is_instant() const override { return true; }

 private:
  TrustedAnswer find_answer(const Case& input, const Question& question) override {
    return ask_quickest(input, question);
  }
  TrustedAnswer ask(Solver solver, const Case& input, const Question& /*question*/) override {
    return {problem_.solvers->solve(solver, input).output, solver};
  }
};

// The base of the oracles whose solvers are programs. Each run gets a budget, its answer is cached,
// and a size that was too much for a solver is not waited for again.
class ProgramOracle : public Oracle {
 public:
  ProgramOracle(const Problem& problem, Cancellation cancellation, const OracleLimits& limits)
      : Oracle(problem),
        cancellation_(std::move(cancellation)),
        longest_(limits.budget.value_or(std::max<Seconds>(durations::kLeastOracleLimit,
                                                          2 * problem.info.statement.time_limit))),
        cache_(limits.cache_bytes) {}

  void repeat(const Case& input, const TrustedAnswer& answer) override {
    if (!answer.solver) return;
    const Stopwatch watch;
    for (int runs = 0;
         runs < kMostRepeats && (runs == 0 || watch.elapsed() < durations::kRepeatingAnAnswer);
         ++runs) {
      const std::optional<Solution> again =
          run(*answer.solver, input, {longest_, cancellation_, true});
      if (!again || problem_.checker.allows(input, answer.text, again->output)) continue;
      const std::string name = problem_.describe(*answer.solver);
      throw ProblemFault(problem_, input, name,
                         fmt::format("{} gives {} on one run and {} on another", name,
                                     quoted_answer(answer.text), quoted_answer(again->output)));
    }
  }

  bool is_beyond_reach(const Case& input) override {
    const Load load = problem_.inputs->load_of(input);
    const std::lock_guard lock(mutex_);
    return reference_reach_.least_time_for(load) > Seconds(0);
  }

  std::optional<Case> brought_within_reach(const Case& input, std::uint64_t choice) override {
    std::unique_lock lock(mutex_);
    const Load load = reference_reach_.lightened(problem_.inputs->load_of(input), choice);
    lock.unlock();
    const std::optional<Case> lighter = problem_.inputs->lightened(input, load);
    return lighter && !is_beyond_reach(*lighter) ? lighter : std::nullopt;
  }

 protected:
  TrustedAnswer ask_within_budget(Solver solver, const Case& input, const Question& question,
                                  Reach::Need need) {
    const std::string key = problem_.name_of(solver) + sha256(problem_.inputs->write(input));
    const Load load = problem_.inputs->load_of(input);
    Reach& reach = solver == kFast ? fast_reach_ : reference_reach_;
    std::unique_lock lock(mutex_);
    const AnswerCache::Entry* known = cache_.find(key);
    if (known != nullptr && known->text) return {*known->text, solver};
    const std::optional<Seconds> budget = reach.budget_for(load, question.patience, need);
    if (!budget || (known != nullptr && *budget < 2 * known->waited)) return {};

    lock.unlock();
    // The run is cancelled if another thread learns meanwhile that this load needs more time.
    bool is_given_up = false;
    const auto is_in_vain = [&] {
      const std::lock_guard looking(mutex_);
      return is_given_up = is_given_up || reach.least_time_for(load) >= *budget;
    };
    const Attempt attempt{*budget, cancellation_.or_when(question.abandon_if).or_when(is_in_vain)};
    const Stopwatch watch;
    std::optional<Solution> solution = run(solver, input, attempt);
    if (!solution && attempt.cancellation.requested()) return {};

    lock.lock();
    if (!solution) {
      reach.note_time_out(load, *budget, watch.elapsed());
      cache_.remember(key, {std::nullopt, *budget});
      return {};
    }
    reach.note_answer(load, watch.elapsed());
    cache_.remember(key, {solution->output, *budget});
    return {std::move(solution->output), solver};
  }

 private:
  // Nothing if the solver did not finish. Throws ProblemFault if it crashed.
  std::optional<Solution> run(Solver solver, const Case& input, const Attempt& attempt) {
    std::optional<Solution> solution = problem_.solvers->attempt(solver, input, attempt);
    if (!solution || solution->ending == Ending::looped) return std::nullopt;
    if (solution->ending == Ending::answered) return solution;
    const std::string name = problem_.describe(solver);
    throw ProblemFault(problem_, input, name,
                       fmt::format("{} crashed: {}", name, solution->output));
  }

  const Cancellation cancellation_;
  const Seconds longest_;
  std::mutex mutex_;
  Reach reference_reach_{longest_};
  // A fast solver in Python may have three times the limit, and 2 s more.
  Reach fast_reach_{2 * longest_};
  AnswerCache cache_;
};

// The reference answers the inputs that it can do in time, and there checks the fast solver too.
class NaiveOracle final : public ProgramOracle {
 public:
  using ProgramOracle::ProgramOracle;

  bool tries_to_confirm() const override { return true; }

 private:
  TrustedAnswer find_answer(const Case& input, const Question& question) override {
    const bool one_is_enough = question.tested == kFast || question.tested == kReference ||
                               question.patience == Patience::steady;
    TrustedAnswer solved =
        one_is_enough ? ask_quickest(input, question) : ask_both(input, question);
    if (solved.solver) return solved;
    std::optional<std::string> stated = problem_.tests->stated_answer(input);
    return stated ? TrustedAnswer{std::move(*stated), kReference} : solved;
  }

  TrustedAnswer ask(Solver solver, const Case& input, const Question& question) override {
    // No other solver can answer if the fast one does not, so it always gets the full budget.
    const Patience patience = solver == kFast ? Patience::patient : question.patience;
    const bool has_other = problem_.info.has_fast && question.tested != kFast;
    return ask_within_budget(solver, input, {question.tested, patience, question.abandon_if},
                             has_other ? Reach::Need::second_opinion : Reach::Need::answer);
  }
};

// A package's stored answers come first, and then one of its accepted solutions. A second one is
// asked only to confirm.
class AcceptedOracle final : public ProgramOracle {
 public:
  using ProgramOracle::ProgramOracle;

  bool doubts_inputs() const override { return true; }

 private:
  TrustedAnswer find_answer(const Case& input, const Question& question) override {
    std::optional<std::string> stated = problem_.tests->stated_answer(input);
    if (!stated) return ask_quickest(input, question);
    require_no_other_answer(input, question);
    return {std::move(*stated), kReference};
  }

  // A stored answer stands even if the accepted solution is too slow or crashes. It is a fault only
  // if that solution gives a different answer.
  void require_no_other_answer(const Case& input, const Question& question) {
    TrustedAnswer solved;
    try {
      solved = ask_quickest(input, question);
    } catch (const ProblemFault&) {
      return;
    }
    require_stored_answer_to_agree(problem_, input, solved);
  }

  // An accepted solution is quick on any input that is worth having, so it gets no extra time.
  TrustedAnswer ask(Solver solver, const Case& input, const Question& question) override {
    return ask_within_budget(solver, input, question, Reach::Need::answer);
  }
};

}  // namespace

TrustedAnswer Oracle::ask_quickest(const Case& input, const Question& question) {
  return ask(question.tested == kFast || !problem_.info.has_fast ? kReference : kFast, input,
             question);
}

TrustedAnswer Oracle::ask_both(const Case& input, const Question& question) {
  TrustedAnswer reference = ask(kReference, input, question);
  if (!problem_.info.has_fast) return reference;
  TrustedAnswer fast = ask(kFast, input, question);
  if (!reference.solver) return fast;
  if (!fast.solver) return reference;
  // Some checkers never reject, and give a wrong output no points.
  const Ruling ruling = problem_.checker.rule(input, reference.text, fast.text);
  if (ruling.kind == Ruling::Kind::right || (ruling.marks && ruling.marks->amount != 0))
    return reference;
  const bool may_need_a_checker = problem_.file_of(kReference) && !problem_.info.has_checker();
  throw ProblemFault(
      problem_, input, "",
      fmt::format("its solvers disagree, since {} gives {} and {} gives {}{}",
                  problem_.describe(kReference), quoted_answer(reference.text),
                  problem_.describe(kFast), quoted_answer(fast.text),
                  may_need_a_checker ? ". If both are right, the folder needs a checker" : ""));
}

std::shared_ptr<Oracle> make_oracle(const Problem& problem, Cancellation cancellation,
                                    OracleLimits limits) {
  if (problem.oracle == OracleKind::exact) return std::make_shared<ExactOracle>(problem);
  if (problem.oracle == OracleKind::none) return std::make_shared<AbsentOracle>(problem);
  if (problem.oracle == OracleKind::naive)
    return std::make_shared<NaiveOracle>(problem, std::move(cancellation), limits);
  return std::make_shared<AcceptedOracle>(problem, std::move(cancellation), limits);
}

void require_stored_answer_to_agree(const Problem& problem, const Case& input,
                                    const TrustedAnswer& solved) {
  const std::optional<std::string> stated = problem.tests->stated_answer(input);
  if (!stated || !solved.solver || trimmed_end(*stated) == trimmed_end(solved.text) ||
      problem.checker.allows(input, *stated, solved.text))
    return;
  throw fault_of(problem,
                 fmt::format("one of its tests has the answer {}, but {} gives {}{}",
                             quoted_answer(*stated), problem.describe(*solved.solver),
                             quoted_answer(solved.text), hint_on_encodings(*stated, solved.text)),
                 problem.inputs->write(input));
}

Phrase unchecked_warning(const Problem& problem, std::uint64_t cases) {
  if (problem.oracle == OracleKind::none) {
    return phrase(
        {"there is no reference, so on {0} {0|case|cases} only time, memory and crashes were "
         "checked",
         "기준 풀이가 없어서, 케이스 {0}개에서는 시간과 메모리, 비정상 종료만 확인했습니다"},
        cases);
  }
  if (problem.oracle == OracleKind::accepted) {
    return phrase(
        {"{0} {0|case was|cases were} not judged, since no right solution of the problem "
         "gives an answer there that can be trusted",
         "문제의 정답 코드로 믿을 만한 답을 얻지 못한 케이스 {0}개는 채점하지 않았습니다"},
        cases);
  }
  return phrase(
      {"the reference was too slow for {0} {0|case|cases}, so only time, memory and crashes were "
       "checked there",
       "기준 풀이가 너무 느려서, 케이스 {0}개에서는 시간과 메모리, 비정상 종료만 확인했습니다"},
      cases);
}

Phrase unconfirmed_warning(std::uint64_t cases) {
  return phrase(
      {"the reference was too slow for {0} {0|case|cases}, so there the output was compared with "
       "the fast solver's, which was not confirmed",
       "기준 풀이가 너무 느려서, 케이스 {0}개에서는 확인되지 않은 빠른 풀이의 답과 비교했습니다"},
      cases);
}

}  // namespace sharkfuzz

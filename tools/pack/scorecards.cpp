#include "tools/pack/scorecards.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/verdict_title.h"
#include "tools/engine/referee.h"
#include "tools/engine/time_outs.h"
#include "tools/folder/own_program.h"

namespace sharkfuzz {
namespace {

// The reference is only timed, which make_target() would refuse if it is the only solver.
std::unique_ptr<Target> target_of(const Problem& problem, const Scorecard& card,
                                  Listener& listener) {
  if (card.solver != kReference) return make_target(problem, card.spec, listener);
  return make_process_target(problem, card.spec, Role::judged, listener);
}

class ScorecardFiller {
 public:
  ScorecardFiller(const Candidates& candidates, KnownVerdicts known, Scorecard& card)
      : problem_(candidates.problem()),
        candidates_(candidates),
        known_(std::move(known)),
        card_(card),
        listener_(candidates.listener()) {}

  std::vector<std::optional<Verdict>> verdicts_on(const Places& places) {
    for (const auto& [place, earlier] : card_.runs) {
      if (earlier.verdict) known_.emplace(place, *earlier.verdict);
    }
    for (const std::size_t place : places) {
      if (const auto found = known_.find(place); found != known_.end()) note(place, found->second);
    }
    std::vector<std::optional<Verdict>> verdicts;
    for (const std::size_t place : places) {
      if (!known_.contains(place) && !card_.runs.contains(place))
        candidates_.disputes().spare([&] { card_.runs[place].verdict = run(place); });
      const auto found = known_.find(place);
      verdicts.push_back(found != known_.end() ? found->second : card_.runs[place].verdict);
    }
    return verdicts;
  }

  Seconds longest_time_on(const Places& places) {
    const auto slowest =
        std::ranges::max_element(places, {}, [&](std::size_t c) { return card_.runs[c].time; });
    if (slowest == places.end()) return {};
    Scorecard::Run& longest = card_.runs[*slowest];
    // A warm run's time leaves out the start of the runtime, which a judge counts.
    if (!longest.is_timed_cold && referee().target().is_warm() && !time_outs_.has_any()) {
      longest.time = referee()
                         .run(0, candidates_.input_of(*slowest), {.cold = true}, std::nullopt)
                         .outcome.cpu;
      longest.is_timed_cold = true;
    }
    return longest.time;
  }

 private:
  Referee& referee() {
    if (!referee_)
      referee_.emplace(problem_, target_of(problem_, card_, listener_), 1, listener_,
                       candidates_.oracle());
    return *referee_;
  }

  void note(std::size_t place, Verdict verdict) {
    if (verdict == Verdict::passed) return;
    card_.can_fail = true;
    time_outs_.note(verdict, candidates_.all()[place].subtasks);
  }

  std::optional<Verdict> run(std::size_t place) {
    const Candidate& test = candidates_.all()[place];
    if (card_.too_slow_from && test.text.size() >= *card_.too_slow_from) return std::nullopt;
    const Case input = candidates_.input_of(place);
    const std::optional<StoredText>& stored = test.pedigree.stored_answer;
    const RunOptions options{.budget =
                                 time_outs_.short_wait(referee().target().start_up, test.subtasks)};
    // The solver gave these answers or agreed with them, so its output is not compared.
    const Checking checking =
        card_.solver == kFast || card_.solver == kReference ? Checking() : Patience::steady;
    const Trial trial =
        !test.answered && stored
            ? referee().run_test(0, input, stored->str(), {.cold = true, .budget = options.budget})
            : referee().run_confirmed(0, input, options, checking);
    listener_.cancellation.throw_if_requested();
    if (trial.verdict() == Verdict::time_limit && card_.kind == Scorecard::Kind::given)
      card_.too_slow_from = test.text.size();
    if (trial.verdict() == Verdict::time_limit && (options.budget || card_.too_slow_from))
      return std::nullopt;
    if (card_.kind == Scorecard::Kind::accepted) require_right(input, trial);
    card_.runs[place].time = trial.outcome.cpu;
    // The test's answer is this program's own, or one that it agreed with.
    const bool gave_the_answer = trial.is_unjudged(Unjudged::Reason::not_compared) ||
                                 trial.is_unjudged(Unjudged::Reason::own_answer);
    const std::optional<Verdict> verdict = gave_the_answer ? Verdict::passed : trial.verdict();
    if (verdict) note(place, *verdict);
    return verdict;
  }

  // If an accepted program fails, either it or the answer is wrong, and no test can be trusted.
  void require_right(const Case& input, const Trial& trial) {
    const bool is_wrong =
        trial.verdict() == Verdict::wrong_answer || trial.verdict() == Verdict::runtime_error;
    if (!is_wrong) return;
    if (candidates_.oracle()->doubts_inputs()) {
      card_.is_discredited |= problem_.tests->stated_answer(input).has_value();
      // A crash on a large input is mostly for want of stack, and casts no doubt on the input.
      if (card_.is_discredited ||
          (trial.verdict() == Verdict::runtime_error && problem_.inputs->is_large(input)))
        return;
    }
    throw ProblemFault(
        problem_, input, card_.name,
        trial.verdict() == Verdict::wrong_answer
            ? fmt::format("{} should be right, but gives {} where the answer is {}", card_.name,
                          quoted_answer(trial.outcome.output), quoted_answer(trial.expected))
            : fmt::format("{} should be right, but crashed: {}", card_.name,
                          account_of(trial.outcome)));
  }

  const Problem& problem_;
  const Candidates& candidates_;
  KnownVerdicts known_;
  Scorecard& card_;
  Listener& listener_;
  std::optional<Referee> referee_;
  TimeOuts time_outs_;
};

void add_subtask_surprises(std::vector<Phrase>& surprises, const std::vector<Subtask>& subtasks,
                           const Scorecard& card, const Score& score) {
  const auto is_meant = [&](const Subtask& subtask) {
    return std::ranges::count(subtask.passes, card.name) > 0;
  };
  if (std::ranges::none_of(subtasks, is_meant)) return;
  for (std::size_t place = 0; place < subtasks.size(); ++place) {
    if (is_meant(subtasks[place]) == score.parts[place].is_earned) continue;
    surprises.push_back(
        phrase(score.parts[place].is_earned
                   ? Wording{"{0} earns the subtask {1}, and is not meant to",
                             "{0}: 통과하면 안 되는 서브태스크를 통과합니다({1})"}
                   : Wording{"{0} is meant to earn the subtask {1}, and does not",
                             "{0}: 통과해야 하는 서브태스크를 통과하지 못합니다({1})"},
               card.name, subtasks[place].name));
  }
}

}  // namespace

std::vector<std::size_t> Scorecard::catches() const {
  std::vector<std::size_t> tests;
  for (std::size_t test = 0; test < on_tests.size(); ++test) {
    if (on_tests[test].value_or(Verdict::passed) != Verdict::passed) tests.push_back(test);
  }
  return tests;
}

std::vector<Scorecard> blank_scorecards(const Problem& problem, std::optional<Seconds> limit) {
  const auto spec_of = [&](const Path& file) {
    return TargetSpec{.kind = TargetSpec::Kind::file, .name = file, .time_limit = limit};
  };
  std::vector<Scorecard> cards;
  for (int mistake = 0; mistake < std::ssize(problem.info.mistakes); ++mistake) {
    const Solver solver{Solver::Kind::mistake, mistake};
    const std::optional<Path> file = problem.file_of(solver);
    const bool is_slow = problem.info.mistakes[mistake].is_slow();
    if (is_slow && !file) continue;
    cards.push_back({problem.name_of(solver),
                     is_slow ? Scorecard::Kind::slow : Scorecard::Kind::wrong,
                     spec_of(file.value_or("")), solver});
  }
  const ProblemFiles& files = problem.info.files;
  if (files.fast)
    cards.push_back(
        {files.name_of(*files.fast), Scorecard::Kind::accepted, spec_of(*files.fast), kFast});
  for (const auto& [name, file] : files.accepted) {
    if (file != files.fast)
      cards.push_back({files.name_of(file), Scorecard::Kind::accepted, spec_of(file)});
  }
  return cards;
}

Scorecard card_of_reference(const Problem& problem, std::optional<Seconds> limit) {
  const ProblemFiles& files = problem.info.files;
  const Path file = files.reference.value();
  TargetSpec spec = spec_of_own_file(files, file);
  spec.time_limit = limit;
  return {files.name_of(file), Scorecard::Kind::accepted, spec, kReference};
}

KnownVerdicts verdicts_seen(const Candidates& candidates, const Scorecard& card) {
  const Problem& problem = candidates.problem();
  const std::vector<Solver> solvers = problem.wrong_solvers();
  const auto found = std::ranges::find(solvers, card.solver);
  KnownVerdicts known;
  if (found == solvers.end()) return known;
  const auto s = static_cast<std::size_t>(found - solvers.begin());
  // The candidates ran under each language's usual limit, so a pass does not hold under another.
  const bool trusts_passes = !problem.solvers->are_programs() || !card.spec.time_limit;
  for (std::size_t c = 0; c < candidates.all().size(); ++c) {
    const std::optional<Verdict> verdict = candidates.all()[c].verdicts[s];
    if (verdict && (verdict != Verdict::passed || trusts_passes)) known[c] = *verdict;
  }
  return known;
}

void fill_scorecard(const Candidates& candidates, KnownVerdicts known, const Places& tests,
                    const Places& samples, Scorecard& card) {
  for (const auto& [place, verdict] : known) card.can_fail |= verdict != Verdict::passed;
  ScorecardFiller filler(candidates, std::move(known), card);
  card.on_tests = filler.verdicts_on(tests);
  card.on_samples = filler.verdicts_on(samples);
  if (card.kind != Scorecard::Kind::accepted) return;
  Places all = tests;
  all.insert(all.end(), samples.begin(), samples.end());
  card.longest = filler.longest_time_on(all);
}

Score score_of(const Problem& problem, const Scorecard& card,
               const std::vector<SubtaskSet>& tests) {
  return score_of(problem.info.files.subtasks, tests,
                  [&](std::size_t test) { return card.on_tests[test] == Verdict::passed; });
}

std::vector<Phrase> surprises_of(const Problem& problem, const Scorecard& card,
                                 const std::vector<SubtaskSet>& tests) {
  std::vector<Phrase> surprises;
  for (const std::size_t test : card.catches()) {
    const Verdict verdict = card.on_tests[test].value();
    if (card.kind == Scorecard::Kind::accepted) {
      surprises.push_back(phrase({"{0} should pass, but fails test {1}: {2}",
                                  "{0}: 통과해야 하는데 {1}번 테스트에서 실패합니다({2})"},
                                 card.name, test + 1, title_of(verdict)));
    } else if (card.kind == Scorecard::Kind::slow && verdict == Verdict::wrong_answer) {
      surprises.push_back(phrase({"{0} should only be slow, but gives a wrong answer on test {1}",
                                  "{0}: 느리기만 해야 하는데 {1}번 테스트에서 답이 틀립니다"},
                                 card.name, test + 1));
    }
    if (!surprises.empty()) break;
  }
  add_subtask_surprises(surprises, problem.info.files.subtasks, card,
                        score_of(problem, card, tests));
  return surprises;
}

}  // namespace sharkfuzz

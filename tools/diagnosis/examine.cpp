#include "tools/diagnosis/examine.h"

#include <algorithm>
#include <future>

#include "core/shell_words.h"
#include "tools/diagnosis/contrast.h"
#include "tools/diagnosis/crash_report.h"
#include "tools/diagnosis/dialogue_causes.h"
#include "tools/diagnosis/growth.h"
#include "tools/diagnosis/known_mistakes.h"
#include "tools/diagnosis/leftover_state.h"
#include "tools/diagnosis/line_watch.h"
#include "tools/diagnosis/other_answers.h"
#include "tools/diagnosis/other_problem.h"
#include "tools/diagnosis/output_form.h"
#include "tools/diagnosis/output_habits.h"
#include "tools/diagnosis/sanitized_program.h"
#include "tools/diagnosis/sanitizer_report.h"
#include "tools/diagnosis/site_contrast.h"
#include "tools/diagnosis/slow_mistakes.h"
#include "tools/diagnosis/slow_or_endless.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kSanitizedPasses = 5;
constexpr std::ptrdiff_t kLeastPassesToContrast = 10;
constexpr std::size_t kLongestQuotedCode = 200;

// Runs an optional step of the diagnosis. If it fails, the verdict stands and the result is empty.
template <class Step>
std::invoke_result_t<Step> if_possible(const Step& step) {
  try {
    return step();
  } catch (const std::runtime_error&) {
    return {};
  } catch (const Cancelled&) {
    return {};
  }
}

std::string source_file_of(const TargetSpec& spec) {
  if (spec.kind != TargetSpec::Kind::command) return spec.name;
  for (const std::string& word : split_command(spec.name)) {
    if (language_of(word) != nullptr) return word;
  }
  return spec.name;
}

std::optional<LocatedCause> crash_in(const Trial& trial, const Path& file) {
  const std::string name = file.filename();
  const std::vector<LocatedCause> sanitized = sanitizer_causes(trial.outcome.errors, name);
  return sanitized.empty() ? exception_in(trial.outcome.errors, name) : sanitized.back();
}

// A short input may still ask for a great deal of work.
bool has_a_large_number(std::string_view input) {
  constexpr std::size_t kMostDigitsIfSmall = 3;
  return std::ranges::any_of(words_of(input), [](std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    return word.size() > kMostDigitsIfSmall && word[0] != '0' &&
           word.find_first_not_of("0123456789") == std::string_view::npos;
  });
}

class Examination {
 public:
  Examination(Referee& referee, Finding& finding)
      : referee_(referee),
        problem_(referee.problem()),
        finding_(finding),
        outcome_(finding.trial.outcome),
        input_(problem_.inputs->write(finding.input)),
        blueprint_(referee.target().blueprint()),
        file_(blueprint_ ? blueprint_->file.string() : source_file_of(referee.target().spec)) {
    quiet_.cancellation = referee.listener().cancellation;
  }

  std::vector<Neighbour> run(Seconds budget) {
    finding_.forget_reasons();
    finding_.is_examined = true;
    read_the_run();
    if (finding_.trial.fails_only_under_sanitizers()) {
      if (outcome_.errors.empty()) name_the_unset_value();
      say_that_it_got_away();
      return {};
    }
    if (is(Cause::Kind::deadlock)) {
      look_for_a_missing_flush();
      return {};
    }
    if (!problem_.interactor && explain_by_form(budget)) return {};
    const bool ran_on = finding_.verdict() == Verdict::time_limit ||
                        finding_.verdict() == Verdict::memory_limit ||
                        finding_.verdict() == Verdict::output_limit;
    // Sanitizing and watching both start with a build, so run them in the background.
    std::future<std::optional<SanitizedProgram>> sanitized;
    if (is_native() && !finding_.slow && !finding_.location)
      sanitized = in_background([&] { return sanitize(); });
    std::future<WatchedLines> watched;
    if (ran_on && is_watchable() && !finding_.location && !is(Cause::Kind::waiting))
      watched = in_background([&] { return watch(); });

    finding_.diagnosis = diagnose(referee_, finding_, budget);
    if (finding_.slow && problem_.solvers->are_programs() && is(Cause::Kind::slow))
      measure_its_growth();
    if (!has_a_telling_name() && !finding_.flaky && !ran_on && !is(Cause::Kind::extra_output))
      contrast(std::min(budget, durations::kExploring));
    if (watched.valid()) take(watched.get());
    if (is_an_unnamed_loop() && budget > Seconds(0))
      call_it_slow(if_possible([&] { return slowness_in_a_long_run(referee_, finding_.input); }));
    if (const auto program = sanitized.valid() ? sanitized.get() : std::nullopt)
      take(if_possible([&] { return program->look_at(input_, outcome_, passing_inputs()); }));
    if (finding_.verdict() == Verdict::wrong_answer && !finding_.cause && !has_a_telling_name()) {
      if (const auto located = if_possible([&] { return contrast_of_sites(); })) take(*located);
    }
    const bool is_only_a_clue = is(Cause::Kind::failing_line) || is(Cause::Kind::equal_sides);
    if ((!finding_.location || is_only_a_clue) && !is(Cause::Kind::format))
      finding_.hints.insert(finding_.hints.end(), vague_hints_.begin(), vague_hints_.end());
    return std::move(neighbours_);
  }

 private:
  template <class Step>
  static std::future<std::invoke_result_t<Step>> in_background(Step step) {
    return std::async(std::launch::async, [step] { return if_possible(step); });
  }

  bool is(Cause::Kind kind) const { return finding_.has_cause(kind); }
  bool is_watchable() const { return blueprint_ && blueprint_->language->syntax; }
  bool is_native() const { return blueprint_ && !blueprint_->language->sanitize.empty(); }

  bool has_a_telling_name() const {
    return std::ranges::any_of(finding_.diagnosis, [&](Solver solver) {
      return problem_.info.mistakes[solver.mistake].is_explained;
    });
  }

  bool is_an_unnamed_loop() const {
    return is(Cause::Kind::endless_loop) && finding_.diagnosis.empty();
  }

  void call_it_slow(const std::optional<Cause>& cause) {
    if (!cause) return;
    finding_.cause = cause;
    finding_.slow = true;
  }

  void locate(std::optional<int> line) {
    finding_.location.reset();
    const std::vector<std::string_view> lines =
        lines_of(blueprint_ ? std::string_view(blueprint_->text) : "");
    if (!line || (blueprint_ && *line > std::ssize(lines))) return;
    finding_.location = {
        file_, *line,
        std::string(blueprint_ ? trimmed(lines[*line - 1]).substr(0, kLongestQuotedCode) : "")};
  }

  void take(const LocatedCause& located) {
    finding_.cause = located.cause;
    locate(located.line);
  }

  void read_the_run() {
    const Trial& trial = finding_.trial;
    finding_.cause = plain_cause_of(problem_, finding_);
    // Also look for a trace when there is no output: an exception in a thread still exits with 0.
    if (trial.verdict() == Verdict::time_limit ||
        (trial.verdict() == Verdict::wrong_answer && !is(Cause::Kind::no_output)))
      return;
    if (const std::optional<LocatedCause> crash = crash_in(trial, file_)) take(*crash);
  }

  void look_for_a_missing_flush() {
    if (!blueprint_) return;
    const Job job{.input = input_,
                  .time_limit = referee_.target().limits.time,
                  .stored_test = problem_.tests->number_of(finding_.input)};
    if (const auto cause =
            if_possible([&] { return missing_flush_in(*blueprint_, job, outcome_, quiet_); }))
      finding_.cause = cause;
  }

  void name_the_unset_value() {
    const std::optional<LocatedCause> located =
        if_possible([&] { return sanitize().value().look_at(input_, outcome_, {}).culprit; });
    const bool is_named = located && located->cause.kind == Cause::Kind::uninitialised;
    take(is_named ? *located : LocatedCause{unset_value_cause()});
  }

  void say_that_it_got_away() {
    const Wording wording =
        finding_.trial.trust != Trust::none
            ? Wording{"The answer was right this time, but the same error can give a wrong answer "
                      "or a crash on a judge. To test only the answers, use --as-is.",
                      "이번에는 답이 맞았지만, 채점 서버에서는 같은 오류로 오답이나 런타임 에러가 "
                      "날 수 있습니다. 답만 검사하려면 --as-is 옵션을 쓰세요."}
            : Wording{"It ended normally this time, but the same error can give a wrong answer or "
                      "a crash on a judge. To test only the answers, use --as-is.",
                      "이번에는 정상 종료했지만, 채점 서버에서는 같은 오류로 오답이나 런타임 "
                      "에러가 날 수 있습니다. 답만 검사하려면 --as-is 옵션을 쓰세요."};
    finding_.hints.push_back(phrase(wording).in_both());
  }

  // Only the near cases are compared, since fresh ones differ from the failures in every way.
  std::optional<LocatedCause> contrast_of_sites() {
    std::vector<ProbedRun> failing;
    std::vector<ProbedRun> passing;
    const auto passes = std::ranges::count_if(
        neighbours_, [](const Neighbour& each) { return each.is_near && each.trial.passed(); });
    const ProbedProgram* program =
        passes >= kLeastPassesToContrast ? referee_.instruments().probed_target() : nullptr;
    const Deadline deadline(durations::kProbingNeighbours);
    for (const Neighbour& each : neighbours_) {
      if (program == nullptr || deadline.passed()) break;
      if (!each.is_near || !(each.trial.passed() || each.trial.verdict() == finding_.verdict()))
        continue;
      ProbedRun run = program->run(problem_.inputs->write(each.input), quiet_.cancellation);
      if (!run.sites.empty() && !run.is_cut)
        (each.trial.failed() ? failing : passing).push_back(std::move(run));
    }
    return cause_in_sites(failing, passing);
  }

  // Returns true if the program solves another problem, or keeps state between an exam's cases.
  bool explain_by_form(Seconds budget) {
    std::optional<Cause> cause = if_possible([&] { return leftover_in(referee_, finding_); });
    if (!cause) cause = if_possible([&] { return other_problem_solved_by(referee_, finding_); });
    if (!cause) return false;
    finding_.cause = cause;
    if (!is(Cause::Kind::other_problem)) return true;
    finding_.location.reset();
    if (finding_.verdict() == Verdict::wrong_answer)
      finding_.diagnosis = diagnose(referee_, finding_, budget);
    return true;
  }

  std::optional<SanitizedProgram> sanitize() {
    // Skip a program that hangs, since each sanitized run would take its whole time limit.
    if (finding_.verdict() == Verdict::time_limit) return std::nullopt;
    return SanitizedProgram(blueprint_.value(), problem_.inputs->is_large(finding_.input), quiet_);
  }

  WatchedLines watch() {
    const LineWatch& program = line_watch_.emplace(blueprint_.value(), finding_.slow, quiet_);
    const Seconds limit = referee_.target().limits.time;
    if (finding_.slow)
      return program.watch(input_, std::min(limit / 2, durations::kSlowWait),
                           std::min(limit / 4, durations::kSlowSampling));
    // Start watching late, so that loops that only precompute are over.
    if (finding_.verdict() == Verdict::time_limit)
      return program.watch(input_, std::min(limit / 2, durations::kLoopWait),
                           durations::kBriefSampling);
    // Watch early, before the program runs out of memory or floods the output.
    const Seconds third =
        std::max(outcome_.cpu - referee_.target().start_up, 2 * durations::kTimingNoise) / 3;
    return program.watch(input_, std::min(third, durations::kBriefWait),
                         std::min(third, durations::kBriefSampling));
  }

  void take(const WatchedLines& lines) {
    const std::optional<int> hottest = lines.hottest();
    if (!finding_.slow) {
      if (lines.has_ended) return;
      if (is_an_unnamed_loop()) call_it_slow(slowness_in_lines(blueprint_.value(), lines));
      const bool is_in_a_loop = lines.loop && !finding_.slow;
      locate(is_in_a_loop || finding_.verdict() != Verdict::time_limit ? lines.loop : hottest);
      return;
    }
    locate(hottest);
    if (!hottest || problem_.solvers->are_programs()) return;
    if (const auto mistake = if_possible([&] {
          return slow_mistake_of(referee_, line_watch_.value(), *hottest,
                                 1.5 * durations::kMeasuringGrowth);
        }))
      finding_.diagnosis = {*mistake};
  }

  void take(const SanitizedProgram::Reports& look) {
    // A sanitizer's report may explain a wrong number, but not extra output, so keep that cause.
    if (look.culprit &&
        !(is(Cause::Kind::extra_output) && finding_.verdict() == Verdict::wrong_answer))
      take(*look.culprit);
    if (!look.incidental || !look.incidental->line || look.culprit) return;
    finding_.hints.push_back(phrase({"Line {0} has a fault that may not be the cause, since it "
                                     "shows on passing cases too. {1}",
                                     "{0}번째 줄에도 문제가 있지만, 통과하는 케이스에서도 나타나니 "
                                     "원인이 아닐 수 있습니다. {1}"},
                                    *look.incidental->line, look.incidental->cause.summary)
                                 .in_both());
  }

  Words passing_inputs() {
    if (neighbours_.empty() && !finding_.flaky)
      neighbours_ = explore_round(referee_, finding_, durations::kExploring / 4);
    Words inputs;
    for (const Neighbour& each : neighbours_) {
      if (!each.trial.failed() && inputs.size() < kSanitizedPasses)
        inputs.push_back(problem_.inputs->write(each.input));
    }
    return inputs;
  }

  void measure_its_growth() {
    if (const auto growth = if_possible([&] {
          return measure_growth(referee_, finding_.input, durations::kMeasuringGrowth);
        })) {
      finding_.cause = cause_of(
          Cause::Kind::slow,
          {"It is too slow on this case: {0}.", "이 입력에서 너무 느립니다. {0}."}, *growth);
    }
  }

  void contrast(Seconds budget) {
    neighbours_ = if_possible([&] { return explore_round(referee_, finding_, budget); });
    if (neighbours_.empty()) return;
    // A dialogue is no answer, so nothing is learnt by comparing one with another.
    const bool has_answers = !problem_.interactor && problem_.oracle != OracleKind::none;
    if (const std::optional<Cause> draft =
            has_answers ? constant_output_cause(neighbours_) : std::nullopt) {
      if (!is(Cause::Kind::format)) finding_.cause = draft;
      return;
    }
    const OtherAnswerSigns signs =
        finding_.cause || finding_.verdict() != Verdict::wrong_answer || !has_answers
            ? OtherAnswerSigns{}
            : if_possible([&] { return signs_of_other_answers(referee_, neighbours_); });
    if (signs.cause) {
      finding_.cause = signs.cause;
      return;
    }
    if (signs.hint) vague_hints_.push_back(*signs.hint);
    const std::vector<Contrast> contrasts = contrasts_among(problem_, neighbours_);
    if (!contrasts.empty()) {
      const Sentence when = contrasts.size() == 1 ? contrasts[0].text
                                                  : phrase({"{0}, and {1}", "{0}, 그리고 {1}"},
                                                           contrasts[0].text, contrasts[1].text)
                                                        .in_both();
      finding_.hints.push_back(
          phrase({"Among {0} further cases, it fails only when {1}.",
                  "케이스 {0}개를 더 실행해 보니 다음 경우에만 실패합니다: {1}."},
                 neighbours_.size() - 1, when)
              .in_both());
    }
    if (const std::optional<Sentence> share = nearly_always_fails(neighbours_);
        share && contrasts.empty())
      vague_hints_.push_back(*share);
    if (const std::optional<Sentence> habit =
            has_answers ? habit_of_outputs(neighbours_) : std::nullopt)
      vague_hints_.push_back(*habit);

    // Fresh cases may show another bug, so leave their failures out of this finding's conditions.
    std::vector<Neighbour> near = neighbours_;
    std::erase_if(near, [&](const Neighbour& each) {
      return each.trial.failed() && (!each.is_near || each.trial.verdict() != finding_.verdict());
    });
    for (const Contrast& each : contrasts_among(problem_, near))
      finding_.conditions.push_back(each.condition);
  }

  Referee& referee_;
  const Problem& problem_;
  Finding& finding_;
  const Outcome outcome_;
  const std::string input_;
  const std::optional<Blueprint> blueprint_;
  const std::string file_;
  Listener quiet_;
  std::optional<LineWatch> line_watch_;
  std::vector<Neighbour> neighbours_;
  // These hints are shown only if no line of the source has been found to blame.
  std::vector<Sentence> vague_hints_;
};

}  // namespace

std::optional<int> line_of_crash(Referee& referee, const Trial& trial) {
  if (trial.verdict() != Verdict::runtime_error) return std::nullopt;
  const std::optional<LocatedCause> crash = crash_in(trial, source_file_of(referee.target().spec));
  return crash ? crash->line : std::nullopt;
}

std::optional<Cause> plain_cause_of(const Problem& problem, const Finding& finding) {
  const Trial& trial = finding.trial;
  if (problem.interactor) {
    std::optional<Cause> cause = cause_in_dialogue(trial);
    if (cause || trial.verdict() == Verdict::wrong_answer) return cause;
  }
  if (trial.verdict() == Verdict::wrong_answer)
    return problem.has_answer_text(finding.input) ? cause_in_output(problem, trial) : std::nullopt;
  std::optional<Cause> cause = cause_in_ending(trial.outcome);
  if (cause || trial.verdict() != Verdict::time_limit || (finding.flaky && !finding.slow))
    return cause;
  if (finding.slow)
    return cause_of(Cause::Kind::slow,
                    {"It is too slow on this case.", "이 입력에서 너무 느립니다."});
  if (!problem.effort.knows_costs && has_a_large_number(problem.inputs->write(finding.input)))
    return cause_of(Cause::Kind::slow, {"It does not finish this short case. It is too slow for "
                                        "numbers this large, or else it loops for ever.",
                                        "입력은 짧은데 끝나지 않습니다. 이렇게 큰 수를 "
                                        "처리하기에는 너무 느리거나, 무한 루프입니다."});
  return cause_of(
      Cause::Kind::endless_loop,
      {"It does not finish even this small case: it loops for ever, or is far too slow.",
       "이렇게 작은 입력에서도 끝나지 않습니다. 무한 루프이거나 지나치게 느립니다."});
}

std::vector<Neighbour> examine(Referee& referee, Finding& finding, Seconds budget) {
  return Examination(referee, finding).run(budget);
}

}  // namespace sharkfuzz

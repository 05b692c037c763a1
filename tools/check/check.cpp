#include "tools/check/check.h"

#include <utility>

#include "core/error.h"
#include "core/shape/input_error.h"
#include "core/verdict_title.h"
#include "tools/check/checked_inputs.h"
#include "tools/check/last_look.h"
#include "tools/check/suspected_loop.h"
#include "tools/diagnosis/examine.h"
#include "tools/engine/sources.h"
#include "tools/engine/time_outs.h"
#include "tools/search/investigate.h"
#include "tools/search/saved_cases.h"
#include "tools/search/search.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// The search is not extended after this many cases in a row gave no new input to check.
constexpr std::uint64_t kCasesInVain = 1000;
constexpr std::size_t kMostListedInALastLook = 100;
constexpr Wording kNothingToCutBy = {
    "nothing says what a valid input is, so this is only the smallest failure that further seeds "
    "gave. Add an input.shape or a validator, and it will be shrunk",
    "어떤 입력이 올바른지 알 수 없어, 시드를 바꿔 가며 찾은 것 중 가장 작은 반례를 보였습니다. "
    "input.shape 파일이나 검증기를 추가하면 반례를 더 줄여 줍니다"};

constexpr Wording kOnlySamples = {
    "only the samples were run. Add an input.shape to have new inputs tried, and a brute force to "
    "have their answers checked",
    "예제만 실행했습니다. input.shape 파일을 추가하면 새 입력을 만들어 보고, 완전 탐색 풀이까지 "
    "추가하면 그 답도 확인합니다"};

constexpr Wording kMayBeTooLenient = {
    "the validator accepts this input. If it breaks a promise of the statement, the validator "
    "lacks that rule, and your program may be right",
    "검증기를 통과한 입력입니다. 문제에 적힌 조건에 어긋난다면 검증기에 그 조건이 빠진 것이니, "
    "프로그램은 맞을 수도 있습니다"};

class Check {
 public:
  Check(const Problem& problem, const CheckRequest& request, Listener& listener)
      : problem_(problem),
        request_(request),
        listener_(listener),
        referee_(problem, request.target, request.jobs, listener),
        schedule_(problem, request.plan) {}

  CheckResult run() {
    if (!request_.inputs.empty()) {
      try_listed(request_.inputs, Origin::given);
    } else {
      try_listed(problem_.tests->samples(), Origin::sample);
      if (request_.use_saved && !is_settled())
        try_listed(load_saved_cases(problem_, request_.folder, listener_), Origin::saved);
      const bool searches = problem_.inputs->can_generate();
      if (searches)
        try_stored_tests(problem_.tests->small_count(), Deadline(durations::kFirstStoredTests));
      if (searches && !is_settled()) search_new_cases(time_kept_for_stored_tests());
      // The remaining stored tests run however long they take, since a pass requires them all.
      try_stored_tests(problem_.tests->count(), Deadline());
      if (!result_.finding && !is_settled()) take_a_last_look();
    }
    result_.seed = request_.plan.seed;
    result_.time_limit = referee_.target().limits.time;
    result_.advice = referee_.target().advice;
    result_.warnings = result_.finding ? referee_.target().warnings : referee_.warnings();
    result_.checked = checked_.count();
    result_.checked_up_to = checked_.greatest_sizes();
    if (!result_.finding) {
      weigh_evidence();
      count_doubts();
    }
    if (result_.finding && !problem_.inputs->can_shrink() && problem_.inputs->can_generate())
      result_.warnings.push_back(phrase(kNothingToCutBy));
    if (result_.finding && referee_.oracle().doubts_inputs() && problem_.inputs->can_shrink() &&
        request_.inputs.empty())
      result_.warnings.push_back(phrase(kMayBeTooLenient));
    result_.elapsed = watch_.elapsed();
    if (result_.finding) conclude(*result_.finding);
    result_.interrupted = listener_.cancellation.requested();
    return result_;
  }

 private:
  // A wrong answer matters more than slowness, so a slow case does not end the search.
  bool is_settled() const {
    return listener_.cancellation.requested() || (result_.finding && !result_.finding->slow);
  }

  Evidence evidence() {
    const bool is_given = !request_.inputs.empty();
    return {.runs = result_.cases,
            .unjudged_runs = std::min(referee_.unchecked(), result_.cases),
            .repeats = repeats_,
            .checked = checked_.count(),
            .cases_asked = request_.cases,
            .ran_only_a_list = is_given || !problem_.inputs->can_generate(),
            .domain = domain_,
            .omissions = is_given ? Omissions{} : problem_.omissions(),
            .unrun_tests = is_given ? 0 : problem_.tests->count() - next_stored_,
            .is_own_oracle = referee_.target().is_its_own_oracle,
            .lacks_a_reference = problem_.oracle == OracleKind::none,
            .is_a_package = referee_.oracle().doubts_inputs(),
            .discards = is_given ? std::nullopt : problem_.inputs->discards()};
  }

  void weigh_evidence() {
    if (result_.checked == 0 && request_.inputs.empty() && !request_.plan.profile)
      referee_.require_some_checked(result_.cases);
    const Evidence all = evidence();
    if (const std::optional<Shortfall> shortfall = shortfall_of(all))
      result_.missing = account_of(*shortfall, all);
    result_.omissions = all.omissions;
    result_.unchecked = all.unjudged_runs;
    result_.discards = all.discards;
    result_.is_exhaustive = !result_.missing && result_.checked == whole_domain_ &&
                            referee_.unconfirmed() == 0 && problem_.oracle != OracleKind::none;
  }

  void count_doubts() {
    result_.unconfirmed = std::min(referee_.unconfirmed(), result_.cases);
    if (result_.unchecked > 0 && !referee_.target().is_its_own_oracle)
      result_.warnings.push_back(unchecked_warning(problem_, result_.unchecked));
    if (result_.unconfirmed > 0)
      result_.warnings.push_back(unconfirmed_warning(result_.unconfirmed));
    if (std::optional<Phrase> note = note_from_the_sanitizers(referee_))
      result_.warnings.push_back(std::move(*note));
    if (problem_.oracle == OracleKind::none && !problem_.inputs->can_generate() &&
        request_.inputs.empty())
      result_.warnings.push_back(phrase(kOnlySamples));
    if (result_.discards) note_discards(*result_.discards);

    Words barren;
    for (const int profile :
         result_.coverage.cases.empty() ? std::vector<int>{} : problem_.inputs->barren_profiles()) {
      barren.emplace_back(problem_.info.profiles[profile].name);
      result_.coverage.stand_ins += std::exchange(result_.coverage.cases[profile], 0);
    }
    if (barren.empty()) return;
    if (!problem_.info.shape || result_.discards) {
      result_.warnings.push_back(
          phrase({"no valid case of {0} could be made, so smaller ones stood in for them",
                  "다음 프로필의 올바른 케이스를 만들지 못해 더 작은 케이스로 대신했습니다: {0}"},
                 joined(barren, ", ")));
      return;
    }
    result_.warnings.push_back(
        phrase({"the validator accepted no case of {0}, so small cases stood in for them. Put its "
                "rule into input.shape, or add a generator",
                "검증기가 다음 프로필의 케이스를 모두 거부해 작은 케이스로 대신했습니다: {0}. 그 "
                "규칙을 input.shape 파일에 적거나 생성기를 추가하세요"},
               joined(barren, ", ")));
  }

  void note_discards(const Discards& discards) {
    if (discards.broken > 0) {
      result_.warnings.push_back(phrase(
          {"{0}% of the {1} inputs made broke a promise of the statement, and were thrown away",
           "만든 입력 {1}개 중 {0}%는 문제의 조건에 어긋나서 버렸습니다"},
          100 * discards.broken / discards.drawn, discards.drawn));
    }
    if (discards.undecided == 0) return;
    result_.warnings.push_back(phrase(
        {"{0} {0|input was|inputs were} left out, since the reference is too slow to say whether "
         "the promise is kept. A fast solver that also exits with 77 could say",
         "기준 풀이가 너무 느려 조건을 만족하는지 알 수 없는 입력 {0}개는 뺐습니다. 빠른 "
         "풀이도 종료 코드 77로 알려 주면 이런 입력까지 확인할 수 있습니다"},
        discards.undecided));
  }

  void take(const Failure& failure) {
    if (failure.trial.is_suspect()) return take_suspect(failure);
    // After a slow case, only the first time-out on a small case matters, since it may be a loop.
    const bool repeats_slowness =
        result_.finding && failure.verdict() == Verdict::time_limit &&
        (problem_.inputs->is_large(failure.input) || std::exchange(looked_for_loop_, true) ||
         !problem_.inputs->is_large(result_.finding->input));
    if (repeats_slowness) return;
    listener_.note(phrase({"found a failure after {1} {1|case|cases} ({0}); looking into it",
                           "{1}번째 케이스에서 실패했습니다({0}). 원인을 살펴보는 중입니다"},
                          title_of(failure.verdict()), result_.cases));
    Finding finding = investigate(referee_, failure, request_.shrink_budget);
    is_false_alarm_ = breaks_a_promise(failure.input);
    if (is_false_alarm_) return;
    if (breaks_a_promise(finding.input))
      finding = investigate(referee_, failure, request_.shrink_budget);
    if (!result_.finding || !finding.slow) result_.finding = std::move(finding);
  }

  // A reference may show only at the failing case that it checks a promise.
  bool breaks_a_promise(const Case& input) const {
    try {
      if (problem_.inputs->discards())
        problem_.inputs->read(problem_.inputs->write(input), Strictness::lenient);
    } catch (const InputError&) {
      return true;
    }
    return false;
  }

  void take_suspect(const Failure& suspect) {
    suspects_hangs_ = false;
    looked_for_loop_ = true;
    if (std::optional<Finding> loop =
            confirmed_loop(referee_, suspect, request_.shrink_budget.value())) {
      result_.finding = std::move(loop);
    } else if (!is_settled()) {
      const RunOptions options{.cold = true, .grace = grace_for(referee_.target())};
      const Trial trial = referee_.run(0, suspect.input, options, Patience::patient);
      if (trial.passed()) checked_.add(suspect.input);
      if (trial.failed()) take({suspect.input, trial, suspect.provenance});
    }
  }

  // Runs some listed cases, looks into the first that fails, and gives the number to go on from.
  std::uint64_t try_some(ListedSource source, const Budget& budget, RunRules rules) {
    rules.checking = Patience::patient;
    const auto cover = [&](std::uint64_t /*number*/, const PlannedCase& planned,
                           const Feedback& feedback) {
      if (!rules.options.sanitizes) keep_for_the_last_look({feedback.input, planned.provenance});
      if (rules.surveys) result_.coverage.add(feedback.survey);
      listed_.add(SeenInputs::key_of(problem_.inputs->write(feedback.input)));
    };
    const auto show = [&](std::uint64_t cases) {
      const std::uint64_t done = budget.first + cases;
      listener_.progress(
          phrase({"{0} of {1} tests run", "테스트 실행 중({0}/{1})"}, done, budget.end),
          static_cast<double>(done) / static_cast<double>(budget.end));
    };
    const RunSummary summary =
        run_cases(referee_, source, budget, rules,
                  {.on_run = cover, .on_progress = show, .on_pass = note_pass_});
    result_.cases += summary.cases;
    result_.listed_cases += summary.cases;
    if (!summary.failures.empty()) take(summary.failures[0]);
    return summary.end;
  }

  void try_listed(const std::vector<Case>& inputs, Origin origin) {
    const bool is_given = origin == Origin::given;
    for (std::uint64_t next = 0; next < inputs.size() && !is_settled();) {
      next = try_some(
          ListedSource(inputs, origin), {next, inputs.size()},
          {.options = {.cold = is_given, .sanitizes = is_given},
           .doubt = suspects_hangs_ ? Doubt::warm_failures_and_hangs : Doubt::warm_failures,
           .surveys = is_given});
    }
  }

  // Runs the stored tests up to `end`, or to the first failure, so as to wait for one time-out.
  void try_stored_tests(std::size_t end, const Deadline& deadline) {
    if (result_.finding) return;
    const auto test = [&](std::uint64_t place) {
      std::optional<Case> input = problem_.tests->at(place);
      // A package's oracle goes by the stored answers itself, but a naive one asks its solvers.
      if (input && problem_.oracle == OracleKind::naive)
        require_stored_answer_to_agree(
            problem_, *input, referee_.oracle().answer(*input, {.patience = Patience::steady}));
      return input;
    };
    next_stored_ = try_some(ListedSource(test, Origin::stored), {next_stored_, end, deadline}, {});
  }

  // The large stored tests come last, since a failure that the search finds is smaller.
  Seconds time_kept_for_stored_tests() const {
    return std::min(
        request_.duration.value_or(Seconds(0)) / 2,
        durations::kStoredTest * static_cast<double>(problem_.tests->count() - next_stored_));
  }

  void search_new_cases(Seconds kept) {
    const bool by_default = !request_.cases && !request_.duration;
    std::optional<Seconds> duration = by_default ? durations::kCheck : request_.duration;
    if (duration) *duration -= kept;
    // A search winds down at a failure, so after a false alarm a new one takes its place.
    std::unique_ptr<Search> search;
    for (int searches = 0; searches < 2 && (!search || is_false_alarm_); ++searches) {
      search =
          make_search(referee_, schedule_, {request_.cases, duration, by_default, suspects_hangs_});
      search->on_pass = note_pass_;
      search->seen = listed_;
      follow(*search);
    }
    if (lacks_inputs()) try_small_domain(!request_.cases);
    if (by_default) go_on_for_a_pass(*search);
    if (!result_.finding) result_.coverage = search->coverage();
    std::ranges::move(search->extreme_cases(), std::back_inserter(last_look_));
  }

  // Large stored tests come in order of size, so the latest one is kept.
  void keep_for_the_last_look(RunCase listed) {
    if (last_look_.size() >= kMostListedInALastLook) last_look_.pop_back();
    last_look_.push_back(std::move(listed));
  }

  void take_a_last_look() {
    const Seconds time = request_.cases ? Seconds::max() : durations::kLastLook;
    if (const auto failure = first_memory_error(referee_, std::move(last_look_), time))
      take(*failure);
  }

  // Whether nothing has failed, and a pass needs only more checked inputs.
  bool lacks_inputs() {
    if (result_.finding || is_settled() || referee_.target().is_its_own_oracle) return false;
    Evidence hoped = evidence();
    hoped.omissions = {};
    hoped.checked += std::exchange(hoped.unrun_tests, 0);
    const std::optional<Shortfall> shortfall = shortfall_of(hoped);
    return shortfall && shortfall != Shortfall::no_reference;
  }

  void try_small_domain(bool runs_the_rest) {
    std::optional<std::vector<Case>> inputs =
        small_domain_of(problem_, request_.plan, listener_.cancellation);
    if (!inputs) return;
    domain_ = inputs->size();
    std::erase_if(*inputs, [&](const Case& input) { return checked_.has(input); });
    if (runs_the_rest) try_listed(*inputs, Origin::generated);
  }

  void go_on_for_a_pass(Search& search) {
    for (std::uint64_t last_gain = result_.cases + repeats_;
         lacks_inputs() && !whole_domain_ &&
         watch_.elapsed() + durations::kCheckExtension < durations::kLongestCheck &&
         result_.cases + repeats_ - last_gain < kCasesInVain;) {
      const std::uint64_t before = checked_.count();
      search.extend(durations::kCheckExtension);
      follow(search);
      if (checked_.count() > before) last_gain = result_.cases + repeats_;
    }
  }

  // Runs the search until it has spent its budget, or has found a failure that ends the check.
  void follow(Search& search) {
    const std::uint64_t others = result_.cases - search.cases_run();
    is_false_alarm_ = false;
    for (bool has_said = false; !is_settled();) {
      const std::optional<Failure> failure = search.next_failure();
      result_.cases = others + search.cases_run();
      repeats_ = search.repeats();
      note_domain(search.size_of_domain());
      if (!failure) break;
      take(*failure);
      if (is_false_alarm_) break;
      if (!result_.finding) continue;
      if (request_.plan.profile) break;
      if (!is_settled() && !std::exchange(has_said, true)) {
        listener_.note(
            phrase({"it is slow on that case; looking for a wrong answer on smaller ones",
                    "그 케이스에서 느립니다. 더 가벼운 케이스에서 오답을 찾아봅니다"}));
      }
    }
  }

  // An input that no solver could decide may be valid, so then the number that exist is not known.
  void note_domain(std::optional<std::uint64_t> listed) {
    if (!listed || problem_.inputs->discards().value_or(Discards{}).undecided > 0) return;
    whole_domain_ = listed;
    if (*listed < kInputsForAPass) domain_ = listed;
  }

  // The report matters more than the file, so a failure to write is reported only at the end.
  void save(Finding& finding) {
    try {
      finding.file = save_counterexample(problem_, finding, request_.folder);
      return;
    } catch (const UserError& error) {
      result_.error = error.what();
    }
    try {
      finding.file = save_counterexample(
          problem_, finding, make_unique_folder(temporary_folder(), "sharkfuzz-found-"));
    } catch (const UserError&) {
      return;
    }
    // If the user named the folder, the error stands, since a script may expect the file there.
    if (request_.folder != default_counterexample_folder(problem_)) return;
    listener_.note(phrase({"the counterexample is saved in a temporary folder instead: {0}",
                           "반례를 임시 폴더에 대신 저장했습니다: {0}"},
                          std::exchange(result_.error, std::nullopt).value()));
  }

  void conclude(Finding& finding) {
    save(finding);
    set_replay(finding);
    if (request_.on_found) request_.on_found(result_);
    listener_.progress(phrase({"looking for the reason", "원인을 찾는 중"}), -1);
    std::vector<Neighbour> neighbours;
    if (!finding.is_examined) neighbours = examine(referee_, finding, durations::kExplaining);
    if (finding.slow && !listener_.cancellation.requested()) retry_faster(finding.input);
    if (request_.on_explained) request_.on_explained(result_);

    if (!request_.fix_budget || listener_.cancellation.requested() ||
        !may_be_mended(referee_, finding))
      return;
    result_.edit_search = find_mend(referee_, finding, std::move(neighbours),
                                    {*request_.fix_budget, request_.plan.seed, result_.cases});
  }

  void set_replay(const Finding& finding) {
    result_.replay = problem_.command("check", request_.target.arguments());
    const Path file = finding.file.empty() ? Path("-") : from_anywhere(finding.file);
    result_.replay.insert(result_.replay.end(), {"--input", file});
    if (request_.folder != default_counterexample_folder(problem_) && !result_.error)
      result_.replay.insert(result_.replay.end(), {"--out", from_anywhere(request_.folder)});
  }

  void retry_faster(const Case& input) {
    TargetSpec spec = request_.target;
    spec.language = referee_.target().faster_language;
    if (!spec.language) return;
    try {
      const Trial trial = Referee(problem_, spec, 1, listener_).run(0, input, {.cold = true});
      if (!trial.is_abandoned())
        result_.retry = {*spec.language, trial.judgement, trial.outcome.cpu};
    } catch (const UserError& error) {
      listener_.note(
          phrase({"it could not be tried as {0}: {1}", "{0} 환경에서는 실행하지 못했습니다: {1}"},
                 *spec.language, error.what()));
    }
  }

  const Problem& problem_;
  const CheckRequest& request_;
  Listener& listener_;
  CheckedInputs checked_{problem_};
  const std::function<void(const Case&)> note_pass_ = [this](const Case& input) {
    checked_.add(input);
  };
  Referee referee_;
  Schedule schedule_;
  // This is declared after the referee, so that building the target is not timed.
  Stopwatch watch_;
  CheckResult result_;
  bool suspects_hangs_ = request_.shrink_budget.has_value();
  bool looked_for_loop_ = false;
  // Whether the last failure turned out to be on an input that breaks a promise.
  bool is_false_alarm_ = false;
  std::size_t next_stored_ = 0;
  // The samples, saved cases and stored tests that have run, which the search need not run again.
  SeenInputs listed_;
  std::uint64_t repeats_ = 0;
  // Cases that have passed, and are to run under the sanitizers if nothing else fails.
  std::vector<RunCase> last_look_;
  // How many inputs exist, if they seem to be few, and how many if they have all been listed.
  std::optional<std::uint64_t> domain_;
  std::optional<std::uint64_t> whole_domain_;
};

}  // namespace

CheckResult check(const Problem& problem, const CheckRequest& request, Listener& listener) {
  return Check(problem, request, listener).run();
}

Path default_counterexample_folder(const Problem& problem) {
  return Path("counterexamples") / problem.filed_name();
}

}  // namespace sharkfuzz

#include "tools/campaign/fuzz.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <set>

#include "core/error.h"
#include "core/sha256.h"
#include "core/shell_words.h"
#include "tools/campaign/frontier_keeper.h"
#include "tools/campaign/layout.h"
#include "tools/campaign/mutating_source.h"
#include "tools/campaign/retrial.h"
#include "tools/campaign/store.h"
#include "tools/campaign/triage.h"
#include "tools/engine/sources.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kFailuresPerRound = 256;
constexpr std::uint64_t kSurveysPerRound = 400;
// Each file is flushed to disk, which can take as long as a hundred cases.
constexpr std::size_t kFrontierSavesPerRound = 20;

// A hash of all that a verdict depends on. It leaves out where the files are, so that they can
// move.
std::string fingerprint_of(const Target& target, const Problem& problem) {
  TargetSpec flags = target.spec;
  if (flags.kind == TargetSpec::Kind::file) {
    flags.kind = TargetSpec::Kind::solver;
    flags.name.clear();
  }
  return sha256(fmt::format("{} {} {} {} {}", target.fingerprint, problem.programs.fingerprint(),
                            target.limits.time.count(), target.limits.memory_kilobytes,
                            quote_command(flags.arguments())));
}

Phrase retrial_notice(const Problem& problem, const std::string& old_target,
                      const std::string& target) {
  if (old_target != target) {
    return phrase({"{0}: the target has changed (it was {1}); trying its saved failures again",
                   "{0}: 대상이 바뀌어(이전 대상: {1}) 저장된 반례를 다시 실행합니다"},
                  problem.name(), old_target);
  }
  // An earlier release's fingerprint differs even if nothing has changed.
  return phrase({"{0}: the problem, a setting or the target may have changed; trying its saved "
                 "failures again",
                 "{0}: 문제나 설정, 대상이 바뀌었을 수 있어 저장된 반례를 다시 실행합니다"},
                problem.name());
}

// The stem of the file in which a campaign keeps one of the corpus's best cases.
std::string entry_name_of(const Problem& problem, const Corpus::Best& best) {
  const Situations& situations = problem.info.situations;
  if (best.kind == Corpus::Best::Kind::slowest) return kSlowestEntry;
  return best.kind == Corpus::Best::Kind::record
             ? fmt::format("record-{}", situations.measures[best.situation].name)
             : fmt::format("event-{}", situations.events[best.situation].name);
}

// Fuzzes one problem, a round at a time. A round ends with everything saved.
class Fuzzer {
 public:
  Fuzzer(const Problem& problem, const FuzzRequest& request, const Store& store,
         ProgressReading saved, Referee& referee, std::uint64_t quota)
      : problem_(problem),
        store_(store),
        progress_(std::move(saved.progress)),
        referee_(referee),
        schedule_(problem,
                  {.seed = store.seed(), .exhaustive = request.exhaustive, .shard = request.shard}),
        position_(request.exhaustive ? &Tally::exhaustive : &Tally::fresh),
        quota_(quota),
        frontier_keeper_(referee, corpus_.frontier(), store, progress_, saved.corpus) {
    corpus_.add_tests();
    for (const Case& input : saved.corpus) offer(input, problem.insight.survey(input), false);
    if (saved.slowest) corpus_.offer_time(*saved.slowest, {}, Seconds(progress_.slowest_seconds));
    corpus_.take_improved();
    const bool may_have_changed = record_target();
    for (const auto& [name, input] : saved.orphaned_inputs)
      triage_.restore(name, input, may_have_changed);
    try_samples();
    unchecked_so_far_ = referee_.unchecked();
    store_.save_progress(progress_);
  }

  bool is_done() const { return quota_ == 0 || progress_.cases.*position_ >= schedule_.length(); }
  std::uint64_t cases_this_run() const { return cases_this_run_; }
  long open_groups() const {
    return std::ranges::count_if(progress_.groups,
                                 [](const auto& entry) { return entry.second.is_open(); });
  }

  void release_workers() { referee_.release_workers(); }
  void finish() { frontier_keeper_.save(kNoLimit); }

  void round(const Deadline& end) {
    const bool mutates = !schedule_.plan().exhaustive && problem_.info.can_change_inputs();
    probes_ =
        mutates && frontier_keeper_.restore(Deadline(std::min(durations::kHalfRound, end.left())));
    run_fresh(Deadline(std::min(durations::kHalfRound, end.left())), mutates);
    store_.save_progress(progress_);
    if (!mutates) return;
    run_mutated(Deadline(std::min(durations::kHalfRound, end.left())));
    for (const Corpus::Best& best : corpus_.take_improved())
      store_.save_corpus_entry(problem_, entry_name_of(problem_, best), best.input);
    frontier_keeper_.save(kFrontierSavesPerRound);
    progress_.slowest_seconds =
        std::max(progress_.slowest_seconds, static_cast<double>(corpus_.slowest().score));
    store_.save_progress(progress_);
  }

 private:
  // Records the target, and retries the saved failures if it may have changed. Returns whether so.
  bool record_target() {
    const Target& target = referee_.target();
    const std::string fingerprint = fingerprint_of(target, problem_);
    const bool changed =
        progress_.fingerprint != fingerprint || has_outdated_answer(referee_.oracle(), progress_);
    // A command can run files that it does not name.
    const bool may_have_changed = changed || target.spec.kind == TargetSpec::Kind::command;
    const std::string name = target.spec.kind == TargetSpec::Kind::file
                                 ? Path(target.spec.name).filename().string()
                                 : target.spec.name;
    if (changed && !progress_.groups.empty())
      referee_.listener().note(retrial_notice(problem_, progress_.target, name));
    if (changed) {
      progress_.checked = 0;
      progress_.last_new_behaviour.reset();
      progress_.unrun_lines.reset();
    }
    triage_.retry_groups(may_have_changed);
    progress_.fingerprint = fingerprint;
    progress_.arguments = target.spec.arguments();
    progress_.target = name;
    return may_have_changed;
  }

  // The samples run only in a new campaign, or their failures would be counted on every resumption.
  void try_samples() {
    if (progress_.cases.total() > 0) return;
    const std::vector<Case> samples = problem_.tests->samples();
    ListedSource source(samples, Origin::sample);
    triage_.add(run_cases(referee_, source, {.end = samples.size(), .failures = kNoLimit},
                          {.checking = Patience::patient})
                    .failures,
                position_);
  }

  void count(std::uint64_t Tally::*kind, std::uint64_t cases, std::uint64_t unjudged_repeats = 0) {
    progress_.cases.*kind += cases;
    cases_this_run_ += cases;
    const std::uint64_t unchecked =
        std::min(cases, referee_.unchecked() - unchecked_so_far_ + unjudged_repeats);
    progress_.unchecked += unchecked;
    progress_.checked += cases - unchecked;
    unchecked_so_far_ = referee_.unchecked();
    quota_ -= cases;
  }

  void note_records(const Survey& survey, bool is_fresh) {
    const std::vector<Situation>& measures = problem_.info.situations.measures;
    for (std::size_t i = 0; i < measures.size(); ++i) {
      Record& record = progress_.records[std::string(measures[i].name)];
      record.best = std::max(record.best, survey.measures[i]);
      if (is_fresh) record.fresh = std::max(record.fresh, survey.measures[i]);
    }
  }

  void offer(const Case& input, const Survey& survey, bool is_fresh) {
    corpus_.offer_survey(input, survey);
    note_records(survey, is_fresh);
  }

  void run_fresh(const Deadline& deadline, bool feeds_corpus) {
    const std::uint64_t begin = progress_.cases.*position_;
    // A tenth of a limited run is left for mutation.
    const std::uint64_t share = feeds_corpus ? quota_ - quota_ / 10 : quota_;
    ScheduleSource source(schedule_, begin + 1);
    RunSummary swept = run_cases(
        referee_, source,
        {begin, std::min(begin + share, schedule_.length()), deadline, kFailuresPerRound},
        {.watching = Watching::once_built, .probes = probes_, .seen = &seen_},
        {[&](std::uint64_t /*number*/, const PlannedCase& planned, const Feedback& feedback) {
          if (feeds_corpus)
            frontier_keeper_.note(feedback.input, corpus_.observe(planned, feedback));
        }});
    triage_.add(std::move(swept.failures), position_);
    count(position_, swept.end - begin, swept.unjudged_repeats);
    if (!feeds_corpus) return;
    // A built-in solver's worker keeps its cases to itself, so they are made again to be surveyed.
    std::mutex mutex;
    const Deadline survey_end(durations::kHalfRound / 4);
    referee_.pool().for_each(
        std::min(swept.end - begin, kSurveysPerRound), [&](int /*worker*/, std::size_t i) {
          const bool opening = schedule_.index_at(begin + i) < schedule_.opening();
          if (referee_.cancelled() || (!opening && survey_end.passed())) return;
          const Case input = schedule_.at(begin + i);
          const Survey survey = problem_.insight.survey(input);
          const std::lock_guard lock(mutex);
          offer(input, survey, true);
        });
  }

  void run_mutated(const Deadline& deadline) {
    mutations_.set_salt(Rng::mix(progress_.id, progress_.revision));
    const auto learn = [&](std::uint64_t /*number*/, const PlannedCase& planned,
                           const Feedback& feedback) {
      frontier_keeper_.note(feedback.input, corpus_.observe(planned, feedback));
      note_records(feedback.survey, false);
    };
    RunSummary summary = run_cases(referee_, mutations_, {0, quota_, deadline, kFailuresPerRound},
                                   {.surveys = true,
                                    .watching = Watching::once_built,
                                    .probes = probes_,
                                    .order = ResultOrder::as_finished,
                                    .seen = &seen_},
                                   {learn});
    triage_.add(std::move(summary.failures), &Tally::mutated);
    count(&Tally::mutated, summary.cases);
  }

  const Problem& problem_;
  const Store& store_;
  Progress progress_;
  Referee& referee_;
  Schedule schedule_;
  std::uint64_t Tally::*position_;
  std::uint64_t quota_;
  std::uint64_t cases_this_run_ = 0;
  std::uint64_t unchecked_so_far_ = 0;
  Corpus corpus_{problem_};
  FrontierKeeper frontier_keeper_;
  // Whether cases are probed, which starts once the stored frontier is back.
  bool probes_ = false;
  SeenInputs seen_;
  MutatingSource mutations_{problem_, corpus_, referee_.instruments().constants(), store_.seed(),
                            referee_.listener().cancellation};
  Triage triage_{referee_, progress_, store_};
};

std::string clock_text(Seconds time) {
  const auto seconds = static_cast<long>(std::max(0.0, time.count()));
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void show_progress(const std::list<Fuzzer>& fuzzers, const FuzzRequest& request, Seconds elapsed,
                   Listener& listener) {
  std::uint64_t cases = 0;
  long groups = 0;
  for (const Fuzzer& fuzzer : fuzzers) {
    cases += fuzzer.cases_this_run();
    groups += fuzzer.open_groups();
  }
  const double done = std::max(
      request.duration ? elapsed / *request.duration : -1,
      request.cases ? static_cast<double>(cases) / static_cast<double>(*request.cases) : -1);
  const auto rate = static_cast<long>(static_cast<double>(cases) / elapsed.count());
  listener.progress(done > 0 ? phrase({"{0} {0|case|cases}, {1}/s, {2} found, {3} left",
                                       "케이스 {0}개, 초당 {1}개, 발견 {2}건, 남은 시간 {3}"},
                                      cases, rate, groups, clock_text(elapsed / done - elapsed))
                             : phrase({"{0} {0|case|cases}, {1}/s, {2} found, {3} so far",
                                       "케이스 {0}개, 초당 {1}개, 발견 {2}건, 지난 시간 {3}"},
                                      cases, rate, groups, clock_text(elapsed)),
                    done);
}

// Shows each piece of a target's advice once. Runs add advice, so it is called after every round.
class AdviceRelay {
 public:
  void pass_on(std::list<Referee>& referees) {
    for (Referee& referee : referees) {
      for (const Phrase& advice : referee.target().advice) {
        if (given_.insert(advice.in(Locale::en)).second) referee.listener().note(advice);
      }
    }
  }

 private:
  std::set<std::string> given_;
};

}  // namespace

void fuzz(const FuzzRequest& request, Listener& listener) {
  // The targets are built first, so that one that does not build leaves no folder behind.
  std::list<Referee> referees;
  for (const Problem* problem : request.problems) {
    if (request.exhaustive && problem->inputs->worlds().empty())
      throw UserError(problem->name() + " has no small world, so --exhaustive has nothing to try");
    problem->solvers->require_one();
    referees.emplace_back(*problem, request.target, request.jobs, listener);
  }
  AdviceRelay relay;
  relay.pass_on(referees);
  const Store store(request.folder, request.shard, request.seed, listener);
  listener.note(
      phrase({"fuzzing into {0} with seed {1}; Ctrl-C stops, and the same command resumes",
              "퍼징 결과를 {0} 폴더에 저장합니다(시드 {1}). Ctrl-C 키로 멈추고, 같은 명령으로 "
              "이어서 실행할 수 있습니다"},
             request.folder.string(), store.seed()));

  const Stopwatch watch;
  const Deadline end = request.duration ? Deadline(*request.duration) : Deadline();
  std::list<Fuzzer> fuzzers;
  std::uint64_t unshared = request.cases.value_or(kSeedLimit);
  for (Referee& referee : referees) {
    const std::uint64_t quota = unshared / (referees.size() - fuzzers.size());
    unshared -= quota;
    ProgressReading saved = store.load(referee.problem());
    const Progress& progress = saved.progress;
    if (!request.may_change_target && !progress.target.empty() &&
        progress.target != request.target.name) {
      throw UserError(
          fmt::format("{} has been testing {} on {}: name the problem and the target to go on, or "
                      "use another folder",
                      request.folder.string(), progress.target, referee.problem().name()));
    }
    fuzzers.emplace_back(referee.problem(), request, store, std::move(saved), referee, quota);
    if (referees.size() > 1) referee.release_workers();
  }
  // However short the run, every problem gets a round.
  const auto may_go_on = [&](bool first) {
    return !listener.cancellation.requested() && (first || !end.passed());
  };
  for (bool first = true; may_go_on(first) && !std::ranges::all_of(fuzzers, &Fuzzer::is_done);
       first = false) {
    for (Fuzzer& fuzzer : fuzzers) {
      if (!may_go_on(first)) break;
      if (!fuzzer.is_done()) fuzzer.round(end);
      // Only the problem whose turn it is holds threads and processes. The last one keeps its own.
      if (fuzzer.is_done() || std::ranges::count(fuzzers, false, &Fuzzer::is_done) > 1)
        fuzzer.release_workers();
      relay.pass_on(referees);
      show_progress(fuzzers, request, watch.elapsed(), listener);
    }
  }
  for (Fuzzer& fuzzer : fuzzers) fuzzer.finish();
  for (const Referee& referee : referees) {
    if (referee.unchecked() > 0)
      listener.note(unchecked_warning(referee.problem(), referee.unchecked()));
    if (referee.unconfirmed() > 0) listener.note(unconfirmed_warning(referee.unconfirmed()));
  }
  for (const Problem* problem : request.problems) store.require_in_place(*problem);
}

}  // namespace sharkfuzz

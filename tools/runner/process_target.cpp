#include "tools/runner/process_target.h"

#include <algorithm>
#include <mutex>

#include "core/error.h"
#include "tools/process/keeper.h"
#include "tools/runner/change_watch.h"
#include "tools/runner/fixed_files.h"
#include "tools/support/durations.h"
#include "tools/toolchain/program.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kSpotCheckSpacing = 8;
constexpr int kMostChangesInOneRun = 10;

class ProcessTarget final : public Target {
 public:
  ProcessTarget(const Problem& of, const TargetSpec& given, Role as, Listener& to)
      : problem(of),
        role(as),
        listener(to),
        program(prepare_program(given,
                                {of.info.statement.time_limit, of.info.statement.memory_megabytes,
                                 of.info.statement.extra_time},
                                to)),
        changes(program.in_place, to),
        has_looked_(role == Role::helper || given.as_is || !program.launch.folder.empty() ||
                    of.interactor || program.launch.translator) {
    spec = given;
    if (program.blueprint) language = program.blueprint->language;
    limits = program.limits;
    fingerprint = program.fingerprint + (given.as_is ? " as is" : "");
    advice = program.advice;
    if (role == Role::judged && given.kind == TargetSpec::Kind::file && confinement_obstacle()) {
      warnings.push_back(
          phrase({"it ran with your full rights, and no edit or mutant of it is run, since {0}",
                  "프로그램을 격리할 수 없어 사용자의 모든 권한으로 실행했고, 고쳐 보거나 변형한 "
                  "코드는 실행하지 않습니다: {0}"},
                 *confinement_obstacle()));
    }
    start_up = program.start_up;
    faster_language = program.faster_language;
    // A warm server cannot be joined to a new interactor for each run.
    warm_ = !spec.cold && !program.launch.warm_command.empty() && !launch().interactor;
    if (role != Role::helper && program.launch.folder.empty()) use_the_judges_files();
    if (spec.has_files_watched) {
      fixed_files_.watched = true;
      uses_fixed_files_ = true;
    }
  }

  std::unique_ptr<Runner> open() override;

  std::optional<Blueprint> blueprint() const override {
    std::optional<Blueprint> made = program.blueprint;
    if (made) made->launch = launch();
    return made;
  }

  // Once this is true, it stays true and launch() no longer changes.
  bool uses_fixed_files() const { return uses_fixed_files_; }
  Launch launch() const override {
    Launch launch = program.launch;
    if (!problem.info.has_plain_answers) launch.output_bytes = kLargestFile;
    if (role == Role::judged)
      launch.output_bytes = rules_.output_bytes.value_or(launch.output_bytes);
    if (role != Role::helper) launch.interactor = problem.interactor;
    if (uses_fixed_files_) launch.fixed_files = fixed_files_;
    return launch;
  }

  // Only the first complete call does the search. Returns false if it was cancelled.
  bool look_for_fixed_files(const Cancellation& cancellation) {
    const std::lock_guard lock(mutex_);
    if (has_looked_) return true;
    const std::optional<FileUsage> usage =
        find_file_usage(problem, program.launch, role,
                        std::min(limits.time, durations::kProbeRun + 10 * start_up), cancellation);
    if (!usage) return false;
    has_looked_ = true;
    fixed_files_ = usage->fixed;
    advice.insert(advice.end(), usage->advice.begin(), usage->advice.end());
    warnings.insert(warnings.end(), usage->warnings.begin(), usage->warnings.end());
    uses_fixed_files_ = usage->fixed.watched;
    return true;
  }

  // The judge reads only its output file, so it would not see what a run printed instead.
  void mind_the_output_file(Outcome& outcome) {
    if (!uses_fixed_files_ || !fixed_files_.is_asked_for || !outcome.files_written.empty() ||
        outcome.output.empty())
      return;
    if (spec.as_is) return outcome.output.clear();
    const std::lock_guard lock(mutex_);
    if (std::exchange(has_advised_on_files_, true)) return;
    advice.push_back(phrase({"it prints its answer, but this problem's judge reads only {0}: write "
                             "to that file before you submit",
                             "답을 표준 출력에 쓰지만, 이 문제의 채점 서버는 {0} 파일만 읽습니다. "
                             "제출할 때는 그 파일에 쓰세요"},
                            fixed_files_.output));
  }

  const Problem& problem;
  const Role role;
  Listener& listener;
  const Program program;
  ChangeWatch changes;

 private:
  void use_the_judges_files() {
    if (rules_.input_file.empty() && rules_.output_file.empty()) return;
    fixed_files_ = {true, rules_.input_file, rules_.output_file, !rules_.output_file.empty()};
    has_looked_ = true;
    uses_fixed_files_ = true;
  }

  const SubmissionRules& rules_ = problem.info.files.submissions;
  std::mutex mutex_;
  bool has_looked_;
  bool has_advised_on_files_ = false;
  FixedFiles fixed_files_;
  std::atomic<bool> uses_fixed_files_ = false;
};

class ProcessRunner final : public Runner {
 public:
  explicit ProcessRunner(ProcessTarget& target) : target_(target) {}

  Outcome run(const Case& input, const RunOptions& options) override {
    Outcome outcome = run_whole_program(input, options);
    if (may_use_fixed_files(outcome) && !target_.look_for_fixed_files(cancellation_of(options)))
      return {.abandoned = true};
    return is_adapted_ == target_.uses_fixed_files() ? outcome : run_whole_program(input, options);
  }

 private:
  Cancellation cancellation_of(const RunOptions& options) const {
    return target_.listener.cancellation.or_when(options.abandon_if);
  }

  bool is_judged(const RunOptions& options) const {
    return target_.role == Role::judged && !options.budget;
  }

  // A run counts only if the program's files were the same before it and after it.
  Outcome run_whole_program(const Case& input, const RunOptions& options) {
    for (int changes = 0;
         changes < kMostChangesInOneRun && !target_.listener.cancellation.requested(); ++changes) {
      const int version = target_.changes.version();
      if (!keeper_ || is_adapted_ != target_.uses_fixed_files()) {
        is_adapted_ = target_.uses_fixed_files();
        keeper_ = std::make_unique<Keeper>(target_.launch());
      }
      try {
        Outcome outcome = run_once(input, options);
        if (target_.changes.version() == version) return outcome;
      } catch (const UserError&) {
        keeper_.reset();
        if (target_.changes.version() == version) throw;
      }
    }
    if (target_.listener.cancellation.requested()) return {.abandoned = true};
    throw UserError(target_.spec.name + " changes every time that it runs, so it cannot be tested");
  }

  Outcome run_once(const Case& input, const RunOptions& options) {
    Job job{target_.problem.inputs->write(input), options.limit_within(target_.limits),
            options.grace, options.arguments, options.files};
    if (target_.problem.interactor && target_.role != Role::helper)
      job.stored_test = target_.problem.tests->number_of(input);
    const bool is_timed =
        is_judged(options) && (options.time_limit || target_.problem.inputs->is_large(input));
    // A native program's fork server cannot change the arguments that main() gets.
    const bool may_be_warm = target_.is_warm() && !options.cold && !is_timed &&
                             (options.arguments.empty() || !target_.is_c_or_cpp());
    const std::optional<Outcome> warm = may_be_warm ? run_warm(job, options) : std::nullopt;
    // Nothing else confirms a warm pass, so a few warm runs are repeated cold, ever more rarely.
    if (warm && (warm->abandoned || !warm->warm || target_.role == Role::helper ||
                 ++warm_runs_ != next_spot_check_))
      return *warm;

    Outcome cold =
        finished(keeper_->run(job, Keeper::Start::cold, cancellation_of(options)).value());
    if (!warm) return cold;
    next_spot_check_ *= kSpotCheckSpacing;
    if (options.budget && cold.verdict == Verdict::time_limit) return *warm;
    if (!cold.abandoned && !behave_alike(cold, *warm))
      target_.go_cold(target_.listener, phrase(kWarmDisagrees));
    return cold;
  }

  Outcome finished(Outcome outcome) const {
    target_.mind_the_output_file(outcome);
    outcome.errors = with_users_file(outcome.errors, target_.program.copy_name, target_.spec.name);
    // A runtime that refuses to allocate ends like any other crash, so only its message tells.
    if (outcome.verdict == Verdict::runtime_error && says_out_of_memory(outcome.errors))
      outcome.verdict = Verdict::memory_limit;
    return outcome;
  }

  // Returns nothing if the case must be run cold to get a verdict.
  std::optional<Outcome> run_warm(Job job, const RunOptions& options) {
    if (is_judged(options))
      job.time_limit = std::min(durations::kLongestWarmRun, target_.limits.time / 2);
    job.grace = {};
    const std::optional<Outcome> outcome =
        keeper_->run(job, Keeper::Start::warm, cancellation_of(options));
    if (!outcome) {
      target_.go_cold(target_.listener,
                      phrase({"the warm runner did not start, so every case gets a new process",
                              "프로세스를 재사용할 수 없어 매번 새 프로세스로 실행합니다"}));
      return std::nullopt;
    }
    const bool settles = is_judged(options)
                             ? outcome->warm && outcome->cpu <= job.time_limit
                             : outcome->warm || outcome->verdict == Verdict::time_limit;
    return settles || outcome->abandoned ? std::optional(finished(*outcome)) : std::nullopt;
  }

  ProcessTarget& target_;
  std::unique_ptr<Keeper> keeper_;
  // Whether keeper_ was started with the fixed files in its launch.
  bool is_adapted_ = false;
  std::uint64_t warm_runs_ = 0;
  std::uint64_t next_spot_check_ = 1;
};

std::unique_ptr<Runner> ProcessTarget::open() { return std::make_unique<ProcessRunner>(*this); }

}  // namespace

std::unique_ptr<Target> make_process_target(const Problem& problem, const TargetSpec& spec,
                                            Role role, Listener& listener) {
  return std::make_unique<ProcessTarget>(problem, spec, role, listener);
}

}  // namespace sharkfuzz

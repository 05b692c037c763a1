#include "tools/runner/process_target.h"

#include <algorithm>
#include <array>

#include "tools/process/keeper.h"
#include "tools/toolchain/as_saved.h"
#include "tools/toolchain/program.h"

namespace sharkfuzz {
namespace {

// A warm run that takes longer gains nothing from being warm, and is done again cold.
constexpr Seconds kLongestWarmRun{0.5};
constexpr std::uint64_t kSpotCheckSpacing = 8;

// A runtime that refuses to allocate ends like any other crash, and only its words tell them apart.
bool ran_out_of_memory(const Outcome& outcome) {
  const auto said = [&](std::string_view words) { return contains(outcome.errors, words); };
  return outcome.verdict == Verdict::runtime_error &&
         std::ranges::any_of(std::array{"MemoryError", "std::bad_alloc", "heap out of memory",
                                        "memory allocation of"},
                             said);
}

// Tracebacks name our copy of the source, whose lines are the same as the user's.
std::string with_users_file(std::string errors, const std::string& copy_name,
                            const std::string& file) {
  for (std::size_t at = errors.find(copy_name); !copy_name.empty() && at != std::string::npos;) {
    const std::size_t start = errors.find_last_of(" \t\n\"(", at) + 1;
    errors.replace(start, at + copy_name.size() - start, file);
    at = errors.find(copy_name, start + file.size());
  }
  return errors;
}

class ProcessRunner final : public Runner {
 public:
  ProcessRunner(const Problem& problem, Target& target, const Program& program, Listener& listener)
      : problem_(problem),
        target_(target),
        program_(program),
        keeper_(std::in_place, program.launch),
        listener_(listener) {}

  Outcome run(const Case& input, const RunOptions& options) override {
    Outcome outcome = run_once(input, options);
    // A file name that is put together at run time shows only in the error.
    const bool may_learn = outcome.verdict == Verdict::runtime_error &&
                           program_.launch_with_files && !has_learnt_file_;
    const std::optional<std::string> wanted =
        may_learn ? missing_file_in(outcome.errors) : std::nullopt;
    if (!wanted) return outcome;
    has_learnt_file_ = true;
    keeper_.emplace(program_.launch_with_files({*wanted}));
    target_.advise_once(fixed_file_advice(*wanted));
    return run_once(input, options);
  }

 private:
  Outcome run_once(const Case& input, const RunOptions& options) {
    const std::string text = problem_.write(input);
    const bool may_be_warm =
        target_.is_warm() && !options.cold && !options.time_limit && !problem_.is_large(input);
    const std::optional<Outcome> warm = may_be_warm ? run_warm(text, options) : std::nullopt;
    // A warm pass is never confirmed, so a few are checked, ever more rarely.
    if (warm && (warm->abandoned || ++warm_runs_ != next_spot_check_)) return *warm;

    Outcome cold = finished(keeper_
                                ->run(text, options.time_limit.value_or(target_.limits.time),
                                      Keeper::Heat::cold, options.call_off)
                                .value());
    if (warm) {
      next_spot_check_ *= kSpotCheckSpacing;
      if (!cold.abandoned &&
          (cold.verdict != warm->verdict || !same_words(cold.output, warm->output))) {
        target_.go_cold(listener_, phrase(kWarmDisagrees));
      }
    }
    return cold;
  }

  Outcome finished(Outcome outcome) const {
    outcome.errors =
        with_users_file(std::move(outcome.errors), program_.copy_name, target_.spec.name);
    if (ran_out_of_memory(outcome)) outcome.verdict = Verdict::memory_limit;
    return outcome;
  }

  // Nothing if only a cold run can tell.
  std::optional<Outcome> run_warm(const std::string& text, const RunOptions& options) {
    const Seconds limit = std::min(kLongestWarmRun, target_.limits.time / 2);
    const std::optional<Outcome> outcome =
        keeper_->run(text, limit, Keeper::Heat::warm, options.call_off);
    if (!outcome) {
      target_.go_cold(listener_,
                      phrase({"the warm runner did not start, so every case gets a new process",
                              "프로세스를 재사용할 수 없어 매번 새 프로세스로 실행합니다"}));
      return std::nullopt;
    }
    if (!outcome->abandoned && (!outcome->warm || outcome->cpu > limit)) return std::nullopt;
    return finished(*outcome);
  }

  const Problem& problem_;
  Target& target_;
  const Program& program_;
  std::optional<Keeper> keeper_;
  bool has_learnt_file_ = false;
  Listener& listener_;
  std::uint64_t warm_runs_ = 0;
  std::uint64_t next_spot_check_ = 1;
};

class ProcessTarget final : public Target {
 public:
  ProcessTarget(const Problem& problem, const TargetSpec& given, Listener& listener)
      : problem_(problem), listener_(listener) {
    const Statement& statement = problem.info.statement;
    spec = given;
    program_ =
        prepare_program(spec, spec.memory_megabytes.value_or(statement.memory_megabytes), listener);
    limits = {spec.time_limit.value_or(program_.allowance.applied_to(statement.time_limit)),
              program_.launch.memory_kilobytes};
    fingerprint = program_.fingerprint;
    advice = program_.advice;
    start_up = program_.start_up;
    faster_language = program_.faster_language;
    warm_ = !spec.cold && !program_.launch.warm_command.empty();
  }

  std::unique_ptr<Runner> open() override {
    return std::make_unique<ProcessRunner>(problem_, *this, program_, listener_);
  }

 private:
  const Problem& problem_;
  Listener& listener_;
  Program program_;
};

}  // namespace

std::unique_ptr<Target> make_process_target(const Problem& problem, const TargetSpec& spec,
                                            Listener& listener) {
  return std::make_unique<ProcessTarget>(problem, spec, listener);
}

}  // namespace sharkfuzz

#include "tools/feedback/instruments.h"

#include <set>

#include "tools/problem/fault.h"
#include "tools/source/constants.h"
#include "tools/support/durations.h"
#include "tools/toolchain/program.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr int kRoundsOfFilling = 2;

}  // namespace

Instruments::Instruments(const Problem& problem, const Target& target,
                         const Cancellation& cancellation)
    : problem_(problem), target_(target) {
  quiet_.cancellation = cancellation.or_when([this] { return is_dropped_.load(); });
}

Instruments::~Instruments() { is_dropped_ = true; }

void Instruments::build_when_due() {
  if (has_started_ || age_.elapsed() < durations::kBeforeInstruments || has_started_.exchange(true))
    return;
  building_ = std::async(std::launch::async, [this] {
    probed_target();
    memory_watch();
    probed_solver();
  });
}

// A search does without a copy that cannot be made, whatever the reason.
template <class Program, class Make>
const Program* Instruments::built(Copy<Program>& copy, const Make& make) {
  if (copy.is_built) return copy.program.get();
  const std::lock_guard lock(copy.mutex);
  try {
    if (!copy.is_built && !quiet_.cancellation.requested()) copy.program = make();
  } catch (const std::exception&) {
    copy.program = nullptr;
  }
  copy.is_built = true;
  return copy.program.get();
}

std::unique_ptr<ProbedProgram> Instruments::probed(const std::optional<Blueprint>& blueprint) {
  if (!blueprint || !problem_.inputs->can_generate()) return nullptr;
  const Case smallest = problem_.inputs->generate(0, 0, 0);
  return ProbedProgram::make(*blueprint, problem_.inputs->write(smallest), quiet_);
}

const ProbedProgram* Instruments::probed_target() {
  return built(probed_target_, [&] { return probed(target_.blueprint()); });
}

bool Instruments::may_sanitize() const {
  return target_.is_c_or_cpp() && !target_.spec.as_is && !target_.spec.sanitize;
}

const MemoryWatch* Instruments::watch_with(Fill fill) {
  return built(fill == Fill::pattern ? memory_watch_ : zeroed_watch_, [&] {
    return may_sanitize() ? MemoryWatch::make(target_.blueprint().value(), fill, quiet_) : nullptr;
  });
}

std::optional<Path> Instruments::solver_file() const {
  if (problem_.is_exam() || target_.is_its_own_oracle) return std::nullopt;
  return problem_.file_of(problem_.info.has_fast && target_.solver != kFast ? kFast : kReference);
}

const ProbedProgram* Instruments::probed_solver() {
  return built(probed_solver_, [&]() -> std::unique_ptr<ProbedProgram> {
    const std::optional<Path> file = solver_file();
    if (!file) return nullptr;
    const Statement& statement = problem_.info.statement;
    Program program = prepare_program(spec_of_own_file(problem_.info.files, *file),
                                      {statement.time_limit, statement.memory_megabytes}, quiet_);
    program.launch.interactor = problem_.interactor;
    if (program.blueprint) program.blueprint->launch = program.launch;
    return probed(program.blueprint);
  });
}

Behaviour Instruments::behaviour_on(const Case& input, bool waits,
                                    const Cancellation& cancellation) {
  if (problem_.inputs->size(input).extent > kMostValuesProbed) return {};
  const std::string text = problem_.inputs->write(input);
  const auto run = [&](const ProbedProgram* program) {
    return program != nullptr ? program->run(text, cancellation) : ProbedRun{};
  };
  return {run(waits ? probed_target() : probed_target_.if_built()),
          run(waits ? probed_solver() : probed_solver_.if_built())};
}

// A sanitized run that breaks a limit says nothing, since the sanitizers need time and room.
bool Instruments::changes_the_answer(const Case& input, std::string_view output,
                                     const Outcome& other) const {
  if (other.abandoned || other.verdict != Verdict::passed)
    return !other.abandoned && other.verdict == Verdict::runtime_error;
  try {
    return other.output != output && !problem_.checker.accepts(input, output, other.output);
  } catch (const ProblemFault&) {
    return false;
  }
}

std::optional<std::string> Instruments::memory_error_on(const Case& input, std::string_view output,
                                                        const RunOptions& options) {
  const Job job{.input = problem_.inputs->write(input),
                .time_limit = durations::kInstrumentedRun + target_.limits.time,
                .stored_test = problem_.tests->number_of(input)};
  const bool lacks_an_answer = problem_.oracle == OracleKind::none &&
                               !problem_.info.has_checker() &&
                               !problem_.tests->stated_answer(input);
  const auto overflows =
      lacks_an_answer ? MemoryWatch::Overflows::errors : MemoryWatch::Overflows::noted;
  const auto run_with = [&](Fill fill) {
    const MemoryWatch* watch = watch_with(fill);
    return watch == nullptr
               ? MemoryWatch::Run{{.abandoned = true}}
               : watch->run(job, options.cold ? Keeper::Start::cold : Keeper::Start::warm,
                            overflows, quiet_.cancellation.or_when(options.abandon_if));
  };
  const MemoryWatch::Run patterned = run_with(Fill::pattern);
  if (patterned.memory_error || !changes_the_answer(input, output, patterned.outcome))
    return patterned.memory_error;
  // The two copies differ only in what fresh memory holds. But a program that rolls dice, or that
  // goes by the clock, may differ by chance, so each copy must do the same again and again.
  for (int round = 0; round < kRoundsOfFilling; ++round) {
    const Outcome zeroed = run_with(Fill::zeroes).outcome;
    if (zeroed.abandoned || zeroed.verdict != Verdict::passed || zeroed.output != output ||
        !behave_alike(patterned.outcome, run_with(Fill::pattern).outcome))
      return std::nullopt;
  }
  return "";
}

const std::vector<long long>& Instruments::constants() {
  const std::lock_guard lock(mutex_);
  if (constants_) return *constants_;
  std::set<long long> all;
  const auto add = [&](const Language* language, std::string_view source) {
    // A language with no syntax of its own writes its numbers much as Java does.
    const Syntax syntax = language->syntax.value_or(Syntax::java);
    for (const long long each : constants_in(source, syntax)) all.insert(each);
  };
  if (const std::optional<Blueprint> blueprint = target_.blueprint())
    add(blueprint->language, blueprint->text);
  if (const std::optional<Path> file = solver_file(); file && language_of(*file) != nullptr)
    add(language_of(*file), decoded_source(read_file(*file)));
  return constants_.emplace(all.begin(), all.end());
}

void Instruments::release() const {
  for (const ProbedProgram* program : {probed_target_.if_built(), probed_solver_.if_built()}) {
    if (program != nullptr) program->release();
  }
  for (const MemoryWatch* watch : {memory_watch_.if_built(), zeroed_watch_.if_built()}) {
    if (watch != nullptr) watch->release();
  }
}

}  // namespace sharkfuzz

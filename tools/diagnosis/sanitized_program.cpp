#include "tools/diagnosis/sanitized_program.h"

#include <algorithm>
#include <csignal>

#include "tools/diagnosis/sanitizer_report.h"
#include "tools/process/keeper.h"
#include "tools/runner/target.h"
#include "tools/support/durations.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

bool are_alike(const LocatedCause& a, const LocatedCause& b) {
  return a.cause.kind == b.cause.kind && a.line == b.line;
}

// Sanitized frames are larger, so trust a stack overflow only if the normal run may have had one.
bool may_have_used_up_stack(const Outcome& plain) {
  return plain.signal == SIGSEGV || plain.verdict == Verdict::memory_limit;
}

}  // namespace

Cause unset_value_cause(const std::string& name) {
  return cause_of(
      Cause::Kind::uninitialised,
      {"It uses a value that was never set{0}: the result changes with what the memory "
       "held before.",
       "초기화하지 않은 값을 씁니다{0}. 메모리에 남아 있던 값에 따라 결과가 달라집니다."},
      name);
}

SanitizedProgram::SanitizedProgram(Blueprint blueprint, bool for_large_inputs, Listener& listener)
    : blueprint_(std::move(blueprint)), is_optimised_(for_large_inputs), listener_(listener) {
  program_ = built(Fill::pattern);
}

std::optional<Remade> SanitizedProgram::built(Fill fill) const {
  return remake_sanitized(blueprint_,
                          {.flags = {is_optimised_ ? "-O1" : "-O0", "-D_GLIBCXX_ASSERTIONS"}}, fill,
                          listener_);
}

Outcome SanitizedProgram::run(const Remade& program, const std::string& input, Fill fill) const {
  const Launch launch =
      with_sanitizer_options(program.launch, fill, "handle_abort=1", "print_stacktrace=1");
  Outcome outcome =
      Keeper(launch)
          .run({input, durations::kInstrumentedRun}, Keeper::Start::cold, listener_.cancellation)
          .value();
  listener_.cancellation.throw_if_requested();
  return outcome;
}

std::optional<LocatedCause> SanitizedProgram::unset_variable(const std::string& input,
                                                             const Outcome& patterned) const {
  const std::optional<Remade> zeroed = built(Fill::zeroes);
  if (!zeroed) return std::nullopt;
  const Outcome first = run(*zeroed, input, Fill::zeroes);
  if (behave_alike(first, patterned) || !behave_alike(first, run(*zeroed, input, Fill::zeroes)) ||
      !behave_alike(patterned, run(program_.value(), input)))
    return std::nullopt;
  const std::variant<Remade, Complaints> warned = remake(
      blueprint_,
      {blueprint_.source.text, {"-O1", "-Werror=uninitialized", "-Werror=maybe-uninitialized"}},
      listener_);
  std::optional<int> line;
  std::string name;
  if (const auto* complaints = std::get_if<Complaints>(&warned)) {
    std::vector<std::string_view> errors = lines_of(complaints->text);
    std::erase_if(errors, [](std::string_view each) { return !contains(each, "error: '"); });
    // Any warning may be a false alarm, so name a variable only if they all name the same one.
    const auto name_in = [](std::string_view error) {
      error.remove_prefix(error.find("error: '") + 7);
      return error.substr(0, error.find('\'', 1) + 1);
    };
    if (!errors.empty() && std::ranges::all_of(errors, [&](std::string_view each) {
          return name_in(each) == name_in(errors[0]);
        })) {
      line = line_named_in(errors[0], blueprint_.source.file_name);
      name = " (" + std::string(name_in(errors[0])) + ")";
    }
  }
  return LocatedCause{unset_value_cause(line ? name : ""), line};
}

std::optional<SanitizedProgram::Run> SanitizedProgram::run_on(const std::string& input) const {
  if (!program_) return std::nullopt;
  Run seen{run(*program_, input)};
  seen.causes = sanitizer_causes(seen.outcome.errors, blueprint_.source.file_name);
  return seen;
}

SanitizedProgram::Reports SanitizedProgram::look_at(const std::string& input, const Outcome& plain,
                                                    const Words& passing) const {
  std::optional<Run> seen = run_on(input);
  if (!seen) return {};
  auto& [outcome, causes] = *seen;
  std::erase_if(causes, [&](const LocatedCause& each) {
    return each.cause.kind == Cause::Kind::stack && !may_have_used_up_stack(plain);
  });
  // These numbers are the fill patterns, so a report that has one comes from an unset variable.
  const bool shows_pattern = contains(outcome.errors, "-16843") ||
                             contains(outcome.errors, "-72340172838") ||
                             contains(outcome.errors, "-10947955");
  if ((causes.empty() && outcome.verdict != Verdict::time_limit && !behave_alike(outcome, plain)) ||
      shows_pattern) {
    if (std::optional<LocatedCause> unset = unset_variable(input, outcome))
      return {std::move(unset)};
  }

  // A memory error is the cause even if most runs get away with it.
  for (const std::string_view report : sanitizer_reports(outcome.errors)) {
    const std::vector<LocatedCause> errors = sanitizer_causes(report, blueprint_.source.file_name);
    if (is_memory_error(report) && !errors.empty()) return {errors[0]};
  }

  std::vector<LocatedCause> harmless;
  for (std::size_t i = 0; i < passing.size() && !causes.empty(); ++i) {
    std::ranges::copy(run_on(passing[i]).value().causes, std::back_inserter(harmless));
  }
  Reports look;
  for (const LocatedCause& located : causes) {
    const std::size_t times = std::ranges::count_if(
        harmless, [&](const LocatedCause& each) { return are_alike(each, located); });
    std::optional<LocatedCause>& role = 2 * times > passing.size() ? look.incidental : look.culprit;
    if (!role) role = located;
  }
  return look;
}

}  // namespace sharkfuzz

#include "tools/feedback/memory_watch.h"

#include <algorithm>

#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestReport = 4000;

}  // namespace

// The library's assertions are left off, since they also stop at harmless code such as &v[n].
std::unique_ptr<MemoryWatch> MemoryWatch::make(const Blueprint& blueprint, Fill fill,
                                               Listener& listener) {
  const bool has_server = !blueprint.launch.warm_command.empty();
  std::optional<Remade> program =
      remake_sanitized(blueprint, {.flags = {"-Og"}, .runs_warm = has_server}, fill, listener);
  return program ? std::make_unique<MemoryWatch>(std::move(*program), blueprint, fill) : nullptr;
}

MemoryWatch::MemoryWatch(Remade program, const Blueprint& blueprint, Fill fill)
    : program_(std::move(program)),
      fill_(fill),
      keepers_(with_sanitizer_options(program_.launch, fill, "symbolize=0", "symbolize=0")),
      copy_name_(blueprint.source.file_name),
      users_file_(blueprint.file) {}

MemoryWatch::Run MemoryWatch::run(const Job& job, Keeper::Start start, Overflows overflows,
                                  const Cancellation& cancellation) const {
  const std::optional<Outcome> outcome =
      start == Keeper::Start::warm
          ? keepers_.run(job, program_.launch.warm_command.empty() ? Keeper::Start::cold : start,
                         cancellation)
          : Keeper(
                with_sanitizer_options(program_.launch, fill_, "symbolize=1", "print_stacktrace=1"))
                .run(job, start, cancellation);
  if (!outcome) return {{.abandoned = true}};
  const auto for_the_user = [&](std::string_view report) {
    return with_users_file(report.substr(0, kLongestReport), copy_name_, users_file_);
  };
  const std::vector<std::string_view> reports = sanitizer_reports(outcome->errors);
  const auto is_an_error = [&](std::string_view report) {
    return is_memory_error(report) || (overflows == Overflows::errors && is_overflow(report));
  };
  if (const auto error = std::ranges::find_if(reports, is_an_error); error != reports.end())
    return {*outcome, for_the_user(*error)};
  const std::lock_guard lock(mutex_);
  // The lowest line is kept, so that the order in which the runs end plays no part.
  for (const std::string_view report : reports) {
    const std::optional<int> line = line_named_in(report, copy_name_);
    if (line && *line < undefined_line_ && !contains(report, kAddressMark) &&
        !contains(report, kOutOfBoundsMark)) {
      undefined_line_ = *line;
      undefined_behaviour_ = for_the_user(report);
    }
  }
  return {*outcome};
}

std::string MemoryWatch::undefined_behaviour() const {
  const std::lock_guard lock(mutex_);
  return undefined_behaviour_;
}

}  // namespace sharkfuzz

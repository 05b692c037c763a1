#include "tools/feedback/memory_watch.h"

#include <algorithm>

#include "tools/toolchain/sanitizers.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestReport = 4000;

}  // namespace

// The library's assertions are left off, since they also stop at harmless code such as &v[n].
std::unique_ptr<MemoryWatch> MemoryWatch::make(const Blueprint& blueprint, Listener& listener) {
  std::optional<Remade> program =
      remake_sanitized(blueprint, {.flags = {"-Og"}, .runs_warm = true}, listener);
  return program ? std::make_unique<MemoryWatch>(std::move(*program), blueprint) : nullptr;
}

MemoryWatch::MemoryWatch(Remade program, const Blueprint& blueprint)
    : program_(std::move(program)),
      keepers_(with_sanitizer_options(program_.launch, "symbolize=0", "symbolize=0")),
      copy_name_(blueprint.source.file_name),
      users_file_(blueprint.file) {}

std::optional<std::string> MemoryWatch::memory_error_on(const Job& job, Keeper::Start start,
                                                        const Cancellation& cancellation) const {
  const std::optional<Outcome> outcome =
      start == Keeper::Start::warm
          ? keepers_.run(job, start, cancellation)
          : Keeper(with_sanitizer_options(program_.launch, "symbolize=1", "print_stacktrace=1"))
                .run(job, start, cancellation);
  if (!outcome) return std::nullopt;
  const auto for_the_user = [&](std::string_view report) {
    return with_users_file(report.substr(0, kLongestReport), copy_name_, users_file_);
  };
  const std::vector<std::string_view> reports = sanitizer_reports(outcome->errors);
  if (const auto error = std::ranges::find_if(reports, is_memory_error); error != reports.end())
    return for_the_user(*error);
  const std::lock_guard lock(mutex_);
  if (undefined_behaviour_.empty() && !reports.empty() && !contains(reports[0], kAddressMark))
    undefined_behaviour_ = for_the_user(reports[0]);
  return std::nullopt;
}

std::string MemoryWatch::undefined_behaviour() const {
  const std::lock_guard lock(mutex_);
  return undefined_behaviour_;
}

}  // namespace sharkfuzz

#include "tools/folder/derived_limit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "core/error.h"
#include "core/sha256.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/own_program.h"
#include "tools/folder/stored_tests.h"
#include "tools/process/channel.h"
#include "tools/support/durations.h"
#include "tools/support/parallel.h"
#include "tools/toolchain/build_cache.h"

namespace sharkfuzz {
namespace {

// Running every program on every test can take an hour. So only the first runs on all. The others
// run on this many of its slowest tests, and as many of the largest and of the last.
constexpr std::size_t kHardTestsOfAKind = 3;

class ProgramTimer {
 public:
  ProgramTimer(const Description& description, Listener& listener)
      : tests_(description.all_tests()),
        problem_(make_folder_problem(description, listener)),
        listener_(listener) {
    std::erase_if(tests_, [](const PackagedTest* test) { return !is_regular_file(test->input); });
    for (const Path& file : description.time_rule.programs)
      programs_.emplace_back(*problem_, file, Role::solver, listener);
  }

  // Nothing if no program finished a test.
  std::optional<Seconds> slowest_run() {
    std::vector<const OwnProgram*> programs = those_that_build();
    if (programs.empty() || tests_.empty()) return std::nullopt;
    std::vector<std::optional<Seconds>> times(tests_.size());
    each(times.size(), [&](std::size_t t) { times[t] = time_of(*programs[0], t); });

    const std::vector<std::size_t> hard = hard_tests(times);
    const std::size_t first = times.size();
    times.resize(first + (programs.size() - 1) * hard.size());
    each(times.size() - first, [&](std::size_t i) {
      times[first + i] = time_of(*programs[1 + i / hard.size()], hard[i % hard.size()]);
    });
    return std::ranges::max(times);
  }

 private:
  void each(std::size_t count, const std::function<void(std::size_t)>& job) {
    pool_.for_each(count, [&](int /*worker*/, std::size_t i) {
      listener_.cancellation.throw_if_requested();
      listener_.progress(phrase({"timing the accepted solutions, to derive a time limit",
                                 "시간 제한을 정하려고 정답 코드의 실행 시간을 재는 중"}),
                         static_cast<double>(i) / static_cast<double>(count));
      job(i);
    });
  }

  std::vector<const OwnProgram*> those_that_build() {
    std::vector<const OwnProgram*> programs(programs_.size());
    each(programs.size(), [&](std::size_t p) {
      try {
        programs_[p].built();
        programs[p] = &programs_[p];
      } catch (const OwnFault&) {
        // A judge sets its limit by the programs that it can build.
      }
    });
    std::erase(programs, nullptr);
    return programs;
  }

  std::optional<Seconds> time_of(const OwnProgram& program, std::size_t test) const {
    const Case input = unchecked_input_of(*tests_[test]);
    const Outcome outcome = program.run(input, {.cold = true, .budget = durations::kTimedSolution});
    listener_.cancellation.throw_if_requested();
    return outcome.verdict == Verdict::passed ? std::optional(outcome.cpu) : std::nullopt;
  }

  std::vector<std::size_t> hard_tests(const std::vector<std::optional<Seconds>>& times) const {
    std::set<std::size_t> hard;
    const auto add_greatest_by = [&](const auto& measure) {
      std::multimap<decltype(measure(0)), std::size_t, std::greater<>> ranked;
      for (std::size_t t = 0; t < tests_.size(); ++t) ranked.emplace(measure(t), t);
      auto next = ranked.begin();
      for (std::size_t taken = 0; taken < kHardTestsOfAKind && next != ranked.end(); ++taken)
        hard.insert((next++)->second);
    };
    add_greatest_by([&](std::size_t t) { return times[t]; });
    add_greatest_by([&](std::size_t t) { return file_size(tests_[t]->input); });
    add_greatest_by([](std::size_t t) { return t; });
    return {hard.begin(), hard.end()};
  }

  std::vector<const PackagedTest*> tests_;
  const std::shared_ptr<const Problem> problem_;
  Listener& listener_;
  Pool pool_{available_cores()};
  std::deque<OwnProgram> programs_;
};

// An archive is unpacked afresh for each command, so tests go by their names and sizes.
std::string key_of_timing(const Description& description) {
  Message identity;
  identity.put(std::string("slowest run"));
  for (const Path& file : description.time_rule.programs) {
    const TargetSpec spec = spec_of_own_file(description.files, file);
    identity.put(read_file(file), spec.language.value_or(""), spec.companions);
  }
  for (const auto& [name, value] : description.files.constants) identity.put(name, value);
  for (const PackagedTest* test : description.all_tests()) {
    std::error_code ignored;
    identity.put(description.files.name_of(test->input), file_size(test->input, ignored));
  }
  return sha256(identity.bytes());
}

}  // namespace

Seconds derived_time_limit(const Description& description, Listener& listener) {
  const BuildCache cache = BuildCache::of_user();
  const std::string key = key_of_timing(description);
  Seconds slowest{};
  if (const std::optional<Products> kept = cache.load(key)) {
    Message(kept->files.at(0).bytes).take(slowest);
  } else if (const std::optional<Seconds> measured =
                 ProgramTimer(description, listener).slowest_run()) {
    slowest = *measured;
    cache.store(key, {.files = {{"seconds", Message().put(slowest).bytes()}}});
  } else {
    throw UserError(fmt::format(
        "{} states no time limit, and has no accepted solution that runs here to derive one from. "
        "Give --time-limit, or put 'time_limit' into a sharkfuzz.yaml in it",
        description.files.address.string()));
  }
  const TimeRule& rule = description.time_rule;
  return rule.step * std::max(1.0, std::ceil(slowest * rule.factor / rule.step));
}

}  // namespace sharkfuzz

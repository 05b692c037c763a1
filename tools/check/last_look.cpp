#include "tools/check/last_look.h"

#include <algorithm>

#include "tools/diagnosis/sanitizer_report.h"
#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

// A large case takes a good part of a second under the sanitizers.
constexpr std::ptrdiff_t kMostLargeCases = 6;

}  // namespace

std::optional<Failure> first_memory_error(Referee& referee, std::vector<RunCase> cases,
                                          Seconds time) {
  const Inputs& inputs = *referee.problem().inputs;
  const Phrase status = phrase(
      {"looking for memory errors under the sanitizers", "메모리 오류가 있는지 검사하는 중"});
  if (cases.empty() || !referee.instruments().may_sanitize()) return std::nullopt;
  referee.listener().progress(status, -1);
  if (referee.instruments().memory_watch() == nullptr) {
    referee.listener().progress(status, 1);
    return std::nullopt;
  }

  std::ranges::stable_sort(cases, {}, [&](const RunCase& each) { return inputs.size(each.input); });
  const auto are_one = [](const RunCase& a, const RunCase& b) {
    return a.input.instance == b.input.instance;
  };
  cases.erase(std::unique(cases.begin(), cases.end(), are_one), cases.end());
  const std::ptrdiff_t large = std::ranges::count_if(
      cases, [&](const RunCase& each) { return inputs.is_large(each.input); });
  if (large > kMostLargeCases) cases.erase(cases.end() - large, cases.end() - kMostLargeCases);
  std::rotate(cases.begin(), cases.end() - 1, cases.end());

  // These cases have passed, so their answers need not be worked out again.
  ListedSource source([&](std::uint64_t number) { return cases[number].input; }, Origin::generated,
                      1);
  std::vector<std::uint64_t> suspects;
  run_cases(referee, source,
            {.end = cases.size(), .deadline = Deadline(time), .failures = kNoLimit},
            {.options = {.sanitizes = true}, .checking = std::nullopt, .doubt = Doubt::none},
            {[&](std::uint64_t number, const PlannedCase& /*planned*/, const Feedback& feedback) {
              if (feedback.trial.fails_only_under_sanitizers()) suspects.push_back(number);
            }});
  referee.listener().progress(status, 1);
  // The largest ran first, but a smaller failure is quicker to shrink.
  if (!suspects.empty() && suspects[0] == 0)
    std::rotate(suspects.begin(), suspects.begin() + 1, suspects.end());
  for (const std::uint64_t number : suspects) {
    Trial trial = referee.run(0, cases[number].input, {.cold = true, .sanitizes = true});
    if (trial.failed()) return Failure{cases[number].input, trial, cases[number].provenance};
  }
  return std::nullopt;
}

std::optional<Phrase> note_from_the_sanitizers(Referee& referee) {
  Instruments& instruments = referee.instruments();
  if (!instruments.is_memory_watch_built() || !instruments.may_sanitize() || referee.cancelled())
    return std::nullopt;
  if (instruments.memory_watch() == nullptr)
    return phrase(
        {"it could not be built with the sanitizers, so memory errors were not looked for",
         "새니타이저를 켜고 컴파일하지 못해 메모리 오류는 검사하지 않았습니다"});
  const std::vector<LocatedCause> causes =
      sanitizer_causes(instruments.memory_watch()->undefined_behaviour(),
                       Path(referee.target().spec.name).filename().native());
  if (causes.empty() || !causes[0].line) return std::nullopt;
  return phrase({"line {0} has undefined behaviour, which changed no answer here but may with "
                 "another compiler. {1}",
                 "{0}번째 줄에 정의되지 않은 동작이 있습니다. 여기서는 답이 달라지지 않았지만 "
                 "다른 컴파일러에서는 달라질 수 있습니다. {1}"},
                causes[0].line.value_or(0), causes[0].cause.summary);
}

}  // namespace sharkfuzz

#include "tools/judge/default_tests.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tools/data/goals.h"
#include "tools/judge/listed_case.h"

namespace sharkfuzz {
namespace {

std::vector<JudgeCase> listed_tests(const Problem& problem) {
  const std::vector<ListedCase> rows = {
#include "tools/judge/default_tests.inc"
  };
  const std::shared_ptr<Oracle> oracle = make_oracle(problem);
  std::vector<JudgeCase> tests;
  for (const ListedCase& row : rows) {
    if (row.problem != problem.filed_name() || !problem.info.is_built_in) continue;
    const Case input = make_listed_case(problem, row);
    tests.push_back(
        {row.kept_steps.empty()
             ? fmt::format("{}-{}", row.profile, row.index)
             : fmt::format("record-{}", problem.info.situations.measures.at(row.measure).name),
         input, row.checksum == checksum_of(problem, input, oracle->answer(input).text)});
  }
  return tests;
}

std::vector<JudgeCase> searched_tests(const Problem& problem, const std::shared_ptr<Oracle>& oracle,
                                      int jobs, Listener& listener) {
  Pool pool(jobs);
  Candidates candidates(problem, pool, listener, oracle);
  candidates.generate_few(kDefaultSeed);
  // Pupils are graded by these tests, so one dispute is reason enough to trust none.
  candidates.disputes().require_none();
  const std::vector<Candidate>& all = candidates.all();
  std::vector<Goal> goals = goals_of(problem, all);
  std::ranges::copy(folder_goals_of(problem, all), std::back_inserter(goals));
  // Large cases with no answer are still worth running, to check time, memory and crashes.
  std::set<std::size_t> unanswered;
  // Also take each profile's largest case, since the problem may have no mistakes or measures.
  for (const ProfileInfo& profile : problem.info.profiles) {
    const auto largest = std::ranges::max_element(all, {}, [&](const Candidate& candidate) {
      return candidate.pedigree.source == profile.name ? candidate.text.size() : 0;
    });
    const auto place = static_cast<std::size_t>(largest - all.begin());
    goals.push_back({.served_by = {place}});
    if (!largest->answered) unanswered.insert(place);
  }
  for (std::size_t s = 0; s < problem.info.files.subtasks.size(); ++s) {
    const auto largest = std::ranges::max_element(
        all, {}, [&](const Candidate& each) { return each.is_in(s) ? each.text.size() : 0; });
    if (!largest->answered) unanswered.insert(largest - all.begin());
  }
  std::vector<std::size_t> chosen =
      choose_tests(all, goals, kDefaultTests, Filling::to_the_count).tests;
  // If a package's own solution cannot solve these cases, they would be unfair tests.
  if (candidates.oracle()->doubts_inputs()) unanswered.clear();
  chosen.insert(chosen.end(), unanswered.begin(), unanswered.end());
  std::vector<JudgeCase> tests = own_tests(problem, jobs, listener);
  for (const std::size_t c : chosen) {
    const Derivation derivation = all[c].pedigree.derivation.value_or(Derivation{.index = c});
    tests.push_back(
        {fmt::format("{}-{}", replaced(all[c].pedigree.source, " ", "-"), derivation.index),
         candidates.input_of(c)});
  }
  return tests;
}

}  // namespace

std::vector<JudgeCase> own_tests(const Problem& problem, int jobs, Listener& listener) {
  const TestSet& set = *problem.tests;
  std::vector<JudgeCase> tests;
  for (const Case& sample : set.samples())
    tests.push_back({fmt::format("sample-{}", tests.size() + 1), sample});
  std::vector<std::optional<Case>> stored(set.count());
  Pool(jobs).for_each(stored.size(), [&](int /*worker*/, std::size_t place) {
    listener.cancellation.throw_if_requested();
    listener.progress(phrase({"reading the tests", "테스트를 읽는 중"}),
                      static_cast<double>(place) / static_cast<double>(stored.size()));
    stored[place] = set.at(place);
  });
  for (std::size_t place = 0; place < stored.size(); ++place) {
    if (const std::optional<Case>& input = stored[place])
      tests.push_back({set.name_of(place), *input});
  }
  if (!problem.info.files.is_imported()) return tests;
  for (JudgeCase& test : tests) test.number = set.number_of(test.input);
  std::ranges::stable_sort(tests, {}, &JudgeCase::number);
  return tests;
}

std::vector<JudgeCase> default_tests(const Problem& problem, int jobs, Listener& listener,
                                     const std::shared_ptr<Oracle>& oracle) {
  if (!problem.inputs->can_generate()) return own_tests(problem, jobs, listener);
  // A new test would have nothing to be judged by.
  if (problem.oracle == OracleKind::none && !problem.info.has_checker()) {
    std::vector<JudgeCase> own = own_tests(problem, jobs, listener);
    if (own.empty()) problem.solvers->require_one();
    listener.note(phrase({"only the samples and stored tests are run, since there is no reference",
                          "기준 풀이가 없어 예제와 저장된 테스트만 실행합니다"}));
    return own;
  }
  std::vector<JudgeCase> tests = listed_tests(problem);
  if (!tests.empty()) return tests;
  try {
    return searched_tests(problem, oracle, jobs, listener);
  } catch (const ProblemFault& fault) {
    // A package's validator may allow inputs that its solutions were never meant for.
    if (!oracle->doubts_inputs() || problem.tests->count() == 0) throw;
    listener.note(
        phrase({"only the package's own tests are run, since on a new input {0}",
                "새로 만든 입력에서 문제 쪽 프로그램이 실패해 패키지의 테스트만 실행합니다: {0}"},
               fault.cause));
    return own_tests(problem, jobs, listener);
  }
}

}  // namespace sharkfuzz

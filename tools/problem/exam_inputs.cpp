#include "tools/problem/exam_inputs.h"

#include <algorithm>
#include <array>

#include "tools/problem/exam_text.h"

namespace sharkfuzz {
namespace {

// The steps keep one case, then drop a chunk of cases, and then try every pair if there are few.
ShrinkSteps<ExamCases> fewer_cases(const ExamCases& cases) {
  constexpr int kMostPaired = 6;
  const auto count = static_cast<int>(cases.size());
  const int chunks = chunk_count(cases.size());
  const int pairs = count <= kMostPaired ? count * count : 0;
  return {count + chunks + pairs, [=](int step) -> std::optional<ExamCases> {
            if (step < count) return ExamCases{cases[step]};
            if (const int pair = step - count - chunks; pair >= 0)
              return ExamCases{cases[pair / count], cases[pair % count]};
            const Chunk chunk = chunk_at(cases.size(), step - count);
            ExamCases rest = cases;
            rest.erase(rest.begin() + chunk.begin, rest.begin() + chunk.end);
            return rest.empty() ? std::nullopt : std::optional(rest);
          }};
}

}  // namespace

ExamCases draw_exam(const Problem& single, int profile, std::uint64_t seed, int recipe) {
  // The number of cases for each recipe.
  constexpr std::array kCounts = {1, 2, 2, 2, 3, 3, 5, 10};
  constexpr int kRepeating = 3;
  Rng rng(seed);
  const bool is_cheap = single.info.profiles[profile].cost == Cost::small;
  const std::size_t count = profile == 0 && recipe == kRecipes - 1
                                ? kMostExamCases
                                : std::min(kCounts[recipe % 8], is_cheap ? 10 : 3);
  ExamCases cases = {single.inputs->generate(profile, rng.next(), recipe)};
  if (recipe % 8 == kRepeating && !single.inputs->is_large(cases[0])) return {cases[0], cases[0]};
  for (std::size_t draws = 1; draws < count; ++draws) {
    const int from = is_cheap && rng.coin() ? profile : 0;
    const std::uint64_t its_seed = rng.next();
    if (Case next = single.inputs->generate(from, its_seed, rng.below(kRecipes));
        !single.inputs->is_large(next))
      cases.push_back(std::move(next));
  }
  if (recipe % 2 == 0)
    std::ranges::stable_sort(cases, std::greater{},
                             [&](const Case& each) { return single.inputs->size(each); });
  return cases;
}

ExamCases mutated_exam(const Problem& single, ExamCases cases, Rng& rng) {
  const int place = rng.below(cases.size());
  const Case chosen = cases[place];
  if (rng.percent(80)) {
    cases[place] = single.inputs->mutate(chosen, rng);
  } else if (cases.size() > 1 && rng.coin()) {
    cases.erase(cases.begin() + place);
  } else if (cases.size() < kMostExamCases && !single.inputs->is_large(chosen)) {
    cases.push_back(chosen);
  }
  return cases;
}

ShrinkSteps<ExamCases> exam_shrink_steps(const Problem& single, const ExamCases& cases, int pass) {
  if (pass == 0) return fewer_cases(cases);
  std::vector<ShrinkSteps<Case>> each;
  int count = 0;
  for (const Case& one : cases)
    count += each.emplace_back(single.inputs->shrink_steps(one, pass - 1)).count;
  // The failure may need the two cases to be equal, so they are first shrunk together.
  const bool are_twice_one =
      cases.size() == 2 && single.inputs->write(cases[0]) == single.inputs->write(cases[1]);
  const int together = are_twice_one ? each[0].count : 0;
  return {together + count, [=](int step) -> std::optional<ExamCases> {
            const bool is_together = step < together;
            std::size_t place = 0;
            for (step -= is_together ? 0 : together; step >= each[place].count; ++place)
              step -= each[place].count;
            const std::optional<Case> smaller = each[place].at(step);
            if (!smaller) return std::nullopt;
            ExamCases result = cases;
            result[place] = result[is_together ? 1 : place] = *smaller;
            return result;
          }};
}

}  // namespace sharkfuzz

#include "tools/catalog/exam.h"

#include <algorithm>

#include "core/shape/writer.h"
#include "tools/catalog/exam_inputs.h"
#include "tools/catalog/exam_text.h"

namespace sharkfuzz {
namespace {

constexpr std::chrono::milliseconds kExamTime{3000};
// So many small cases take a slow language as long as a large one.
constexpr std::size_t kMostCasesIfSmall = 12;

struct ExamInput {
  ExamCases cases;
  std::optional<Value> fields;
  std::size_t cut_lines = 0;
};

// What the exam's statement says, which its wordings point into.
struct ExamWords {
  explicit ExamWords(const Statement& single)
      : input(phrase({"The first line holds T, at most 50. T cases follow, each in this form. {0}",
                      "첫 줄에 50 이하인 T가 있다. 이어서 다음 형식의 케이스가 T개 있다. {0}"},
                     single.input)
                  .in_both()),
        output(
            phrase(
                {"A line for each case, counted from 1: '#', its number, a space and this. {0}",
                 "케이스마다 한 줄에 '#', 1부터 센 케이스 번호, 공백, 그리고 다음을 출력한다. {0}"},
                single.output)
                .in_both()) {}

  Sentence input;
  Sentence output;
};

ProblemInfo exam_info(const Problem& single, const ExamWords& words) {
  ProblemInfo info = single.info;
  info.single = &single;
  info.shape = exam_shape_of(single);
  ++info.shrink_passes;
  Statement& statement = info.statement;
  statement.input = Wording::as_written(words.input.english, words.input.korean);
  statement.output = Wording::as_written(words.output.english, words.output.korean);
  statement.time_limit = std::max(statement.time_limit, kExamTime);
  statement.extra_time = info.home && statement.extra_time;
  if (info.home) info.home->subtasks.clear();
  return info;
}

class ExamProblem final : public Problem {
 public:
  ExamProblem(const Problem& single, std::unique_ptr<const ExamWords> words)
      : Problem(exam_info(single, *words)), words_(std::move(words)), single_(single) {}

  void prepare() const override { single_.prepare(); }
  void require_a_solver() const override { single_.require_a_solver(); }
  std::string fingerprint() const override { return single_.fingerprint(); }
  bool makes_new_inputs() const override { return single_.makes_new_inputs(); }
  bool draws_from_all_inputs() const override { return single_.draws_from_all_inputs(); }
  bool can_shrink_inputs() const override { return single_.can_shrink_inputs(); }
  Omissions omissions() const override { return single_.omissions(); }
  std::vector<int> barren_profiles() const override { return single_.barren_profiles(); }

  std::vector<Case> samples() const override {
    ExamCases all = single_.samples();
    all.resize(std::min(all.size(), kMostCasesIfSmall));
    return all.empty() ? all : std::vector{holding(all)};
  }
  std::size_t stored_tests() const override { return single_.stored_tests(); }
  std::size_t small_stored_tests() const override { return single_.small_stored_tests(); }
  std::string name_of_stored_test(std::size_t place) const override {
    return single_.name_of_stored_test(place);
  }
  std::optional<Case> stored_test(std::size_t place) const override {
    const std::optional<Case> test = single_.stored_test(place);
    return test ? std::optional(holding(ExamCases(single_.is_large(*test) ? 1 : 2, *test)))
                : std::nullopt;
  }
  std::optional<std::string> stated_answer(const Case& input) const override {
    const std::optional<Solution> all = solve_each(input, [&](const Case& one) {
      const std::optional<std::string> answer = single_.stated_answer(one);
      return answer ? std::optional(Solution{.output = *answer}) : std::nullopt;
    });
    return all ? std::optional(all->output) : std::nullopt;
  }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    const ExamReading reading = read_exam(single_, info.shape.get(), bytes, strictness);
    return {holding(reading.cases), reading.title};
  }

  std::string write(const Case& input) const override {
    const auto& exam = instance_in<ExamInput>(input);
    std::string text = std::to_string(exam.cases.size()) + "\n";
    std::size_t cut = exam.cut_lines;
    for (const Case& one : exam.cases) {
      text += single_.write(one);
      if (!text.ends_with('\n')) text += '\n';
      for (; cut > 0; --cut) text.resize(text.rfind('\n', text.size() - 2) + 1);
    }
    return text;
  }

  const Value* fields_of(const Case& input) const override {
    const std::optional<Value>& fields = instance_in<ExamInput>(input).fields;
    return fields ? &*fields : nullptr;
  }

  Solution solve(Solver solver, const Case& input) const override {
    return solve_each(input, [&](const Case& one) { return single_.solve(solver, one); }).value();
  }
  std::optional<Solution> solve_with(const Mistakes& mistakes, const Case& input) const override {
    return solve_each(input, [&](const Case& one) { return single_.solve_with(mistakes, one); });
  }
  std::optional<Solution> attempt(Solver solver, const Case& input,
                                  const Attempt& how) const override {
    const Stopwatch watch;
    return solve_each(input, [&](const Case& one) {
      const Seconds left = how.budget - watch.elapsed();
      return left > Seconds(0) ? single_.attempt(solver, one, {left, how.cancellation, how.afresh})
                               : std::nullopt;
    });
  }

  bool excuses(std::optional<Solver> tested, const Case& input, Verdict verdict,
               double share) const override {
    return std::ranges::any_of(cases_in_exam(input), [&](const Case& one) {
      return single_.excuses(tested, one, verdict, share);
    });
  }
  bool accepts(const Case& input, std::string_view expected,
               std::string_view output) const override {
    return info.home ? !objection_to(input, expected, output) : same_words(expected, output);
  }
  std::string comment_on(const Case& input, std::string_view expected,
                         std::string_view output) const override {
    return info.has_checker() ? objection_to(input, expected, output).value_or("") : "";
  }

  Case generate(int profile, std::uint64_t seed, int recipe) const override {
    return holding(draw_exam(single_, profile, seed, recipe));
  }
  Case mutate(const Case& input, Rng& rng) const override {
    return holding(mutated_exam(single_, cases_in_exam(input), rng));
  }
  std::vector<WorldInfo> worlds() const override {
    std::vector<WorldInfo> all = single_.worlds();
    for (WorldInfo& world : all) world.description += ", each twice in one input";
    return all;
  }
  Case world_case(int world, std::uint64_t index) const override {
    return holding(ExamCases(2, single_.world_case(world, index)));
  }

  Size size(const Case& input) const override {
    Size sum{};
    for (const Case& one : cases_in_exam(input))
      std::ranges::transform(sum, single_.size(one), sum.begin(), std::plus{});
    return sum;
  }
  Load load_of(const Case& input) const override {
    Load all;
    for (const Case& one : cases_in_exam(input)) {
      const Load load = single_.load_of(one);
      all.resize(std::max(all.size(), load.size()));
      for (std::size_t i = 0; i < load.size(); ++i)
        all[i] = i == 0 ? all[i] + load[i] : std::max(all[i], load[i]);
    }
    return all;
  }
  bool is_large(const Case& input) const override {
    const ExamCases& cases = cases_in_exam(input);
    return cases.size() > kMostCasesIfSmall ||
           std::ranges::any_of(cases, [&](const Case& one) { return single_.is_large(one); });
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    ShrinkSteps<ExamCases> steps = exam_shrink_steps(single_, cases_in_exam(input), pass);
    return {
        steps.count,
        [this, before = size(input), at = std::move(steps.at)](int step) -> std::optional<Case> {
          const std::optional<ExamCases> cases = at(step);
          if (!cases) return std::nullopt;
          const Case smaller = holding(*cases);
          return size(smaller) < before ? std::optional(smaller) : std::nullopt;
        }};
  }

  // Those of its largest case, which is the one that takes the time.
  std::vector<Dimension> dimensions_of(const Case& input) const override {
    ExamCases cases = cases_in_exam(input);
    return single_.dimensions_of(largest_of(cases));
  }
  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    ExamCases cases = cases_in_exam(input);
    const std::optional<Case> half = single_.halved(largest_of(cases), dimension);
    if (!half) return std::nullopt;
    largest_of(cases) = *half;
    return holding(cases);
  }

  Survey survey(const Case& input) const override {
    Survey all;
    for (const Case& one : cases_in_exam(input)) {
      const Survey each = single_.survey(one);
      all.met |= each.met;
      for (std::size_t measure = 0; measure < each.measures.size(); ++measure)
        all.raise(measure, each.measures[measure]);
    }
    return all;
  }
  Events decisive_events(const Case& input, const Survey& /*survey*/) const override {
    Events all;
    for (const Case& one : cases_in_exam(input))
      all |= single_.decisive_events(one, single_.survey(one));
    return all;
  }

  // A counterexample fails in its last case.
  Trace trace(Solver solver, const Case& input) const override {
    const ExamCases& cases = cases_in_exam(input);
    Trace last = single_.trace(solver, cases.back());
    if (cases.size() > 1 && !last.steps.empty())
      last.steps[0].caption.insert(
          last.steps[0].caption.begin(),
          phrase({"case {0}, the last", "마지막인 {0}번째 케이스"}, cases.size()));
    return last;
  }

 private:
  Case holding(ExamCases cases) const { return exam_input(*this, std::move(cases)); }

  Case& largest_of(ExamCases& cases) const {
    return *std::ranges::max_element(cases, {}, [&](const Case& one) { return single_.size(one); });
  }

  // Ends as the first case does that gets no answer.
  std::optional<Solution> solve_each(
      const Case& input,
      const std::function<std::optional<Solution>(const Case&)>& solve_one) const {
    Solution all;
    std::size_t number = 0;
    for (const Case& one : cases_in_exam(input)) {
      std::optional<Solution> each = solve_one(one);
      if (!each || each->ending != Ending::answered) return each;
      all.output += number == 0 ? "" : "\n";
      all.output += exam_answer(single_, ++number, each->output);
      all.work += each->work;
    }
    if (info.home) all.output += '\n';
    return all;
  }

  std::optional<std::string> objection_to(const Case& input, std::string_view expected,
                                          std::string_view output) const {
    const ExamCases& cases = cases_in_exam(input);
    const auto right = answers_in_exam(expected, cases.size());
    const auto given = answers_in_exam(output, cases.size());
    if (!right || !given) return "";
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!single_.accepts(cases[i], (*right)[i], (*given)[i]))
        return "#" + std::to_string(i + 1) + " " +
               single_.comment_on(cases[i], (*right)[i], (*given)[i]);
    }
    return std::nullopt;
  }

  std::unique_ptr<const ExamWords> words_;
  const Problem& single_;
};

}  // namespace

std::shared_ptr<const Problem> exam_of(const Problem& single) {
  return std::make_shared<const ExamProblem>(
      single, std::make_unique<const ExamWords>(single.info.statement));
}

const Problem& exam_of(const Problem& single, Catalog& catalog) {
  for (const auto& known : catalog) {
    if (known->info.single == &single) return *known;
  }
  return *catalog.emplace_back(exam_of(single));
}

const std::vector<Case>& cases_in_exam(const Case& input) {
  return instance_in<ExamInput>(input).cases;
}

Case exam_input(const Problem& exam, std::vector<Case> cases, std::size_t cut_lines) {
  const Problem& single = exam.single();
  if (single.fields_of(cases[0]) == nullptr)
    return case_holding(ExamInput{std::move(cases), std::nullopt, cut_lines});
  Numbers numbers = {std::ssize(cases)};
  for (const Case& one : cases)
    std::ranges::copy(to_numbers(*single.info.shape, *single.fields_of(one)),
                      std::back_inserter(numbers));
  return case_holding(
      ExamInput{std::move(cases), from_numbers(*exam.info.shape, numbers), cut_lines});
}

}  // namespace sharkfuzz

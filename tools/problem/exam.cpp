#include "tools/problem/exam.h"

#include <algorithm>

#include "core/error.h"
#include "core/shape/writer.h"
#include "tools/problem/exam_inputs.h"
#include "tools/problem/exam_text.h"

namespace sharkfuzz {
namespace {

constexpr std::chrono::milliseconds kExamTime{3000};
// An input with more cases counts as large, since a slow language takes as long on it.
constexpr std::size_t kMostCasesIfSmall = 12;

struct ExamInput {
  ExamCases cases;
  std::optional<Value> fields;
  std::size_t cut_lines = 0;
  // How many of the cases come before the copies that fill an input of ten.
  std::size_t different = 0;
};

// For each ExamForm.
constexpr auto kExamInputWords = std::to_array<Wording>(
    {{"The first line holds T, at most 50. T cases follow, each in this form. {0}",
      "첫 줄에 50 이하인 T가 있다. 이어서 다음 형식의 케이스가 T개 있다. {0}"},
     {"There are ten cases, each in this form. {0}", "다음 형식의 케이스가 10개 있다. {0}"},
     {"There are ten cases. Each has a line with its number, and then this form. {0}",
      "케이스가 10개 있다. 케이스마다 첫 줄에 번호가 있고, 이어서 다음 형식이 온다. {0}"}});

// Owns the text of the exam's statement, because a Wording only points to its text.
struct ExamWords {
  ExamWords(const Statement& single, ExamForm form)
      : input(phrase(kExamInputWords[static_cast<int>(form)], single.input).in_both()),
        output(
            phrase(
                {"A line for each case, counted from 1: '#', its number, a space and this. {0}",
                 "케이스마다 한 줄에 '#', 1부터 센 케이스 번호, 공백, 그리고 다음을 출력한다. {0}"},
                single.output)
                .in_both()) {}

  Sentence input;
  Sentence output;
};

ProblemInfo exam_info(const Problem& single, ExamForm form, const ExamWords& words) {
  ProblemInfo info = single.info;
  info.single = &single;
  info.exam_form = form;
  info.shape = exam_shape_of(single, form);
  ++info.shrink_passes;
  Statement& statement = info.statement;
  statement.input = Wording::as_written(words.input.english, words.input.korean);
  statement.output = Wording::as_written(words.output.english, words.output.korean);
  statement.time_limit = std::max(statement.time_limit, kExamTime);
  // The real exam gives no language extra time. A folder keeps its own setting.
  if (info.is_built_in) statement.extra_time = false;
  info.files.subtasks.clear();
  return info;
}

// Solves each case of an exam's input and joins the answers. Stops at a case that gets no answer.
std::optional<Solution> solve_each(
    const Problem& single, const Case& input,
    const std::function<std::optional<Solution>(const Case&)>& solve_one) {
  Solution all;
  std::size_t number = 0;
  std::optional<Solution> each;
  for (const Case& one : cases_in_exam(input)) {
    if (number < instance_in<ExamInput>(input).different) each = solve_one(one);
    if (!each || each->ending != Ending::answered) return each;
    all.output += number == 0 ? "" : "\n";
    all.output += exam_answer(single, ++number, each->output);
    all.work += each->work;
  }
  if (!single.info.has_plain_answers) all.output += '\n';
  return all;
}

// An input of ten cases is filled with a small one, since a program need not have time for ten
// large ones.
Case sparing_input(const Problem& exam, ExamCases cases) {
  const Inputs& inputs = *exam.single().inputs;
  if (exam.info.exam_form != ExamForm::counted && inputs.is_large(cases.back()) &&
      inputs.can_generate())
    cases.push_back(inputs.generate(0, 0, 0));
  return exam_input(exam, std::move(cases));
}

class ExamInputs final : public ForwardingInputs {
 public:
  explicit ExamInputs(const Problem& exam) : ForwardingInputs(*exam.single().inputs), exam_(exam) {}

  Reading read(const std::string& bytes, Strictness strictness) const override {
    const ExamReading reading = read_exam(exam_, bytes, strictness);
    return {holding(reading.cases), reading.title};
  }

  std::string write(const Case& input) const override {
    const auto& exam = instance_in<ExamInput>(input);
    const ExamForm form = exam_.info.exam_form;
    std::string text = form == ExamForm::counted ? std::to_string(exam.cases.size()) + "\n" : "";
    std::size_t number = 0;
    std::size_t cut = exam.cut_lines;
    for (const Case& one : exam.cases) {
      if (form == ExamForm::ten_numbered) text += std::to_string(++number) + "\n";
      text += inner_.write(one);
      if (!text.ends_with('\n')) text += '\n';
      for (; cut > 0; --cut) text.resize(text.rfind('\n', text.size() - 2) + 1);
    }
    return text;
  }

  Case restored(const std::string& text) const override {
    return read(text, Strictness::strict).input;
  }

  const Value* fields_of(const Case& input) const override {
    const std::optional<Value>& fields = instance_in<ExamInput>(input).fields;
    return fields ? &*fields : nullptr;
  }

  Case generate(int profile, std::uint64_t seed, int recipe) const override {
    return sparing_input(exam_, draw_exam(single_, profile, seed, recipe));
  }
  // An exam's input has no columns of its own, since it is several cases.
  std::optional<Case> edited(const Case& /*input*/, const ColumnEdit& /*edit*/) const override {
    return std::nullopt;
  }
  Case mutate(const Case& input, Rng& rng) const override {
    return sparing_input(exam_, mutated_exam(single_, different_cases_in_exam(input), rng));
  }
  std::vector<World<Case>> find_worlds() const override {
    std::vector<World<Case>> worlds = inner_.find_worlds();
    for (World<Case>& world : worlds) {
      world.info.description += ", each twice in one input";
      world.at = [this, one = std::move(world.at)](std::uint64_t index) {
        return holding(ExamCases(2, one(index)));
      };
    }
    return worlds;
  }
  std::optional<World<Case>> whole_domain(std::size_t /*most*/) const override {
    return std::nullopt;
  }
  std::optional<Case> lightened(const Case& input, const Load& load) const override {
    ExamCases cases = different_cases_in_exam(input);
    for (Case& one : cases) one = inner_.lightened(one, load).value_or(one);
    return holding(cases);
  }

  Size size(const Case& input) const override {
    Size sum{};
    for (const Case& one : different_cases_in_exam(input)) sum = sum + inner_.size(one);
    return sum;
  }
  Load load_of(const Case& input) const override {
    Load all;
    for (const Case& one : cases_in_exam(input)) {
      const Load load = inner_.load_of(one);
      all.resize(std::max(all.size(), load.size()));
      for (std::size_t i = 0; i < load.size(); ++i)
        all[i] = i == 0 ? all[i] + load[i] : std::max(all[i], load[i]);
    }
    return all;
  }
  bool is_large(const Case& input) const override {
    const ExamCases& cases = cases_in_exam(input);
    return cases.size() > kMostCasesIfSmall ||
           std::ranges::any_of(cases, [&](const Case& one) { return inner_.is_large(one); });
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    ShrinkSteps<ExamCases> steps = exam_shrink_steps(single_, different_cases_in_exam(input), pass);
    return {
        steps.count,
        [this, before = size(input), at = std::move(steps.at)](int step) -> std::optional<Case> {
          const std::optional<ExamCases> cases = at(step);
          if (!cases) return std::nullopt;
          const Case smaller = holding(*cases);
          return size(smaller) < before ? std::optional(smaller) : std::nullopt;
        }};
  }

  // Most of the time goes on the largest case, so its dimensions are used for the whole input.
  std::vector<Dimension> dimensions_of(const Case& input) const override {
    ExamCases cases = cases_in_exam(input);
    return inner_.dimensions_of(largest_of(cases));
  }
  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    ExamCases cases = different_cases_in_exam(input);
    const std::optional<Case> half = inner_.halved(largest_of(cases), dimension);
    if (!half) return std::nullopt;
    largest_of(cases) = *half;
    return holding(cases);
  }

 private:
  Case holding(ExamCases cases) const { return exam_input(exam_, std::move(cases)); }

  Case& largest_of(ExamCases& cases) const {
    return *std::ranges::max_element(cases, {}, [&](const Case& one) { return inner_.size(one); });
  }

  const Problem& exam_;
  const Problem& single_ = exam_.single();
};

class ExamSolvers final : public Solvers {
 public:
  explicit ExamSolvers(const Problem& single) : single_(single) {}

  bool are_programs() const override { return inner_.are_programs(); }
  void require_one() const override { inner_.require_one(); }

  Solution solve(Solver solver, const Case& input) const override {
    return solve_each(single_, input, [&](const Case& one) { return inner_.solve(solver, one); })
        .value();
  }
  std::optional<Solution> solve_with(const Mistakes& mistakes, const Case& input) const override {
    return solve_each(single_, input,
                      [&](const Case& one) { return inner_.solve_with(mistakes, one); });
  }
  std::optional<Solution> attempt(Solver solver, const Case& input,
                                  const Attempt& how) const override {
    const Stopwatch watch;
    return solve_each(single_, input, [&](const Case& one) {
      const Seconds left = how.budget - watch.elapsed();
      return left > Seconds(0) ? inner_.attempt(solver, one, {left, how.cancellation, how.afresh})
                               : std::nullopt;
    });
  }

  bool excuses(std::optional<Solver> tested, const Case& input, Verdict verdict,
               double share) const override {
    return std::ranges::any_of(cases_in_exam(input), [&](const Case& one) {
      return inner_.excuses(tested, one, verdict, share);
    });
  }

 private:
  const Problem& single_;
  const Solvers& inner_ = *single_.solvers;
};

// All samples form one input, and each stored test forms an input of its own.
class ExamTests final : public TestSet {
 public:
  explicit ExamTests(const Problem& exam) : exam_(exam) {}

  std::vector<Case> samples() const override {
    ExamCases all = inner_.samples();
    all.resize(std::min(all.size(), kMostCasesIfSmall));
    return all.empty() ? all : std::vector{sparing_input(exam_, all)};
  }
  std::size_t count() const override { return inner_.count(); }
  std::size_t small_count() const override { return inner_.small_count(); }
  std::optional<Case> at(std::size_t place) const override {
    const std::optional<Case> test = inner_.at(place);
    if (!test) return std::nullopt;
    return sparing_input(exam_, ExamCases(single_.inputs->is_large(*test) ? 1 : 2, *test));
  }
  std::string name_of(std::size_t place) const override { return inner_.name_of(place); }
  std::optional<std::string> stated_answer(const Case& input) const override {
    const std::optional<Solution> all = solve_each(single_, input, [&](const Case& one) {
      const std::optional<std::string> answer = inner_.stated_answer(one);
      return answer ? std::optional(Solution{.output = *answer}) : std::nullopt;
    });
    return all ? std::optional(all->output) : std::nullopt;
  }
  Words skipped() const override { return inner_.skipped(); }

 private:
  const Problem& exam_;
  const Problem& single_ = exam_.single();
  const TestSet& inner_ = *single_.tests;
};

// The problem's own checker judges each case's part of the output.
Checker exam_checker(const Problem& single) {
  return {
      [&single](const Case& input, std::string_view expected, std::string_view output) -> Ruling {
        if (single.info.has_plain_answers)
          return Ruling::right_if(Comparison().matches(expected, output));
        const ExamCases& cases = cases_in_exam(input);
        const auto right = answers_in_exam(expected, cases.size());
        const auto given = answers_in_exam(output, cases.size());
        if (!right || !given) return {};
        for (std::size_t i = 0; i < cases.size(); ++i) {
          const Ruling ruling = single.checker.rule(cases[i], (*right)[i], (*given)[i]);
          if (ruling.kind != Ruling::Kind::right)
            return {ruling.kind, single.info.has_checker()
                                     ? "#" + std::to_string(i + 1) + " " + ruling.comment
                                     : ""};
        }
        return {Ruling::Kind::right};
      }};
}

Insight exam_insight(const Insight& single) {
  const auto survey = [&single](const Case& input) {
    Survey all;
    for (const Case& one : cases_in_exam(input)) {
      const Survey each = single.survey(one);
      all.met |= each.met;
      for (std::size_t measure = 0; measure < each.measures.size(); ++measure)
        all.raise(measure, each.measures[measure]);
    }
    return all;
  };
  const auto decisive_events = [&single](const Case& input, const Survey& /*survey*/) {
    Events all;
    for (const Case& one : cases_in_exam(input))
      all |= single.decisive_events(one, single.survey(one));
    return all;
  };
  // A counterexample fails in its last case, so only that case is traced.
  const auto trace = [&single](Solver solver, const Case& input) {
    const ExamCases& cases = cases_in_exam(input);
    Trace last = single.trace(solver, cases.back());
    if (cases.size() > 1 && !last.steps.empty())
      last.steps[0].caption.insert(
          last.steps[0].caption.begin(),
          phrase({"case {0}, the last", "마지막인 {0}번째 케이스"}, cases.size()));
    return last;
  };
  return {survey, decisive_events, trace};
}

// Keeps an exam's Problem alive together with the text that its statement points to.
struct Exam {
  Exam(const Problem& single, ExamForm form) : words(single.info.statement, form), problem(single) {
    problem.info = exam_info(single, form, words);
    problem.inputs = std::make_shared<const ExamInputs>(problem);
    problem.solvers = std::make_shared<const ExamSolvers>(single);
    problem.checker = exam_checker(single);
    problem.tests = std::make_shared<const ExamTests>(problem);
    problem.insight = exam_insight(single.insight);
    problem.scoring.reset();
  }

  const ExamWords words;
  Problem problem;
};

}  // namespace

std::shared_ptr<const Problem> exam_of(const Problem& single, ExamForm form) {
  if (single.info.files.submissions.call)
    throw UserError("the solutions of " + single.name() + " are functions, so it has no exam form");
  if (single.info.is_interactive())
    throw UserError(single.name() + " is an interactive problem, which has no exam form");
  const auto exam = std::make_shared<Exam>(single, form);
  return {exam, &exam->problem};
}

const Problem& exam_of(const Problem& single, ExamForm form, Catalog& catalog) {
  for (const auto& known : catalog) {
    if (known->info.single == &single && known->info.exam_form == form) return *known;
  }
  return *catalog.emplace_back(exam_of(single, form));
}

const std::vector<Case>& cases_in_exam(const Case& input) {
  return instance_in<ExamInput>(input).cases;
}

std::vector<Case> different_cases_in_exam(const Case& input) {
  const auto& exam = instance_in<ExamInput>(input);
  return {exam.cases.begin(), exam.cases.begin() + static_cast<std::ptrdiff_t>(exam.different)};
}

Case exam_input(const Problem& exam, std::vector<Case> cases, std::size_t cut_lines) {
  const Inputs& inputs = *exam.single().inputs;
  const ExamForm form = exam.info.exam_form;
  std::size_t different = cases.size();
  if (form != ExamForm::counted) {
    different = std::min(different, kTenCases);
    while (different > 1 &&
           inputs.write(cases[different - 1]) == inputs.write(cases[different - 2]))
      --different;
    cases.resize(kTenCases, Case(cases.back()));
  }
  if (inputs.fields_of(cases[0]) == nullptr)
    return case_holding(ExamInput{std::move(cases), std::nullopt, cut_lines, different});
  Numbers numbers = form == ExamForm::counted ? Numbers{std::ssize(cases)} : Numbers{};
  Number number = 0;
  for (const Case& one : cases) {
    if (form == ExamForm::ten_numbered) numbers.push_back(++number);
    std::ranges::copy(to_numbers(*exam.single().info.shape, *inputs.fields_of(one)),
                      std::back_inserter(numbers));
  }
  return case_holding(
      ExamInput{std::move(cases), from_numbers(*exam.info.shape, numbers), cut_lines, different});
}

}  // namespace sharkfuzz

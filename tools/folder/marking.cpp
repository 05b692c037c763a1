#include "tools/folder/marking.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "core/error.h"
#include "tools/folder/input_form.h"
#include "tools/problem/fault.h"
#include "tools/problem/transcript.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// What a Kattis grader calls each Verdict, in the enum's order. It knows no others, so a limit is a
// crash or a wrong answer.
constexpr std::array<std::string_view, 6> kGradersVerdicts = {"AC",  "WA",  "RTE",
                                                              "TLE", "RTE", "WA"};
constexpr double kRoundingOfMarks = 1e-9;

std::string text_of_marks(const Marks& marks) {
  return marks.unit == Marks::Unit::share
             ? fmt::format("{:.6g}% of full marks", 100 * marks.amount)
             : fmt::format("a score of {:.10g}, which is not full marks", marks.amount);
}

}  // namespace

Marking::Marking(const Problem& problem, const Description& description, const StoredTests& tests,
                 const FolderChecker& checker, Listener& listener)
    : problem_(problem), description_(description), tests_(tests), checker_(checker) {
  const ProblemFiles& files = description.files;
  if (files.fast || files.reference)
    right_solution_.emplace(problem, files.fast ? *files.fast : files.reference.value(), listener);
  else if (!files.accepted.empty())
    right_solution_.emplace(problem, files.accepted[0].path, listener);
  if (!description.grading) return;
  if (const std::optional<Path>& file = description.grading->grader)
    grader_.emplace(problem, *file, Role::helper, listener);
  grades_.emplace(*description.grading,
                  [this](const Words& arguments, const std::vector<Grade>& members) {
                    return ask_grader(arguments, members);
                  });
}

std::optional<Scoring> Marking::scoring() const {
  // The user's own subtasks take the place of the package's groups.
  if (!grades_ || !description_.files.subtasks.empty()) return std::nullopt;
  const Grades& grades = *grades_;
  return Scoring{[&grades](const Grades::Results& results) { return grades.score_of(results); },
                 [&grades](std::size_t test) { return grades.stakes_of(test); }};
}

Ruling Marking::rule(const Case& input, std::string_view expected, std::string_view output) const {
  Ruling ruling = checker_.rule(input, expected, output);
  if (!ruling.marks) return ruling;
  const auto [unit, amount] = *ruling.marks;
  if (unit == Marks::Unit::share ? is_a_full_share(input, expected, amount)
                                 : are_full(input, expected, amount))
    return {Ruling::Kind::right, "", ruling.marks};
  return {Ruling::Kind::partial,
          text_of_marks(*ruling.marks) + (ruling.comment.empty() ? "" : ": " + ruling.comment),
          ruling.marks};
}

// On a new input, nobody has shown that more can be had than a right solution gets.
bool Marking::is_a_full_share(const Case& input, std::string_view expected, double share) const {
  if (share >= 1 - kRoundingOfMarks) return true;
  if (tests_.number_of(input) || !right_solution_) return false;
  const std::optional<Marks> right = marks_of_a_right_solution(input, expected);
  return right && right->unit == Marks::Unit::share && share >= right->amount - kRoundingOfMarks;
}

// Where the package does not say what full marks are, they are what a right solution gets. That is
// enough on a new input too, on which nobody has shown that more can be had.
bool Marking::are_full(const Case& input, std::string_view expected, double points) const {
  const std::optional<std::size_t> stored = tests_.number_of(input);
  const std::size_t test =
      stored && grades_ && grades_->holds(*stored) ? *stored : description_.model_test;
  const std::optional<bool> by_package = grades_ ? grades_->are_full(test, points) : std::nullopt;
  if (by_package && (*by_package || stored)) return *by_package;
  const std::optional<Marks> right = marks_of_a_right_solution(input, expected);
  // Only in a Kattis package does a plain acceptance have points to compare with.
  if (grades_ && (right || description_.files.layout == FolderLayout::kattis))
    return grades_->are_as_good(test, points, right);
  return right && points >= right->amount - kRoundingOfMarks;
}

std::optional<Marks> Marking::marks_of_a_right_solution(const Case& input,
                                                        std::string_view expected) const {
  const std::optional<std::size_t> stored = tests_.number_of(input);
  const ProblemFiles& files = description_.files;
  const bool is_an_output = files.interactor
                                ? expected != answer_of_no_solver() && Transcript::parse(expected)
                                : !stored || files.layout != FolderLayout::kattis;
  if (is_an_output) return checker_.rule(input, expected, expected).marks;

  std::unique_lock lock(mutex_);
  if (stored && right_marks_.contains(*stored)) return right_marks_.at(*stored);
  lock.unlock();
  const Seconds budget =
      std::max<Seconds>(durations::kLeastOracleLimit, 2 * problem_.info.statement.time_limit);
  const std::optional<Solution> solution =
      right_solution_ ? right_solution_->run(input, {budget}) : std::nullopt;
  if (!solution || solution->ending != Ending::answered) {
    const std::string name = files.name_of(files.judging_programs().back());
    throw CheckerFault(problem_, input, name,
                       name + " gives points, and no right solution shows what full marks are");
  }
  const std::optional<Marks> marks = checker_.rule(input, expected, solution->output).marks;
  lock.lock();
  if (stored) right_marks_.emplace(*stored, marks);
  return marks;
}

Grade Marking::ask_grader(const Words& arguments, const std::vector<Grade>& members) const {
  constexpr std::size_t kMostRemembered = 10'000;
  std::string lines;
  for (const auto& [verdict, points] : members)
    lines += fmt::format("{} {}\n", kGradersVerdicts[static_cast<int>(verdict)], points);
  const std::lock_guard lock(mutex_);
  if (const auto known = known_grades_.find({arguments, lines}); known != known_grades_.end())
    return known->second;
  const OwnProgram& grader = grader_.value();
  const Outcome outcome = grader.run(case_from({lines}), {.arguments = arguments});
  std::string verdict;
  Grade grade;
  const bool is_read =
      static_cast<bool>(std::istringstream(outcome.output) >> verdict >> grade.points);
  const auto* name = std::ranges::find(kGradersVerdicts, verdict);
  if (outcome.verdict != Verdict::passed || !is_read || name == kGradersVerdicts.end()) {
    throw fault_of(problem_,
                   fmt::format("{} must print a verdict and a score, and printed {}. {}",
                               grader.name(), quoted_answer(outcome.output), account_of(outcome)));
  }
  grade.verdict = static_cast<Verdict>(name - kGradersVerdicts.begin());
  if (known_grades_.size() < kMostRemembered)
    known_grades_.emplace(std::pair(arguments, lines), grade);
  return grade;
}

}  // namespace sharkfuzz

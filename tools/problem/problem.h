#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/statement.h"
#include "core/survey.h"
#include "core/trace.h"
#include "tools/problem/effort.h"
#include "tools/problem/inputs.h"
#include "tools/problem/problem_files.h"
#include "tools/problem/score.h"
#include "tools/problem/solvers.h"
#include "tools/problem/test_set.h"

namespace sharkfuzz {

class Interactor;
struct Problem;

// How an exam's input holds its cases: after their count, as exactly ten, or as ten that each
// follow a line with their number.
enum class ExamForm { counted, ten, ten_numbered };
inline constexpr std::array<std::string_view, 3> kExamFormNames = {"counted", "ten",
                                                                   "ten-numbered"};

// What can be said of a problem without running anything.
struct ProblemInfo {
  Statement statement;
  // Null for a folder that has none.
  std::shared_ptr<const Shape> shape;
  std::vector<ProfileInfo> profiles;
  Situations situations;
  std::vector<MistakeInfo> mistakes;
  // The problem's folder in reference/ and solvers/, or empty if it has no source to export.
  std::string_view folder;
  bool has_fast = false;
  bool has_trace = false;
  bool combines_mistakes = false;
  int shrink_passes = 0;
  // Whether Size::pieces counts things that a reader sees, such as the sharks on a board.
  bool has_two_counts = true;
  // Whether every answer is a fixed number of integers, whose layout does not matter.
  bool has_plain_answers = false;
  // A built-in problem has no files, and a campaign need not store a description of it.
  bool is_built_in = false;
  ProblemFiles files;
  // Set for the exam form: the original problem, whose inputs hold a single case.
  const Problem* single = nullptr;
  ExamForm exam_form = ExamForm::counted;

  bool is_interactive() const { return files.interactor.has_value(); }
  // Whether a program judges the outputs, and not a comparison.
  bool has_checker() const { return !files.checkers.empty() || is_interactive(); }
  // Whether an output may differ from the answer in a word, and still be right.
  bool is_inexact() const { return has_checker() || files.comparison.tolerance; }
  bool can_change_inputs() const { return shrink_passes > 0; }
};

// Decides whether an output is right, by comparing it with the answer or by running a program.
struct Checker {
  std::function<Ruling(const Case& input, std::string_view expected, std::string_view output)> rule;
  // A text that changes whenever a ruling may.
  std::function<std::string()> identity = [] { return std::string(); };

  bool accepts(const Case& input, std::string_view expected, std::string_view output) const {
    return rule(input, expected, output).kind == Ruling::Kind::right;
  }
  // Whether the output earns any marks at all, which is enough for the problem's own solutions.
  bool allows(const Case& input, std::string_view expected, std::string_view output) const {
    return rule(input, expected, output).kind != Ruling::Kind::wrong;
  }
};

// Tells what happens while a case is solved.
struct Insight {
  std::function<Survey(const Case&)> survey;
  // Which of a survey's events change the answer.
  std::function<Events(const Case&, const Survey&)> decisive_events;
  // Needs `ProblemInfo::has_trace`. The fast solver gets the reference's trace.
  std::function<Trace(Solver, const Case&)> trace;
};

// Operations on all the programs of a problem's folder. The defaults suit a problem that has none.
struct Programs {
  // Builds and tries out the programs that every run needs, so that the first case does not pay for
  // it. Throws UserError or OwnFault.
  std::function<void()> prepare = [] {};
  // A hash that changes whenever a program does, or a setting that can affect a verdict.
  std::function<std::string()> fingerprint = [] { return std::string(); };
};

// Where a problem's answers come from.
enum class OracleKind {
  // From solvers that are built in, which always answer at once.
  exact,
  // From a brute force that can only do small inputs, and perhaps a fast solver for the rest.
  naive,
  // From solutions that a judge accepted, which may be wrong on inputs that no test had.
  accepted,
  // From no solver. Only samples and stored tests have answers, though a checker may need none.
  none,
};

// What stands for the answer where there is a checker and no solver.
inline constexpr std::string_view kAnyAnswer = "(any)";

// The parts of a package that could not be used. While there are any, no program gets a pass.
struct Omissions {
  // The samples and stored tests that were found not to be valid, among those read so far.
  Words skipped_tests;
  // Why the validator cannot be used, if no generator takes its place.
  std::optional<std::string> unusable_validator;
};

// What each ExamForm adds to the name under which a problem is filed.
inline constexpr std::array<std::string_view, 3> kExamSuffixes = {"+exam", "+exam-ten",
                                                                  "+exam-ten-numbered"};

// All that the harness knows of a problem. To get a variation, copy a Problem and replace a part;
// the original must outlive the copy. Every part is safe to use from any thread.
struct Problem {
  ProblemInfo info;
  std::shared_ptr<const Inputs> inputs;
  std::shared_ptr<const Solvers> solvers;
  OracleKind oracle = OracleKind::exact;
  Checker checker;
  std::shared_ptr<const TestSet> tests = std::make_shared<const TestSet>();
  Insight insight;
  Programs programs;
  Effort effort = kEffortInProcess;
  // Set for an interactive problem. A run's output is then a Transcript.
  std::shared_ptr<const Interactor> interactor;
  // Set for a package that gives points for its own tests.
  std::optional<Scoring> scoring;

  std::string name() const { return std::string(info.statement.name); }
  bool is_exam() const { return info.single != nullptr; }
  const Problem& single() const { return is_exam() ? *info.single : *this; }
  // The name of the folder in which its cases are saved. The exam form has a folder of its own.
  std::string filed_name() const {
    return name().append(is_exam() ? kExamSuffixes[static_cast<int>(info.exam_form)] : "");
  }
  // How the user names the problem on a command line.
  std::string address() const {
    return info.files.address.empty() ? name() : info.files.address.string();
  }
  // A command on this problem, with the flags that named its parts and its exam form.
  Words command(const std::string& name, const Words& operands) const;
  // Whether the oracle's answer to this input, if it gives one, is a text that a program could
  // print.
  bool has_answer_text(const Case& input) const {
    return !interactor && (oracle != OracleKind::none || tests->stated_answer(input));
  }
  Omissions omissions() const { return {tests->skipped(), inputs->unusable_validator()}; }

  // Both throw a UserError that lists the known names.
  int profile_named(std::string_view wanted) const;
  Solver solver_named(std::string_view wanted) const;
  std::vector<int> profiles_of(Cost cost) const;
  // Every variant of every mistake that is wrong, not merely slow.
  std::vector<Solver> wrong_solvers() const;
  std::string name_of(Solver solver) const;
  // The name that solver_named() accepts. A mistake's later variants are named "NAME:K".
  std::string exact_name_of(Solver solver) const;
  // Nothing if the solver is built in, or if there is none.
  std::optional<Path> file_of(Solver solver) const;
  // The name of a solver in an error message: its file, if it has one.
  std::string describe(Solver solver) const;
};

// Whether a solver's run gave no answer, or a wrong one.
inline bool is_caught(const Problem& problem, const Solution& solution, const Case& input,
                      std::string_view expected) {
  return solution.ending != Ending::answered ||
         !problem.checker.accepts(input, expected, solution.output);
}
inline bool is_caught(const Problem& problem, Solver mistake, const Case& input,
                      std::string_view expected) {
  return is_caught(problem, problem.solvers->solve(mistake, input), input, expected);
}

// Whether the problem may have several right outputs that its author did not think of. That is so
// for a user's own folder with no checker, but not for a package, which was used in a contest.
inline bool may_lack_a_checker(const Problem& problem) {
  return problem.oracle == OracleKind::naive && !problem.info.has_checker();
}

using Catalog = std::vector<std::shared_ptr<const Problem>>;

// A problem that is built only when it is named, since building all would slow every start.
struct Listing {
  Statement statement;
  std::function<std::shared_ptr<const Problem>()> bind;
};
using Index = std::vector<Listing>;

Index index_of(const Catalog& catalog);
Catalog bind_all(const Index& index);

// Null if no problem has that name.
const Listing* find_listing(const Index& index, std::string_view name);
// Both find a problem by any of its names, and throw a UserError that suggests one if that fails.
const Listing& listing_named(const Index& index, std::string_view name);
const Problem& problem_named(const Catalog& catalog, std::string_view name);

}  // namespace sharkfuzz

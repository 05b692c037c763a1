#include "tools/pack/judges_trial.h"

#include <fmt/core.h>

#include "core/verdict_title.h"
#include "tools/folder/helpers.h"
#include "tools/folder/input_form.h"
#include "tools/folder/own_program.h"
#include "tools/pack/kattis_programs.h"
#include "tools/support/temporary_folder.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

// problemtools builds every submission by this standard.
constexpr int kStandardOfKattis = 23;

UserError would_not_work(const Packaging& packaging, std::string_view cause) {
  return UserError(fmt::format("a {} package of this problem would not work, since there {}",
                               packaging.format_name(), cause));
}

// Every short test is tried, and the longest. The other long ones would only repeat the scorecards.
Places tried_tests(const Suite& suite) {
  const auto longest = std::ranges::max_element(
      suite.tests, {}, [](const Test& test) { return test.candidate.text.size(); });
  Places tests;
  for (std::size_t t = 0; t < suite.tests.size(); ++t) {
    if (!suite.tests[t].candidate.text.is_on_disk() || &suite.tests[t] == &*longest)
      tests.push_back(t);
  }
  return tests;
}

}  // namespace

class JudgesTrial::BuiltProgram {
 public:
  // Throws CompileError.
  BuiltProgram(const JudgesTrial& trial, const PackedProgram& program, Role role)
      : arguments_(program.arguments) {
    const Path file = folder_.path() / Path(program.source.name).filename();
    write_file(file, program.source.bytes);
    if (program.language == nullptr) permissions(file, std::filesystem::perms::owner_all);
    TargetSpec spec{.kind = TargetSpec::Kind::file, .name = file, .cold = true};
    // The other languages are built by their file or class names, which a judge finds out too.
    spec.as_is = program.language == nullptr || program.language->is_c_or_cpp() ||
                 program.language->syntax == Syntax::python;
    if (program.language != nullptr) spec.language = program.language->name;
    if (program.language != nullptr && program.language->is_c_or_cpp()) {
      spec.flags = {"-UONLINE_JUDGE", "-UBOJ", "-I."};
      if (program.language->syntax == Syntax::cpp)
        spec.flags.push_back(fmt::format(
            "-std=gnu++{}", program.standard == 23 ? "2b" : std::to_string(program.standard)));
      spec.companions = program.headers;
    }
    if (role == Role::helper) {
      spec.time_limit = durations::kHelperRun;
      spec.memory_megabytes = megabytes_for_own_programs(trial.problem_);
      if (uses_testlib(file) && !program.uses_testlib())
        add_testlib(spec, trial.problem_.info.files.address);
    } else {
      spec.memory_megabytes = trial.packaging_.megabytes_for(trial.problem_);
    }
    target_ = make_process_target(trial.problem_, spec, role, trial.listener_);
  }

  Outcome run(const Case& input, RunOptions options = {}) const {
    options.arguments.insert(options.arguments.end(), arguments_.begin(), arguments_.end());
    return target_->open()->run(input, options);
  }

 private:
  const TemporaryFolder folder_;
  const Words arguments_;
  std::unique_ptr<Target> target_;
};

JudgesTrial::JudgesTrial(const Problem& problem, const Packaging& packaging, Listener& listener)
    : problem_(problem), packaging_(packaging), listener_(listener) {
  if (!problem.solvers->are_programs()) return;
  problem.programs.prepare();
  // A generated checker is ours, and is known to build.
  if (!problem.info.files.checkers.empty() && !problem.interactor &&
      packaging.format != Format::flat)
    judges_checker_ = checker_for(problem, packaging);
  try {
    if (judges_checker_)
      checker_ = std::make_unique<BuiltProgram>(*this, judges_checker_->program, Role::helper);
    // An interactor need only build, since the solutions are tried against the problem's own.
    for (const auto& helper : {kattis_interactor(problem),
                               problem.interactor ? kattis_checker(problem) : std::nullopt}) {
      if (helper) const BuiltProgram built(*this, *helper, Role::helper);
    }
    for (const PackedProgram& validator :
         packaging.is_kattis() ? kattis_validators(problem) : std::vector<PackedProgram>{}) {
      if (validator.language != nullptr)
        validators_.push_back(std::make_unique<BuiltProgram>(*this, validator, Role::helper));
    }
  } catch (const CompileError& error) {
    throw would_not_work(packaging, error.what());
  }
}

JudgesTrial::~JudgesTrial() = default;

bool JudgesTrial::accepts(const Case& input, const std::string& answer,
                          const std::string& output) const {
  if (!judges_checker_) {
    const Ruling ruling = problem_.checker.rule(input, answer, output);
    const ProblemFiles& files = problem_.info.files;
    if (ruling.marks && files.interactor && !files.follows_kattis(*files.interactor))
      throw would_not_work(
          packaging_, "its interactor and its checker cannot give points. Nothing was written");
    return ruling.kind == Ruling::Kind::right;
  }
  using enum JudgesChecker::Call;
  const JudgesChecker::Call call = judges_checker_->call;
  std::vector<NamedFile> files = {{"input", problem_.inputs->write(input)}, {"answer", answer}};
  if (call != kattis)
    files.insert(files.end() - (call == output_first ? 1 : 0), {"output", output});
  RunOptions options = with_files(std::move(files));
  // The folder for a Kattis checker's reasons.
  if (call == kattis) options.arguments.emplace_back(kScratchPlaceholder);
  const Outcome outcome = checker_->run(call == kattis ? case_from({output}) : input, options);
  listener_.cancellation.throw_if_requested();
  return call == kattis ? outcome.exit_status == kKattisAccepts
                        : outcome.verdict == Verdict::passed;
}

void JudgesTrial::try_helpers_on(const Test& test) const {
  const Case input = problem_.inputs->restored(test.candidate.text.str());
  const auto refuse = [&](std::string_view what) {
    return would_not_work(packaging_, fmt::format("its {}. Nothing was written", what));
  };
  if (checker_ && problem_.info.files.layout == FolderLayout::testcase_ac) {
    const std::string answer = test.answer.str();
    if (!accepts(input, answer, replaced(answer, "\n", " \n")) || !accepts(input, answer, answer))
      throw refuse(
          "checker gets its files untrimmed, and rejects a right output for a blank at the end of "
          "a line");
  } else if (checker_ && !accepts(input, test.answer.str(), test.answer.str())) {
    throw refuse("checker does not accept the answer " + quoted_answer(test.answer.str()));
  }
  for (const auto& validator : validators_) {
    const Outcome outcome = validator->run(input);
    listener_.cancellation.throw_if_requested();
    if (outcome.verdict == Verdict::runtime_error && outcome.exit_status != kKattisAccepts)
      throw refuse("validator rejects a test: " + account_of(outcome));
  }
}

std::optional<Phrase> JudgesTrial::fault_of_solution(const Scorecard& card,
                                                     const Suite& suite) const {
  PackedProgram program = packed_solution(problem_, card);
  if (packaging_.is_kattis()) program.standard = kStandardOfKattis;
  std::optional<BuiltProgram> built;
  try {
    built.emplace(*this, program, Role::judged);
  } catch (const CompileError&) {
    return phrase({"it does not build there", "그곳에서는 컴파일되지 않습니다"});
  }
  for (const std::size_t t : tried_tests(suite)) {
    const std::optional<Verdict> known =
        card.kind == Scorecard::Kind::accepted ? Verdict::passed : card.on_tests[t];
    // Time depends on the machine, and was judged already.
    if (!known || known == Verdict::time_limit) break;
    const Case input = problem_.inputs->restored(suite.tests[t].candidate.text.str());
    const Outcome outcome = built->run(input);
    listener_.cancellation.throw_if_requested();
    if (outcome.verdict == Verdict::time_limit) break;
    Verdict verdict = outcome.verdict;
    try {
      if (verdict == Verdict::passed &&
          !accepts(input, suite.tests[t].answer.str(), outcome.output))
        verdict = Verdict::wrong_answer;
    } catch (const CheckerFault&) {
      continue;
    }
    if (verdict != known)
      return phrase({"there its verdict on test {0} is: {1}",
                     "그곳에서는 {0}번 테스트의 결과가 다릅니다({1})"},
                    t + 1, title_of(verdict));
    // A judge stops at the first failure.
    if (verdict != Verdict::passed) break;
  }
  return std::nullopt;
}

void JudgesTrial::try_on(Suite& suite, int jobs) {
  if (!problem_.solvers->are_programs()) return;
  Pool pool(jobs);
  const auto show = [&](std::size_t done, std::size_t all) {
    listener_.progress(
        phrase({"trying the package as its judge would", "채점 서버처럼 패키지를 시험하는 중"}),
        static_cast<double>(done) / static_cast<double>(all));
  };
  const Places tests = checker_ || !validators_.empty() ? tried_tests(suite) : Places{};
  pool.for_each(tests.size(), [&](int /*worker*/, std::size_t i) {
    show(i, tests.size());
    try_helpers_on(suite.tests[tests[i]]);
  });
  if (!packaging_.holds_solutions()) return;
  // If no accepted program is left, a solver takes its place, and is tried in a second round.
  Words tried;
  for (int round = 0; round < 2; ++round) {
    std::vector<Scorecard> cards = packed_solutions(problem_, suite);
    std::erase_if(cards,
                  [&](const Scorecard& card) { return std::ranges::count(tried, card.name) > 0; });
    std::vector<std::optional<Phrase>> faults(cards.size());
    pool.for_each(cards.size(), [&](int /*worker*/, std::size_t i) {
      show(i, cards.size());
      faults[i] = fault_of_solution(cards[i], suite);
    });
    for (std::size_t i = 0; i < cards.size(); ++i) {
      tried.push_back(cards[i].name);
      if (std::optional<Phrase>& fault = faults[i])
        suite.left_behind.push_back({cards[i].name, std::move(*fault)});
    }
  }
  const std::vector<Scorecard> left = packed_solutions(problem_, suite);
  if (packaging_.is_kattis() && !suite.left_behind.empty() &&
      std::ranges::count(left, Scorecard::Kind::accepted, &Scorecard::kind) == 0) {
    throw UserError(fmt::format(
        "a {} package needs an accepted solution, and {} is none, since {}. Nothing was written",
        packaging_.format_name(), suite.left_behind.back().name,
        suite.left_behind.back().why.in(Locale::en)));
  }
}

}  // namespace sharkfuzz

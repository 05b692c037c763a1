#include "tools/folder/folder_problem.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/sha256.h"
#include "tools/folder/checker_probe.h"
#include "tools/folder/folder_interactor.h"
#include "tools/folder/folder_solvers.h"
#include "tools/folder/generated_inputs.h"
#include "tools/folder/marking.h"
#include "tools/folder/promised_inputs.h"
#include "tools/folder/stand_in_parts.h"
#include "tools/folder/try_out.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {
namespace {

// Every setting that can change a verdict, as text.
std::string settings_for_verdicts(const ProblemInfo& info) {
  const ProblemFiles& files = info.files;

  const Statement& statement = info.statement;
  std::string text =
      fmt::format("{} {} {} {} {}\n", static_cast<int>(files.layout), identity_of(files.comparison),
                  statement.time_limit.count(), statement.memory_megabytes, statement.extra_time);
  for (const auto& [file, setup] : files.setups)
    text += fmt::format("{} {} {} {}\n", files.name_of(file), setup.language.value_or(""),
                        setup.is_wrapped, joined(setup.arguments, " "));
  for (const auto& [name, value] : files.constants) text += fmt::format("{} {}\n", name, value);
  if (const std::optional<Call>& call = files.submissions.call) text += call->text();
  return text;
}

// Owns a folder's programs, and assembles the parts of its problem. The parts point to the problem
// and to each other, so this object must not be moved.
class FolderParts {
 public:
  FolderParts(Description description, Listener& listener)
      : folder_(
            std::move(description), [this](const Case& input) { return is_valid(input); },
            listener),
        listener_(listener) {
    solvers_ = std::make_shared<const FolderSolvers>(problem_, folder_.description, listener);
    add_tests();
    add_inputs();
    problem_.solvers = solvers_;
    problem_.oracle = files_.is_imported()                 ? OracleKind::accepted
                      : folder_.description.lacks_a_solver ? OracleKind::none
                                                           : OracleKind::naive;
    add_judging();
    problem_.insight = {.survey = [this](const Case& input) { return folder_.form->survey(input); },
                        .decisive_events = [](const Case& /*input*/,
                                              const Survey& survey) { return survey.decisive; }};
    problem_.programs = {[this] { prepare(); }, [this] { return fingerprint(); }};
    problem_.effort.has_costly_inputs =
        !folder_.info.shape || !files_.validators.empty() || !files_.generators.empty();
  }

  const Problem& problem() const { return problem_; }

 private:
  bool is_valid(const Case& input) const {
    return !listener_.cancellation.requested() && valid_->can_shrink() &&
           !valid_->objection_to(input);
  }

  const OwnProgram* add_validator(const Path& file) {
    return &validators_.try_emplace(file, problem_, file, Role::helper, listener_).first->second;
  }

  void add_tests() {
    const auto read = [this](const std::string& bytes, const PackagedTest& test) {
      return valid_->read_test(bytes, test);
    };
    tests_ = std::make_shared<const StoredTests>(problem_, folder_.description, read, listener_);
    problem_.tests = tests_;
  }

  void add_inputs() {
    std::vector<const OwnProgram*> validators(files_.validators.size());
    std::ranges::transform(files_.validators, validators.begin(),
                           [&](const Path& file) { return add_validator(file); });
    for (const OwnFile& file : files_.generators)
      generators_.emplace_back(problem_, folder_.description, file, listener_);
    valid_ = std::make_unique<const ValidatedInputs>(problem_, folder_, validators, listener_);
    problem_.inputs = generated_ = std::make_shared<const GeneratedInputs>(
        problem_, folder_, *valid_, generators_, *tests_, listener_);
    // A package's solutions were written for a judge, and know nothing of that exit status.
    const std::optional<NaiveSolver>& reference = solvers_->naive();
    if (!reference || files_.interactor || folder_.description.obstacle ||
        folder_.description.no_solver)
      return;
    promises_.emplace(problem_, *reference, files_.fast ? &solvers_->solver_of(kFast) : nullptr,
                      listener_.cancellation);
    problem_.inputs = std::make_shared<const PromisedInputs>(problem_, *generated_, *promises_,
                                                             listener_.cancellation);
  }

  void add_judging() {
    const Description& description = folder_.description;
    if (files_.interactor)
      problem_.interactor = interactor_ =
          std::make_shared<const FolderInteractor>(problem_, description, *tests_, listener_);
    checker_ = std::make_unique<const FolderChecker>(problem_, description, *tests_, listener_);
    marking_ =
        std::make_unique<const Marking>(problem_, description, *tests_, *checker_, listener_);
    problem_.checker = {std::bind_front(&Marking::rule, marking_.get()), [this] {
                          return checker_->identity() +
                                 (interactor_ ? interactor_->program().built().fingerprint : "");
                        }};
    problem_.scoring = marking_->scoring();
  }

  std::vector<const OwnProgram*> judging_programs() const {
    std::vector<const OwnProgram*> programs;
    for (const OwnProgram& checker : checker_->programs()) programs.push_back(&checker);
    if (interactor_) programs.push_back(&interactor_->program());
    return programs;
  }

  void prepare() {
    const std::lock_guard lock(preparing_);
    if (is_prepared_) return;
    const Description& description = folder_.description;
    if (description.has_only_tests()) {
      listener_.note(phrase({"only the tests that have answers are run, since {0}",
                             "정답 파일이 있는 테스트만 실행합니다: {0}"},
                            description.no_solver.value()));
    } else {
      build_programs();
      try_out(problem_, *tests_, listener_);
    }
    if (!description.settings.is_checker_lenient) probe_checker(problem_, listener_);
    is_prepared_ = true;
  }

  // Builds, in parallel, the programs that every run needs. A package's others are built on demand.
  void build_programs() const {
    std::vector<const OwnProgram*> programs = judging_programs();
    if (!solvers_->are_absent()) programs.push_back(&solvers_->solver_of(kFast).program());
    if (!files_.is_imported()) {
      if (files_.fast) programs.push_back(&solvers_->solver_of(kReference).program());
      for (const auto& [file, validator] : validators_) programs.push_back(&validator);
      for (const FolderGenerator& generator : generators_) programs.push_back(&generator.program());
    }
    Pool(available_cores()).for_each(programs.size() + 2, [&](int /*worker*/, std::size_t i) {
      if (i == 0) folder_.form->prepare();
      if (i == 1) valid_->working_validators();
      if (i > 1) programs[i - 2]->built();
    });
  }

  std::string fingerprint() const {
    std::string identity = settings_for_verdicts(folder_.info);
    std::vector<const OwnProgram*> programs;
    if (!solvers_->are_absent())
      programs = {&solvers_->solver_of(files_.is_imported() ? kFast : kReference).program(),
                  &solvers_->solver_of(kFast).program()};
    std::ranges::copy(judging_programs(), std::back_inserter(programs));
    std::ranges::copy(valid_->working_validators(), std::back_inserter(programs));
    for (const OwnProgram* program : programs) identity += program->built().fingerprint;
    // A package's second solution may never be built, so hash its source instead.
    if (files_.reference && is_regular_file(*files_.reference))
      identity += sha256(read_file(*files_.reference));
    for (const Case& sample : tests_->samples())
      identity += sha256(tests_->stated_answer(sample).value_or(""));
    return sha256(identity);
  }

  const FolderInfo folder_;
  const ProblemFiles& files_ = folder_.description.files;
  Listener& listener_;
  Problem problem_{.info = folder_.info, .effort = kEffortWithPrograms};
  std::map<Path, OwnProgram> validators_;
  std::deque<FolderGenerator> generators_;
  std::shared_ptr<const FolderSolvers> solvers_;
  std::shared_ptr<const StoredTests> tests_;
  std::unique_ptr<const ValidatedInputs> valid_;
  std::shared_ptr<const Inputs> generated_;
  std::optional<PromiseCheck> promises_;
  std::shared_ptr<const FolderInteractor> interactor_;
  std::unique_ptr<const FolderChecker> checker_;
  std::unique_ptr<const Marking> marking_;
  std::mutex preparing_;
  bool is_prepared_ = false;
};

}  // namespace

std::shared_ptr<const Problem> make_folder_problem(Description description, Listener& listener) {
  for (const Phrase& note : description.notes) listener.note(note);
  let_accepted_be_fast(description.files);
  description.files.lacks_time_limit = description.settings.lacks_time_limit;
  const auto parts = std::make_shared<FolderParts>(std::move(description), listener);
  return {parts, &parts->problem()};
}

bool is_folder_name(std::string_view name) {
  return name == "." || name == ".." || contains(name, "/");
}

}  // namespace sharkfuzz

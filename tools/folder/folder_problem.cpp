#include "tools/folder/folder_problem.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <limits>

#include "core/comparison.h"
#include "core/sha256.h"
#include "core/unicode.h"
#include "tools/catalog/oracle.h"
#include "tools/folder/accepted_solver.h"
#include "tools/folder/checker_probe.h"
#include "tools/folder/folder_info.h"
#include "tools/folder/helpers.h"
#include "tools/folder/naive_solver.h"
#include "tools/folder/try_out.h"
#include "tools/folder/word_edits.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {
namespace {

// How often a profile is asked for a case that the validator accepts, by its Cost.
constexpr std::array<int, 4> kTries = {40, 8, 2, 1};
constexpr Seconds kLongestSearchForAnInput{4};
constexpr Seconds kLongSolve{5};
constexpr Seconds kWithoutLimit{24 * 3600};

// Every setting that can change a verdict, as text.
std::string settings_for_verdicts(const ProblemInfo& info) {
  const Home& home = info.home.value();
  const Comparison& comparison = home.comparison;
  const Statement& statement = info.statement;
  std::string text =
      fmt::format("{} {} {} {} {} {} {} {}\n", static_cast<int>(home.layout),
                  static_cast<int>(comparison.unit), comparison.tolerance.value_or(-1),
                  comparison.relative_tolerance.value_or(-1), comparison.counts_blanks,
                  statement.time_limit.count(), statement.memory_megabytes, statement.extra_time);
  for (const auto& [file, setup] : home.setups)
    text += fmt::format("{} {} {} {}\n", home.name_of(file), setup.language.value_or(""),
                        setup.is_wrapped, joined(setup.arguments, " "));
  for (const auto& [name, value] : home.constants) text += fmt::format("{} {}\n", name, value);
  return text;
}

// A naive reference cannot do large inputs. So where there is no fast solver, the accepted program
// in the quickest language takes its place.
void let_accepted_be_fast(Home& home) {
  if (home.fast || home.is_imported() || home.accepted.empty()) return;
  home.fast = std::ranges::min_element(home.accepted, {}, [](const OwnFile& program) {
                const Language* language = language_of(program.path);
                return language != nullptr ? language->allowance.time_factor
                                           : std::numeric_limits<int>::max();
              })->path;
}

class FolderProblem final : public Problem {
 public:
  FolderProblem(std::unique_ptr<const FolderInfo> parts, Listener& listener)
      : Problem(parts->info),
        parts_(std::move(parts)),
        listener_(listener),
        yields_(info.profiles.size()) {
    if (home_.reference) reference_.emplace(*this, *home_.reference, listener);
    if (home_.fast) fast_.emplace(*this, *home_.fast, listener);
    if (home_.reference && !home_.is_imported()) naive_.emplace(*this, *reference_, listener);
    if (home_.reference && home_.is_imported()) {
      using enum AcceptedSolver::Part;
      accepted_.emplace_back(*this, solver_of(kFast), first, listener);
      if (fast_) accepted_.emplace_back(*this, *reference_, second_opinion, listener);
    }
    if (home_.checker) checker_ = &add_helper(*home_.checker);
    for (const Path& file : home_.validators) validators_.push_back(&add_helper(file));
    for (const OwnFile& file : home_.generators) generators_.push_back(&add_helper(file.path));
    for (const PackagedTest& test : parts_->description.tests) {
      if (test.arguments) add_helper(test.files.input);
    }
    for (const OwnFile& file : home_.mistakes)
      mistakes_.emplace_back(*this, file.path, Role::judged, listener);
  }

  void prepare() const override {
    const std::lock_guard lock(preparing_);
    if (is_prepared_) return;
    if (has_only_tests()) {
      listener_.note(phrase({"only the tests that have answers are run, since {0}",
                             "정답 파일이 있는 테스트만 실행합니다: {0}"},
                            parts_->description.no_solver.value()));
      probe_checker(*this, listener_);
      is_prepared_ = true;
      return;
    }
    // A package's other programs are built only if they are needed.
    std::vector<const OwnProgram*> programs = {&solver_of(kFast).program()};
    if (fast_ && !home_.is_imported()) programs.push_back(&solver_of(kReference).program());
    for (const auto& [file, helper] : helpers_) {
      if (!home_.is_imported() || &helper == checker_) programs.push_back(&helper);
    }
    Pool(available_cores()).for_each(programs.size() + 2, [&](int /*worker*/, std::size_t i) {
      if (i == 0) form_.prepare();
      if (i == 1) can_validate();
      if (i > 1) programs[i - 2]->built();
    });
    try_out(*this, stored_, listener_);
    if (!parts_->description.settings.is_checker_lenient) probe_checker(*this, listener_);
    is_prepared_ = true;
  }

  void require_a_solver() const override { solver_of(kReference); }

  std::string fingerprint() const override {
    std::string identity = settings_for_verdicts(info);
    std::vector<const OwnProgram*> programs = {
        &solver_of(home_.is_imported() ? kFast : kReference).program(),
        &solver_of(kFast).program()};
    if (checker_ != nullptr) programs.push_back(checker_);
    if (can_validate()) programs.insert(programs.end(), validators_.begin(), validators_.end());
    for (const OwnProgram* program : programs) identity += program->built().fingerprint;
    // A package's second opinion may never be built, so its source stands for it.
    if (home_.reference && is_regular_file(*home_.reference))
      identity += sha256(read_file(*home_.reference));
    for (const Case& sample : samples()) identity += sha256(stated_answer(sample).value_or(""));
    return sha256(identity);
  }

  std::vector<Case> samples() const override { return stored_.samples(); }
  std::size_t stored_tests() const override { return stored_.count(); }
  std::size_t small_stored_tests() const override { return stored_.small_count(); }
  std::optional<Case> stored_test(std::size_t place) const override { return stored_.test(place); }
  std::string name_of_stored_test(std::size_t place) const override {
    return stored_.name_of(place);
  }

  bool makes_new_inputs() const override {
    return !has_only_tests() && (!generators_.empty() || can_change());
  }

  bool draws_from_all_inputs() const override {
    return parts_->profiles_of_form > 0 &&
           std::none_of(
               yields_.begin(), yields_.begin() + parts_->profiles_of_form,
               [](const Yield& yield) { return yield.was_asked && !yield.has_made_any; }) &&
           form_.shows_all_when_drawn();
  }

  bool can_shrink_inputs() const override { return info.can_change_inputs() && can_change(); }

  Omissions omissions() const override {
    Omissions omitted{stored_.skipped()};
    if (has_only_tests() || info.shape || !generators_.empty()) return omitted;
    if (home_.lacks_a_validator)
      omitted.unusable_validator = "it is of a kind that cannot be run here";
    else if (!can_validate() && !validators_.empty())
      omitted.unusable_validator = validator_fault_;
    return omitted;
  }

  std::optional<std::string> stated_answer(const Case& input) const override {
    std::optional<Path> file = stored_.answer_file_of(input);
    if (!file && has_only_tests()) {
      std::call_once(all_tests_read_, [&] {
        for (std::size_t place = 0; place < stored_.count(); ++place) stored_.test(place);
      });
      file = stored_.answer_file_of(input);
    }
    return file ? std::optional(with_lf_line_ends(to_utf8(read_file(*file)))) : std::nullopt;
  }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    Reading reading = form_.read(bytes, strictness);
    const std::optional<std::string> why = objection_to(reading.input);
    if (!why) return reading;
    // With no shape, only the validator can tell whether a blank is data or a slip of the hand.
    if (strictness == Strictness::lenient && !info.shape) {
      const std::string text = input_in(reading.input).text;
      for (const std::string& tidy : {tidied(text), join_words(split_words(trimmed(text)))}) {
        reading = form_.read(tidy, Strictness::strict);
        if (!objection_to(reading.input)) return reading;
      }
    }
    throw InputError({}, *why);
  }

  std::string write(const Case& input) const override { return input_in(input).text; }

  const Value* fields_of(const Case& input) const override {
    return info.shape ? &input_in(input).value : nullptr;
  }

  Solution solve(Solver solver, const Case& input) const override {
    const bool is_mistake = solver.kind == Solver::Kind::mistake;
    const std::string& name =
        (is_mistake ? mistakes_[solver.mistake] : solver_of(solver).program()).name();
    const Stopwatch watch;
    bool has_said = false;
    const Cancellation never([&] {
      if (watch.elapsed() > kLongSolve && !std::exchange(has_said, true))
        listener_.note(
            phrase({"{0} is still running: it may be too slow for this input",
                    "{0} 실행이 아직 끝나지 않았습니다. 이 입력에는 너무 느릴 수 있습니다"},
                   name));
      return false;
    });
    const Attempt how{kWithoutLimit, never};
    const std::optional<Solution> solution =
        is_mistake ? attempt(solver, input, how) : solver_of(solver).run(input, how);
    listener_.cancellation.throw_if_requested();
    if (is_mistake || !solution || solution->ending == Ending::answered)
      return solution.value_or(Solution{Ending::looped});
    throw ProblemFault(*this, input, name, name + " crashed: " + solution->output);
  }

  std::optional<Solution> attempt(Solver solver, const Case& input,
                                  const Attempt& how) const override {
    if (solver.kind == Solver::Kind::mistake)
      return run_mistake(mistakes_[solver.mistake], input, how);
    if (has_only_tests()) return std::nullopt;
    if (!accepted_.empty())
      return (solver == kFast ? accepted_.front() : accepted_.back()).run(input, how);
    return solver == kReference && naive_ ? naive_->run(input, how)
                                          : solver_of(solver).run(input, how);
  }

  bool excuses(std::optional<Solver> tested, const Case& input, Verdict verdict,
               double share) const override {
    return !accepted_.empty() &&
           (tested == kFast ? accepted_.back() : accepted_.front()).excuses(input, verdict, share);
  }

  bool accepts(const Case& input, std::string_view expected,
               std::string_view output) const override {
    return checker_ != nullptr ? !ask_checker(*this, *checker_, input, expected, output)
                               : home_.comparison.matches(expected, output);
  }

  std::string comment_on(const Case& input, std::string_view expected,
                         std::string_view output) const override {
    return checker_ != nullptr ? ask_checker(*this, *checker_, input, expected, output).value_or("")
                               : "";
  }

  Case generate(int profile, std::uint64_t seed, int recipe) const override {
    Rng rng(seed);
    const int generator = profile - parts_->profiles_of_form;
    if (generator >= std::ssize(generators_)) return stand_in(rng);
    Yield& yield = yields_[profile];
    yield.was_asked = true;
    const Generated made =
        generator >= 0 ? Generated{run_generator(generator, seed)} : draw(profile, rng, recipe);
    if (made.input) yield.has_made_any = true;
    if (made.input && made.is_as_asked) yield.has_given = true;
    return made.input ? *made.input : stand_in(rng);
  }

  std::vector<int> barren_profiles() const override {
    std::vector<int> profiles;
    for (int profile = 0; profile < std::ssize(yields_); ++profile) {
      if (yields_[profile].was_asked && !yields_[profile].has_given) profiles.push_back(profile);
    }
    return profiles;
  }

  std::vector<WorldInfo> worlds() const override {
    std::vector<WorldInfo> infos;
    for (const World<Case>& world : found_worlds()) infos.push_back(world.info);
    return infos;
  }

  Case world_case(int world, std::uint64_t index) const override {
    const Case input = found_worlds()[world].at(index);
    return objection_to(input) ? generate(0, 0, 0) : input;
  }

  Case mutate(const Case& input, Rng& rng) const override {
    for (int tries = is_large(input) ? 1 : 4; tries > 0 && can_change(); --tries) {
      if (Case changed = form_.mutate(input, rng); !objection_to(changed)) return changed;
    }
    return input;
  }

  Size size(const Case& input) const override { return input_in(input).size; }
  Load load_of(const Case& input) const override { return form_.load_of(input); }
  bool is_large(const Case& input) const override { return size(input)[0] > kMostValuesIfSmall; }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    if (!can_change()) return {};
    ShrinkSteps<Case> steps = form_.shrink_steps(input, pass);
    // The steps refer to the input, so they keep it alive.
    return {steps.count, [this, input, at = std::move(steps.at)](int step) {
              const std::optional<Case> smaller = at(step);
              return smaller && objection_to(*smaller) ? std::nullopt : smaller;
            }};
  }

  std::vector<Dimension> dimensions_of(const Case& input) const override {
    return info.shape ? form_.dimensions_of(input) : Problem::dimensions_of(input);
  }

  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    if (!info.shape) return Problem::halved(input, dimension);
    const std::optional<Case> half = form_.halved(input, dimension);
    return half && objection_to(*half) ? std::nullopt : half;
  }

  Survey survey(const Case& input) const override { return form_.survey(input); }
  Events decisive_events(const Case& /*input*/, const Survey& survey) const override {
    return survey.decisive;
  }
  Trace trace(Solver /*solver*/, const Case& /*input*/) const override { return {}; }

 private:
  struct Yield {
    std::atomic<bool> was_asked;
    // A valid input, and one of the profile's kind and size.
    std::atomic<bool> has_made_any;
    std::atomic<bool> has_given;
  };

  const OwnProgram& add_helper(const Path& file) {
    return helpers_.try_emplace(file, *this, file, Role::helper, listener_).first->second;
  }

  bool has_only_tests() const {
    return parts_->description.no_solver && !parts_->description.obstacle;
  }

  const OwnSolver& solver_of(Solver solver) const {
    if (const std::optional<std::string>& obstacle = parts_->description.obstacle)
      throw UserError(fmt::format("no output can be judged for {}: {}", name(), *obstacle));
    if (const std::optional<std::string>& why = parts_->description.no_solver)
      throw UserError(fmt::format("{} cannot be solved here, since {}", name(), *why));
    if (!reference_) throw UserError("the programs of " + name() + " are not at hand");
    return solver == kFast && fast_ ? *fast_ : *reference_;
  }

  // A package's validator may be in a language of its day. Its tests are still of use without it.
  bool can_validate() const {
    const std::lock_guard lock(validating_);
    if (can_validate_) return *can_validate_;
    try {
      for (const OwnProgram* validator : validators_) {
        validator->built();
        if (home_.is_imported() && parts_->profiles_of_form == 0) require_working(*validator);
      }
    } catch (const OwnFault& fault) {
      if (!home_.is_imported() || parts_->profiles_of_form > 0) throw;
      const std::string_view cause = fault.what();
      validator_fault_ = cause.substr(0, cause.find(":\n")).substr(cause.find(": ") + 2);
      listener_.note(phrase(
          {"no input is changed or shrunk, since {0}", "입력을 바꾸거나 줄이지 않습니다: {0}"},
          validator_fault_));
      return can_validate_.emplace(false);
    }
    return can_validate_.emplace(!validators_.empty());
  }

  // One that needs a module, or Python 2, would seem to reject everything.
  void require_working(const OwnProgram& validator) const {
    std::optional<std::string> why;
    for (const std::string& text : small_stored_texts(parts_->description)) {
      why = ask_validator(*this, validator, case_from({text}));
      if (!why) return;
    }
    if (why)
      throw fault_of(
          *this, fmt::format("{} rejects the problem's own tests ({})", validator.name(), *why));
  }

  bool can_change() const {
    return !has_only_tests() && (info.shape || (can_validate() && !home_.lacks_a_validator));
  }

  std::optional<std::string> objection_to(const Case& input) const {
    for (const OwnProgram* validator :
         can_validate() ? validators_ : std::vector<const OwnProgram*>{}) {
      if (const std::optional<std::string> why = ask_validator(*this, *validator, input))
        return validator->name() + " rejects it" + (why->empty() ? "" : ": " + *why);
    }
    return std::nullopt;
  }

  Generated draw_once(int profile, Rng& rng, int recipe) const {
    try {
      return form_.generate(profile, rng, recipe);
    } catch (const ShapeError& error) {
      throw UserError((home_.root / kShapeFile).string() + ":" + error.what());
    }
  }

  // What a validator drew itself is hardly ever rejected.
  Generated draw(int profile, Rng& rng, int recipe) const {
    for (int tries = info.shape ? kTries[static_cast<int>(info.profiles[profile].cost)] : 1;
         tries > 0; --tries) {
      Generated made = draw_once(profile, rng, recipe);
      if (made.input && !objection_to(*made.input)) return made;
    }
    return {};
  }

  std::optional<Case> run_generator(int place, std::uint64_t seed) const {
    const OwnProgram& generator = *generators_[place];
    const std::vector<Words> lines = home_.setup_of(generator.file()).command_lines;
    if (lines.empty()) return ask_generator(*this, generator, seed);
    return ask_with_command_line(*this, generator, Rng(seed).pick(lines), seed);
  }

  std::optional<Case> from_tests_or_generators(Rng& rng) const {
    const bool prefers_generator = !generators_.empty() && !info.shape && rng.coin();
    if (const std::optional<Case> test = prefers_generator ? std::nullopt : stored_.any(rng))
      return mutate(*test, rng);
    return generators_.empty() ? std::nullopt
                               : run_generator(rng.below(generators_.size()), rng.next());
  }

  // Any valid input, for a profile that has given none of its own.
  Case stand_in(Rng& rng) const {
    const Deadline deadline(kLongestSearchForAnInput);
    std::optional<Case> last;
    std::string why;
    for (int tries = 1; tries <= kTries[0] || (last && !deadline.passed()); ++tries) {
      listener_.cancellation.throw_if_requested();
      const std::optional<Case> drawn =
          parts_->profiles_of_form > 0
              ? draw_once(tries % 4 == 0 ? 1 : 0, rng, tries % kRecipes).input
              : std::nullopt;
      if (drawn) {
        const std::optional<std::string> objection = objection_to(*drawn);
        if (!objection) return *drawn;
        last = drawn;
        why = *objection;
      }
      if (drawn && tries % kTries[0] != 0) continue;
      if (const std::optional<Case> other = from_tests_or_generators(rng)) return *other;
    }
    if (!last)
      throw fault_of(
          *this, "no valid input could be made, and it has no test or generator that gives one");
    throw fault_of(
        *this,
        fmt::format("the validator rejects every input that {} gives. If the rule is right, add a "
                    "sample or a generator that keeps to it. For this one, {}",
                    info.shape ? kShapeFile : "running it backwards", why),
        write(*last));
  }

  const std::vector<World<Case>>& found_worlds() const {
    std::call_once(worlds_found_, [&] { worlds_ = form_.worlds(); });
    return worlds_;
  }

  std::unique_ptr<const FolderInfo> parts_;
  const Home& home_ = parts_->description.home;
  const InputForm& form_ = *parts_->form;
  Listener& listener_;
  // A problem that was read from a campaign has no programs.
  std::optional<OwnSolver> reference_;
  std::optional<NaiveSolver> naive_;
  std::optional<OwnSolver> fast_;
  // Of an imported problem: the one that gives the answers, and perhaps one that confirms them.
  std::deque<AcceptedSolver> accepted_;
  std::map<Path, OwnProgram> helpers_;
  const OwnProgram* checker_ = nullptr;
  std::vector<const OwnProgram*> validators_;
  std::vector<const OwnProgram*> generators_;
  std::deque<OwnProgram> mistakes_;
  const StoredInputs stored_{*this, parts_->description,
                             [this](const Path& file, const Words& arguments) {
                               return print_with(*this, helpers_.at(file), arguments);
                             },
                             listener_};

  mutable std::vector<Yield> yields_;
  mutable std::mutex preparing_;
  mutable bool is_prepared_ = false;
  mutable std::mutex validating_;
  mutable std::optional<bool> can_validate_;
  mutable std::string validator_fault_;
  mutable std::once_flag all_tests_read_;
  mutable std::once_flag worlds_found_;
  mutable std::vector<World<Case>> worlds_;
};

}  // namespace

std::shared_ptr<const Problem> make_folder_problem(Description description, Listener& listener) {
  for (const Phrase& note : description.notes) listener.note(note);
  let_accepted_be_fast(description.home);
  return std::make_shared<const FolderProblem>(
      std::make_unique<const FolderInfo>(std::move(description), listener), listener);
}

bool is_folder_name(std::string_view name) {
  return name == "." || name == ".." || contains(name, "/");
}

}  // namespace sharkfuzz

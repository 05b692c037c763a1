#include "tools/engine/wrap_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <deque>

#include "tools/engine/cut_answers.h"
#include "tools/engine/witness.h"
#include "tools/problem/exam.h"
#include "tools/support/durations.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr int kCasesToTrustACopyBy = 24;
constexpr std::size_t kMostStoredWitnesses = 30;
// An input and an answer whose numbers have at most this many digits hardly ever overflow.
constexpr std::size_t kMostDigitsOfASmallNumber = 4;
constexpr std::string_view kLineMark = "sharkfuzz-wraps-on-line ";
constexpr std::string_view kWrapAdvice =
    "Give it wider integers. If answers are meant to wrap, add a sample that shows it";

bool has_only_small_numbers(std::string_view text) {
  return std::ranges::none_of(words_of(text), [](std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    return word.size() > kMostDigitsOfASmallNumber &&
           word.find_first_not_of("0123456789") == std::string_view::npos;
  });
}

// Python's integers never overflow, unless the program uses a library with fixed-width types.
bool has_unbounded_integers(const Path& file) {
  const Language* language = language_of(file);
  if (language == nullptr || language->syntax != Syntax::python) return false;
  const std::string source = decoded_source(read_file(file));
  return !contains(source, "numpy") && !contains(source, "ctypes");
}

// Says how the answer overflowed, judging by the run of the copy with wider integers.
std::string account_of_wrapping(std::string_view answer, const Outcome& copy) {
  if (const std::size_t mark = copy.errors.find(kLineMark); mark != std::string::npos)
    return fmt::format("wraps round: its answer {} rests on a number that overflows on line {}",
                       quoted_answer(answer),
                       std::stoi(copy.errors.substr(mark + kLineMark.size())));
  if (const std::optional<CutWord> word = cut_word_in(answer, copy.output))
    return fmt::format(
        "wraps round: a number overflows, so that it gives {} where wider integers give {}",
        quoted_answer(word->cut), quoted_answer(word->whole));
  return fmt::format(
      "answers differently with wider integers, so it may overflow: it gives {} where they give {}",
      quoted_answer(answer), quoted_answer(copy.output));
}

}  // namespace

// Checks the answers of one solver. It takes single cases, never an exam's input.
class WrapCheck::SolverCheck {
 public:
  SolverCheck(const Problem& problem, Solver solver, const Cancellation& cancellation)
      : problem_(problem),
        solver_(solver),
        cancellation_(cancellation),
        copy_(problem, problem.file_of(solver).value(), Witness::Form::unwrapped, cancellation) {
    for (const OwnFile& program : problem.info.files.accepted) {
      if (program.path != problem.file_of(kFast) && program.path != problem.file_of(kReference))
        accepted_.emplace_back(problem, program.path, Witness::Form::as_written, cancellation);
    }
  }

  std::optional<std::string> answer_of(Solver solver, const Case& input) const {
    const std::optional<Solution> solution =
        problem_.solvers->attempt(solver, input, {durations::kLeastOracleLimit, cancellation_});
    if (!solution || solution->ending != Ending::answered) return std::nullopt;
    return solution->output;
  }

  // Throws ProblemFault if the copy shows that the answer has wrapped. True if the answer is to be
  // believed, and false if the copy cannot tell. `output` is a target's, which the answer rejects.
  bool vouches_for(const Case& input, const std::string& answer,
                   std::optional<std::string_view> output = std::nullopt) {
    if (is_meant_to_wrap_ || has_unbounded_integers(copy_.file())) return true;
    const std::optional<Outcome> copy = is_copy_unfit_ ? std::nullopt : copy_.run(input);
    if (!copy) return false;
    if (agrees(input, answer, copy->output) || is_backed(input, answer)) return true;
    if (is_unsigned_reading_of(answer, copy->output)) return false;
    // A program that reads uninitialised memory also gives changing answers, with no overflow.
    const std::optional<Outcome> again = copy_.run(input);
    if (!again || !Comparison().matches(copy->output, again->output)) return false;
    std::call_once(tried_, [&] { try_the_copy(); });
    cancellation_.throw_if_requested();
    if (is_meant_to_wrap_ || is_copy_unfit_) return is_meant_to_wrap_;
    const bool is_seconded = output && agrees(input, copy->output, std::string(*output));
    if (is_copy_doubtful_ && !is_seconded) return false;
    const std::string name = problem_.describe(solver_);
    throw ProblemFault(
        problem_, input, name,
        fmt::format("{} {}. {}", name, account_of_wrapping(answer, *copy), kWrapAdvice));
  }

  // Whether the answer is the one that the problem states, or that a second right solution gives.
  bool is_backed(const Case& input, const std::string& answer) {
    if (problem_.tests->stated_answer(input)) return true;
    if (problem_.info.has_fast) {
      if (const auto other = answer_of(solver_ == kFast ? kReference : kFast, input))
        return agrees(input, answer, *other);
    }
    return std::ranges::any_of(accepted_, [&](Witness& program) {
      const std::optional<Outcome> outcome = program.run(input);
      return outcome && agrees(input, answer, outcome->output);
    });
  }

  // The inputs on which to look for a right answer that wraps on purpose.
  std::vector<Case> probes() const {
    std::vector<Case> inputs = problem_.tests->samples_and_small_tests(kMostStoredWitnesses);
    const std::vector<int> small = problem_.profiles_of(Cost::small);
    for (int i = 0; i < kCasesToTrustACopyBy && !small.empty() && problem_.inputs->can_generate();
         ++i)
      inputs.push_back(problem_.inputs->generate(
          i % 2 == 0 ? small[0] : small[i / 2 % small.size()], i, i % kRecipes));
    return inputs;
  }

  Solver solver() const { return solver_; }

 private:
  bool agrees(const Case& input, const std::string& answer, const std::string& output) const {
    try {
      return Comparison().matches(answer, output) ||
             problem_.checker.accepts(input, answer, output);
    } catch (const ProblemFault&) {
      // A checker may fail on an answer that has wrapped.
      return false;
    }
  }

  // Tests the copy, which may also differ because the program relies on the size of a type. The
  // copy is unfit if it changes an answer that is known to be right, and doubtful if it changes one
  // that seems too small to have overflowed.
  void try_the_copy() {
    for (const Case& input : probes()) {
      const std::optional<std::string> answer = answer_of(solver_, input);
      const std::optional<Outcome> copy = answer ? copy_.run(input) : std::nullopt;
      if (!answer || !copy || agrees(input, *answer, copy->output)) continue;
      if (is_backed(input, *answer)) {
        is_meant_to_wrap_ = differ_only_in_high_bits(*answer, copy->output);
        is_copy_unfit_ = true;
        return;
      }
      if (!contains(copy->errors, kLineMark) && !cut_word_in(*answer, copy->output) &&
          has_only_small_numbers(*answer) && has_only_small_numbers(problem_.inputs->write(input)))
        is_copy_doubtful_ = true;
    }
  }

  const Problem& problem_;
  const Solver solver_;
  const Cancellation cancellation_;
  Witness copy_;
  std::deque<Witness> accepted_;
  std::once_flag tried_;
  std::atomic<bool> is_meant_to_wrap_ = false;
  std::atomic<bool> is_copy_unfit_ = false;
  std::atomic<bool> is_copy_doubtful_ = false;
};

WrapCheck::WrapCheck(const Problem& problem, const Cancellation& cancellation) : problem_(problem) {
  const Problem& single = problem.single();
  if (single.file_of(kReference))
    of_reference_ = std::make_unique<SolverCheck>(single, kReference, cancellation);
  if (single.file_of(kFast)) of_fast_ = std::make_unique<SolverCheck>(single, kFast, cancellation);
}

WrapCheck::~WrapCheck() = default;

WrapCheck::SolverCheck* WrapCheck::check_for(const Case& input, const TrustedAnswer& answer) const {
  if (!answer.solver || problem_.interactor || problem_.tests->stated_answer(input)) return nullptr;
  return answer.solver == kFast && of_fast_ ? of_fast_.get() : of_reference_.get();
}

bool WrapCheck::is_vouched_for(SolverCheck& check, const Case& input, const std::string& answer,
                               std::optional<std::string_view> output) const {
  if (!problem_.is_exam()) return check.vouches_for(input, answer, output);
  bool is_all = true;
  for (const Case& one : cases_in_exam(input)) {
    const std::optional<std::string> own = check.answer_of(check.solver(), one);
    is_all = own && (check.vouches_for(one, *own) || check.is_backed(one, *own)) && is_all;
  }
  return is_all;
}

void WrapCheck::require_whole(const Case& input, const TrustedAnswer& answer) {
  if (SolverCheck* check = check_for(input, answer))
    is_vouched_for(*check, input, answer.text, std::nullopt);
}

void WrapCheck::require_whole(const Case& input, const TrustedAnswer& answer, Target& target,
                              std::string_view output) {
  SolverCheck* check = check_for(input, answer);
  if (check == nullptr || is_vouched_for(*check, input, answer.text, output)) return;
  const std::optional<CutWord> word = cut_word_in(answer.text, output);
  if (!word || (!problem_.is_exam() && check->is_backed(input, answer.text))) return;

  const std::unique_ptr<Runner> runner = target.open();
  const auto shows_it_is_meant = [&](const Case& one) {
    const std::optional<std::string> own = check->answer_of(check->solver(), one);
    if (!own || !check->is_backed(one, *own)) return false;
    const Outcome outcome = runner->run(problem_.is_exam() ? exam_input(problem_, {one}) : one, {});
    // An exam's output starts with the case's label.
    return differ_only_in_high_bits((problem_.is_exam() ? "#1 " : "") + *own, outcome.output);
  };
  if (std::ranges::any_of(check->probes(), shows_it_is_meant)) return;
  const std::string name = problem_.describe(check->solver());
  throw ProblemFault(
      problem_, input, name,
      fmt::format("{} wraps round: a number overflows, so that it gives {}, which is the target's "
                  "{} cut to {} bits. {}",
                  name, quoted_answer(word->cut), quoted_answer(word->whole), word->bits,
                  kWrapAdvice));
}

}  // namespace sharkfuzz

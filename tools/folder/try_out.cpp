#include "tools/folder/try_out.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/shape/input_error.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr int kCasesToPrintOn = 100;
constexpr int kSeedsTried = 4;

void require_kept_promises(const Problem& problem, const Case& sample) {
  const std::string text = problem.inputs->write(sample);
  try {
    if (!problem.info.files.is_imported()) problem.inputs->read(text, Strictness::lenient);
  } catch (const InputError&) {
    throw fault_of(problem,
                   problem.describe(kReference) + " says that one of its samples is invalid", text);
  }
}

// Checks the solvers against the samples' answers. Returns false if no sample has an answer.
bool try_samples(const Problem& problem, const StoredTests& stored,
                 const Cancellation& cancellation) {
  const std::shared_ptr<Oracle> oracle = make_oracle(problem, cancellation);
  bool has_an_answer = false;
  for (const Case& input : problem.tests->samples()) {
    require_kept_promises(problem, input);
    const std::optional<std::string> stated = problem.tests->stated_answer(input);
    if (!stated) continue;
    has_an_answer = true;
    const TrustedAnswer answer = problem.info.files.is_imported()
                                     ? oracle->answer(input, {.patience = Patience::patient})
                                     : oracle->confirm(input);
    if (!answer.solver || trimmed_end(*stated) == trimmed_end(answer.text) ||
        problem.checker.allows(input, *stated, answer.text))
      continue;
    throw fault_of(
        problem, fmt::format("{} holds {}, but {} gives {}{}",
                             problem.info.files.name_of(stored.answer_file_of(input).value()),
                             quoted_answer(*stated), problem.describe(*answer.solver),
                             quoted_answer(answer.text), hint_on_encodings(*stated, answer.text)));
  }
  return has_an_answer;
}

void try_small_cases(const Problem& problem, const Cancellation& cancellation) {
  const std::shared_ptr<Oracle> hasty =
      make_oracle(problem, cancellation, {.budget = durations::kHastyAnswer});
  const int profiles = std::min<int>(2, std::ssize(problem.info.profiles));
  for (int i = 0; i < kCasesToPrintOn; ++i) {
    const Case input = problem.inputs->generate(i % profiles, i, i % kRecipes);
    const TrustedAnswer answer =
        hasty->answer(input, problem.info.files.is_imported() ? Question{} : Question{kFast});
    if (!answer.solver || !trimmed(answer.text).empty()) return;
  }
  if (problem.info.files.is_imported()) return;
  throw fault_of(problem, fmt::format("{} printed nothing on {} inputs in a row. If that is right, "
                                      "add a sample with its answer. If another file is the "
                                      "reference, name it with --reference",
                                      problem.describe(kReference), kCasesToPrintOn));
}

bool has_only_one_input(const Problem& problem, int profile) {
  const std::string first = problem.inputs->write(problem.inputs->generate(profile, 1, 0));
  for (int seed = 2; seed <= kSeedsTried; ++seed) {
    if (problem.inputs->write(problem.inputs->generate(profile, Rng::mix(seed, 0), 0)) != first)
      return false;
  }
  return true;
}

}  // namespace

void try_out(const Problem& problem, const StoredTests& stored, Listener& listener) {
  const ProblemFiles& files = problem.info.files;
  // Making an input throws if none keeps the statement's promises, which `check` calls
  // inconclusive.
  if (!problem.inputs->can_generate() && problem.inputs->discards()) return;
  // A package's own tests can be run even if its solution crashes on a new input.
  if (!try_samples(problem, stored, listener.cancellation) &&
      !(files.is_imported() && stored.count() > 0))
    try_small_cases(problem, listener.cancellation);
  listener.cancellation.throw_if_requested();
  for (const auto& [name, file] : files.generators) {
    if (files.is_imported() || !has_only_one_input(problem, problem.profile_named(name))) continue;
    listener.note(phrase({"warning: {0} printed the same input for {1} different seeds. Seed its "
                          "random numbers with its first argument",
                          "주의: {0} 파일이 서로 다른 시드 {1}개에 똑같은 입력을 출력했습니다. 첫 "
                          "번째 인자를 난수의 시드로 쓰세요"},
                         files.name_of(file), kSeedsTried));
  }
}

}  // namespace sharkfuzz

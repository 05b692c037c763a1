#include "tools/folder/checker_probe.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/folder/word_edits.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kAbsurdNumber = "-987654321";
constexpr std::string_view kAbsurdlyHighNumber = "987654321";
constexpr std::size_t kInputsProbed = 4;
constexpr std::size_t kMostInputsSought = 24;
constexpr std::size_t kWordsFromAnInput = 3;

// The input at this index among the samples, then the small tests, then small generated cases.
std::optional<Case> input_to_probe(const Problem& problem, std::size_t place) {
  const std::vector<Case> samples = problem.tests->samples();
  if (place < samples.size()) return samples[place];
  place -= samples.size();
  if (place < problem.tests->small_count()) return problem.tests->at(place);
  if (!problem.inputs->can_generate()) return std::nullopt;
  const std::size_t profiles = std::min<std::size_t>(2, problem.info.profiles.size());
  return problem.inputs->generate(static_cast<int>(place % profiles), place,
                                  static_cast<int>(place % kRecipes));
}

// The words to make nonsense outputs from. One may be right, as for "print any number that is not
// in the list", but a working checker rejects at least one of them.
Words odd_words_for(std::string_view input, std::string_view answer) {
  Words odd = {std::string(kAbsurdNumber), std::string(kAbsurdlyHighNumber), "0", "1"};
  const bool is_numeric = integer_in(words_of(answer)[0]).has_value();
  const std::vector<std::string_view> words = words_of(input);
  for (std::size_t i = 0; i < std::min(words.size(), kWordsFromAnInput); ++i) {
    // Take words from both ends of the input, since its first words are only sizes.
    const std::string_view word = words[i % 2 == 0 ? words.size() - 1 - i / 2 : i / 2];
    if ((!is_numeric || integer_in(word)) && std::ranges::count(odd, word) == 0)
      odd.emplace_back(word);
  }
  return odd;
}

// Replaces each word of the answer by `word`. The output keeps the answer's layout, so that the
// checker can parse it and has to judge the values.
std::string in_form_of(std::string_view answer, const std::string& word) {
  std::string text;
  for (const std::string_view line : lines_of(answer))
    text += joined(Words(words_of(line).size(), word), " ") + "\n";
  return text;
}

bool lets_through(const Problem& problem, const Case& input, const std::string& answer,
                  const std::string& output) {
  try {
    return problem.checker.accepts(input, answer, output);
  } catch (const ProblemFault&) {
    // No target has printed this output, so a crash on it simply counts as a rejection.
    return false;
  }
}

}  // namespace

void probe_checker(const Problem& problem, Listener& listener) {
  const ProblemFiles& files = problem.info.files;
  // What a checker sees in an interactive problem comes from the interactor, and not from the
  // program.
  if (files.checkers.empty() || files.interactor) return;
  const std::string name = files.name_of(files.checkers[0]);
  const std::shared_ptr<Oracle> hasty =
      make_oracle(problem, listener.cancellation, {.budget = durations::kProbingASolver});
  std::size_t probed = 0;
  std::string example;
  for (std::size_t place = 0; place < kMostInputsSought && probed < kInputsProbed; ++place) {
    const std::optional<Case> input = input_to_probe(problem, place);
    if (!input) continue;
    const std::optional<std::string> stated = problem.tests->stated_answer(*input);
    const std::string answer = stated ? *stated : hasty->answer(*input).text;
    listener.cancellation.throw_if_requested();
    if (trimmed(answer).empty()) continue;
    for (const std::string& word : odd_words_for(problem.inputs->write(*input), answer)) {
      const std::string output = in_form_of(answer, word);
      if (!lets_through(problem, *input, answer, output)) {
        // Accepting a low number but not a high one suggests a missing abs(), so keep probing.
        if (word == kAbsurdlyHighNumber) break;
        return;
      }
      if (example.empty())
        example =
            fmt::format("{} where the answer is {}", quoted_answer(output), quoted_answer(answer));
    }
    ++probed;
  }
  if (probed == 0) return;
  throw fault_of(problem,
                 fmt::format("{} accepts nonsense, such as {}, so it would pass wrong programs. To "
                             "reject an output, it must exit with status {}. If that output is "
                             "right, put 'lenient_checker: true' into sharkfuzz.yaml",
                             name, example, files.follows_kattis(files.checkers[0]) ? 43 : 1));
}

}  // namespace sharkfuzz

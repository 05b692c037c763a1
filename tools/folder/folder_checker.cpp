#include "tools/folder/folder_checker.h"

#include <fmt/core.h>

#include "core/sha256.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/helpers.h"
#include "tools/folder/input_form.h"
#include "tools/folder/rulings.h"
#include "tools/problem/fault.h"
#include "tools/problem/transcript.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kTestlibFails = "exit status 3\n  FAIL ";
constexpr std::string_view kOnlyCompares =
    ". It seems only to compare its first two files, but a checker is run as 'checker INPUT OUTPUT "
    "ANSWER'. sharkfuzz compares outputs itself, so you can rename or remove it";

constexpr std::size_t kCopiesInALongAnswer = 20;

// The words that a checker may look for in an answer: small numbers, and the strings in its source.
Words answers_named_in(const Path& checker) {
  constexpr std::size_t kMostAnswers = 24;
  Words answers = {"-1", "0", "1"};
  const Language* language = language_of(checker);
  const std::string source = decoded_source(read_file(checker));
  const Syntax syntax =
      language != nullptr ? language->syntax.value_or(Syntax::java) : Syntax::python;
  for (const Token& token : tokens_of(source, syntax)) {
    // A shell script needs no quotes round a word such as YES.
    const std::string word(token.kind == Token::Kind::literal ? token.inner() : token.text);
    const bool is_wanted =
        token.kind == Token::Kind::literal || (language == nullptr && word != lowered(word));
    if (is_wanted && !trimmed(word).empty() && std::ranges::count(answers, word) == 0)
      answers.push_back(word);
  }
  // The longest are most likely messages.
  std::ranges::stable_sort(answers, {}, &std::string::size);
  answers.resize(std::min(answers.size(), kMostAnswers));
  return answers;
}

}  // namespace

std::string identity_of(const Comparison& comparison) {
  const auto& [unit, absolute, relative, counts_blanks] = comparison;
  return fmt::format("{} {} {} {}", static_cast<int>(unit), absolute.value_or(-1),
                     relative.value_or(-1), counts_blanks);
}

FolderChecker::FolderChecker(const Problem& problem, const Description& description,
                             const StoredTests& tests, Listener& listener)
    : problem_(problem), description_(description), tests_(tests) {
  for (const Path& file : files_.checkers)
    checkers_.emplace_back(problem, file, Role::helper, listener);
  if (description.lacks_a_solver && !files_.checkers.empty())
    usual_answers_ = answers_named_in(files_.checkers[0]);
}

std::string FolderChecker::identity() const {
  std::string text = checkers_.empty() ? identity_of(files_.comparison) : "";
  for (const OwnProgram& checker : checkers_)
    text += checker.built().fingerprint + joined(files_.setup_of(checker.file()).arguments, " ");
  return text;
}

Ruling FolderChecker::rule(const Case& input, std::string_view expected,
                           std::string_view output) const {
  if (files_.interactor) return rule_on_dialogue({input, expected, output});
  if (checkers_.empty()) {
    const GroupRules* rules = tests_.rules_of(input);
    return Ruling::right_if(
        (rules != nullptr ? rules->comparison : files_.comparison).matches(expected, output));
  }
  if (!problem_.has_answer_text(input)) return rule_without_answer(input, output);
  // A Kattis answer file may be empty or a hint, so the checker need not accept it as an output.
  const bool may_be_a_hint =
      files_.follows_kattis(files_.checkers[0]) && tests_.answer_file_of(input);
  return ask_all({input, expected, output}, !may_be_a_hint);
}

Ruling FolderChecker::rule_on_dialogue(const Query& query) const {
  const Transcript transcript = Transcript::of_run(query.output);
  if (transcript.has_failed) {
    const std::string name = files_.name_of(files_.interactor.value());
    throw CheckerFault(problem_, query.input, name, name + " failed: " + transcript.ruling.comment);
  }
  if (transcript.ruling.kind == Ruling::Kind::wrong || checkers_.empty() ||
      query.output == answer_of_no_solver())
    return transcript.ruling;
  const std::string answer = plain_answer(query.expected);
  const Ruling ruling =
      ask_all({query.input, answer, transcript.written}, !trimmed(answer).empty());
  return ruling.kind == Ruling::Kind::right && !ruling.marks ? transcript.ruling : ruling;
}

// An output that fails even as its own answer is wrong. It is right only if the checker accepts it
// beside every false answer too, which shows that it needs no answer.
Ruling FolderChecker::rule_without_answer(const Case& input, std::string_view output) const {
  Ruling ruling;
  try {
    ruling = ask_all({input, output, output}, false);
  } catch (const CheckerFault& fault) {
    // A testlib checker that reads the answer first blames the jury for a faulty one.
    if (!contains(fault.cause, kTestlibFails)) throw;
    return {Ruling::Kind::wrong,
            fault.cause.substr(fault.cause.find(kTestlibFails) + kTestlibFails.size())};
  }
  try {
    if (ruling.kind != Ruling::Kind::right) return ruling;
    // One undecided output keeps a check from passing, so large inputs need not pay for every
    // answer.
    Words answers = {"-987654321987654321\n", "987654321987654321\n"};
    if (!problem_.inputs->is_large(input)) {
      answers.insert(answers.end(),
                     {"", joined(Words(kCopiesInALongAnswer, std::string(trimmed(output))), " ")});
      answers.insert(answers.end(), usual_answers_.begin(), usual_answers_.end());
    }
    const auto is_accepted_beside = [&](const std::string& answer) {
      return ask_all({input, answer, output}, false).kind == Ruling::Kind::right;
    };
    if (ruling.marks || !std::ranges::all_of(answers, is_accepted_beside))
      return {Ruling::Kind::undecided};
  } catch (const CheckerFault&) {
    return {Ruling::Kind::undecided};
  }
  return ruling;
}

Ruling FolderChecker::ask_all(const Query& query, bool is_a_model_answer) const {
  Ruling all{Ruling::Kind::right};
  for (const OwnProgram& checker : checkers_) {
    Ruling ruling = is_a_model_answer ? ask_warily(checker, query) : ask(checker, query);
    if (ruling.kind == Ruling::Kind::wrong) return ruling;
    if (ruling.marks) all = std::move(ruling);
  }
  return all;
}

// A broken checker may reject every output, or crash on it. So a rejection or a crash is believed
// only if the checker accepts the right answer.
Ruling FolderChecker::ask_warily(const OwnProgram& checker, const Query& query) const {
  if (query.output == query.expected) return ask_about_the_answer(checker, query);
  try {
    Ruling ruling = ask(checker, query);
    if (ruling.kind == Ruling::Kind::wrong) ask_about_the_answer(checker, query);
    return ruling;
  } catch (const CheckerFault&) {
    ask_about_the_answer(checker, query);
    throw;
  }
}

// A checker that only compares its first two files accepts an answer that is also the input.
bool FolderChecker::compares_two_files(const OwnProgram& checker, std::string_view answer) const
    try {
  return !files_.is_imported() &&
         ask(checker, {case_from({std::string(answer)}), answer, answer}).kind ==
             Ruling::Kind::right;
} catch (const ProblemFault&) {
  return false;
}

// If the checker does not accept the answer itself, the problem is at fault, and not a target. On a
// large input asking takes long, and once is enough.
Ruling FolderChecker::ask_about_the_answer(const OwnProgram& checker, const Query& query) const {
  constexpr std::size_t kMostRemembered = 10'000;
  const Case& input = query.input;
  const std::string key =
      problem_.inputs->is_large(input)
          ? fmt::format("{} {} {} {}", checker.name(), sha256(input_in(input).text),
                        sha256(query.expected), input_in(input).stored_test.value_or(SIZE_MAX))
          : "";
  std::unique_lock lock(mutex_);
  if (const auto known = rulings_on_answers_.find(key); known != rulings_on_answers_.end())
    return known->second;
  lock.unlock();
  Ruling ruling;
  try {
    ruling = ask(checker, {input, query.expected, query.expected});
  } catch (const CheckerFault& fault) {
    throw ProblemFault(problem_, input, fault.culprit, fault.cause);
  }
  if (ruling.kind == Ruling::Kind::wrong) {
    throw ProblemFault(
        problem_, input, checker.name(),
        fmt::format("{} does not accept the answer of {} itself{}{}", checker.name(),
                    problem_.describe(kReference),
                    ruling.comment.empty() ? "" : ": " + ruling.comment,
                    compares_two_files(checker, query.expected) ? kOnlyCompares : ""));
  }
  lock.lock();
  if (!key.empty() && rulings_on_answers_.size() < kMostRemembered)
    rulings_on_answers_.emplace(key, ruling);
  return ruling;
}

Ruling FolderChecker::ask(const OwnProgram& checker, const Query& query) const {
  // testcase.ac strips trailing blanks from the lines and the text, and its checkers rely on that.
  const auto as_judged = [&](std::string_view text) {
    return std::string(files_.layout == FolderLayout::testcase_ac ? trimmed_end(tidied(text))
                                                                  : text);
  };
  // A Kattis checker reads the output from standard input, and writes its reasons into a folder.
  const bool follows_kattis = files_.follows_kattis(checker.file());
  std::vector<NamedFile> given = {{"input", input_in(query.input).text},
                                  {"answer", as_judged(query.expected)}};
  if (!follows_kattis) given.insert(given.begin() + 1, {"output", as_judged(query.output)});
  RunOptions options = with_files(std::move(given));
  if (follows_kattis) {
    options.arguments.emplace_back(kScratchPlaceholder);
    options.files.wanted = kattis_feedback_files();
  }
  std::ranges::copy(tests_.arguments_for(checker.file(), query.input),
                    std::back_inserter(options.arguments));
  const Outcome outcome = checker.run(
      follows_kattis ? case_from({std::string(query.output)}) : query.input, std::move(options));

  const std::string_view said = trimmed(outcome.output);
  if (!follows_kattis && outcome.verdict == Verdict::passed &&
      (said == "WA" || said.starts_with("Wrong") || said.starts_with("WRONG"))) {
    throw ProblemFault(problem_, query.input, checker.name(),
                       fmt::format("{} prints {} but exits with status 0, which accepts. To reject "
                                   "an output, it must exit with 1",
                                   checker.name(), quoted_answer(said)));
  }
  if (const std::optional<Ruling> ruling = ruling_in(outcome, description_, checker.file()))
    return *ruling;
  throw CheckerFault(
      problem_, query.input, checker.name(),
      fmt::format("{} failed on the output {}: {}", checker.name(), quoted_answer(query.output),
                  account_of_no_ruling(outcome, files_, checker.file())));
}

}  // namespace sharkfuzz

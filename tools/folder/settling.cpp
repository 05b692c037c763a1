#include "tools/folder/settling.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "core/error.h"
#include "core/unicode.h"
#include "tools/folder/derived_limit.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/helpers.h"
#include "tools/folder/input_form.h"
#include "tools/folder/solving.h"
#include "tools/folder/stored_tests.h"
#include "tools/problem/fault.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLargestWitnesses = 2;
constexpr std::size_t kTestsTriedForHints = 6;

// Passes on the progress of a trial problem. Its notes are left to the real one, which repeats
// them.
struct WithoutNotes : Listener {
  explicit WithoutNotes(Listener& to) : outer(to) { cancellation = to.cancellation; }
  void progress(const Phrase& status, double fraction) override {
    outer.progress(status, fraction);
  }

  Listener& outer;
};

std::uintmax_t size_of_input(const PackagedTest* test) {
  std::error_code is_missing;
  const std::uintmax_t bytes = test->arguments ? 0 : file_size(test->input, is_missing);
  return is_missing ? 0 : bytes;
}

// Finds the group whose validators take the most. It holds each group against the widest so far, by
// the tests that the other does not share.
class WidestGroup {
 public:
  WidestGroup(const Description& description, Listener& listener)
      : description_(description),
        problem_(make_folder_problem(description, listener)),
        listener_(listener) {
    for (const Path& file : description.files.validators)
      validators_.emplace_back(*problem_, file, Role::helper, listener);
  }

  std::size_t find() {
    std::size_t widest = description_.rules.size() - 1;
    for (std::size_t other = widest; other-- > 0;) {
      if (description_.rules[other].validating == description_.rules[widest].validating ||
          takes_tests_of(widest, other))
        continue;
      if (takes_tests_of(other, widest) || largest_of(other) > largest_of(widest)) widest = other;
    }
    return widest;
  }

 private:
  static bool is_in(const PackagedTest* test, std::size_t group) {
    return std::ranges::count(test->rules, group) > 0;
  }

  std::uintmax_t largest_of(std::size_t group) const {
    std::uintmax_t largest = 0;
    for (const PackagedTest* test : description_.all_tests())
      largest = std::max(largest, is_in(test, group) ? size_of_input(test) : 0);
    return largest;
  }

  // The last test and the largest ones are the likeliest to be at their group's limits.
  bool takes_tests_of(std::size_t taker, std::size_t group) {
    std::vector<const PackagedTest*> tests = description_.all_tests();
    std::erase_if(tests, [&](const PackagedTest* test) {
      return !is_in(test, group) || is_in(test, taker) ||
             (!test->arguments && !exists(test->input)) || !test->generated_file.empty();
    });
    if (tests.size() > kLargestWitnesses + 1) {
      std::stable_sort(tests.begin(), tests.end() - 1,
                       [](const PackagedTest* a, const PackagedTest* b) {
                         return size_of_input(a) < size_of_input(b);
                       });
      tests.erase(tests.begin(), tests.end() - kLargestWitnesses - 1);
    }
    return std::ranges::all_of(
        tests, [&](const PackagedTest* test) { return takes(taker, text_of_test(*test)); });
  }

  std::string text_of_test(const PackagedTest& test) {
    if (!test.arguments) return with_lf_line_ends(read_file(test.input));
    return print_with(*problem_, OwnProgram(*problem_, test.input, Role::helper, listener_),
                      *test.arguments);
  }

  bool takes(std::size_t group, std::string text) {
    listener_.cancellation.throw_if_requested();
    const Case input = case_from({std::move(text)});
    const std::map<Path, Words>& arguments = description_.rules[group].validating;
    return std::ranges::none_of(validators_, [&](const OwnProgram& validator) {
      ValidatorPace pace;
      return arguments.contains(validator.file()) &&
             ask_validator(*problem_, validator, arguments.at(validator.file()), input, pace);
    });
  }

  const Description& description_;
  const std::shared_ptr<const Problem> problem_;
  Listener& listener_;
  std::deque<OwnProgram> validators_;
};

void settle_rules(Description& description, Listener& listener) {
  const std::vector<GroupRules>& rules = description.rules;
  if (std::ranges::all_of(
          rules, [&](const GroupRules& each) { return each.validating == rules[0].validating; }))
    return;
  description.adopt_rules(WidestGroup(description, listener).find());
}

bool starts_with_words(std::string_view text, std::string_view start) {
  const std::vector<std::string_view> whole = words_of(text);
  const std::vector<std::string_view> first = words_of(start);
  return first.size() <= whole.size() && std::equal(first.begin(), first.end(), whole.begin());
}

// Whether the package's programs do without its answer files, which a new input will not have. A
// checker then gets a solution's output in their place. That is safe if the files are blank, are
// outputs themselves, or hold the start of an output, such as the length of a path.
bool can_do_without_answers(const Description& description, Listener& listener) {
  std::vector<PackagedTest> tests;
  for (const PackagedTest* test : description.all_tests()) {
    if (test->answer && !test->arguments) tests.push_back(*test);
  }
  std::ranges::stable_sort(tests, {},
                           [](const PackagedTest& test) { return size_of_input(&test); });
  // The smallest tests may all have an answer such as "impossible", so they are spread a little.
  const std::size_t stride = std::max<std::size_t>(1, tests.size() / (2 * kTestsTriedForHints));
  Description bare = description;
  for (std::vector<PackagedTest>* list : {&bare.samples, &bare.tests}) {
    for (PackagedTest& test : *list) test.answer.reset();
  }
  const ProblemFiles& files = description.files;
  const auto with_answers = make_folder_problem(description, listener);
  const auto without = make_folder_problem(std::move(bare), listener);
  const OwnSolver solver(*without, files.fast.value_or(files.reference.value()), listener);
  for (std::size_t i = 0; i < std::min(tests.size(), stride * kTestsTriedForHints); i += stride) {
    const Case input = unchecked_input_of(tests[i]);
    const std::string answer = read_file(tests[i].answer.value());
    if (files.interactor && trimmed(answer).empty()) continue;
    const std::optional<Solution> solution =
        solver.run(input, {durations::kHelperRun, listener.cancellation});
    const bool is_solved = solution && solution->ending == Ending::answered;
    if (files.interactor) {
      if (!is_solved) return false;
      continue;
    }
    if (!is_solved) continue;
    const auto allows = [&](std::string_view expected, std::string_view output) {
      try {
        return with_answers->checker.allows(input, expected, output);
      } catch (const ProblemFault&) {
        return false;
      }
    };
    // If the solution fails with the stored answer too, the package is at fault, as a run will
    // show.
    const std::string& output = solution->output;
    if (!allows(answer, output)) continue;
    if (!allows(output, output) || !(starts_with_words(output, answer) || allows(answer, answer)))
      return false;
  }
  return true;
}

void settle_answers(Description& description, Listener& listener) {
  const ProblemFiles& files = description.files;
  const bool may_have_hints =
      files.interactor ? files.is_imported()
                       : !files.checkers.empty() && files.follows_kattis(files.checkers[0]);
  if (!may_have_hints || !files.reference || description.obstacle ||
      can_do_without_answers(description, listener))
    return;
  description.no_solver = "its answer files are hints for " +
                          files.name_of(files.judging_programs()[0]) +
                          ", and a solution's output cannot stand for them";
}

}  // namespace

Description settled(Description description, Settling settling, Listener& listener) {
  WithoutNotes quiet(listener);
  const auto attempt = [&](const auto& settle) {
    try {
      settle(description, quiet);
    } catch (const OwnFault&) {
      // One of the package's programs does not work, which the problem reports if it needs that
      // one.
    }
  };
  attempt(settle_rules);
  if (settling >= Settling::answers) attempt(settle_answers);
  if (settling < Settling::time_limit || !description.settings.lacks_time_limit ||
      description.obstacle)
    return description;
  const Seconds limit = derived_time_limit(description, quiet);
  description.settings.time_limit = std::chrono::round<std::chrono::milliseconds>(limit);
  description.settings.lacks_time_limit = false;
  description.notes.push_back(
      phrase({"the package states no time limit, so its judge's rule gives {0} s on this machine. "
              "--time-limit sets another",
              "패키지에 시간 제한이 없어 채점 서버의 방식대로 이 컴퓨터에서 정했습니다({0}초). "
              "--time-limit 옵션으로 바꿀 수 있습니다"},
             fmt::format("{:g}", limit.count())));
  return description;
}

}  // namespace sharkfuzz

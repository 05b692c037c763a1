#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/terminal_text.h"
#include "tools/render/file_notes.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

std::string listed(const std::string& title, const Words& items, const Style& style) {
  if (items.empty()) return "";
  std::string text = style.paint(title, Tone::bad) + "\n";
  for (const std::string& item : items) text += "  " + one_line(item) + "\n";
  return text;
}

// A paragraph about `count` things, which is empty if the count is 0.
std::string counted(Wording sentence, std::size_t count, const Style& style) {
  return count == 0 ? "" : style.paragraph(style.say(sentence, count));
}

std::string count_of_tests(std::size_t count, const Style& style) {
  return style.say({"{0} {0|test|tests}", "테스트 {0}개"}, count);
}

std::string mutants_text(const MutantScore& mutants, std::size_t most_listed, const Style& style) {
  if (mutants.obstacle) {
    return style.labelled(
        "",
        style.say(
            {"No mutant was run, since programs cannot be confined here: {0}",
             "이 컴퓨터에서는 프로그램을 격리할 수 없어 변형 풀이를 실행하지 않았습니다: {0}"},
            *mutants.obstacle),
        0, Tone::warning);
  }
  if (mutants.made() + mutants.untried == 0) return "";
  std::string text = style.paragraph(
      style.say(
          {"The tests kill {0} of {1} mutants, which are right solutions with one small change.",
           "정답 코드를 한 군데씩 바꾼 변형 {1}개 중 {0}개를 잡아냅니다."},
          mutants.killed, mutants.made()) +
      (mutants.alive.empty()
           ? ""
           : style.say({" Each one that lives is still right, or is a hole in the tests:",
                        " 남은 변형은 여전히 정답이거나, 테스트의 빈틈입니다:"})));
  std::string last_place;
  for (std::size_t i = 0; i < std::min(mutants.alive.size(), most_listed); ++i) {
    const LiveMutant& each = mutants.alive[i];
    const std::string place = one_line(fmt::format("{}:{}", each.file, each.line));
    if (std::exchange(last_place, place) != place)
      text += fmt::format("  {}  {}\n", place,
                          style.paint(one_line(std::string(trimmed(each.before))), Tone::faint));
    text += fmt::format(
        "  {}  {}{}\n", padded("", width_of(place)),
        each.after.empty() ? style.say({"(deleted)", "(줄 삭제)"})
                           : one_line(std::string(trimmed(each.after))),
        each.can_be_killed ? style.paint(style.say({"  (a hole)", "  (빈틈)"}), Tone::bad) : "");
  }
  return text +
         counted({"... and {0} more, which --html and --json list",
                  "... 나머지 {0}개는 --html 또는 --json 옵션으로 볼 수 있습니다"},
                 mutants.alive.size() - std::min(mutants.alive.size(), most_listed), style) +
         counted({"{0} more could not be judged on every test, for want of time or of a verdict.",
                  "그 밖의 {0}개는 시간이 모자라거나 판정할 수 없어 모든 테스트로 채점하지 "
                  "못했습니다."},
                 mutants.untried, style);
}

Wording verdict_on_limit(const TimeAdvice& advice) {
  if (!advice.has_safe_gap) {
    return {
        "Time limit: no limit is safe. "
        "It should be twice what an accepted program takes, "
        "and two thirds of what a slow one takes at most.",
        "시간 제한: 안전한 값이 없습니다. "
        "정답 코드가 쓰는 시간의 두 배 이상이면서 "
        "느린 코드가 쓰는 시간의 3분의 2 이하여야 합니다."};
  }
  if (advice.advised == advice.stated) {
    return {"Time limit: {0} s is safe on this machine.",
            "시간 제한: 이 컴퓨터에서는 {0}초가 적당합니다."};
  }
  return {"Time limit: make it {0} s, and not {1} s.", "시간 제한: {1}초 대신 {0}초를 권합니다."};
}

std::string advice_text(const TimeAdvice& advice, const Style& style) {
  const auto took = [&](const ProgramTime& program) {
    return style.say(program.was_stopped ? Wording{"{0}, over {1} s", "{0}, {1}초 이상"}
                                         : Wording{"{0}, {1} s", "{0}, {1}초"},
                     one_line(program.name), fmt::format("{:.2f}", program.time.count()));
  };
  std::string text =
      style.say(verdict_on_limit(advice), fmt::format("{:g}", advice.advised.count()),
                fmt::format("{:g}", advice.stated.count())) +
      style.say({" Slowest accepted: {0}.", " 가장 느린 정답 코드: {0}."},
                took(advice.slowest_accepted));
  if (advice.fastest_slow)
    text += style.say({" Fastest slow: {0}.", " 가장 빠른 느린 코드: {0}."},
                      took(*advice.fastest_slow));
  return style.labelled(
      "", text, 0,
      advice.has_safe_gap && advice.advised == advice.stated ? Tone::plain : Tone::warning);
}

std::string subtasks_text(const Problem& problem, const Suite& suite, const Style& style) {
  std::string text;
  const std::vector<Subtask>& subtasks = problem.info.files.subtasks;
  for (std::size_t s = 0; s < subtasks.size(); ++s) {
    text += style.paragraph(style.say(
        {"Subtask {0} ({1} points): {2}", "서브태스크 {0}({1}점): {2}"}, subtasks[s].name,
        fmt::format("{}", subtasks[s].points), count_of_tests(suite.tests_in(s).size(), style)));
  }
  return text;
}

std::string left_out_text(const Problem& problem, const Suite& suite, const Style& style) {
  const std::vector<Aim> wanting_room = suite.wanting_room();
  std::vector<Aim> not_found = suite.left_out();
  std::erase_if(not_found,
                [&](const Aim& goal) { return std::ranges::count(wanting_room, goal) > 0; });
  const std::vector<Subtask>& subtasks = problem.info.files.subtasks;
  const bool is_narrowed =
      !subtasks.empty() &&
      std::ranges::none_of(subtasks, [](const Subtask& each) { return each.conditions.empty(); });
  Wording why = {"Left out. No input was found that:",
                 "빠진 항목입니다. 맞는 입력을 찾지 못했습니다:"};
  if (suite.unanswered > 0) {
    why = {"Left out. With a fast solver there may be a test that:",
           "빠진 항목입니다. 빠른 풀이를 추가해 보세요:"};
  } else if (is_narrowed) {
    why = {"Left out. Every test must be in a subtask, and no input was found there that:",
           "빠진 항목입니다. 서브태스크의 조건 안에서는 맞는 입력을 찾지 못했습니다:"};
  }
  return listed(style.say({"Left out. With a larger --tests there is room for a test that:",
                           "빠진 항목입니다. --tests 값을 늘리면 넣을 수 있습니다:"}),
                texts_of(wanting_room, style.locale), style) +
         listed(style.say(why), texts_of(not_found, style.locale), style);
}

std::string caught_text(const Suite& suite, const Style& style) {
  constexpr Wording kWithSlow = {
      "{0} of {1} faulty programs {0|is|are} caught, the wrong ones by two tests or more: see "
      "catches.md.",
      "틀리거나 느린 프로그램 {1}개 중 {0}개를 잡아냅니다(틀린 것은 두 테스트 이상에서). 자세한 "
      "내용은 catches.md 파일을 보세요."};
  constexpr Wording kOnlyWrong = {
      "{0} of {1} mistakes and given programs {0|fails|fail} two tests or more: see catches.md.",
      "실수와 주어진 프로그램 {1}개 중 {0}개가 두 테스트 이상에서 틀립니다. 자세한 내용은 "
      "catches.md 파일을 보세요."};
  const auto faulty = std::ranges::count_if(
      suite.cards, [](const Scorecard& card) { return card.kind != Scorecard::Kind::accepted; });
  if (faulty == 0) return "";
  const auto caught = std::ranges::count_if(suite.cards, &Scorecard::is_caught);
  const bool has_slow =
      std::ranges::count(suite.cards, Scorecard::Kind::slow, &Scorecard::kind) > 0;
  return style.paragraph(style.say(has_slow ? kWithSlow : kOnlyWrong, caught, faulty));
}

// Warns if a case that no solver answered in time is larger than every test.
std::string untested_size_text(const Suite& suite, const Style& style) {
  constexpr Wording kWarning = {
      "So the largest inputs have no test. Add a fast solver, or a quick program in accepted/.",
      "그래서 가장 큰 입력은 테스트에 없습니다. 빠른 풀이를 추가하거나 accepted 폴더에 빠른 정답 "
      "코드를 넣으세요."};
  std::size_t largest_test = 0;
  for (const Test& test : suite.tests)
    largest_test = std::max(largest_test, test.candidate.text.size());
  if (suite.largest_unanswered <= largest_test) return "";
  return style.labelled("", style.say(kWarning), 0, Tone::warning);
}

std::string audit_headline(const Audit& audit, const Style& style) {
  const auto say = [&](Wording sentence, Tone tone) {
    return style.paint(style.say(sentence, count_of_tests(audit.tests, style)), tone);
  };
  if (audit.has_gap())
    return say({"{0}, with the gaps above", "{0}, 위와 같은 빈틈이 있습니다"}, Tone::bad);
  if (audit.is_inconclusive()) {
    return say({"Inconclusive: {0}, but too little could be checked. Add a fast solver",
                "판정 보류: {0} 중 확인한 것이 너무 적습니다. 빠른 풀이를 추가하세요"},
               Tone::warning);
  }
  return say({"{0}, and no gap found", "{0}, 빈틈을 찾지 못했습니다"}, Tone::good);
}

}  // namespace

std::string pack_text(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      const Style& style, std::size_t most_listed_mutants) {
  std::string warnings;
  for (const Phrase& warning : warnings_about(problem, suite, packaging))
    warnings += style.labelled("", warning.in(style.locale), 0, Tone::warning);
  return unused_text(suite.unused, style) +
         style.paint(
             style.say({"Wrote {0} to {1} (seed {2})", "{0}를 만들었습니다: {1} (시드 {2})"},
                       count_of_tests(suite.tests.size(), style), one_line(packaging.destination),
                       suite.seed),
             Tone::good) +
         "\n" + subtasks_text(problem, suite, style) + caught_text(suite, style) +
         listed(style.say({"Not as expected:", "예상과 다른 결과:"}),
                sentences(suite.surprises(problem), style.locale), style) +
         listed(style.say({"No failure was found for these, so they may be correct:",
                           "다음은 반례를 찾지 못했습니다. 정답일 수 있습니다:"}),
                suite.survivors(), style) +
         listed(
             style.say({"These were only too slow on this machine, which does not count as caught:",
                        "다음은 이 컴퓨터에서 시간만 초과했으므로, 잡아낸 것으로 세지 않습니다:"}),
             suite.too_slow(), style) +
         listed(style.say({"These should be too slow, but no input was found that times them out:",
                           "다음은 시간 초과가 나야 하지만, 그런 입력을 찾지 못했습니다:"}),
                suite.never_slow(), style) +
         left_out_text(problem, suite, style) +
         counted({"The reference was too slow for {0} {0|test|tests}. The fast solver answered "
                  "there, and that was not confirmed.",
                  "테스트 {0}개는 기준 풀이가 너무 느려, 빠른 풀이의 답을 확인 없이 실었습니다."},
                 suite.unconfirmed(), style) +
         counted({"{0} {0|case was|cases were} left out, because no solver answered in time.",
                  "제시간에 답을 구하지 못한 케이스 {0}개는 넣지 않았습니다."},
                 suite.unanswered, style) +
         untested_size_text(suite, style) +
         mutants_text(suite.mutants, most_listed_mutants, style) +
         (suite.time_advice ? advice_text(*suite.time_advice, style) : "") + warnings;
}

std::string audit_text(const Audit& audit, const std::optional<Path>& out, const Style& style) {
  Words wrong;
  for (const WrongAnswer& answer : audit.wrong_answers) {
    wrong.push_back(
        style.say(
            {"{0}: the file says '{1}', but the answer is {2}", "{0}: 저장된 답 '{1}', 정답 {2}"},
            answer.test, answer.stored, answer.expected) +
        (answer.confirmed ? "" : style.say({" (not confirmed)", " (기준 풀이로 확인하지 못함)"})));
  }
  std::string text =
      unused_text(audit.unused, style) + repeats_text(audit.repeats, style) +
      listed(style.say({"Invalid inputs:", "잘못된 입력:"}), audit.invalid_inputs, style) +
      listed(style.say({"Wrong answers:", "틀린 답:"}), wrong, style) +
      listed(style.say({"Inputs with no answer file:", "답 파일이 없는 입력:"}),
             audit.missing_answers, style) +
      listed(style.say({"Mistakes that would pass:", "통과해 버리는 실수:"}),
             audit.passing_mistakes, style) +
      listed(style.say({"Mistakes that no test catches, though some tests could not judge them:",
                        "잡아내는 테스트는 없지만, 일부 테스트로는 채점하지 못한 실수:"}),
             audit.unjudged_mistakes, style) +
      listed(style.say({"Situations never met:", "한 번도 나오지 않는 상황:"}),
             audit.unmet_situations, style) +
      listed(style.say({"Subtasks with no test:", "테스트가 없는 서브태스크:"}),
             audit.empty_subtasks, style) +
      listed(style.say({"Subtasks that one constant output would earn:",
                        "항상 같은 값만 출력해도 점수를 받는 서브태스크:"}),
             audit.constant_subtasks, style) +
      listed(style.say({"There is no test that:", "빠진 테스트:"}),
             texts_of(audit.missing_tests, style.locale), style) +
      mutants_text(audit.mutants, audit.mutants.alive.size(), style) +
      counted({"The reference was too slow to check {0} {0|test|tests}.",
               "테스트 {0}개는 기준 풀이가 너무 느려 답을 확인하지 못했습니다."},
              audit.unchecked, style);
  text += audit_headline(audit, style);
  if (!out) return text + "\n";
  if (audit.tests_written == 0 && audit.lacks_tests()) {
    return text + "\n" +
           style.paragraph(style.say({"No test was found that closes those gaps and that a solver "
                                      "answers in time, so none was written",
                                      "빈틈을 메우면서 제시간에 답을 구할 수 있는 테스트를 찾지 "
                                      "못해, 아무것도 쓰지 않았습니다"}));
  }
  return text + "\n" +
         (audit.tests_written == 0
              ? style.say({"No new test is needed, so none was written",
                           "새 테스트가 필요 없어 쓰지 않았습니다"})
              : style.say({"Wrote {0} to {1}, closing the gaps in coverage",
                           "빈틈을 메우는 {0}를 만들었습니다: {1}"},
                          count_of_tests(audit.tests_written, style), one_line(*out))) +
         "\n";
}

}  // namespace sharkfuzz

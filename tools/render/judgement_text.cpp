#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/terminal_text.h"
#include "tools/render/class_facts.h"
#include "tools/render/file_notes.h"
#include "tools/render/judgement_views.h"

namespace sharkfuzz {
namespace {

// Indexed by Verdict.
constexpr std::string_view kVerdictLetters = ".WRTMO";

Tone tone_of(const Judgement& judgement) {
  if (std::holds_alternative<Unjudged>(judgement)) return Tone::warning;
  return std::holds_alternative<Passed>(judgement) ? Tone::good : Tone::bad;
}

std::string_view letter_of(const JudgedTest& test) {
  const std::optional<Verdict> verdict = verdict_of(test.judgement);
  if (!verdict) return "?";
  return test.cut_short ? "t" : kVerdictLetters.substr(static_cast<int>(*verdict), 1);
}

long long megabytes_of(const JudgedTest& test) { return (test.peak_kilobytes + 1023) / 1024; }

std::string mark_of(const JudgedTarget& target) { return target.adapted() ? "*" : ""; }

std::string test_list(const std::string& name, const std::vector<JudgedTest>& tests,
                      const std::string& mark, const Style& style) {
  int width = 0;
  for (const JudgedTest& test : tests) width = std::max(width, width_of(one_line(test.name)));
  std::string text;
  for (const JudgedTest& test : tests) {
    text += fmt::format("{}  {} {:6.3f} s {:5} MB\n", padded(one_line(test.name), width),
                        style.paint(padded(verdict_text(test, style), 14), tone_of(test.judgement)),
                        test.cpu.count(), megabytes_of(test));
  }
  const Judgement whole = overall(tests);
  const Wording title = verdict_of(whole) ? title_of(whole) : kInconclusiveTitle;
  const auto passed = std::ranges::count_if(tests, &JudgedTest::passed);
  return text +
         style.paint(style.say({"{0}: {1}{4} ({2} of {3} {3|test|tests} passed)",
                                "{0}: {1}{4} (테스트 {3}개 중 {2}개 통과)"},
                               one_line(name), title, passed, tests.size(), mark),
                     tone_of(whole)) +
         "\n";
}

// Explains only the letters that the table holds.
std::string legend_of(std::string_view letters, const Style& style) {
  static constexpr auto kMeanings = std::to_array<std::pair<char, Wording>>({
      {'.', {"passed", "통과"}},
      {'W', {"wrong answer", "틀렸습니다"}},
      {'R', {"runtime error", "런타임 에러"}},
      {'T', {"time limit", "시간 초과"}},
      {'M', {"memory limit", "메모리 초과"}},
      {'O', {"output limit", "출력 초과"}},
      {'?', {"not judged (earns no points)", "채점하지 못함(점수 없음)"}},
      {'t',
       {"not waited for (it had run out of time twice)", "기다리지 않음(이미 두 번 시간 초과)"}},
  });
  if (letters.find_first_not_of('.') == std::string_view::npos) return "";
  Words entries;
  for (const auto& [letter, meaning] : kMeanings) {
    if (contains(letters, {&letter, 1}))
      entries.push_back(fmt::format("{} {}", letter, style.say(meaning)));
  }
  return "\n" + style.paragraph(joined(entries, ", "));
}

// Names the test that each program failed first, unless its name is just its number.
std::string first_failures_text(const std::vector<JudgedTarget>& targets, const Style& style) {
  std::map<std::ptrdiff_t, std::string> names;
  for (const JudgedTarget& target : targets) {
    if (const JudgedTest* test = target.first_failed_test())
      names[test - target.tests.data() + 1] = one_line(test->name);
  }
  Words entries;
  for (const auto& [number, name] : names) {
    if (name != std::to_string(number)) entries.push_back(fmt::format("{}={}", number, name));
  }
  if (entries.empty()) return "";
  return style.paragraph(style.say({"Tests that were failed first: {0}", "처음 틀린 테스트: {0}"},
                                   joined(entries, ", ")));
}

std::string table(const std::vector<JudgedTarget>& targets, const Style& style) {
  struct Row {
    std::string name;
    std::string verdict;
    Tone tone;
    const std::vector<JudgedTest>* tests;
    std::string mark;
    std::string score;
  };
  std::vector<Row> rows;
  for (const JudgedTarget& target : targets) {
    rows.push_back({one_line(target.name), verdict_text(target, style),
                    target.build_error ? Tone::bad : tone_of(overall(target.tests)), &target.tests,
                    mark_of(target), score_text(target.score)});
    if (!target.retry_tests.empty())
      rows.push_back({"  (" + target.retry_language + ")", verdict_text(target.retry_tests, style),
                      tone_of(overall(target.retry_tests)), &target.retry_tests, mark_of(target)});
  }
  int width = 0;
  std::size_t columns = 0;
  for (const Row& row : rows) {
    width = std::max(width, width_of(row.name) + 2);
    columns = std::max(columns, row.tests->size());
  }
  std::string text = padded("", width + 15) + padded(style.say({"Score", "점수"}), 6 + 18);
  for (std::size_t t = 1; t <= columns; ++t) text += std::to_string(t % 10);
  text = style.paint(text, Tone::faint) + "\n";
  std::string all_letters;
  for (const Row& row : rows) {
    std::string letters;
    JudgedTest most;
    for (const JudgedTest& test : *row.tests) {
      letters += style.paint(letter_of(test), tone_of(test.judgement));
      all_letters += letter_of(test);
      most = {.cpu = std::max(most.cpu, test.cpu),
              .peak_kilobytes = std::max(most.peak_kilobytes, test.peak_kilobytes)};
    }
    text += padded(row.name, width) + style.paint(padded(row.verdict + row.mark, 15), row.tone) +
            padded(row.score, letters.empty() ? 0 : 6);
    text += (letters.empty() ? ""
                             : fmt::format("{:5.2f} s {:5} MB  {}", most.cpu.count(),
                                           megabytes_of(most), letters)) +
            "\n";
  }
  return text + legend_of(all_letters, style) + first_failures_text(targets, style);
}

std::string score_lines(const Problem& problem, const Score& score, const Style& style) {
  if (score.parts.empty() && !problem.scoring) return "";
  std::string text;
  const auto share_text = [&](double points, std::optional<double> most) {
    return most ? style.say({"{0} of {1}", "{1}점 중 {0}점"}, score_text({points}),
                            score_text({*most}))
                : style.say({"{0}", "{0}점"}, score_text({points}));
  };
  for (const auto& [name, points, most, is_earned] : score.parts) {
    text += style.paint(style.say({"Subtask {0}: {1}", "서브태스크 {0}: {1}"}, one_line(name),
                                  share_text(points, most)),
                        is_earned ? Tone::good
                        : most    ? Tone::bad
                                  : Tone::plain) +
            "\n";
  }
  return text + style.say({"Score: {0}", "점수: {0}"}, share_text(score.points, score.most)) + "\n";
}

// Gives each reason once, since a whole class often has the same one.
std::string inconclusive_text(const std::vector<JudgedTarget>& targets, const Style& style) {
  constexpr std::size_t kMostNames = 3;
  std::map<std::string, Words> names_by_reason;
  for (const JudgedTarget& target : targets) {
    if (!target.is_inconclusive()) continue;
    for (const Phrase& why : target.why_unjudged())
      names_by_reason[why.in(style.locale)].push_back(one_line(target.name));
  }
  std::string text;
  for (const auto& [why, names] : names_by_reason) {
    const std::string who = names.size() <= kMostNames
                                ? joined(names, ", ")
                                : style.say({"{0} programs", "프로그램 {0}개"}, names.size());
    text += style.labelled("", fmt::format("{} ({}): {}", style.say(kInconclusiveTitle), who, why),
                           0, Tone::warning);
  }
  return text.empty() ? text : text + "\n";
}

std::string lone_program_text(const Problem& problem, const JudgedTarget& target,
                              const Style& style) {
  std::string text = test_list(target.name, target.tests, mark_of(target), style) +
                     score_lines(problem, target.score, style);
  if (!target.retry_tests.empty())
    text += "\n" + test_list(target.name + " (" + target.retry_language + ")", target.retry_tests,
                             mark_of(target), style);
  return text;
}

std::string judge_text(const Problem& problem, const std::vector<JudgedTarget>& targets,
                       const Style& style) {
  const bool alone = targets.size() == 1 && !targets[0].build_error;
  std::string text = alone ? lone_program_text(problem, targets[0], style) : table(targets, style);
  if (std::ranges::any_of(targets, &JudgedTarget::adapted)) {
    text += style.paragraph(
        style.say({"* Adapted as the notes say, which a judge would not do. For the verdict on the "
                   "file as it is, use --as-is.",
                   "* 아래 참고 내용대로 맞춰서 실행한 결과이며, 실제 채점기는 이렇게 해 주지 "
                   "않습니다. 파일 그대로 채점하려면 --as-is 옵션을 쓰세요."}));
  }
  for (const JudgedTarget& target : targets) {
    std::vector<Phrase> notes = target.notes();
    // The first notes are those that inconclusive_text() has already shown.
    if (target.is_inconclusive())
      notes.erase(notes.begin(), notes.begin() + std::ssize(target.why_unjudged()));
    for (const Phrase& note : notes)
      text += style.labelled(style.say(kNoteLabel),
                             one_line(target.name) + ": " + note.in(style.locale), 6);
    if (target.build_error) text += "\n" + printable(*target.build_error) + "\n";
  }
  return text;
}

}  // namespace

std::string judgement_text(const Problem& problem, const JudgeResult& judgement,
                           const Style& style) {
  std::string text = inconclusive_text(judgement.targets, style) +
                     unused_text(judgement.unused, style) + repeats_text(judgement.repeats, style) +
                     judge_text(problem, judgement.targets, style);
  const std::vector<Fact> common = common_mistake_facts(problem, judgement, style);
  if (judgement.targets.size() < 2 || common.empty()) return text;
  text += "\n" + style.paint(style.say(kCommonMistakes), Tone::strong) + "\n";
  for (const Fact& fact : common) text += style.labelled(fact.label, fact.text, 14, fact.tone);
  return text;
}

}  // namespace sharkfuzz

#include "tools/render/finding_facts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/terminal_text.h"
#include "tools/check/checked_inputs.h"
#include "tools/diagnosis/difference.h"
#include "tools/problem/transcript.h"
#include "tools/render/field_views.h"
#include "tools/render/file_notes.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostQuotedLines = 6;
constexpr std::size_t kLongestQuotedLine = 200;
constexpr std::size_t kLongestQuotedWord = 40;
// In an output of more words than this, a difference is hard to spot, so the report points to it.
constexpr std::size_t kFewWords = 5;
constexpr std::size_t kMostSizesShown = 3;
constexpr std::size_t kMostTestsNamed = 12;

std::string seconds_text(Seconds time) { return fmt::format("{:.2f}", time.count()); }

// An ending is stored in English. To translate it, find the pattern that it fits and reuse its
// detail.
std::string ending_text(std::string_view ending, const Style& style) {
  static constexpr auto kForms = std::to_array<Wording>(
      {{"an endless loop", "무한 루프"},
       {"an index out of range", "배열 범위를 벗어남"},
       {"a memory error under the sanitizers", "새니타이저가 메모리 오류를 발견함"},
       {"an overflow under the sanitizers", "새니타이저가 오버플로를 발견함"},
       {"both sides were waiting", "서로 상대의 출력을 기다림"},
       {"exit status {0}", "종료 코드 {0}"},
       {"signal {0}", "시그널 {0}"},
       {"used {0} MB", "메모리 {0} MB 사용"},
       {"printed over {0} MiB", "출력 {0} MiB 초과"},
       {"wrote over {0} MiB to a file", "파일 크기 {0} MiB 초과"},
       {"took {0} s of CPU time", "CPU 시간 {0}초 사용"},
       {"finished after {0} ms of CPU time", "CPU 시간 {0}밀리초 만에 끝남"},
       {"stopped at {0} MB", "메모리 {0} MB 사용 후 중단됨"},
       {"stopped after {0} s of CPU time", "CPU 시간 {0}초 사용 후 중단됨"},
       {"stopped after {0} s asleep or waiting", "{0}초 동안 대기만 해서 중단됨"}});
  for (const Wording& form : kForms) {
    const std::string_view english = form.in(Locale::en);
    if (ending == english) return style.say(form, "");
    const std::size_t gap = english.find("{0}");
    if (gap == std::string_view::npos || !ending.starts_with(english.substr(0, gap))) continue;
    const std::string_view rest = ending.substr(gap);
    const std::string_view tail = english.substr(gap + 3);
    if (rest.ends_with(tail)) return style.say(form, rest.substr(0, rest.size() - tail.size()));
  }
  return std::string(ending);
}

std::string last_lines(std::vector<std::string_view> lines) {
  Words kept;
  if (lines.size() > kMostQuotedLines) {
    lines.erase(lines.begin(), lines.end() - (kMostQuotedLines - 1));
    kept.emplace_back("...");
  }
  for (std::string_view line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    kept.push_back(std::string(line.substr(0, kLongestQuotedLine)) +
                   (line.size() > kLongestQuotedLine ? "..." : ""));
  }
  return joined(kept, "\n");
}

// Picks the lines of stderr that matter. A sanitizer or a JVM prints them first, and others last.
std::string gist_of_errors(std::string_view errors) {
  const std::vector<std::string_view> lines = lines_of(trimmed(errors));
  std::vector<std::string_view> gist;
  for (const std::string_view line : lines) {
    const bool headline = contains(line, "ERROR: AddressSanitizer") ||
                          contains(line, "runtime error:") || contains(line, "Assertion") ||
                          line.starts_with("Exception in thread");
    const bool frame =
        line.starts_with("\tat ") ||
        (trimmed(line).starts_with('#') && !contains(line, "+0x") && !contains(line, " /usr/") &&
         !contains(line, " ../") && !contains(line, " nptl/") && !contains(line, " stdlib/"));
    if (gist.size() < 4 && (headline || (frame && !gist.empty()))) gist.push_back(line);
  }
  return last_lines(gist.empty() ? lines : gist);
}

std::string counts_text(const Problem& problem, const CheckResult& result, const Style& style) {
  return style.say(
      {"{0}, {1} {1|case|cases}, {2} s, seed {3}", "{0}, 케이스 {1}개, {2}초, 시드 {3}"},
      problem.name(), result.cases, fmt::format("{:.1f}", result.elapsed.count()), result.seed);
}

// Says how large the checked inputs were. It follows counts_text(), and may be empty.
std::string reach_text(const CheckResult& result, const Style& style) {
  if (result.is_exhaustive) {
    return style.say({"; all {0} valid {0|input was|inputs were} tried, so this pass is a proof",
                      ", 올바른 입력 {0}가지를 모두 확인했으므로 틀리는 입력이 없습니다"},
                     result.checked);
  }
  std::string text;
  if (result.unchecked > 0)
    text = style.say({" ({0} unchecked)", " (답을 확인하지 못한 케이스 {0}개)"}, result.unchecked);
  Words sizes;
  for (const auto& [name, value] : result.checked_up_to) {
    if (sizes.size() == kMostSizesShown) break;
    sizes.push_back(name == kValuesSize ? style.say({"{0} {0|value|values}", "값 {0}개"}, value)
                                        : fmt::format("{}={}", name, value));
  }
  if (sizes.empty()) return text;
  return text + style.say({"; answers checked up to {0}", ", 답을 확인한 최대 크기: {0}"},
                          joined(sizes, ", "));
}

// An inconclusive check gives its first line to what is missing, so its counts come here.
std::vector<Fact> shortfall_facts(const Problem& problem, const CheckResult& result,
                                  const Style& style) {
  if (!result.missing) return {};
  std::vector<Fact> facts = {{style.say({"Ran", "실행 결과"}),
                              counts_text(problem, result, style) + reach_text(result, style)}};
  if (const Words& names = result.omissions.skipped_tests; !names.empty())
    facts.push_back({style.say({"Skipped", "건너뜀"}), few_names(names, kMostTestsNamed, style),
                     Tone::warning});
  if (const std::optional<std::string>& why = result.omissions.unusable_validator)
    facts.push_back({style.say({"Validator", "검증기"}), *why, Tone::warning});
  return facts;
}

// A check of given inputs has no profiles to try, and one that lists all inputs needs none.
Words untried_profiles(const Problem& problem, const Coverage& coverage) {
  return coverage.cases.empty() || coverage.enumerated > 0 ? Words{}
                                                           : coverage.untried_profiles(problem);
}

Words unmet_situations(const Problem& problem, const Coverage& coverage) {
  Words unmet;
  const auto& events = problem.info.situations.events;
  for (std::size_t e = 0; e < events.size(); ++e) {
    if (coverage.surveyed > 0 && !coverage.met[e]) unmet.emplace_back(events[e].name);
  }
  return unmet;
}

std::vector<Fact> gap_facts(const Problem& problem, const Coverage& coverage, const Style& style) {
  Words gaps;
  if (const Words untried = untried_profiles(problem, coverage); !untried.empty())
    gaps.push_back(style.say({"{0} of {1} {1|profile|profiles}", "프로필 {1}개 중 {0}개"},
                             untried.size(), problem.info.profiles.size()));
  if (const Words unmet = unmet_situations(problem, coverage); !unmet.empty())
    gaps.push_back(style.say({"{0} of {1} {1|situation|situations}", "상황 {1}가지 중 {0}가지"},
                             unmet.size(), problem.info.situations.events.size()));
  if (gaps.empty()) return {};
  return {
      {style.say({"Not seen", "못 본 것"}),
       style.say({"{0} (--verbose names them)", "{0} (목록은 --verbose)"}, joined(gaps, ", "))}};
}

std::vector<Fact> facts_of_pass(const Problem& problem, const CheckResult& result,
                                const Style& style) {
  const Coverage& coverage = result.coverage;
  const Situations& situations = problem.info.situations;
  Words tried;
  if (result.listed_cases > 0)
    tried.push_back(style.say(problem.tests->samples().empty() && problem.tests->count() == 0
                                  ? Wording{"{0} given or saved", "주어졌거나 저장된 입력 {0}개"}
                                  : Wording{"{0} given, saved or stored with the problem",
                                            "주어졌거나 저장된 입력과 문제에 딸린 입력 {0}개"},
                              result.listed_cases));
  for (std::size_t p = 0; p < coverage.cases.size(); ++p) {
    if (coverage.cases[p] > 0)
      tried.push_back(fmt::format("{} {}", problem.info.profiles[p].name, coverage.cases[p]));
  }
  if (coverage.enumerated > 0)
    tried.push_back(style.say({"{0} in order", "차례대로 {0}개"}, coverage.enumerated));
  if (coverage.mutated > 0)
    tried.push_back(style.say({"{0} mutated", "변이 {0}개"}, coverage.mutated));
  if (coverage.stand_ins > 0)
    tried.push_back(style.say({"{0} standing in", "대신 실행한 케이스 {0}개"}, coverage.stand_ins));
  std::vector<Fact> facts;
  const auto add_list = [&](Wording label, const Words& items, Tone tone = Tone::plain) {
    if (!items.empty()) facts.push_back({style.say(label), joined(items, ", "), tone});
  };
  add_list({"Tried", "실행"}, tried);
  add_list({"Untried", "미실행"}, untried_profiles(problem, coverage), Tone::warning);
  if (situations.events.empty() || coverage.surveyed == 0) return facts;

  Words met;
  Words extremes;
  for (std::size_t e = 0; e < situations.events.size(); ++e) {
    if (coverage.met[e]) met.emplace_back(situations.events[e].name);
  }
  for (std::size_t m = 0; m < situations.measures.size(); ++m) {
    // The headline already says how large the inputs were.
    if (situations.measures[m].name != "values")
      extremes.push_back(fmt::format("{} {}", situations.measures[m].name, coverage.extremes[m]));
  }
  facts.push_back(
      {style.say({"Met", "만난 상황"}),
       style.say({"{0} of {1} {1|situation|situations}, in the {2} {2|case|cases} surveyed: {3}",
                  "살펴본 케이스 {2}개에서 상황 {1}가지 중 {0}가지: {3}"},
                 met.size(), situations.events.size(), coverage.surveyed, joined(met, ", "))});
  add_list({"Not met", "못 만남"}, unmet_situations(problem, coverage));
  add_list({"Extremes", "최댓값"}, extremes);
  return facts;
}

std::vector<Fact> together(std::initializer_list<std::vector<Fact>> lists) {
  std::vector<Fact> all;
  for (const std::vector<Fact>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

std::vector<Fact> dialogue_facts(const Finding& finding, const Style& style) {
  constexpr std::ptrdiff_t kLinesAtEachEnd = 7;
  const Outcome& outcome = finding.trial.outcome;
  Words lines = Transcript::of_run(outcome.output).lines;
  if (std::ssize(lines) > 2 * kLinesAtEachEnd + 1)
    lines.insert(lines.erase(lines.begin() + kLinesAtEachEnd, lines.end() - kLinesAtEachEnd),
                 "...");
  const std::string program = style.say({"program:", "프로그램:"});
  const std::string interactor = style.say({"interactor:", "인터랙터:"});
  for (std::string& line : lines) {
    if (line != "...")
      line = padded(line[0] == '>' ? program : interactor, 12) + revealed(line.substr(1));
  }
  std::vector<Fact> facts = {{style.say({"Dialogue", "대화"}),
                              lines.empty() ? style.say({"(neither side said anything)",
                                                         "(양쪽 모두 아무것도 출력하지 않음)"})
                                            : joined(lines, "\n"),
                              Tone::plain, true}};
  if (finding.verdict() != Verdict::wrong_answer)
    facts.push_back(
        {style.say({"Ended", "종료"}), ending_text(outcome.ending, style), Tone::bad, true});
  if (!finding.comment.empty())
    facts.push_back({style.say({"Ruling", "판정"}), finding.comment, Tone::bad});
  return facts;
}

std::optional<Wording> in_place_of_answer(const Problem& problem, const Finding& finding) {
  const bool is_known = finding.trial.trust != Trust::none;
  if (problem.has_answer_text(finding.input))
    return is_known ? std::nullopt : std::optional(kNoAnswer);
  return is_known ? Wording{"(anything that the checker accepts)", "(체커가 인정하는 아무 답)"}
                  : Wording{"(unknown: there is no reference)", "(알 수 없음: 기준 풀이가 없음)"};
}

Fact call_fact(const Finding& finding, const Style& style) {
  constexpr std::size_t kLongestCall = 1000;
  std::string text = finding.call.substr(0, kLongestCall);
  if (finding.call.size() > kLongestCall)
    text += "...\n" + (finding.file.empty()
                           ? ""
                           : style.say({"(all of it is in {0})", "(전체 내용: {0})"},
                                       Path(finding.file).replace_extension(".call").string()));
  return {style.say({"Call", "호출"}), text, Tone::plain, true};
}

std::vector<Fact> answer_facts(const Problem& problem, const Finding& finding, const Style& style) {
  const Outcome& outcome = finding.trial.outcome;
  const bool answered = finding.verdict() == Verdict::wrong_answer;
  const std::string_view right = trimmed(finding.trial.expected);
  const std::string_view output = answered ? trimmed(outcome.output) : outcome.ending;
  const Difference difference = differing_words(right, answered ? output : "");
  std::string expected = excerpt(right, difference.expected);
  std::string got =
      answered ? excerpt(output, difference.actual) : ending_text(outcome.ending, style);
  if (answered && difference.is_none() && !problem.info.has_checker())
    std::tie(expected, got) = differing_blanks(finding.trial.expected, outcome.output);
  const std::optional<Wording> no_answer = in_place_of_answer(problem, finding);
  const std::string nothing = style.say({"(nothing)", "(출력 없음)"});
  std::vector<Fact> facts = {
      {style.say({"Expected", "정답"}), no_answer ? style.say(*no_answer) : revealed(expected),
       Tone::good, true},
      {style.say({"Got", "출력"}), got.empty() ? nothing : revealed(got), Tone::bad, true}};
  if (!finding.comment.empty()) facts.push_back({style.say({"Checker", "체커"}), finding.comment});
  if (answered && !problem.info.is_inexact() && !difference.is_none() && !output.empty() &&
      std::max(words_of(right).size(), words_of(output).size()) > kFewWords) {
    const auto quoted = [&](std::string_view word) {
      return word.empty() ? nothing : revealed(word.substr(0, kLongestQuotedWord));
    };
    // The position is counted in the output as it was printed, with any blank lines at its start.
    const Difference place = differing_words(right, outcome.output);
    facts.push_back(
        {style.say({"Differs", "다른 곳"}),
         style.say({"first at line {0}, word {1}: expected {2}, got {3}",
                    "{0}번째 줄 {1}번째 단어부터 다릅니다. 정답: {2}, 출력: {3}"},
                   place.line, place.word, quoted(place.expected), quoted(place.actual))});
  }
  return facts;
}

}  // namespace

std::vector<Fact> outcome_facts(const Problem& problem, const Finding& finding,
                                const Style& style) {
  const Outcome& outcome = finding.trial.outcome;
  // A problem that was restored from a campaign has no interactor, so its dialogue is recognised by
  // the form of the output.
  const bool is_a_dialogue = problem.interactor || Transcript::parse(outcome.output);
  std::vector<Fact> facts =
      is_a_dialogue ? dialogue_facts(finding, style) : answer_facts(problem, finding, style);
  if (!finding.call.empty()) facts.insert(facts.begin(), call_fact(finding, style));
  if (finding.verdict() != Verdict::wrong_answer && !trimmed(outcome.errors).empty()) {
    facts.push_back(
        {style.say({"Stderr", "표준 에러"}), gist_of_errors(outcome.errors), Tone::plain, true});
  }
  for (const Refusal& refusal : outcome.refusals)
    facts.push_back(
        {style.say({"Refused", "거부됨"}), phrase_of(refusal).in(style.locale), Tone::warning});
  if (finding.trial.trust == Trust::unconfirmed && !is_a_dialogue) {
    facts.push_back({style.say(kNoteLabel), style.say(kUnconfirmedAnswer), Tone::warning});
  }
  return facts;
}

std::vector<Fact> facts_of(const Problem& problem, const Finding& finding, const Style& style) {
  return together({outcome_facts(problem, finding, style), reason_facts(problem, finding, style)});
}

std::vector<Fact> facts_of(const Problem& problem, const CheckResult& result, const Style& style) {
  return together(
      {shortfall_facts(problem, result, style),
       result.finding ? facts_of(problem, *result.finding, style)
                      : facts_of_pass(problem, result, style),
       result.edit_search ? mend_facts(*result.edit_search, style) : std::vector<Fact>{},
       note_facts(result, style)});
}

std::vector<Fact> brief_facts_of(const Problem& problem, const CheckResult& result,
                                 const Style& style) {
  return together({shortfall_facts(problem, result, style),
                   gap_facts(problem, result.coverage, style), note_facts(result, style)});
}

std::string mistake_text(const MistakeInfo& mistake, const Style& style) {
  if (mistake.is_explained) return fmt::format("{}: {}", mistake.name, style.say(mistake.summary));
  return style.say({"It fails like the known faulty program {0}.",
                    "알려진 오답 프로그램과 같은 식으로 틀립니다: {0}"},
                   mistake.name);
}

std::vector<Fact> note_facts(const CheckResult& result, const Style& style) {
  std::vector<Fact> facts;
  const std::string note = style.say(kNoteLabel);
  if (result.verdict() == Verdict::time_limit) {
    facts.push_back({note, style.say({"The time limit is {0} s.", "시간 제한은 {0}초입니다."},
                                     seconds_text(result.time_limit))});
  }
  if (const auto& retry = result.retry) {
    facts.push_back(
        {note, style.say({"As {0}, on the same case: {1}, in {2} s.",
                          "같은 입력을 {0} 환경에서 실행한 결과: {1}, {2}초."},
                         retry->language, title_of(retry->judgement), seconds_text(retry->cpu))});
  }
  for (const Phrase& sentence : result.notes())
    facts.push_back({note, sentence.in(style.locale), Tone::warning});
  if (result.verdict() == Verdict::passed && !result.is_exhaustive) {
    facts.push_back(
        {note, style.say({"This is evidence, not a proof: other inputs may still fail.",
                          "정답이라는 증명은 아닙니다. 다른 입력에서는 틀릴 수 있습니다."})});
  }
  return facts;
}

std::string headline_of(const Problem& problem, const CheckResult& result, const Style& style) {
  if (result.interrupted && !result.finding)
    return style.say(
        {"Interrupted, with no failure so far: {0}", "중단됨, 지금까지 반례 없음: {0}"},
        counts_text(problem, result, style) + reach_text(result, style));
  if (result.missing)
    return style.say(kInconclusiveTitle) + ": " + result.missing->in(style.locale);
  std::string headline =
      style.say(title_of(result.verdict().value())) + ": " + counts_text(problem, result, style);
  if (!result.finding) return headline + reach_text(result, style);
  if (result.finding->slow) return headline;
  if (!problem.inputs->can_shrink())
    return headline + style.say({" (not shrunk)", " (줄이지 않은 반례)"});
  return headline + (result.finding->minimal
                         ? style.say({" (minimal)", " (최소 반례)"})
                         : style.say({" (not fully shrunk)", " (덜 줄인 반례)"}));
}

}  // namespace sharkfuzz

#include <fmt/core.h>

#include <algorithm>

#include "tools/render/finding_facts.h"
#include "tools/render/run_text.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

constexpr int kMargin = 10;
constexpr int kScreenHeight = 24;
// A picture is worth a little scrolling.
constexpr int kLeastPictureLines = 12;
constexpr std::size_t kMostInputLines = 24;

std::string fact_text(const Fact& fact, const Style& style) {
  if (!fact.verbatim) return style.labelled(fact.label, fact.text, kMargin, fact.tone);
  const std::string safe = printable(fact.text);
  std::string text;
  for (const std::string_view line : lines_of(safe)) {
    text += style.paint(padded(text.empty() ? fact.label : "", kMargin), Tone::strong) +
            style.paint(line, fact.tone) + "\n";
  }
  return text;
}

std::string facts_text(const std::vector<Fact>& facts, const Style& style) {
  std::string text;
  for (const Fact& fact : facts) text += fact_text(fact, style);
  return text;
}

std::string input_text(const Problem& problem, const Finding& finding, const Style& style) {
  std::string input = problem.write(finding.input);
  const std::vector<std::string_view> lines = lines_of(input);
  const auto too_wide = [](std::string_view line) { return line.size() > kScreenWidth - kMargin; };
  if (lines.size() > kMostInputLines || std::ranges::any_of(lines, too_wide)) {
    input = fmt::format(
        "{}\n{}", lines[0],
        style.say({"... {0} lines in all, in the saved file", "... 모두 {0}줄, 저장된 파일 참고"},
                  lines.size()));
  }
  return fact_text({style.say(kInputLabel), input, Tone::plain, true}, style);
}

std::string verbatim(Wording label, const std::string& text, const Style& style) {
  return fact_text({style.say(label), text, Tone::plain, true}, style);
}

}  // namespace

std::string replay_command(const CheckResult& result, const std::string& program) {
  return quote_command({program}) + " " + quote_command(result.replay);
}

std::string check_text(const Problem& problem, const CheckResult& result, const Style& style) {
  const std::string head =
      style.paint(headline_of(problem, result, style), result.finding ? Tone::bad : Tone::good) +
      "\n";
  const std::string facts = facts_text(facts_of(problem, result, style), style);
  if (!result.finding) return head + facts;

  const Finding& finding = *result.finding;
  const std::string top = head + input_text(problem, finding, style) + facts;
  std::string bottom = verbatim(kSavedLabel, finding.file, style) +
                       verbatim(kReplayLabel, replay_command(result, style.program), style);
  if (!problem.info.has_trace || finding.slow || has_extra_words(finding.trial))
    return top + bottom;

  const auto used = static_cast<int>(std::ranges::count(top + bottom, '\n'));
  const std::string picture =
      problem.is_large(finding.input) && !finding.diagnosis
          ? ""
          : brief_explanation_text(
                explain(problem, finding.input, finding.diagnosis.value_or(kReference)),
                std::max(kScreenHeight - used, kLeastPictureLines), style);
  if (!finding.diagnosis)
    bottom +=
        verbatim({"Explain", "풀이 보기"},
                 quote_command({style.program, "explain", problem.name(), finding.file}), style);
  return top + picture + bottom;
}

std::string group_headline(const Problem& problem, const Group& group, const Style& style) {
  return style.say(group.fixed
                       ? Wording{"Fixed: {0} on {1}, seen {2} time(s)", "고쳐짐: {1}에서 {0} {2}번"}
                       : Wording{"{0} on {1}, seen {2} time(s)", "{1}에서 {0} {2}번"},
                   title_of(group.finding.trial.verdict), problem.name(), group.count.total());
}

std::string report_headline(const Report& report, const Style& style) {
  long open = 0;
  long fixed = 0;
  for (const ProblemReport& part : report.problems) {
    for (const Group& group : part.groups) ++(group.fixed ? fixed : open);
  }
  return style.say({"{0} cases: {1} kind(s) of failure open, {2} fixed",
                    "케이스 {0}개: 남은 실패 {1}종류, 고쳐진 실패 {2}종류"},
                   report.cases(), open, fixed);
}

std::string report_text(const Report& report, const Style& style) {
  std::string text = style.paint(report_headline(report, style),
                                 report.has_open_failure() ? Tone::bad : Tone::good) +
                     "\n";
  for (const ProblemReport& part : report.problems) {
    Words records;
    for (const auto& [name, record] : part.records) {
      if (record.best > record.fresh)
        records.push_back(fmt::format("{} {} -> {}", name, record.fresh, record.best));
    }
    std::string line = style.say(
        {"{0} fresh, {1} mutated, {2} exhaustive.", "새로 생성 {0}, 변이 {1}, 전수 조사 {2}."},
        part.cases.fresh, part.cases.mutated, part.cases.exhaustive);
    std::uint64_t walked = 0;
    for (const WorldInfo& world : part.problem->info.worlds) {
      if ((walked += world.cases) <= part.cases.exhaustive)
        line += style.say({" Walked {0}.", " 조사 완료: {0}."}, world.description);
    }
    if (!records.empty())
      line += style.say({" Records raised by mutation: {0}.", " 변이로 높인 기록: {0}."},
                        joined(records, ", "));
    text += style.labelled(part.problem->name(), line, 14);
  }
  for (const ProblemReport& part : report.problems) {
    for (const Group& group : part.groups) {
      text += "\n" +
              style.paint(group_headline(*part.problem, group, style),
                          group.fixed ? Tone::good : Tone::bad) +
              "\n";
      if (!group.fixed)
        text += input_text(*part.problem, group.finding, style) +
                facts_text(facts_of(*part.problem, group.finding, style), style);
      text += verbatim(kSavedLabel, group.finding.file, style);
    }
  }
  return text;
}

}  // namespace sharkfuzz

#include <fmt/core.h>

#include "tools/render/failure_text.h"
#include "tools/render/report_facts.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

std::string what_is_missing(const Report& report, const Style& style) {
  const ProblemReport* part = report.unchecked_problem();
  if (part == nullptr)
    return style.say(
        {"a saved failure did not fail again, but its run could not be judged. Add a fast solver, "
         "and run fuzz again.",
         "저장된 실패가 다시 나지는 않았지만 그 실행을 채점하지 못했습니다. "
         "빠른 풀이를 추가하고 다시 퍼징하세요."});
  return style.say(
      part->unchecked > 0
          ? Wording{"no case of {0} was checked, for want of an answer to compare with. "
                    "Add a fast solver, and run fuzz again.",
                    "{0} 문제는 비교할 답이 없어 채점한 케이스가 없습니다. "
                    "빠른 풀이를 추가하고 다시 퍼징하세요."}
          : Wording{"no case of {0} has run on the target as it is now. "
                    "Run fuzz again, in a new folder if this one has no case left.",
                    "{0} 문제에서 지금의 대상으로 실행한 케이스가 없습니다. "
                    "다시 퍼징하세요. 남은 케이스가 없으면 새 폴더를 쓰세요."},
      part->problem->name());
}

std::string case_counts_text(const ProblemReport& part, const Style& style) {
  Words counts;
  const auto add = [&](Wording kind, std::uint64_t count) {
    if (count > 0) counts.push_back(style.say(kind, count));
  };
  add({"{0} fresh", "새로 생성 {0}개"}, part.cases.fresh);
  add({"{0} mutated", "변이 {0}개"}, part.cases.mutated);
  add({"{0} exhaustive", "전수 조사 {0}개"}, part.cases.exhaustive);
  return counts.empty() ? style.say({"None yet.", "아직 없습니다."}) : joined(counts, ", ") + ".";
}

}  // namespace

std::string group_headline(const Problem& problem, const Group& group, const Style& style) {
  const std::string headline = style.say(
      group.count.total() == 1 ? Wording{"{0} on {1}, seen once", "{1}: {0}, 1번 발견"}
                               : Wording{"{0} on {1}, seen {2} times", "{1}: {0}, {2}번 발견"},
      title_of(group.finding.verdict()), problem.name(), group.count.total());
  if (group.state == Group::State::unjudged)
    return style.say({"Not known to be fixed: {0}", "고쳐졌는지 알 수 없음: {0}"}, headline);
  return group.is_fixed() ? style.say({"Fixed: {0}", "고쳐짐: {0}"}, headline) : headline;
}

std::string report_headline(const Report& report, const Style& style) {
  const std::string headline = style.say(
      {"{0} {0|case|cases}: {1} {1|kind|kinds} of failure open, {2} fixed",
       "케이스 {0}개: 남은 실패 {1}종류, 고쳐진 실패 {2}종류"},
      report.cases(), report.count(Group::State::open), report.count(Group::State::fixed));
  if (report.result() == Report::Result::inconclusive)
    return fmt::format("{}: {} {}", style.say(kInconclusiveTitle), what_is_missing(report, style),
                       headline);
  return report.damage.empty()
             ? headline
             : style.say({"Incomplete report. {0}", "불완전한 보고서. {0}"}, headline);
}

std::string report_text(const Report& report, const Style& style) {
  const bool all_clear = report.result() == Report::Result::passed;
  std::string text =
      style.paint(report_headline(report, style), all_clear ? Tone::good : Tone::bad) + "\n" +
      facts_text(damage_facts(report, style), style);
  for (const ProblemReport& part : report.problems) {
    Words records;
    for (const auto& [name, record] : part.records) {
      if (record.best > record.fresh)
        records.push_back(fmt::format("{} {} -> {}", name, record.fresh, record.best));
    }
    std::string line = case_counts_text(part, style);
    std::uint64_t walked = 0;
    for (const WorldInfo& world : part.problem->inputs->worlds()) {
      if ((walked += world.cases) <= part.cases.exhaustive)
        line += style.say({" Tried all of these: {0}.", " 조사 완료: {0}."}, world.description);
    }
    if (!records.empty())
      line += style.say({" Records raised by mutation: {0}.", " 변이로 높인 기록: {0}."},
                        joined(records, ", "));
    text += "\n" + style.paint(part.problem->filed_name(), Tone::strong) + "\n" +
            facts_text(subject_facts(part, style), style) +
            facts_text({{style.say({"Cases", "케이스"}), line}}, style);
  }
  for (const ProblemReport& part : report.problems) {
    for (const ReportedGroup& group : part.groups) {
      text += "\n" +
              style.paint(group_headline(*part.problem, group, style),
                          group.is_fixed() ? Tone::good : Tone::bad) +
              "\n";
      if (group.is_open())
        text += input_text(*part.problem, group.finding, style) +
                facts_text(facts_of(*part.problem, group.finding, style), style);
      text += facts_text(origin_facts(part, group, style), style) +
              verbatim(kSavedLabel, group.finding.file, style) +
              verbatim(kReplayLabel, replay_command(group, style.program), style);
    }
  }
  return text;
}

}  // namespace sharkfuzz

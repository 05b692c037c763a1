#include "tools/render/report_facts.h"

#include "core/shell_words.h"

namespace sharkfuzz {
namespace {

Fact target_fact(const Subject& subject, const Style& style) {
  return {
      style.say({"Target", "대상"}),
      style.say({"{0}, seed {1}", "{0}, 시드 {1}"}, quote_command(subject.arguments), subject.seed),
      Tone::plain, true};
}

std::string progress_of_probes(const Subject& subject, Date last_new, const Style& style) {
  std::string text =
      style.say({"New behaviour was last seen at {0}.", "새로운 동작을 마지막으로 본 때: {0}."},
                local_text(last_new));
  if (!subject.unrun_lines) return text;
  Words lines;
  for (const int line : *subject.unrun_lines) lines.push_back(std::to_string(line));
  if (lines.empty())
    return text +
           style.say({" Every line of the target has run.", " 대상의 모든 줄이 실행됐습니다."});
  return text + style.say({" Lines that never ran on a case of up to {0} values: {1}.",
                           " 값이 {0}개 이하인 케이스에서 한 번도 실행되지 않은 줄: {1}."},
                          kMostValuesProbed, joined(lines, ", "));
}

}  // namespace

std::vector<Fact> damage_facts(const Report& report, const Style& style) {
  std::vector<Fact> facts;
  facts.reserve(report.damage.size());
  for (const Damage& damage : report.damage)
    facts.push_back(
        {style.say({"Damage", "손상"}), damage.sentence().in(style.locale), Tone::warning, true});
  return facts;
}

std::vector<Fact> subject_facts(const ProblemReport& part, const Style& style) {
  std::vector<Fact> facts;
  for (const Subject& subject : part.subjects) {
    facts.push_back(target_fact(subject, style));
    if (!subject.updated) continue;
    const std::string last = local_text(*subject.updated);
    facts.push_back({style.say({"Ran", "기간"}),
                     subject.started ? style.say({"from {0} to {1}", "시작 {0}, 마지막 실행 {1}"},
                                                 local_text(*subject.started), last)
                                     : style.say({"until {0}", "마지막 실행 {0}"}, last)});
    if (subject.last_new_behaviour)
      facts.push_back({style.say({"Probes", "관찰"}),
                       progress_of_probes(subject, *subject.last_new_behaviour, style)});
  }
  if (part.unchecked > 0)
    facts.push_back({style.say(kNoteLabel),
                     unchecked_warning(*part.problem, part.unchecked).in(style.locale),
                     Tone::warning});
  return facts;
}

std::vector<Fact> origin_facts(const ProblemReport& part, const ReportedGroup& group,
                               const Style& style) {
  std::vector<Fact> facts;
  if (group.subject && part.subjects.size() > 1)
    facts.push_back(target_fact(*group.subject, style));
  if (group.found) facts.push_back({style.say({"Found", "발견"}), local_text(*group.found)});
  return facts;
}

std::string replay_command(const ReportedGroup& group, const std::string& program) {
  return quote_command({program}) + " " + quote_command(group.replay);
}

}  // namespace sharkfuzz

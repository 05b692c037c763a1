#include "tools/render/json_parts.h"
#include "tools/render/json_views.h"
#include "tools/render/report_facts.h"

namespace sharkfuzz {
namespace {

// Indexed by Report::Result.
constexpr std::array<std::string_view, 4> kReportVerdicts = {"passed", "failed", "incomplete",
                                                             kInconclusiveName};

Json date_json(std::optional<Date> date) { return date ? Json(utc_text(*date)) : Json(nullptr); }

Json subject_json(const Subject& subject) {
  return {{"target", subject.target},
          {"arguments", subject.arguments},
          {"seed", subject.seed},
          {"started", date_json(subject.started)},
          {"updated", date_json(subject.updated)},
          {"last_new_behaviour", date_json(subject.last_new_behaviour)},
          {"unrun_lines", subject.unrun_lines ? Json(*subject.unrun_lines) : Json(nullptr)}};
}

}  // namespace

std::string report_json(const Report& report, Locale locale) {
  Json json = {
      {"version", kResultVersion}, {"verdict", kReportVerdicts[static_cast<int>(report.result())]},
      {"cases", report.cases()},   {"failures", Json::array()},
      {"problems", Json::array()}, {"damage", Json::array()}};
  for (const Damage& damage : report.damage) {
    json["damage"].push_back({{"kind", kDamageNames[static_cast<int>(damage.kind)]},
                              {"file", damage.file.string()},
                              {"message", damage.sentence().in(locale)}});
  }
  for (const ProblemReport& part : report.problems) {
    Json records = Json::object();
    for (const auto& [name, record] : part.records)
      records[name] = {{"best", record.best}, {"fresh", record.fresh}};
    Json targets = Json::array();
    for (const Subject& subject : part.subjects) targets.push_back(subject_json(subject));
    json["problems"].push_back({{"problem", part.problem->name()},
                                {"exam", part.problem->is_exam()},
                                {"fresh", part.cases.fresh},
                                {"mutated", part.cases.mutated},
                                {"exhaustive", part.cases.exhaustive},
                                {"unchecked", part.unchecked},
                                {"records", records},
                                {"targets", targets}});
    for (const ReportedGroup& group : part.groups) {
      Json failure = {{"problem", part.problem->name()},
                      {"exam", part.problem->is_exam()},
                      {"count", group.count.total()},
                      {"fixed", group.is_fixed()},
                      {"unjudged", group.state == Group::State::unjudged},
                      {"target", group.subject ? Json(group.subject->target) : Json(nullptr)},
                      {"seed", group.subject ? Json(group.subject->seed) : Json(nullptr)},
                      {"found", date_json(group.found)},
                      {"replay", replay_command(group, "sharkfuzz")}};
      failure.update(finding_to_json(*part.problem, group.finding, locale));
      json["failures"].push_back(failure);
    }
  }
  return json_text(json);
}

}  // namespace sharkfuzz

#include <cmath>

#include "core/terminal_text.h"
#include "core/unicode.h"
#include "tools/render/class_facts.h"
#include "tools/render/json_parts.h"
#include "tools/render/json_views.h"
#include "tools/render/judgement_views.h"

namespace sharkfuzz {
namespace {

// JSON must be UTF-8, so other bytes are escaped, in a way that keeps two such names distinct.
std::string file_name_json(const std::string& name) {
  const std::string readable = readable_name(name);
  return is_utf8(readable) ? readable : printable(readable);
}

Json unused_json(const std::vector<UnusedFile>& unused) {
  Json list = Json::array();
  for (const UnusedFile& file : unused)
    list.push_back({{"file", file_name_json(file.name)}, {"why", file.why.in(Locale::en)}});
  return list;
}

Json repeats_json(const std::vector<Repeat>& repeats) {
  Json list = Json::array();
  for (const Repeat& repeat : repeats)
    list.push_back(
        {{"test", file_name_json(repeat.test)}, {"same_as", file_name_json(repeat.same_as)}});
  return list;
}

Json tests_json(const std::vector<JudgedTest>& tests) {
  Json list = Json::array();
  for (const JudgedTest& test : tests) {
    list.push_back({{"name", file_name_json(test.name)},
                    {"verdict", name_of(test.judgement)},
                    {"seconds", test.cpu.count()},
                    {"kilobytes", test.peak_kilobytes},
                    {"unchecked", test.is_unjudged()},
                    {"unconfirmed", test.unconfirmed},
                    {"cut_short", test.cut_short}});
  }
  return list;
}

// Whole points are written as an integer.
Json points_json(double points) {
  return points == std::floor(points) ? Json(std::llround(points)) : Json(points);
}

Json subtask_json(const Subtask& subtask) {
  return {{"name", subtask.name}, {"points", points_json(subtask.points)}};
}

Json mutants_json(const MutantScore& mutants) {
  Json alive = Json::array();
  for (const LiveMutant& each : mutants.alive) {
    alive.push_back({{"file", file_name_json(each.file)},
                     {"line", each.line},
                     {"before", each.before},
                     {"after", each.after},
                     {"can_be_killed", each.can_be_killed}});
  }
  return {{"made", mutants.made()},
          {"killed", mutants.killed},
          {"alive", alive},
          {"untried", mutants.untried},
          {"obstacle", mutants.obstacle ? Json(*mutants.obstacle) : Json()}};
}

Json advice_json(const TimeAdvice& advice) {
  const auto program = [](const ProgramTime& each) -> Json {
    return {{"name", file_name_json(each.name)},
            {"seconds", each.time.count()},
            {"was_stopped", each.was_stopped}};
  };
  return {{"stated", advice.stated.count()},
          {"advised", advice.advised.count()},
          {"has_safe_gap", advice.has_safe_gap},
          {"slowest_accepted", program(advice.slowest_accepted)},
          {"fastest_slow", advice.fastest_slow ? program(*advice.fastest_slow) : Json()}};
}

Json cards_json(const Problem& problem, const Suite& suite) {
  Json list = Json::array();
  for (const Scorecard& card : suite.cards) {
    Json verdicts = Json::array();
    for (const std::optional<Verdict> verdict : card.on_tests)
      verdicts.push_back(verdict ? Json(name_of(*verdict)) : Json());
    list.push_back(
        {{"name", file_name_json(card.name)},
         {"kind", Scorecard::kKindNames[static_cast<int>(card.kind)]},
         {"score", points_json(score_of(problem, card, suite.subtasks_of_tests()).points)},
         {"verdicts", verdicts}});
  }
  return list;
}

Json grade_json(const Problem& problem, const JudgedTarget& target, Locale locale) {
  Json subtasks = Json::array();
  for (const auto& [name, points, most, is_earned] : target.score.parts)
    subtasks.push_back({{"name", name},
                        {"points", most ? points_json(*most) : Json()},
                        {"earned", is_earned},
                        {"score", points_json(points)}});
  Json json = {{"score", points_json(target.score.points)},
               {"subtasks", subtasks},
               {"diagnosis", Json::array()},
               {"cause", nullptr},
               {"location", nullptr},
               {"counterexample", nullptr}};
  if (!target.finding) return json;
  const Json finding = finding_to_json(problem, *target.finding, locale);
  for (const char* key : {"diagnosis", "cause", "location", "counterexample"})
    json[key] = finding.at(key);
  return json;
}

}  // namespace

std::string judgement_json(const Problem& problem, const JudgeResult& judgement, Locale locale) {
  Json json = result_for(problem);
  json["targets"] = Json::array();
  for (const JudgedTarget& target : judgement.targets) {
    Json row = {{"name", target.name},
                {"verdict", target.verdict_name()},
                {"tests", tests_json(target.tests)},
                {"unjudged", target.unjudged()},
                {"adapted", target.adapted()},
                {"notes", sentences(target.notes(), locale)},
                {"build_error", target.build_error ? Json(*target.build_error) : Json()},
                {"error", target.run_error ? Json(*target.run_error) : Json()},
                {"retry", nullptr}};
    row.update(grade_json(problem, target, locale));
    if (!target.retry_tests.empty()) {
      row["retry"] = {{"language", target.retry_language},
                      {"verdict", overall_name(target.retry_tests)},
                      {"tests", tests_json(target.retry_tests)}};
    }
    json["targets"].push_back(row);
  }
  json["common_mistakes"] = Json::array();
  for (const auto& [name, summary, programs] : common_mistakes(problem, judgement))
    json["common_mistakes"].push_back(
        {{"name", name}, {"summary", summary.in(locale)}, {"targets", programs}});
  json["unused"] = unused_json(judgement.unused);
  json["repeats"] = repeats_json(judgement.repeats);
  json["interrupted"] = judgement.interrupted;
  return json_text(json);
}

std::string pack_json(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      Locale locale) {
  Json subtasks = Json::array();
  for (const Subtask& subtask : problem.info.files.subtasks) {
    const std::size_t tests = suite.tests_in(subtasks.size()).size();
    subtasks.emplace_back(subtask_json(subtask))["tests"] = tests;
  }
  Json json = result_for(problem);
  json.update({{"out", packaging.destination.string()},
               {"seed", suite.seed},
               {"tests", suite.tests.size()},
               {"survivors", suite.survivors()},
               {"too_slow", suite.too_slow()},
               {"never_slow", suite.never_slow()},
               {"constant_subtasks", suite.constant_subtasks},
               {"left_out", texts_of(suite.left_out(), Locale::en)},
               {"unanswered", suite.unanswered},
               {"unconfirmed", suite.unconfirmed()},
               {"unused", unused_json(suite.unused)},
               {"subtasks", subtasks},
               {"programs", cards_json(problem, suite)},
               {"unexpected", sentences(suite.surprises(problem), locale)},
               {"mutants", mutants_json(suite.mutants)},
               {"time_limit", suite.time_advice ? advice_json(*suite.time_advice) : Json()},
               {"notes", sentences(warnings_about(problem, suite, packaging), locale)}});
  return json_text(json);
}

std::string audit_json(const Problem& problem, const Audit& audit) {
  Json wrong = Json::array();
  for (const WrongAnswer& answer : audit.wrong_answers) {
    wrong.push_back({{"test", file_name_json(answer.test)},
                     {"stored", answer.stored},
                     {"expected", answer.expected}});
    if (!answer.confirmed) wrong.back()["unconfirmed"] = true;
  }
  Json json = result_for(problem);
  json.update({{"tests", audit.tests},
               {"invalid_inputs", audit.invalid_inputs},
               {"wrong_answers", wrong},
               {"missing_answers", audit.missing_answers},
               {"passing_mistakes", audit.passing_mistakes},
               {"unjudged_mistakes", audit.unjudged_mistakes},
               {"unmet_situations", audit.unmet_situations},
               {"empty_subtasks", audit.empty_subtasks},
               {"constant_subtasks", audit.constant_subtasks},
               {"missing_tests", texts_of(audit.missing_tests, Locale::en)},
               {"mutants", mutants_json(audit.mutants)},
               {"unchecked", audit.unchecked},
               {"tests_written", audit.tests_written},
               {"unused", unused_json(audit.unused)},
               {"repeats", repeats_json(audit.repeats)}});
  return json_text(json);
}

}  // namespace sharkfuzz

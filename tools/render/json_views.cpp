#include "tools/render/json_views.h"

#include "tools/render/json_parts.h"

namespace sharkfuzz {
namespace {

Json coverage_json(const Problem& problem, const Coverage& coverage) {
  const Situations& situations = problem.info.situations;
  Json json = {{"profiles", Json::object()},       {"mutated", coverage.mutated},
               {"surveyed", coverage.surveyed},    {"met", Json::array()},
               {"unmet", Json::array()},           {"extremes", Json::object()},
               {"enumerated", coverage.enumerated}};
  for (std::size_t p = 0; p < coverage.cases.size(); ++p)
    json["profiles"][problem.info.profiles[p].name] = coverage.cases[p];
  for (std::size_t e = 0; e < situations.events.size(); ++e)
    json[coverage.met[e] ? "met" : "unmet"].push_back(situations.events[e].name);
  for (std::size_t m = 0; m < situations.measures.size(); ++m)
    json["extremes"][situations.measures[m].name] = coverage.extremes[m];
  return json;
}

Json files_json(const ProblemFiles& files) {
  const auto name = [&](const std::optional<Path>& file) {
    return file ? Json(files.name_of(*file)) : Json();
  };
  Json json = {{"path", files.address.string()},
               {"layout", kLayoutNames[static_cast<int>(files.layout)]},
               {"reference", name(files.reference)},
               {"fast", name(files.fast)},
               {"checker", files.checkers.empty() ? Json() : name(files.checkers[0])},
               {"interactor", name(files.interactor)},
               {"validator", files.validators.empty() ? Json() : name(files.validators[0])},
               {"accepted", Json::array()},
               {"compare", Comparison::kUnitNames[static_cast<int>(files.comparison.unit)]},
               {"tolerance",
                files.comparison.tolerance ? Json(files.comparison.greatest_tolerance()) : Json()},
               {"subtasks", Json::array()}};
  json["call"] = files.submissions.call ? Json(files.submissions.call->text()) : Json();
  for (const OwnFile& file : files.accepted) json["accepted"].push_back(name(file.path));
  for (const auto& [subtask, points, conditions, passes] : files.subtasks)
    json["subtasks"].push_back({{"name", subtask}, {"points", points}, {"where", conditions}});
  return json;
}

}  // namespace

std::string check_json(const Problem& problem, const CheckResult& result, Locale locale) {
  Json json = result_for(problem);
  const std::optional<Verdict> verdict = result.verdict();
  json.update({{"verdict", verdict ? name_of(*verdict) : kInconclusiveName},
               {"missing", result.missing ? Json(result.missing->in(locale)) : Json()},
               {"seed", result.seed},
               {"cases", result.cases},
               {"checked", result.checked},
               {"checked_up_to", Json::object()},
               {"exhaustive", result.is_exhaustive},
               {"discarded", nullptr},
               {"seconds", result.elapsed.count()},
               {"counterexample", nullptr},
               {"diagnosis", Json::array()},
               {"cause", nullptr},
               {"location", nullptr},
               {"hints", Json::array()},
               {"edit", nullptr},
               {"edit_search", nullptr},
               {"replay", nullptr},
               {"time_limit", result.time_limit.count()},
               {"interrupted", result.interrupted},
               {"notes", sentences(result.notes(), locale)},
               {"shape_marks", problem.info.files.shape_marks},
               {"adapted", !result.advice.empty()},
               {"retry", nullptr},
               {"coverage", nullptr}});
  for (const auto& [name, value] : result.checked_up_to) json["checked_up_to"][name] = value;
  if (const std::optional<Discards>& discards = result.discards) {
    json["discarded"] = {{"drawn", discards->drawn},
                         {"broken", discards->broken},
                         {"undecided", discards->undecided}};
  }
  if (result.finding) {
    json.update(finding_to_json(problem, *result.finding, locale));
    json["replay"] = replay_command(result, "sharkfuzz");
  } else {
    json["coverage"] = coverage_json(problem, result.coverage);
    json["unchecked"] = result.unchecked;
    json["skipped_tests"] = result.omissions.skipped_tests;
    json["unconfirmed"] = result.unconfirmed;
    json["untried_profiles"] = result.coverage.untried_profiles(problem);
  }
  if (const std::optional<EditSearch>& search = result.edit_search) {
    json["edit_search"] = {{"ending", name_of(search->ending)},
                           {"tried", search->tried},
                           {"edits", search->edits},
                           {"seconds", search->elapsed.count()}};
    if (const std::optional<Mend>& mend = search->mend)
      json["edit"] = {{"line", mend->line},
                      {"before", mend->before},
                      {"after", mend->after},
                      {"cases", mend->cases},
                      {"unchecked", mend->unchecked}};
  }
  if (result.error) json["error"] = *result.error;
  if (const auto& retry = result.retry)
    json["retry"] = {{"language", retry->language},
                     {"verdict", name_of(retry->judgement)},
                     {"seconds", retry->cpu.count()}};
  return json_text(json);
}

std::string list_json(const Index& index, Locale locale) {
  Json problems = Json::array();
  for (const Listing& listing : index) {
    const Statement& statement = listing.statement;
    problems.push_back({{"name", statement.name},
                        {"number", statement.number},
                        {"title", statement.title.in(locale)},
                        {"aliases", statement.aliases},
                        {"twin", statement.twin.empty() ? Json() : Json(statement.twin)}});
  }
  return json_text({{"version", kResultVersion}, {"problems", problems}});
}

std::string show_json(const Problem& problem, Locale locale) {
  const ProblemInfo& info = problem.info;
  const Statement& statement = info.statement;
  Json json = result_for(problem);
  json.update({{"number", statement.number},
               {"title", statement.title.in(locale)},
               {"statement", statement.whole_story(locale)},
               {"input", statement.input.in(locale)},
               {"output", statement.output.in(locale)},
               {"time_limit",
                info.files.lacks_time_limit ? Json() : Json(Seconds(statement.time_limit).count())},
               {"extra_time", statement.extra_time},
               {"memory_megabytes", statement.memory_megabytes}});
  for (const char* key : {"limits", "profiles", "situations", "mistakes"})
    json[key] = Json::array();
  for (const FieldLimit& limit : info.shape ? limits_of(*info.shape) : std::vector<FieldLimit>{})
    json["limits"].push_back({{"name", limit.name},
                              {"least", limit.least},
                              {"most", limit.most},
                              {"allowed", limit.allowed}});
  for (const ProfileInfo& profile : info.profiles)
    json["profiles"].push_back({{"name", profile.name}, {"summary", profile.purpose.in(locale)}});
  for (const auto& [kind, list] : {std::pair("event", &info.situations.events),
                                   std::pair("measure", &info.situations.measures)}) {
    for (const Situation& situation : *list)
      json["situations"].push_back(
          {{"name", situation.name}, {"kind", kind}, {"summary", situation.meaning.in(locale)}});
  }
  for (const MistakeInfo& mistake : info.mistakes) {
    Json verdicts = Json::array();
    for (const Verdict verdict : mistake.verdicts) verdicts.push_back(name_of(verdict));
    json["mistakes"].push_back(
        {{"name", mistake.name}, {"verdicts", verdicts}, {"summary", mistake.summary.in(locale)}});
  }
  json["shape"] = info.shape ? Json(info.shape->source) : Json();
  if (!info.is_built_in) json["folder"] = files_json(info.files);
  return json_text(json);
}

std::string error_json(const std::string& message) { return json_text({{"error", message}}); }

}  // namespace sharkfuzz

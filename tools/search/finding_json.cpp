#include "tools/search/finding_json.h"

#include <algorithm>

#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestStoredOutput = 4096;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

template <class T>
std::optional<T> unless_null(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<T>());
}

Json reasons_to_json(const Finding& finding, Locale locale) {
  Json json = {{"cause", nullptr}, {"location", nullptr}, {"hints", Json::array()}};
  if (const std::optional<Cause>& cause = finding.cause)
    json["cause"] = {{"kind", Cause::kKindNames[static_cast<int>(cause->kind)]},
                     {"summary", cause->summary.in(locale)}};
  if (const std::optional<Location>& place = finding.location)
    json["location"] = {{"file", place->file}, {"line", place->line}, {"code", place->code}};
  for (const Sentence& hint : finding.hints) json["hints"].push_back(hint.in(locale));
  return json;
}

void read_reasons(const Json& json, Finding& finding) {
  finding.is_examined = true;
  const Json& korean = json.at("korean");
  if (const Json& cause = json.at("cause"); !cause.is_null()) {
    const auto* kind = std::ranges::find(Cause::kKindNames, cause.at("kind").get<std::string>());
    if (kind == Cause::kKindNames.end())
      throw std::invalid_argument("its cause is of no known kind");
    finding.cause = {static_cast<Cause::Kind>(kind - Cause::kKindNames.begin()),
                     {cause.at("summary"), korean.at("cause").at("summary")}};
  }
  if (const Json& place = json.at("location"); !place.is_null())
    finding.location = {place.at("file"), place.at("line"), place.at("code")};
  for (std::size_t i = 0; i < json.at("hints").size(); ++i)
    finding.hints.push_back({json.at("hints").at(i), korean.at("hints").at(i)});
  for (const Json& condition : json.at("conditions"))
    finding.conditions.push_back(
        {condition.at("trait"), condition.at("least"), condition.at("most")});
}

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json finding_to_json(const Problem& problem, const Finding& finding, Locale locale) {
  const Outcome& outcome = finding.trial.outcome;
  Words refused;
  for (const Refusal& refusal : outcome.refusals) refused.push_back(phrase_of(refusal).in(locale));
  Json diagnosis = Json::array();
  for (const Solver solver : finding.diagnosis) {
    const MistakeInfo& mistake = problem.info.mistakes[solver.mistake];
    diagnosis.push_back({{"mistake", mistake.name},
                         {"summary", mistake.summary.in(locale)},
                         {"variant", solver.variant}});
  }
  Json json = {{"verdict", name_of(finding.verdict())},
               {"counterexample",
                {{"input", problem.inputs->write(finding.input)},
                 {"expected", trimmed_end(finding.trial.expected)},
                 {"trust", kTrustNames[static_cast<int>(finding.trial.trust)]},
                 {"actual", trimmed(outcome.output).substr(0, kLongestStoredOutput)},
                 {"stderr", outcome.errors},
                 {"refused", refused},
                 {"file", finding.file.string()},
                 {"minimal", finding.minimal},
                 {"flaky", finding.flaky},
                 {"origin", kOriginNames[static_cast<int>(finding.provenance.origin)]},
                 {"profile", or_null(finding.provenance.profile)},
                 {"index", or_null(finding.provenance.index)},
                 {"slow", finding.slow},
                 {"extra_words", has_extra_words(problem, finding.trial)},
                 {"comment", finding.comment},
                 {"ending", outcome.ending},
                 {"seconds", outcome.cpu.count()},
                 {"situations", situations_in(problem, finding.input)}}},
               {"diagnosis", diagnosis}};
  if (!finding.call.empty()) json["counterexample"]["call"] = finding.call;
  if (problem.oracle == OracleKind::none && !problem.has_answer_text(finding.input))
    json["counterexample"]["expected"] = "";
  if (const std::optional<Transcript> transcript = Transcript::parse(outcome.output)) {
    json["counterexample"].update({{"expected", trimmed_end(plain_answer(finding.trial.expected))},
                                   {"actual", ""},
                                   {"dialogue", transcript->lines}});
  }
  json.update(reasons_to_json(finding, locale));
  return json;
}

Json finding_to_stored_json(const Problem& problem, const Finding& finding) {
  Json json = finding_to_json(problem, finding, Locale::en);
  json["korean"] = reasons_to_json(finding, Locale::ko);
  json["korean"].erase("location");
  json["conditions"] = Json::array();
  for (const auto& [trait, least, most] : finding.conditions)
    json["conditions"].push_back({{"trait", trait}, {"least", least}, {"most", most}});
  return json;
}

Finding finding_from_json(const Problem& problem, const Json& json) {
  const Json& example = json.at("counterexample");
  const auto text = [&](const char* key) { return example.at(key).get<std::string>(); };
  const Verdict verdict = verdict_named(json.at("verdict").get<std::string>()).value();
  const auto* origin = std::ranges::find(kOriginNames, text("origin"));
  if (origin == kOriginNames.end() || verdict == Verdict::passed)
    throw std::invalid_argument("it is not a failure of a known origin");

  Finding finding;
  finding.input = problem.inputs->read(text("input"), Strictness::strict).input;
  finding.trial = {Failed{verdict},
                   text("expected"),
                   {.verdict = verdict == Verdict::wrong_answer ? Verdict::passed : verdict,
                    .output = text("actual"),
                    .errors = text("stderr"),
                    .ending = text("ending"),
                    .cpu = Seconds(example.at("seconds").get<double>())}};
  if (example.contains("dialogue"))
    finding.trial.outcome.output = Transcript{.lines = example.at("dialogue").get<Words>()}.text();
  // The first release stored no trust, since all its answers were confirmed.
  const auto* trust = std::ranges::find(kTrustNames, example.value("trust", "confirmed"));
  if (trust == kTrustNames.end()) throw std::invalid_argument("its trust is of no known kind");
  finding.trial.trust = static_cast<Trust>(trust - kTrustNames.begin());
  finding.provenance = {static_cast<Origin>(origin - kOriginNames.begin()),
                        unless_null<std::string>(example.at("profile")),
                        unless_null<std::uint64_t>(example.at("index"))};
  finding.minimal = example.at("minimal").get<bool>();
  finding.flaky = example.at("flaky").get<bool>();
  finding.slow = example.at("slow").get<bool>();
  finding.comment = example.value("comment", "");
  finding.call = example.value("call", "");
  std::vector<Solver> known = problem.wrong_solvers();
  for (int mistake = 0; mistake < std::ssize(problem.info.mistakes); ++mistake)
    known.push_back({Solver::Kind::mistake, mistake});
  for (const Json& entry : json.at("diagnosis")) {
    for (const Solver solver : known) {
      if (entry.at("mistake") == problem.name_of(solver) && entry.at("variant") == solver.variant) {
        finding.diagnosis.push_back(solver);
        break;
      }
    }
  }
  // The first release stored no reasons.
  if (json.contains("korean")) read_reasons(json, finding);
  return finding;
}

}  // namespace sharkfuzz

#include "tools/campaign/format.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <climits>

#include "tools/campaign/versioned_json.h"
#include "tools/diagnosis/examine.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kMostShards = 1'000'000;
constexpr Date kLastDate = std::chrono::sys_days(std::chrono::year(9999) / 1 / 1);

Json date_to_json(std::optional<Date> date) {
  return date ? Json(date->time_since_epoch().count()) : Json(nullptr);
}
std::optional<Date> date_in(const Json& json, const char* key) {
  if (!json.contains(key) || json.at(key).is_null()) return std::nullopt;
  const Date date{Date::duration(count_in(json.at(key)))};
  if (date > kLastDate) throw DamagedFile("a date is out of range");
  return date;
}

Json tally_to_json(const Tally& tally) {
  return {{"fresh", tally.fresh}, {"exhaustive", tally.exhaustive}, {"mutated", tally.mutated}};
}
Tally tally_in(const Json& json) {
  return {count_in(json.at("fresh")), count_in(json.at("exhaustive")),
          count_in(json.at("mutated"))};
}

Group::State state_in(const Json& json) {
  if (json.at("fixed").get<bool>()) return Group::State::fixed;
  return json.value("unjudged", false) ? Group::State::unjudged : Group::State::open;
}

}  // namespace

std::string campaign_file_text(const Manifest& manifest) {
  Json json = {{"format", kCampaignFormat}, {"version", kCampaignVersion}, {"seed", manifest.seed}};
  if (manifest.parts) json["parts"] = Words(manifest.parts->begin(), manifest.parts->end());
  return json_text(json);
}

Manifest parse_campaign_file(const std::string& text) {
  return parse_versioned(text, [](const Json& json) {
    if (json.at("format") != kCampaignFormat) throw DamagedFile("it is of another format");
    Manifest manifest{.seed = count_in(json.at("seed"))};
    if (json.contains("parts")) {
      const auto parts = json.at("parts").get<Words>();
      manifest.parts.emplace(parts.begin(), parts.end());
    }
    return manifest;
  });
}

std::string progress_file_text(const Progress& progress) {
  Json records = Json::object();
  for (const auto& [name, record] : progress.records)
    records[name] = {{"best", record.best}, {"fresh", record.fresh}};
  Json failures = Json::object();
  for (const auto& [name, count] : progress.unrecorded) failures[name] = tally_to_json(count);
  for (const auto& [name, group] : progress.groups) failures[name] = tally_to_json(group.count);
  return json_text(
      {{"version", kCampaignVersion},
       {"seed", progress.seed},
       {"id", progress.id},
       {"revision", progress.revision},
       {"target", progress.target},
       {"fingerprint", progress.fingerprint},
       {"arguments", progress.arguments},
       {"started", date_to_json(progress.started)},
       {"updated", date_to_json(progress.updated)},
       {"cases", tally_to_json(progress.cases)},
       {"unchecked", progress.unchecked},
       {"checked", progress.checked},
       {"failures", failures},
       {"slowest_seconds", progress.slowest_seconds},
       {"last_new_behaviour", date_to_json(progress.last_new_behaviour)},
       {"unrun_lines", progress.unrun_lines ? Json(*progress.unrun_lines) : Json(nullptr)},
       {"records", records}});
}

void parse_progress_file(const std::string& text, Progress& progress) {
  progress = parse_versioned(text, [&](const Json& json) {
    Progress read = progress;
    read.seed = count_in(json.at("seed"));
    read.id = count_in(json.at("id"));
    read.revision = count_in(json.at("revision"));
    read.target = json.at("target").get<std::string>();
    read.fingerprint = json.at("fingerprint").get<std::string>();
    read.arguments = json.value("arguments", Words());
    read.started = date_in(json, "started");
    read.updated = date_in(json, "updated");
    read.cases = tally_in(json.at("cases"));
    read.unchecked = count_in(json.value("unchecked", Json(0U)));
    read.checked = json.contains("checked")
                       ? count_in(json.at("checked"))
                       : std::min(read.cases.total() - std::min(read.cases.total(), read.unchecked),
                                  kSeedLimit - 1);
    read.slowest_seconds = json.at("slowest_seconds").get<double>();
    read.last_new_behaviour = date_in(json, "last_new_behaviour");
    if (const Json lines = json.value("unrun_lines", Json()); !lines.is_null()) {
      std::set<int>& unrun = read.unrun_lines.emplace();
      for (const Json& line : lines)
        unrun.insert(static_cast<int>(std::min<std::uint64_t>(count_in(line), INT_MAX)));
    }
    for (const auto& [name, record] : json.at("records").items()) {
      read.records[name] = {static_cast<long long>(count_in(record.at("best"))),
                            static_cast<long long>(count_in(record.at("fresh")))};
    }
    for (const auto& [name, count] : json.at("failures").items())
      read.unrecorded[name] = tally_in(count);
    return read;
  });
}

std::string group_file_text(const Problem& problem, const Group& group) {
  Json json = {{"version", kCampaignVersion},
               {"fixed", group.is_fixed()},
               {"unjudged", group.state == Group::State::unjudged},
               {"found", date_to_json(group.found)}};
  json.update(finding_to_stored_json(problem, group.finding));
  // The path is not stored, since the folder may be moved.
  json["counterexample"].erase("file");
  return json_text(json);
}

Group parse_group_file(const Problem& problem, const std::string& text) {
  return parse_versioned(text, [&](const Json& json) {
    Finding finding = finding_from_json(problem, json);
    // The first release stored no cause, and worked it out each time that it showed a failure.
    if (!json.contains("cause") && !finding.flaky) finding.cause = plain_cause_of(problem, finding);
    return Group{
        .finding = std::move(finding), .state = state_in(json), .found = date_in(json, "found")};
  });
}

std::string shard_folder_name(Shard shard) {
  return fmt::format("shard-{}-of-{}", shard.number, shard.count);
}

std::optional<Shard> parse_shard_folder_name(std::string_view name) {
  const std::optional<Shard> shard =
      parse_shard(replaced(replaced(std::string(name), "shard-", ""), "-of-", "/"));
  return shard && shard_folder_name(*shard) == name ? shard : std::nullopt;
}

std::optional<Shard> parse_shard(std::string_view text) {
  Shard shard{0, 0};
  const char* end = text.data() + text.size();
  const char* slash = std::from_chars(text.data(), end, shard.number).ptr;
  if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, shard.count).ptr != end)
    return std::nullopt;
  if (shard.number < 1 || shard.number > shard.count || shard.count > kMostShards)
    return std::nullopt;
  return shard;
}

}  // namespace sharkfuzz

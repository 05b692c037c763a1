#include "tools/campaign/problem_record.h"

#include <algorithm>

#include "core/sha256.h"
#include "core/shape_marks.h"
#include "core/unicode.h"
#include "tools/campaign/format.h"
#include "tools/campaign/versioned_json.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/same_shape.h"

namespace sharkfuzz {
namespace {

Description description_in(const std::string& name, const Json& json) {
  Description description{.name = name, .files = {.address = json.at("folder").get<std::string>()}};
  const auto* layout = std::ranges::find(kLayoutNames, json.value("layout", ""));
  if (layout != kLayoutNames.end())
    description.files.layout = static_cast<FolderLayout>(layout - kLayoutNames.begin());
  description.files.flags = json.value("flags", Words());
  description.settings.title = json.at("title").get<std::string>();
  if (!json.at("shape").is_null())
    description.shape = Shape::parse(json.at("shape").get<std::string>()).source;
  description.files.shape_marks = marks_in(description.shape.value_or(""));
  for (const Json& entry : json.at("mistakes")) {
    description.mistakes.push_back({entry.at("name"), entry.at("slow"), entry.at("advice")});
    description.files.mistakes.push_back({entry.at("name")});
  }
  return description;
}

template <class T>
bool overlap(const std::set<T>& a, const std::set<T>& b) {
  return std::ranges::any_of(a, [&](const T& item) { return b.contains(item); });
}

}  // namespace

bool Lineage::shares_a_folder_with(const Lineage& other) const {
  return overlap(folders, other.folders);
}

bool Lineage::may_be_that_of(const Lineage& other) const {
  return shares_a_folder_with(other) || references.empty() || other.references.empty() ||
         overlap(references, other.references);
}

void Lineage::add(const Lineage& other) {
  folders.insert(other.folders.begin(), other.folders.end());
  references.insert(other.references.begin(), other.references.end());
}

Lineage lineage_of(const ProblemFiles& files) {
  if (files.address.empty()) return {};
  Lineage lineage{.folders = {files.address}};
  // Git may give a clone other line ends.
  if (files.reference)
    lineage.references.insert(sha256(with_lf_line_ends(read_file(*files.reference))));
  return lineage;
}

std::string problem_record_text(const Problem& problem, const Lineage& lineage) {
  const ProblemInfo& info = problem.info;
  Json mistakes = Json::array();
  for (const MistakeInfo& mistake : info.mistakes) {
    mistakes.push_back({{"name", mistake.name},
                        {"slow", mistake.is_slow()},
                        {"advice", mistake.is_explained ? mistake.summary.in(Locale::en) : ""}});
  }
  Json folders = Json::array();
  for (const Path& folder : lineage.folders) folders.push_back(folder.string());
  return json_text({{"version", kCampaignVersion},
                    {"folder", problem.address()},
                    {"folders", folders},
                    {"flags", info.files.flags},
                    {"references", lineage.references},
                    {"layout", kLayoutNames[static_cast<int>(info.files.layout)]},
                    {"title", info.statement.title.in(Locale::en)},
                    {"shape", info.shape ? Json(info.shape->source) : Json()},
                    {"mistakes", mistakes}});
}

ProblemRecord parse_problem_record(const std::string& name, const std::string& text) {
  static Listener nobody;
  return parse_versioned(text, [&](const Json& json) {
    ProblemRecord record{make_folder_problem(description_in(name, json), nobody)};
    record.lineage = {{record.problem->address()},
                      json.value("references", std::set<std::string>())};
    for (const std::string& folder : json.value("folders", Words()))
      record.lineage.folders.emplace(folder);
    return record;
  });
}

bool have_the_same_inputs(const Problem& a, const Problem& b) {
  return a.filed_name() == b.filed_name() && a.info.is_built_in == b.info.is_built_in &&
         (a.info.shape && b.info.shape ? mean_the_same(*a.info.shape, *b.info.shape)
                                       : a.info.shape == b.info.shape);
}

const Problem& KnownProblems::problem_of(const ProblemRecord& record) {
  for (const auto& known : catalog) {
    if (!have_the_same_inputs(*known, *record.problem)) continue;
    if (!lineages_.contains(known.get())) lineages_[known.get()] = lineage_of(known->info.files);
    Lineage& lineage = lineages_[known.get()];
    if (!lineage.may_be_that_of(record.lineage)) continue;
    lineage.add(record.lineage);
    return *known;
  }
  lineages_[record.problem.get()] = record.lineage;
  return *catalog.emplace_back(record.problem);
}

}  // namespace sharkfuzz

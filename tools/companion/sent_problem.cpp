#include "tools/companion/sent_problem.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"
#include "tools/folder/new_folder.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostSamples = 1000;
constexpr std::size_t kLongestTitle = 1000;
constexpr std::size_t kLongestFolderName = 80;
constexpr int kDeepestJson = 8;

std::optional<int> limit_in(const nlohmann::json& json, const char* key) {
  const double value = json.contains(key) && json[key].is_number() ? json[key].get<double>() : 0;
  return value >= 1 && value <= 1e9 ? std::optional(static_cast<int>(value)) : std::nullopt;
}

}  // namespace

SentProblem SentProblem::parse(const std::string& json) try {
  using Json = nlohmann::json;
  const Json sent = Json::parse(json, [](int depth, Json::parse_event_t /*event*/, Json& /*part*/) {
    if (depth > kDeepestJson) throw UserError("it is nested too deeply to be a problem");
    return true;
  });
  SentProblem problem{{.title = sent.at("name"),
                       .memory_megabytes = limit_in(sent, "memoryLimit"),
                       // Of the judges that the extension reads, BOJ gave slow languages more time.
                       .has_extra_time = contains(sent.value("url", ""), "acmicpc.net/"),
                       .is_interactive = sent.value("interactive", Json()) == true}};
  if (const auto time = limit_in(sent, "timeLimit"))
    problem.time_limit = std::chrono::milliseconds(*time);
  if (problem.title.size() > kLongestTitle || sent.at("tests").size() > kMostSamples)
    throw UserError(fmt::format("its title is over {} bytes, or it has over {} samples",
                                kLongestTitle, kMostSamples));
  std::ranges::replace_if(
      problem.title, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
  for (const Json& test : sent.at("tests"))
    problem.samples.push_back({test.at("input"), test.at("output")});
  if (sent.contains("batch")) {
    problem.batch = sent["batch"].value("id", "");
    problem.batch_size = limit_in(sent["batch"], "size").value_or(1);
  }
  return problem;
} catch (const nlohmann::json::exception& error) {
  throw UserError(
      fmt::format("it is not a problem in the extension's form: {:.200}", error.what()));
}

Path SentProblem::write_into(const Path& parent) const {
  std::filesystem::create_directories(parent);
  Staging staging(parent);
  write_new_files(staging.path(), files_of(*this));
  const std::string name = folder_name_for(title);
  for (int number = 1;; ++number) {
    Path folder = parent / (number == 1 ? name : fmt::format("{}-{}", name, number));
    if (!exists(symlink_status(folder)) && staging.publish(folder)) return folder;
  }
}

std::string folder_name_for(std::string_view title) {
  std::string name;
  bool has_a_gap = false;
  while (!title.empty() && name.size() < kLongestFolderName) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = std::max<utf8proc_ssize_t>(
        1, utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(title.data()),
                            std::ssize(title), &code));
    const bool is_kept = code > 0 && contains("LMN", {utf8proc_category_string(code), 1});
    if (is_kept && has_a_gap && !name.empty()) name += '-';
    if (is_kept)
      name += length == 1 ? std::string(1, static_cast<char>(utf8proc_tolower(code)))
                          : std::string(title.substr(0, length));
    has_a_gap = !is_kept;
    title.remove_prefix(length);
  }
  return name.empty() ? "problem" : name;
}

}  // namespace sharkfuzz

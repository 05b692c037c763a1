#include "tools/folder/new_folder.h"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "core/error.h"
#include "tools/folder/description.h"

namespace sharkfuzz {
namespace {

std::string settings_text_of(const NewProblem& problem) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  if (!problem.title.empty()) yaml << "title" << YAML::DoubleQuoted << problem.title;
  if (const auto time = problem.time_limit; time && time->count() > 0 && *time <= kLongestTimeLimit)
    yaml << "time_limit" << fmt::format("{}ms", time->count());
  if (const auto size = problem.memory_megabytes; size && *size > 0 && *size <= kMostMegabytes)
    yaml << "memory_limit" << *size;
  yaml << "extra_time" << problem.has_extra_time;
  if (problem.call) yaml << "call" << *problem.call;
  if (problem.tolerance) yaml << "tolerance" << *problem.tolerance;
  if (problem.ignores_case && !problem.call)
    yaml << "compare"
         << "words-any-case";
  yaml << YAML::EndMap;
  return std::string(yaml.c_str()) + "\n";
}

}  // namespace

std::vector<NamedFile> files_of(const NewProblem& problem) {
  std::vector<NamedFile> files = {{kSettingsFile, settings_text_of(problem)}};
  // An interactive problem's samples are dialogues, which no program can be given as a file.
  for (std::size_t i = 0; i < problem.samples.size() && !problem.is_interactive; ++i) {
    const auto& [input, answer] = problem.samples[i];
    files.push_back({fmt::format("samples/{}.in", i + 1), input});
    if (!trimmed(answer).empty()) files.push_back({fmt::format("samples/{}.out", i + 1), answer});
  }
  return files;
}

void write_new_files(const Path& folder, const std::vector<NamedFile>& files) {
  // A folder with two files of settings cannot be opened.
  if (exists(folder / kOtherSettingsFile)) refuse_to_overwrite(folder / kOtherSettingsFile);
  for (const NamedFile& file : files) {
    for (Path path = folder / file.name; !path.empty() && path != path.root_path();
         path = path.parent_path()) {
      const bool is_there = std::filesystem::exists(std::filesystem::symlink_status(path));
      if (is_there && (path == folder / file.name || !std::filesystem::is_directory(path)))
        refuse_to_overwrite(path);
    }
  }
  for (const NamedFile& file : files) write_file(folder / file.name, file.bytes);
}

void refuse_to_overwrite(const Path& file) {
  throw UserError(file.string() + " already exists, so nothing was written: give a new folder");
}

}  // namespace sharkfuzz

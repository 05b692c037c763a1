#include "tools/drafting/stated_settings.h"

#include <cmath>
#include <map>

#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {

void read_settings(const Sections& sections, StatementDraft& draft) {
  // The first match of each meaning.
  std::map<std::string, Words> found;
  for (const Entry& entry : entries_of(Table::settings)) {
    if (const auto match = entry.pattern.first_in(sections.all))
      found.try_emplace(entry.meaning, match->groups);
  }
  const auto amount =
      [&](std::initializer_list<std::pair<const char*, double>> units) -> std::optional<int> {
    for (const auto& [name, size] : units) {
      if (found.contains(name))
        return static_cast<int>(
            std::lround(std::min(std::strtod(found[name][1].c_str(), nullptr) * size, 1e9)));
    }
    return std::nullopt;
  };
  NewProblem& problem = draft.problem;
  problem.title = sections.title.value_or(found.contains("title") ? found["title"][1] : "");
  if (const auto time = amount({{"seconds", 1000}, {"milliseconds", 1}}))
    problem.time_limit = std::chrono::milliseconds(*time);
  problem.memory_megabytes =
      amount({{"megabytes", 1}, {"gigabytes", 1024}, {"kilobytes", 1.0 / 1024}});
  problem.has_extra_time = found.contains("extra time") && !found.contains("no extra time");
  if (found.contains("tolerance")) problem.tolerance = found["tolerance"][1];
  if (const auto power = found.find("tolerance as a power"); power != found.end())
    problem.tolerance =
        (power->second[1].empty() ? "1" : power->second[1]) + "e-" + power->second[2];
  problem.ignores_case = found.contains("any case");
  problem.is_interactive = found.contains("interactive");
  draft.has_several_answers = found.contains("several answers");
}

std::optional<std::string> sentence_on_precision(const Sections& sections) {
  for (const std::string& line : sections.output) {
    for (const std::string& sentence : sentences_of(line)) {
      if (is_any_in(Table::precision, sentence)) return sentence;
    }
  }
  return std::nullopt;
}

}  // namespace sharkfuzz::drafting

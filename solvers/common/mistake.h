#pragma once

// What the harness knows of a mistake.

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/verdict.h"
#include "core/wording.h"

namespace sharkfuzz {

struct RulesBase;

struct MistakeInfo {
  std::string_view name;
  // Empty for one that is only slow.
  std::vector<Verdict> verdicts;
  // What is wrong, and what to do instead.
  Wording summary;
  int variants = 1;
  // False if the summary does not say what is wrong, as for a folder's program with no comment.
  bool is_explained = true;

  bool is_slow() const { return verdicts.empty(); }
};

enum class Ending { answered, crashed, looped };

struct MistakenRun {
  Ending ending = Ending::answered;
  std::string answer;
  long long work = 0;
};

struct ListedMistake {
  MistakeInfo info;
  std::unique_ptr<RulesBase> (*make)(int variant);
};

// Adds a mistake to its problem's list, which is by line.
bool enlist(std::map<int, ListedMistake>& list, int line, MistakeInfo (*info)(),
            std::unique_ptr<RulesBase> (*make)(int));

// Calls `run`, which plays `rules`. Safe in the harness itself: it never hangs or crashes.
MistakenRun run_guarded(RulesBase& rules, const std::function<std::string()>& run);

}  // namespace sharkfuzz

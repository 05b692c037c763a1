#include "tools/toolchain/target_spec.h"

#include <fmt/core.h>

#include "core/files.h"
#include "core/shell_words.h"

namespace sharkfuzz {

std::string with_replacements(std::string text, const Replacements& replacements) {
  for (const auto& [from, to] : replacements) text = replaced(std::move(text), from, to);
  return text;
}

Words TargetSpec::arguments() const {
  Words words;
  if (kind != Kind::file) words.emplace_back(kind == Kind::solver ? "--solver" : "--cmd");
  words.push_back(kind == Kind::file ? from_anywhere(name).string() : name);
  if (kind == Kind::command)
    words.insert(words.end(), {"--cmd-dir", from_anywhere(command_folder.value_or("."))});
  if (language) words.insert(words.end(), {"--lang", *language});
  if (time_limit)
    words.insert(words.end(),
                 {"--time-limit", fmt::format("{:.0f}ms", time_limit->count() * 1000)});
  if (memory_megabytes)
    words.insert(words.end(), {"--memory-limit", std::to_string(*memory_megabytes)});
  if (sanitize) words.emplace_back("--sanitize");
  if (cold) words.emplace_back("--cold");
  if (as_is) words.emplace_back("--as-is");
  if (is_usual_confinement_lifted()) words.emplace_back("--unconfined");
  if (exam) words.emplace_back("--exam");
  if (!flags.empty()) words.push_back("--flags=" + quote_command(flags));
  return words;
}

}  // namespace sharkfuzz

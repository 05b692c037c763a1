#include "tools/toolchain/target_spec.h"

#include <fmt/core.h>

namespace sharkfuzz {

Words TargetSpec::arguments() const {
  Words words;
  if (kind != Kind::file) words.emplace_back(kind == Kind::solver ? "--solver" : "--cmd");
  words.push_back(kind == Kind::file && name.starts_with('-') ? "./" + name : name);
  if (language) words.insert(words.end(), {"--lang", *language});
  if (time_limit)
    words.insert(words.end(),
                 {"--time-limit", fmt::format("{:.0f}ms", time_limit->count() * 1000)});
  if (memory_megabytes)
    words.insert(words.end(), {"--memory-limit", std::to_string(*memory_megabytes)});
  if (sanitize) words.emplace_back("--sanitize");
  if (cold) words.emplace_back("--cold");
  return words;
}

}  // namespace sharkfuzz

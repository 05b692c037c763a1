#include "tools/toolchain/environment.h"

#include <unistd.h>

#include <algorithm>

namespace sharkfuzz {
namespace {

bool starts_with_any(const std::string& setting, const Words& prefixes) {
  return std::ranges::any_of(prefixes,
                             [&](const std::string& p) { return setting.starts_with(p); });
}

Words settings_named(const Words& prefixes) {
  Words settings = users_environment();
  std::erase_if(settings, [&](const std::string& s) { return !starts_with_any(s, prefixes); });
  return settings;
}

// Adds the settings that make a run the same for every user, in any language.
Words with_fixed_settings(Words settings) {
  settings.insert(settings.end(), {"LC_ALL=C.UTF-8", "TZ=UTC", "PYTHONHASHSEED=0", "PYTHONUTF8=1"});
  return settings;
}

}  // namespace

Words users_environment() {
  Words settings;
  for (char** setting = environ; *setting != nullptr; ++setting) settings.emplace_back(*setting);
  // Sorted, so that a different order does not miss the build cache.
  std::ranges::sort(settings);
  return settings;
}

Words judges_environment() {
  return with_fixed_settings(settings_named({"PATH=", "HOME=", "LD_LIBRARY_PATH="}));
}

Words compilers_environment() {
  Words settings =
      settings_named({"PATH=", "HOME=", "LD_LIBRARY_PATH=", "CPATH=", "C_INCLUDE_PATH=",
                      "CPLUS_INCLUDE_PATH=", "LIBRARY_PATH=", "CONDA_PREFIX="});
  settings.insert(settings.end(), {"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1",
                                   "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
                                   "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
  return with_fixed_settings(settings);
}

Words compilers_temporary_variables() {
  return {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
          "GOCACHE",        "CCACHE_DIR",      "DOTNET_CLI_HOME"};
}

Words commands_environment() {
  const Words dropped = {"LANG=",
                         "LANGUAGE=",
                         "LC_",
                         "TZ=",
                         "FORCE_COLOR=",
                         "CLICOLOR_FORCE=",
                         "PYTHON",
                         "NODE_OPTIONS=",
                         "NODE_DEBUG=",
                         "JAVA_TOOL_OPTIONS=",
                         "_JAVA_OPTIONS=",
                         "JDK_JAVA_OPTIONS=",
                         "LD_PRELOAD=",
                         "LD_DEBUG=",
                         "LD_SHOW_AUXV=",
                         "MALLOC_",
                         "BASH_ENV=",
                         "SHELLOPTS=",
                         "PERL5OPT=",
                         "RUBYOPT=",
                         "PWD="};
  const Words kept = {"PYTHONPATH=", "PYTHONHOME=", "PYTHONUSERBASE=", "PYTHONDONTWRITEBYTECODE="};
  Words settings = users_environment();
  std::erase_if(settings, [&](const std::string& setting) {
    return starts_with_any(setting, dropped) && !starts_with_any(setting, kept);
  });
  return with_fixed_settings(settings);
}

}  // namespace sharkfuzz

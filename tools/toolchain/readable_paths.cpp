#include "tools/toolchain/readable_paths.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "tools/support/paths.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

// Resolves every link in the path. Returns an empty path if there is no such file.
Path real_path(const Path& path) {
  std::error_code ignored;
  return std::filesystem::canonical(path, ignored);
}

std::set<Path> all_hidden(HiddenPaths hidden) {
  static const Path kAccountsHome = [] {
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? Path(account->pw_dir) : Path();
  }();
  const char* variable = std::getenv("HOME");
  for (const Path& home : {kAccountsHome, Path(variable != nullptr ? variable : "")}) {
    // ~/.local looks like a language's installation, but holds the user's data as well.
    hidden.insert(hidden.end(), {home, home / ".local"});
  }
  hidden.insert(hidden.end(), {BuildCache::of_user().folder().parent_path(), temporary_folder()});
  std::set<Path> paths;
  for (const Path& path : hidden) paths.insert(real_path(path));
  paths.erase(Path());
  return paths;
}

// A tool is PREFIX/bin/NAME, or else sits among its own files, as PREFIX/lib/dotnet/dotnet does.
// Both a link and its target are added, since a Python environment is a link to the interpreter
// with its own packages beside it.
void add_installation(const Path& tool, std::vector<Path>& places) {
  for (const Path& file : {tool, real_path(tool)}) {
    const Path folder = file.parent_path();
    places.push_back(folder);
    if (folder.parent_path().filename() == "lib") places.push_back(folder.parent_path());
    if (folder.filename() != "bin" && folder.filename() != "shims") continue;
    const Path prefix = folder.parent_path();
    if (!prefix.has_relative_path()) continue;
    // The subfolders are listed too, in case the prefix itself is hidden, as a home is.
    places.insert(places.end(), {prefix, prefix / "lib", prefix / "libexec", prefix / "include"});
  }
}

// -iquote{home} is not added, since the source's folder holds more than its headers.
void add_search_paths(const Launch& launch, std::vector<Path>& places) {
  for (const std::string& word : launch.command) {
    const Path path = word.starts_with("-I") || word.starts_with("-L") ? word.substr(2) : word;
    if (path.is_absolute()) places.push_back(path);
  }
  for (const std::string& setting : launch.environment) {
    const std::string name = setting.substr(0, setting.find('='));
    if (name == "PATH" || !name.ends_with("PATH")) continue;
    const std::string folders = replaced(setting.substr(name.size() + 1), ":", "\n");
    for (const Path folder : lines_of(folders)) {
      if (folder.is_absolute()) places.push_back(folder);
    }
  }
}

// A folder that holds something hidden is allowed entry by entry.
void allow_all_but_hidden(const Path& place, const std::set<Path>& hidden,
                          std::set<Path>& allowed) {
  if (place.empty() || hidden.contains(place)) return;
  if (std::ranges::none_of(hidden, [&](const Path& path) { return is_under(path, place); })) {
    allowed.insert(place);
    return;
  }
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(place, ignored)) {
    if (!entry.is_symlink(ignored)) allow_all_but_hidden(entry.path(), hidden, allowed);
  }
}

}  // namespace

Words readable_paths(const Launch& launch, const std::vector<Path>& tools,
                     const HiddenPaths& hidden) {
  std::vector<Path> places = {"/bin",   "/etc", "/gnu", "/lib",        "/lib32",
                              "/lib64", "/nix", "/opt", "/proc",       "/sbin",
                              "/snap",  "/sys", "/usr", "/dev/random", "/dev/urandom"};
  for (const Path& tool : tools) add_installation(tool, places);
  // A compiler may itself run on Java, as Kotlin's does, or call a C compiler to link.
  for (const char* name : {"java", "cc"}) {
    if (launch.is_compiler) add_installation(find_program(name).value_or(""), places);
  }
  add_search_paths(launch, places);

  const std::set<Path> secrets = all_hidden(hidden);
  std::set<Path> allowed;
  for (const Path& place : places) allow_all_but_hidden(real_path(place), secrets, allowed);
  return {allowed.begin(), allowed.end()};
}

std::vector<Path> own_headers(std::string_view source, const Path& folder,
                              const HiddenPaths& hidden) {
  const Words extensions = {".h", ".hh", ".hpp", ".hxx", ".inc", ".ipp", ".tcc"};
  const Path top = real_path(folder);
  const std::set<Path> secrets = all_hidden(hidden);
  std::vector<Path> headers;
  std::vector<Path> waiting = places_searched(source, {top});
  while (!waiting.empty()) {
    const Path header = real_path(waiting.back());
    waiting.pop_back();
    const auto hides_it = [&](const Path& secret) {
      return is_under(header, secret) && !is_under(top, secret);
    };
    if (!is_under(header, top) || !std::filesystem::is_regular_file(header) ||
        std::ranges::count(extensions, header.extension().native()) == 0 ||
        std::ranges::any_of(secrets, hides_it) || std::ranges::count(headers, header) > 0)
      continue;
    headers.push_back(header);
    for (const Path& place : places_searched(read_file(header), {header.parent_path(), top}))
      waiting.push_back(place);
  }
  return headers;
}

}  // namespace sharkfuzz

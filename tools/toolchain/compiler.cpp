#include "tools/toolchain/compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/error.h"
#include "core/sha256.h"
#include "tools/process/keeper.h"
#include "tools/support/durations.h"
#include "tools/support/paths.h"
#include "tools/toolchain/atcoder_library.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/environment.h"
#include "tools/toolchain/precompiled_header.h"
#include "tools/toolchain/readable_paths.h"

namespace sharkfuzz {
namespace {

Path required(const std::optional<Path>& found, std::string_view name, const Language& language) {
  if (found) return *found;
  std::string message =
      fmt::format("{} is needed for {} and is not installed.", name, language.name);
  if (!language.package.empty())
    message += fmt::format(" On Debian or Ubuntu: sudo apt install {}", language.package);
  throw UserError(language.caveat.empty() ? message
                                          : fmt::format("{}\n{}", message, language.caveat));
}

Path locate_runtime(const Language& language) {
  return language.runtime.empty()
             ? Path()
             : required(find_program(std::string(language.runtime)), language.runtime, language);
}

Path locate_tool(const Language& language, const Cancellation& cancellation) {
  Path found = required(find_tool(language), language.tools[0], language);
  if (language.locate.empty()) return found;
  // A version manager such as pyenv picks the tool by the user's variables and working directory.
  Launch launch = tool_launch({found}, users_environment());
  launch.command.insert(launch.command.end(), language.locate.begin(), language.locate.end());
  launch.folder = ".";
  launch.confinement = Confinement::none;
  // The output may hold warnings too, so we look for a line that is a path.
  for (const std::string output = run_tool(Keeper(launch), cancellation).output;
       const std::string_view line : lines_of(output)) {
    if (!line.starts_with('/')) continue;
    if (const auto tool = find_program(std::string(line).append(language.located_at))) return *tool;
  }
  return found;
}

// Whether a build may have failed because of the precompiled header, which another process can
// replace or remove at any moment.
bool blames_header(std::string_view complaints, const Path& folder) {
  return contains(complaints, folder.native()) || contains(complaints, "PCH") ||
         contains(complaints, "precompiled header") ||
         contains(complaints, "internal compiler error");
}

}  // namespace

Launch tool_launch(Words command, Words environment) {
  return {.command = std::move(command),
          .environment = std::move(environment),
          .is_compiler = true,
          .memory_kilobytes = 4L << 20,
          .stack_kilobytes = 64L << 10};
}

Outcome run_tool(const Keeper& keeper, const Cancellation& cancellation) {
  Outcome outcome =
      keeper.run({.time_limit = durations::kBuild}, Keeper::Start::cold, cancellation).value();
  cancellation.throw_if_requested();
  outcome.output = replaced(replaced(outcome.output, "\u2018", "'"), "\u2019", "'");
  return outcome;
}

Compiler::Compiler(const Language& language, const Path& file, std::optional<HiddenPaths> hidden,
                   Listener& listener)
    : language_(language),
      file_(file),
      home_(std::filesystem::absolute(file).parent_path()),
      hidden_(std::move(hidden)),
      tool_(locate_tool(language, listener.cancellation)),
      runtime_(locate_runtime(language)),
      listener_(listener) {}

Words Compiler::filled(const Words& command, const Source& source) const {
  const std::array<std::pair<std::string_view, std::string>, 6> values = {
      {{"{tool}", tool_},
       {"{tool_dir}", std::filesystem::canonical(tool_).parent_path()},
       {"{runtime}", runtime_},
       {"{source}", source.harness.main_file ? source.harness.main_file->name : source.file_name},
       {"{home}", home_},
       {"{entry}", source.entry}}};
  Words result;
  // Only the first placeholder of a word is filled, so braces in a user's path stay as they are.
  for (const std::string& word : command) {
    const auto value = std::ranges::find_if(
        values, [&](const auto& entry) { return contains(word, entry.first); });
    result.push_back(value == values.end() ? word : replaced(word, value->first, value->second));
  }
  return result;
}

Launch Compiler::launch_of(const Words& command, const Source& source) const {
  Launch launch = tool_launch(filled(command, source), compilers_environment());
  launch.temporary_variables = compilers_temporary_variables();
  if (hidden_) {
    launch.readable = readable_paths(launch, tools(), *hidden_);
    for (const Path& header : own_headers(source.text, home_, *hidden_))
      launch.readable.push_back(header);
  }
  launch.files = source.companions;
  launch.files.push_back({source.file_name, source.harnessed(source.text)});
  if (language_.project) launch.files.push_back(*language_.project);
  if (!language_.warm_server.empty()) launch.files.push_back(warm_file(language_.warm_server));
  return launch;
}

// Whether a header is from the user's folder. The compiler lists those with {home} in front.
bool Compiler::is_users(const Path& dependency) const {
  return dependency.native().starts_with((home_ / "").native()) &&
         !dependency.native().starts_with("/usr/");
}

std::variant<Products, Complaints> Compiler::build(const Words& command, const Launch& launch,
                                                   const Source& source,
                                                   const std::string& key) const {
  const Phrase building = phrase({"building {0}", "{0} 컴파일 중"}, file_.string());
  listener_.progress(building, -1);
  const timespec start = time_of_day();
  const auto header = PrecompiledHeader::for_build(command, launch, source);
  const std::optional<Path> header_folder = header ? header->find() : std::nullopt;
  std::optional<Keeper> keeper;
  Outcome outcome =
      run_tool(keeper.emplace(header_folder ? header->offered_to(launch, *header_folder) : launch),
               listener_.cancellation);
  if (outcome.verdict != Verdict::passed && header_folder &&
      blames_header(outcome.output, *header_folder))
    outcome = run_tool(keeper.emplace(launch), listener_.cancellation);
  listener_.progress(building, 1);
  if (outcome.verdict != Verdict::passed)
    return Complaints{outcome.output +
                      (outcome.output.empty() || outcome.verdict != Verdict::runtime_error
                           ? outcome.ending
                           : "") +
                      refusal_lines(outcome.refusals)};
  if (header && !header_folder) header->request();

  Products products;
  std::vector<Path> read;
  const auto is_companion = [&](const Path& file) {
    return std::ranges::count(source.companions, file.native(), &NamedFile::name) > 0;
  };
  for (NamedFile& file : keeper->files_left()) {
    if (file.name == kDependencyFile) {
      read = prerequisites_in(file.bytes);
    } else if (!is_companion(file.name)) {
      products.files.push_back(std::move(file));
    }
  }
  std::erase(read, source.file_name);
  std::erase_if(read, is_companion);
  if (header_folder)
    std::erase_if(read, [&](const Path& file) { return is_under(file, *header_folder); });
  std::set<Path> files(read.begin(), read.end());
  const auto add_searched = [&](std::string_view text, const Path& folder) {
    for (const Path& place : places_searched(text, {folder, home_})) files.insert(place);
  };
  if (!read.empty()) add_searched(source.text, home_);
  for (const Path& file : read) {
    if (is_users(file)) add_searched(read_file(file, BuildCache::kMostBytes), file.parent_path());
  }
  for (const Path& file : files) products.dependencies.push_back(Dependency::on(file));
  // If a file changed during the build, its digest may not match what was compiled: do not cache.
  if (std::ranges::none_of(read, [&](const Path& file) {
        return file.is_relative() || has_changed_since(file, start);
      }))
    cache_.store(key, products);
  return products;
}

std::variant<Compiled, Complaints> Compiler::compile(const Words& command,
                                                     const Source& source) const {
  const Launch launch = launch_of(command, source);
  const std::string key =
      sha256(Message().put(launch, is_confined(launch.confinement), stamp_of(tool_)).bytes());
  std::optional<Products> products = cache_.load(key);
  if (!products) {
    std::variant<Products, Complaints> built = build(command, launch, source, key);
    if (const auto* complaints = std::get_if<Complaints>(&built)) return *complaints;
    products = std::get<Products>(std::move(built));
  }
  Compiled compiled{.files = std::move(products->files)};
  // The fingerprint is not the cache key, because it must not depend on the folder or on PATH.
  std::string identity =
      Message().put(command, source.harnessed(source.text), stamp_of(tool_)).bytes();
  for (const NamedFile& file : source.companions) identity += file.bytes;
  for (const Dependency& dependency : products->dependencies) {
    identity += dependency.digest;
    if (!dependency.digest.empty() && is_users(dependency.file) &&
        !is_of_atcoder_library(dependency.file))
      compiled.headers.push_back(Path(dependency.file).lexically_relative(home_));
  }
  compiled.fingerprint = sha256(identity);
  return compiled;
}

void Compiler::require_working(const Words& command) const {
  const Source sample{std::string(language_.sample), std::string(language_.file_name)};
  const Outcome outcome = run_tool(Keeper(launch_of(command, sample)), listener_.cancellation);
  if (outcome.verdict == Verdict::passed) return;
  throw UserError(fmt::format("{} cannot build even an empty program on this machine ({}):\n{}{}",
                              tool_.string(), outcome.ending, outcome.output.substr(0, 2000),
                              refusal_lines(outcome.refusals)));
}

}  // namespace sharkfuzz

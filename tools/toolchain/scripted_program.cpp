#include "tools/toolchain/scripted_program.h"

#include "core/error.h"
#include "core/sha256.h"
#include "core/unicode.h"
#include "tools/support/durations.h"
#include "tools/support/folder_walk.h"
#include "tools/toolchain/environment.h"

namespace sharkfuzz {
namespace {

// The format lets a script do without its #! line.
Words command_for(const NamedFile& script) {
  const std::string path = "./" + script.name;
  return script.is_runnable() ? Words{path} : Words{"/bin/sh", path};
}

std::vector<NamedFile> files_of(const TargetSpec& spec) {
  std::vector<NamedFile> files;
  std::vector<UnusedFile> unused;
  for (const Path& file : walk_folder(spec.name, unused)) {
    std::string bytes = read_file(file);
    if (bytes.starts_with("#!")) bytes = with_lf_line_ends(bytes);
    files.push_back({file.lexically_relative(spec.name),
                     with_replacements(std::move(bytes), spec.replacements)});
  }
  return files;
}

std::vector<NamedFile> built_by_script(const TargetSpec& spec, std::vector<NamedFile> files,
                                       Listener& listener) {
  const NamedFile* script = file_named(files, "build");
  if (script == nullptr) return files;
  Launch launch = tool_launch(command_for(*script), compilers_environment());
  launch.temporary_variables = compilers_temporary_variables();
  launch.files = std::move(files);
  const BuildCache cache = BuildCache::of_user();
  const std::string key = sha256(Message().put(launch).bytes());
  if (std::optional<Products> products = cache.load(key)) return std::move(products->files);

  const Phrase building = phrase({"building {0}", "{0} 컴파일 중"}, spec.name);
  listener.progress(building, -1);
  const Keeper keeper(launch);
  const Outcome outcome = run_tool(keeper, listener.cancellation);
  listener.progress(building, 1);
  if (outcome.verdict != Verdict::passed) {
    constexpr std::size_t kLongestComplaint = 2000;
    throw CompileError(spec.name + " does not build:\n" +
                       outcome.output.substr(0, kLongestComplaint) + outcome.ending +
                       refusal_lines(outcome.refusals));
  }
  Products products{keeper.files_left()};
  cache.store(key, products);
  return std::move(products.files);
}

}  // namespace

bool has_scripts(const Path& folder) {
  std::error_code ignored;
  return is_regular_file(folder / "run", ignored) || is_regular_file(folder / "build", ignored);
}

Program from_scripts(const TargetSpec& spec, Listener& listener) {
  std::vector<NamedFile> files = files_of(spec);
  Program program{.start_up = durations::kUnknownStartUp,
                  .fingerprint = sha256(Message().put(files).bytes())};
  files = built_by_script(spec, std::move(files), listener);
  const NamedFile* script = file_named(files, "run");
  if (script == nullptr)
    throw CompileError(spec.name + " does not build:\nits build script leaves no file called run");
  program.launch = {.command = command_for(*script), .environment = judges_environment()};
  program.launch.environment.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  program.launch.files = std::move(files);
  return program;
}

}  // namespace sharkfuzz

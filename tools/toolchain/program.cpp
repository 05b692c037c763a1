#include "tools/toolchain/program.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "core/error.h"
#include "core/sha256.h"
#include "core/shell_words.h"
#include "core/unicode.h"
#include "tools/support/durations.h"
#include "tools/support/paths.h"
#include "tools/toolchain/build.h"
#include "tools/toolchain/environment.h"
#include "tools/toolchain/readable_paths.h"
#include "tools/toolchain/scripted_program.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLargestProgram = std::size_t{1} << 30U;
constexpr int kSanitizerSlowdown = 5;

bool starts_with(const Path& file, std::string_view mark) {
  std::string start(mark.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == mark;
}

bool is_binary(const Path& file) {
  return std::filesystem::is_regular_file(file) && starts_with(file, kBinaryMark);
}

Program from_command(const TargetSpec& spec) {
  const Path folder = spec.command_folder.value_or(".");
  Program program{.launch = {.command = split_command(spec.name),
                             .environment = commands_environment(),
                             .confinement = Confinement::none,
                             .folder = folder},
                  .start_up = durations::kUnknownStartUp};
  Words& words = program.launch.command;
  if (words.empty()) throw UserError("--cmd is empty");
  const std::optional<Path> found =
      find_program(contains(words[0], "/") ? (folder / words[0]).string() : words[0]);
  if (!found)
    throw UserError(fmt::format(
        "cannot run '{}': there is no such program, or it is not executable", words[0]));
  words[0] = *found;
  program.in_place = {*found};
  // Every file that the command names is fingerprinted, but only likely programs are watched for
  // changes, since the command may write to the others.
  std::string identity = spec.name;
  for (const std::string& word : words) {
    const Path file = folder / word;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) continue;
    identity += stamp_of(file);
    if (file != *found &&
        (language_of(file) != nullptr || file.extension() == ".jar" || is_executable(file)))
      program.in_place.push_back(file);
  }
  program.fingerprint = sha256(identity);
  return program;
}

// Parses a script's #! line into a program and at most one argument.
Words interpreter_of(std::string_view script) {
  const std::string_view line = trimmed(script.substr(0, script.find('\n')).substr(2));
  const std::size_t end = std::min(line.find_first_of(kBlanks), line.size());
  Words words = {std::string(line.substr(0, end))};
  if (end < line.size()) words.emplace_back(trimmed(line.substr(end)));
  return words;
}

// A script must not be able to choose what it may read. So its interpreter is looked up on the
// user's PATH, and only a known language's interpreter gets its whole installation readable.
Words readable_for_script(const Launch& launch, const Words& interpreter,
                          const HiddenPaths& hidden) {
  const bool uses_env = interpreter[0].ends_with("/env") && interpreter.size() > 1;
  const std::string name = Path(interpreter[uses_env ? 1 : 0]).filename();
  const Path tool = find_program(name).value_or("");
  const bool is_known = std::ranges::any_of(languages(), [&](const Language& language) {
    return std::ranges::count(language.tools, name) > 0;
  });
  Words readable =
      readable_paths(launch, is_known ? std::vector{tool} : std::vector<Path>{}, hidden);
  if (!tool.empty()) readable.push_back(std::filesystem::canonical(tool));

  std::error_code is_missing;
  const Path named = std::filesystem::canonical(interpreter[0], is_missing);
  if (!is_missing && is_confined(launch.confinement) &&
      std::ranges::none_of(readable, [&](const std::string& top) { return is_under(named, top); }))
    throw UserError(
        fmt::format("{} needs {}, which a submission may not read. To allow it, put its folder "
                    "first on your PATH",
                    launch.command[0], interpreter[0]));
  return readable;
}

Program from_executable(const TargetSpec& spec) {
  const Path file = spec.name;
  if (!is_executable(file)) {
    throw UserError(
        fmt::format("{} is neither an executable nor a source file ({}). Name its language with "
                    "--lang, or give an input with --input",
                    file.string(), usual_extensions()));
  }
  const std::string bytes = read_file(file, kLargestProgram);
  const bool binary = bytes.starts_with(kBinaryMark);
  Program program{
      .launch = {.command = {std::filesystem::absolute(file)}, .environment = judges_environment()},
      .start_up = binary ? durations::kNativeStartUp : durations::kUnknownStartUp,
      .fingerprint = sha256(bytes)};
  Launch& launch = program.launch;
  const Words interpreter = binary ? Words{} : interpreter_of(bytes);
  if (spec.hidden)
    launch.readable = binary ? readable_paths(launch, {}, *spec.hidden)
                             : readable_for_script(launch, interpreter, *spec.hidden);
  // The kernel would take the carriage return for a part of the interpreter's name.
  if (!binary && !spec.as_is && bytes.substr(0, bytes.find('\n')).ends_with('\r')) {
    launch.files = {{"script", with_lf_line_ends(bytes)}};
    launch.command = interpreter;
    launch.command.emplace_back("./script");
    program.advice.push_back(
        phrase({"its lines end as on Windows, so Linux cannot start it: save it with LF line ends "
                "before you submit",
                "줄바꿈이 윈도우 방식이라 리눅스에서는 실행되지 않습니다. 제출하기 전에 LF "
                "줄바꿈으로 저장하세요"}));
    return program;
  }
  // A script, or a binary that uses $ORIGIN, may need the files beside it, so it runs in place.
  if (binary && !contains(bytes, "$ORIGIN") && !contains(bytes, "${ORIGIN}")) {
    program.image = keep_image(launch, bytes);
  } else {
    program.in_place = {file};
    if (spec.hidden) launch.readable.push_back(std::filesystem::canonical(file));
  }
  return program;
}

Program from_source(const TargetSpec& spec, const Language& language, int megabytes,
                    Listener& listener) {
  if (spec.sanitize && language.sanitize.empty())
    throw UserError(fmt::format("--sanitize is for C and C++, not {}", language.name));
  Build build = build_source(language, spec, listener);
  // The heap is BOJ's 1920 MB, scaled up for a memory limit above 1024 MB.
  const std::string heap = std::to_string(std::max(megabytes, 1024) * 15 / 8);
  for (Words* command : {&build.run, &build.warm_run}) {
    for (std::string& word : *command) word = replaced(word, "{heap}", heap);
  }

  Program program{.launch = {.command = build.run, .environment = judges_environment()},
                  .start_up = spec.sanitize ? durations::kSanitizedStartUp : language.start_up,
                  .fingerprint = language.run_flags.empty() || spec.flags.empty()
                                     ? build.fingerprint
                                     : sha256(build.fingerprint + joined(spec.flags, " ")),
                  .advice = build.source.advice,
                  .copy_name = build.source.file_name,
                  .blueprint = Blueprint{&language, spec.name, build.text, build.source,
                                         build.command, spec.hidden}};
  Launch& launch = program.launch;
  launch.environment.insert(launch.environment.end(), language.environment.begin(),
                            language.environment.end());
  if (build.run.empty()) {
    const NamedFile* binary = file_named(build.files, kNativeProgram);
    if (binary == nullptr || !binary->bytes.starts_with(kBinaryMark))
      throw UserError("the compiler reported no error for " + spec.name + ", but made no program");
    launch.command = {std::string("./") + kNativeProgram};
    program.image = keep_image(launch, binary->bytes);
  } else {
    launch.files = std::move(build.files);
    // An interpreter reads the other sources only when the program runs.
    if (!spec.other_sources.empty())
      launch.files.insert(launch.files.end(), spec.companions.begin(), spec.companions.end());
  }
  const Harness& harness = build.source.harness;
  launch.files.insert(launch.files.end(), harness.run_files.begin(), harness.run_files.end());
  launch.environment.insert(launch.environment.end(), harness.environment.begin(),
                            harness.environment.end());
  launch.translator = harness.translator;
  launch.confinement = spec.confinement;
  if (spec.hidden) launch.readable = readable_paths(launch, build.tools, *spec.hidden);
  const auto in_source = [&](const std::string& word) { return contains(build.source.text, word); };
  if (std::ranges::none_of(language.cold_only, in_source) && !program.copy_name.ends_with(".mjs") &&
      spec.other_sources.empty())
    launch.warm_command = build.warm_run;
  if (!language.faster_language.empty() && find_tool(language_named(language.faster_language)))
    program.faster_language = language.faster_language;
  return program;
}

}  // namespace

Limits limits_of(const TargetSpec& spec, const StatedLimits& stated, const Allowance& allowance) {
  const int slowdown = spec.sanitize ? kSanitizerSlowdown : 1;
  const Seconds time = std::max(
      stated.extra_time ? stated.time * allowance.time_factor + allowance.extra_time : stated.time,
      spec.exam ? allowance.exam_time : Seconds(0));
  const long megabytes =
      long{spec.memory_megabytes.value_or(stated.memory_megabytes)} * allowance.memory_factor +
      allowance.extra_megabytes;
  return {spec.time_limit.value_or(time * slowdown), 1024 * megabytes * slowdown};
}

Program prepare_program(const TargetSpec& spec, const StatedLimits& stated, Listener& listener) {
  const bool is_file = spec.kind == TargetSpec::Kind::file && !spec.has_scripts;
  if (is_file && std::filesystem::is_directory(spec.name))
    throw UserError(spec.name + " is a folder: name one program, or use 'judge' for many");
  if (is_file && access(spec.name.c_str(), R_OK) != 0) throw os_error("cannot read " + spec.name);
  const Language* language = is_file ? language_of(spec.name) : nullptr;
  if (spec.language) language = &language_named(*spec.language);

  const int megabytes = spec.memory_megabytes.value_or(stated.memory_megabytes);
  const bool is_source = is_file && language != nullptr && !is_binary(spec.name);
  if (spec.sanitize && !is_source) throw UserError("--sanitize needs a C or C++ source file");
  if (!spec.flags.empty() && !is_source && spec.companions.empty())
    throw UserError("--flags needs a source file");
  Program program = is_source          ? from_source(spec, *language, megabytes, listener)
                    : is_file          ? from_executable(spec)
                    : spec.has_scripts ? from_scripts(spec, listener)
                                       : from_command(spec);
  program.limits = limits_of(spec, stated, language != nullptr ? language->allowance : Allowance{});
  program.launch.memory_kilobytes = program.limits.memory_kilobytes;
  program.launch.stack_kilobytes = program.limits.memory_kilobytes;
  return program;
}

bool is_executable(const Path& file) {
  // The contents are checked too, because every file on a Windows drive is marked executable.
  return access(file.c_str(), X_OK) == 0 && (is_binary(file) || starts_with(file, "#!"));
}

}  // namespace sharkfuzz

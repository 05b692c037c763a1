#include "tools/toolchain/language.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.h"
#include "core/suggestion.h"
#include "tools/toolchain/adapt_cpp.h"
#include "tools/toolchain/adapt_java.h"
#include "tools/toolchain/adapt_scripts.h"

namespace sharkfuzz {
namespace {

using namespace std::chrono_literals;

constexpr Wording kMissingInclude = {"an #include is missing: add it before you submit",
                                     "#include 문이 빠졌습니다. 제출하기 전에 추가하세요"};

// Debugging symbols are off, since the lines that they give for optimised code are often wrong.
constexpr const char* kDotnetProject = R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings>
<AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<InvariantGlobalization>true</InvariantGlobalization>
<DebugType>none</DebugType>
<WarningLevel>0</WarningLevel>
<UseAppHost>false</UseAppHost>
<NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>
)";

Language c_family(Language language, const std::string& standard) {
  language.build = {
      "{tool}",        "{source}", "-o",     kNativeProgram, "-iquote{home}",  "-MD",   "-MF",
      kDependencyFile, "-O2",      standard, "-static",      "-DONLINE_JUDGE", "-DBOJ", "-lm"};
  language.names_every_source = true;
  language.warm_server = "tools/toolchain/warm/fork_server.c";
  language.warm_run = {kServingProgram};
  language.sanitize = {"-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                       "-D_GLIBCXX_ASSERTIONS"};
  // A judge does not mind leaks. A failed library assertion should show its line too.
  language.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0",
                          "UBSAN_OPTIONS=print_summary=0"};
  language.start_up = 1ms;
  return language;
}

Language python_family(Language language) {
  language.locate = {"-I", "-c", "import sys; print(sys.executable)"};
  language.syntax = Syntax::python;
  language.file_name = "main.py";
  const std::string check_syntax =
      "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], "
      "'exec')";
  language.build = {"{tool}", "-I", "{flags}", "-c", check_syntax, "{source}"};
  language.run = {"{tool}", "{flags}", "{source}"};
  language.warm_server = "tools/toolchain/warm/fork_server.py";
  language.warm_run = {"{tool}", "{flags}", "warm/fork_server.py", "{source}"};
  language.environment = {"PYTHONDONTWRITEBYTECODE=1", "PYTHONNOUSERSITE=1"};
  language.adapt = adapt_python;
  return language;
}

Words jvm_flags() { return {"-D", "-Xss", "-Xms", "-Xmx", "-XX:", "-ea"}; }

Words jvm(const char* java, const Words& arguments, bool is_cold = false) {
  Words command = {
      java, "-Xss512m", "-Xmx{heap}m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1",
      "-DBOJ=1",
      // Otherwise a deep recursion's trace would push its first line out of the stderr we keep.
      "-XX:MaxJavaStackTraceDepth=64", "{flags}"};
  if (is_cold) command.insert(command.begin() + 1, "-Xms1024m");
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> kAll = {
      c_family({.name = "c",
                .extensions = {".c"},
                .syntax = Syntax::c,
                .tools = {"gcc", "cc"},
                .package = "gcc",
                .file_name = "main.c",
                .sample = "#include <stdio.h>\nint main(void) {}\n",
                .fallbacks = {{{"-include", "stdio.h", "-include", "stdlib.h", "-include",
                                "string.h", "-include", "stdbool.h", "-include", "limits.h"},
                               kMissingInclude}},
                .repair = rename_clashing_globals},
               "-std=gnu11"),
      c_family({.name = "cpp",
                .aliases = {"c++", "cxx"},
                .extensions = {".cpp", ".cc", ".cxx", ".c++"},
                .syntax = Syntax::cpp,
                .tools = {"g++", "c++"},
                .package = "g++",
                .file_name = "main.cpp",
                .sample = "#include <cstdio>\nint main() {}\n",
                .fallbacks = {{{"-std=gnu++14"},
                               {"it builds as C++14 but not as C++17: submit it as C++14",
                                "C++17 표준으로는 컴파일되지 않습니다. C++14 표준으로 제출하세요"}},
                              {{"-std=gnu++20"},
                               {"it builds as C++20 but not as C++17: submit it as C++20",
                                "C++17 표준으로는 컴파일되지 않습니다. C++20 표준으로 제출하세요"}},
                              {{"-std=gnu++2b"},
                               {"it builds as C++23 but not as C++17: submit it as C++23",
                                "C++17 표준으로는 컴파일되지 않습니다. C++23 표준으로 제출하세요"}},
                              {{"-include", "bits/stdc++.h"}, kMissingInclude}},
                .repair = rename_clashing_globals},
               "-std=gnu++17"),
      python_family({.name = "python",
                     .aliases = {"py", "python3"},
                     .extensions = {".py", ".py3"},
                     .tools = {"python3"},
                     .package = "python3",
                     .allowance = {3, 2s, 2, 32, 15s},
                     .start_up = 20ms,
                     .faster_language = "pypy"}),
      python_family({.name = "pypy",
                     .aliases = {"pypy3"},
                     .extensions = {".pypy"},
                     .tools = {"pypy3", "pypy"},
                     .package = "pypy3",
                     .allowance = {3, 2s, 2, 128, 15s},
                     .start_up = 50ms}),
      {.name = "java",
       .extensions = {".java"},
       .syntax = Syntax::java,
       .tools = {"javac"},
       .package = "default-jdk-headless",
       .file_name = "Main.java",
       .sample = "class Main {}\n",
       // Inline concatenation spares each warm run a bootstrap that costs more than the case.
       .build = {"{tool}", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "--release=11",
                 "-encoding", "UTF-8", "-XDstringConcat=inline", "-d", ".", "{source}",
                 "warm/SharkfuzzServer.java"},
       .fallbacks =
           {{{},
             {"it does not build as Java 11: submit it as a newer Java",
              "Java 11 버전에서는 컴파일되지 않습니다. 더 새로운 Java 버전으로 제출하세요"},
             "--release=11"}},
       .run = jvm("{tool_dir}/java", {"-cp", ".", "{entry}"}, true),
       .run_flags = jvm_flags(),
       .warm_server = "tools/toolchain/warm/SharkfuzzServer.java",
       // A warm JVM starts with a small heap, so that the garbage of many runs is collected.
       .warm_run = jvm("{tool_dir}/java", {"-cp", ".", "sharkfuzz.SharkfuzzServer", "{entry}"}),
       .cold_only = {"FileDescriptor", "getRuntime", "ProcessBuilder", "System::exit", "setDefault",
                     "parallel", "ForkJoin", "CompletableFuture", "getResource"},
       .allowance = {2, 1s, 2, 16},
       .start_up = 110ms,
       .adapt = adapt_java},
      {.name = "javascript",
       .aliases = {"js", "node", "nodejs"},
       .extensions = {".js", ".cjs", ".mjs"},
       .syntax = Syntax::javascript,
       .tools = {"node", "nodejs"},
       .package = "nodejs",
       .locate = {"-p", "process.execPath"},
       // With .cjs, no package.json above the scratch folder can make the file an ES module.
       .file_name = "main.cjs",
       .build = {"{tool}", "{flags}", "--check", "{source}"},
       .run = {"{tool}", "--stack-size=65536", "{flags}", "{source}"},
       .warm_server = "tools/toolchain/warm/context_server.cjs",
       .warm_run = {"{tool}", "--stack-size=65536", "{flags}", "warm/context_server.cjs",
                    "{source}"},
       .cold_only = {"import ", "import(", "import{", "setInterval", "child_process",
                     "worker_threads", "createReadStream", "createWriteStream", "closeSync",
                     "Buffer.prototype", "beforeExit", "uncaughtException"},
       .allowance = {3, 2s, 2, 0, 15s},
       .start_up = 50ms,
       .repair = run_as_module},
      {.name = "rust",
       .aliases = {"rs"},
       .extensions = {".rs"},
       .tools = {"rustc"},
       .package = "rustc",
       .locate = {"--print", "sysroot"},
       .located_at = "/bin/rustc",
       .file_name = "main.rs",
       .sample = "fn main() {}\n",
       .build = {"{tool}", "--edition", "2021", "-O", "--crate-name", kNativeProgram,
                 "--emit=link,dep-info", "{source}"},
       .allowance = {.extra_megabytes = 16},
       .start_up = 1ms},
      {.name = "kotlin",
       .aliases = {"kt"},
       .extensions = {".kt"},
       .tools = {"kotlinc"},
       .runtime = "java",
       .package = "kotlin",
       .caveat = "Debian's Kotlin is 1.3, which lacks readln() and much else. For a newer one: "
                 "micromamba install -c conda-forge kotlin",
       .is_optional = true,
       .file_name = "main.kt",
       .sample = "fun main() {}\n",
       .build = {"{tool}", "-J-Xmx1920m", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                 "-nowarn", "-include-runtime", "-d", "program.jar", "{source}"},
       .names_every_source = true,
       .run = jvm("{runtime}", {"-jar", "program.jar"}, true),
       .run_flags = jvm_flags(),
       .allowance = {2, 1s, 2, 16},
       .start_up = 150ms},
      {.name = "go",
       .aliases = {"golang"},
       .extensions = {".go"},
       .tools = {"go"},
       .package = "golang-go",
       .is_optional = true,
       .file_name = "main.go",
       .sample = "package main\nfunc main() {}\n",
       .build = {"{tool}", "build", "{flags}", "-o", kNativeProgram, "{source}"},
       .names_every_source = true,
       .allowance = {.extra_time = 2s, .extra_megabytes = 512},
       .start_up = 2ms},
      {.name = "csharp",
       .aliases = {"c#", "cs", "mono"},
       .extensions = {".cs"},
       .tools = {"mcs"},
       .runtime = "mono",
       .package = "mono-mcs",
       .caveat = "Mono lacks much of newer C#. The .NET SDK is used instead if it is there: "
                 "micromamba install -c conda-forge dotnet-sdk dotnet-runtime",
       .is_optional = true,
       .file_name = "main.cs",
       .sample = "class A { static void Main() {} }\n",
       .build = {"{tool}", "-codepage:utf8", "-warn:0", "-optimize+", "-debug",
                 "-langversion:latest", "-r:System.Numerics", "-out:program.exe", "{source}"},
       .names_every_source = true,
       .run = {"{runtime}", "--debug", "program.exe"},
       .allowance = {1, 5s, 2, 16},
       .start_up = 40ms,
       .newer_language = "dotnet"},
      {.name = "dotnet",
       .tools = {"dotnet"},
       .caveat = "Debian has no .NET. For the SDK: micromamba install -c conda-forge dotnet-sdk "
                 "dotnet-runtime",
       .is_optional = true,
       .file_name = "main.cs",
       .project = NamedFile{"program.csproj", kDotnetProject},
       .sample = "class A { static void Main() {} }\n",
       // "--source ." makes this folder the only package source, so dotnet stays off the network.
       .build = {"{tool}", "build", "-c", "Release", "-o", "out", "-v", "quiet", "--nologo",
                 "--source", ".", "-nodeReuse:false", "-p:UseSharedCompilation=false"},
       .run = {"{tool}", "out/program.dll"},
       // With W^X on, .NET maps its code through a file that exceeds our limit on file size.
       .environment = {"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0"},
       .allowance = {1, 5s, 2, 16},
       .start_up = 70ms},
  };
  return kAll;
}

Words with_flags(Words command, const Words& flags) {
  const auto place = std::ranges::find(command, "{flags}");
  if (place != command.end()) command.insert(command.erase(place), flags.begin(), flags.end());
  return command;
}

const Language& language_named(std::string_view name) {
  Words names;
  for (const Language& language : languages()) {
    if (language.name == name || std::ranges::count(language.aliases, name) > 0) return language;
    names.emplace_back(language.name);
  }
  throw UserError(fmt::format("unknown language '{}'{}; there are {}", name,
                              suggestion(name, names), joined(names, ", ")));
}

const Language* language_of(const Path& file) {
  std::string extension = file.extension();
  for (char& letter : extension)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) == 0) continue;
    const Language& newer =
        language.newer_language.empty() ? language : language_named(language.newer_language);
    return &newer != &language && find_tool(newer) ? &newer : &language;
  }
  return nullptr;
}

std::string usual_extensions() {
  Words extensions;
  for (const Language& language : languages()) {
    if (!language.extensions.empty()) extensions.push_back(language.extensions[0]);
  }
  return joined(extensions, " ");
}

std::optional<Path> find_program(const std::string& name) {
  const char* search = std::getenv("PATH");
  const std::string folders =
      contains(name, "/") ? "." : replaced(search != nullptr ? search : "/usr/bin:/bin", ":", "\n");
  for (const std::string_view folder : lines_of(folders)) {
    const Path candidate = Path(folder) / name;
    std::error_code ignored;
    if (std::filesystem::is_regular_file(candidate, ignored) &&
        access(candidate.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(candidate);
    }
  }
  return std::nullopt;
}

std::optional<Path> find_tool(const Language& language) {
  for (const std::string& name : language.tools) {
    if (std::optional<Path> tool = find_program(name)) return tool;
  }
  return std::nullopt;
}

bool lacks_optional_tool(const Path& file) {
  const Language* language = language_of(file);
  return language != nullptr && language->is_optional && !find_tool(*language);
}

}  // namespace sharkfuzz

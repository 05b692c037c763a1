// Benchmarks of what a user notices: the time of whole commands, and cases per second.

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>

#include "core/error.h"
#include "tools/bench/comparison.h"
#include "tools/check/check.h"
#include "tools/folder/folder_problem.h"
#include "tools/problem/built_in.h"
#include "tools/toolchain/program.h"

namespace sharkfuzz {
namespace {

const Catalog& catalog() {
  static const Catalog kProblems = built_in_problems();
  return kProblems;
}

const Path& work_folder() {
  static const Staging kFolder(std::filesystem::temp_directory_path());
  return kFolder.path();
}

void spawn_and_wait(const Words& command, const Path& input = "/dev/null") {
  std::vector<char*> arguments;
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) throw UserError(command[0] + " failed");
}

// `prepare` is not timed, and the work that it returns does `units` units.
Measurement timed(double units, const std::function<std::function<void()>()>& prepare) {
  return [=](benchmark::State& state) {
    const std::function<void()> work = prepare();
    while (state.KeepRunning()) {
      const Stopwatch watch;
      work();
      state.SetIterationTime(watch.elapsed().count() / units);
    }
  };
}

Measurement spawning(int times, const std::function<Words()>& make_command,
                     const Path& input = "/dev/null") {
  return timed(times, [=] {
    return [=, command = make_command()] {
      for (int i = 0; i < times; ++i) spawn_and_wait(command, input);
    };
  });
}

TargetSpec file_target(const std::string& path_from_root, bool cold = false) {
  return {
      .kind = TargetSpec::Kind::file, .name = Path(SHARKFUZZ_ROOT) / path_from_root, .cold = cold};
}

// The command that `check` runs cold, with its files in the work folder.
Words command_of(const std::string& path_from_root) {
  Listener silent;
  const Program program = prepare_program(file_target(path_from_root), {Seconds(2), 512}, silent);
  for (const NamedFile& file : program.launch.files)
    write_file(work_folder() / file.name, file.bytes);
  if (!program.image) return program.launch.command;
  const Path binary = work_folder() / Path(path_from_root).stem();
  write_file(binary, read_file(program.image.path()));
  std::filesystem::permissions(binary, std::filesystem::perms::owner_all);
  return {binary};
}

// Times the usual stress test, a shell loop. The programs are paths from the repository's root.
Measurement in_shell_loop(int cases, const std::string& generator, const std::string& native,
                          const std::string& other) {
  return timed(cases, [=] {
    Words command = {"env",
                     "-C",
                     work_folder(),
                     "bash",
                     Path(SHARKFUZZ_ROOT) / "tools/bench/shell_loop/loop.sh",
                     std::to_string(cases),
                     command_of(generator)[0],
                     command_of(native)[0]};
    for (const std::string& word : command_of(other)) command.push_back(word);
    return [=] { spawn_and_wait(command); };
  });
}

// Starting the workers and surveying the cases are counted. Building the target is not.
Measurement checking(const Problem& problem, const TargetSpec& target, int jobs,
                     std::uint64_t cases) {
  return [=, &problem](benchmark::State& state) {
    Listener silent;
    while (state.KeepRunning()) {
      const CheckResult result = check(problem,
                                       {.target = target,
                                        .jobs = jobs,
                                        .plan = {.seed = 1, .profile = 0},
                                        .cases = cases,
                                        .folder = work_folder() / "found"},
                                       silent);
      if (result.finding) throw OwnFault(target.name + " failed a case");
      // An outside program is not run twice on one input, so only the different ones count.
      const std::uint64_t runs = target.kind == TargetSpec::Kind::file ? result.checked : cases;
      state.SetIterationTime(result.elapsed.count() / static_cast<double>(runs));
    }
  };
}

void add_solve(const Problem& problem) {
  constexpr int kFiles = 500;
  const auto solving = [&](const Words& program) {
    return timed(kFiles, [=, &problem] {
      Words command = program;
      command.push_back(problem.name());
      const Schedule schedule(problem, {.seed = 1, .profile = problem.profile_named("max")});
      for (int i = 0; i < kFiles; ++i) {
        command.push_back(work_folder() / fmt::format("{}-{}.in", problem.name(), i));
        if (!std::filesystem::exists(command.back()))
          write_file(command.back(), problem.inputs->write(schedule.at(i)));
      }
      return [=] { spawn_and_wait(command); };
    });
  };
  compare(
      fmt::format("solve: {}, {} max files, against the textbook program", problem.name(), kFiles),
      solving({TEXTBOOK_PROGRAM}), solving({SHARKFUZZ_PROGRAM, "solve"}), Timing::reported_once);
}

void add_built_in_check(const Problem& problem) {
  constexpr std::uint64_t kCases = 600'000;
  const Measurement bare_loop = timed(kCases, [&] {
    return [&] {
      for (std::uint64_t i = 0; i < kCases; ++i) {
        const Case input = problem.inputs->generate(0, i, static_cast<int>(i % kRecipes));
        if (problem.solvers->solve(kFast, input) != problem.solvers->solve(kReference, input))
          throw OwnFault("the solvers disagree");
      }
    };
  });
  compare("check: " + problem.name() + ", fast on tiny, against a bare loop", bare_loop,
          checking(problem, {}, 1, kCases), Timing::reported_once);
  compare("check: " + problem.name() + ", two cores against one", checking(problem, {}, 1, kCases),
          checking(problem, {}, 2, kCases), Timing::reported_once);
}

void add_language(const std::string& language, const std::string& path, int cold_cases,
                  int warm_cases) {
  const Problem& problem = problem_named(catalog(), "baby-shark");
  const Measurement shell_loop = in_shell_loop(cold_cases, "tools/bench/shell_loop/generator.cc",
                                               "docs/examples/accepted/baby_shark.cpp", path);
  const Measurement one_core = checking(problem, file_target(path), 1, warm_cases);
  compare("check: " + language + ", two cores, against a shell loop", shell_loop,
          checking(problem, file_target(path), 2, warm_cases), Timing::reported_once);
  TargetSpec unconfined = file_target(path);
  unconfined.confinement = Confinement::none;
  compare("check: " + language + ", one core, confined against unconfined",
          checking(problem, unconfined, 1, warm_cases), one_core, Timing::reported_once);
  if (language == "C++") {
    const Path input = work_folder() / "tiny.in";
    write_file(input, problem.inputs->write(problem.inputs->generate(0, 1, 1)));
    compare("check: C++, one core, against a bare spawn",
            spawning(
                warm_cases, [=] { return command_of(path); }, input),
            one_core, Timing::reported_once);
  }
  compare("check: " + language + ", one core, warm against --cold",
          checking(problem, file_target(path, true), 1, cold_cases), one_core,
          Timing::reported_once);
}

// To be fair to the shell loop, it gets a C++ generator, and the interpreter without any wrapper.
void add_folder() {
  constexpr int kLoopCases = 100;
  const std::string folder = "docs/examples/problems/best-stretch";
  const std::string target = "tools/bench/shell_loop/best_stretch.cc";
  static Listener silent;
  Description description = describe_folder(Path(SHARKFUZZ_ROOT) / folder);
  description.files.fast.reset();
  static const std::shared_ptr<const Problem> kProblem = make_folder_problem(description, silent);
  const Measurement shell_loop = in_shell_loop(
      kLoopCases, "tools/bench/shell_loop/array_generator.cc", target, folder + "/reference.py");
  for (const int jobs : {1, 2}) {
    compare(
        fmt::format("check: a folder, Python reference and C++ target, {}, against a shell loop",
                    jobs == 1 ? "one core" : "two cores"),
        shell_loop, checking(*kProblem, file_target(target), jobs, 3000), Timing::reported_once);
  }
}

// AFL++ runs the same C program from its own fork server, for about as long. Its start is left out,
// since it reports its own rate.
Measurement under_afl(const std::string& program, const std::function<std::string()>& input) {
  return [=](benchmark::State& state) {
    const Staging folder(work_folder());
    const Path binary = folder.path() / "program";
    write_file(folder.path() / "seeds/first", input());
    spawn_and_wait({"env", "AFL_QUIET=1", "afl-cc", "-O2", "-w", "-o", binary,
                    Path(SHARKFUZZ_ROOT) / program});
    while (state.KeepRunning()) {
      spawn_and_wait({"env", "AFL_NO_UI=1", "AFL_SKIP_CPUFREQ=1",
                      "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "afl-fuzz", "-V", "5", "-t", "20",
                      "-i", folder.path() / "seeds", "-o", folder.path() / "out", binary});
      const std::string stats = read_file(folder.path() / "out/default/fuzzer_stats");
      state.SetIterationTime(
          1 / std::stod(stats.substr(stats.find(':', stats.find("execs_per_sec")) + 1)));
    }
  };
}

// AFL++ binds itself to one core, which saves waking another for each run. This does the same.
Measurement bound_to_one_core(const Measurement& measurement) {
  return [=](benchmark::State& state) {
    cpu_set_t usual;
    cpu_set_t one;
    sched_getaffinity(0, sizeof usual, &usual);
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    measurement(state);
    sched_setaffinity(0, sizeof usual, &usual);
  };
}

void add_afl() {
  constexpr std::uint64_t kCases = 20'000;
  if (!find_program("afl-fuzz")) return;
  const auto add = [](const std::string& title, const Problem& problem,
                      const std::string& program) {
    const auto input = [&] { return problem.inputs->write(problem.inputs->generate(0, 1, 1)); };
    compare("check: C, one core, " + title + ", against AFL++", under_afl(program, input),
            bound_to_one_core(checking(problem, file_target(program), 1, kCases)),
            Timing::reported_once);
  };
  add("a built-in problem", problem_named(catalog(), "baby-shark"), "tools/bench/afl/baby_shark.c");
  static Listener silent;
  static const std::shared_ptr<const Problem> kFolder = make_folder_problem(
      describe_folder(Path(SHARKFUZZ_ROOT) / "tools/bench/afl/best-stretch"), silent);
  add("a C reference", *kFolder, "tools/bench/afl/best_stretch.c");
}

}  // namespace

void add_harness_comparisons() {
  for (const char* name : {"baby-shark", "fishing-king", "rain-wizard"}) {
    add_solve(problem_named(catalog(), name));
    add_built_in_check(problem_named(catalog(), name));
  }
  add_folder();
  add_afl();
  add_language("C++", "docs/examples/accepted/baby_shark.cpp", 300, 3000);
  add_language("Python", "docs/examples/accepted/baby_shark.py", 60, 2000);
  add_language("Java", "docs/examples/accepted/BabyShark.java", 25, 3000);
  add_language("Node.js", "tests/e2e/fixtures/right/baby_shark.js", 40, 2000);
  compare("start: sharkfuzz list, against true", spawning(200, [] { return Words{"true"}; }),
          spawning(200,
                   [] {
                     return Words{SHARKFUZZ_PROGRAM, "list"};
                   }),
          Timing::reported_once);
}

}  // namespace sharkfuzz

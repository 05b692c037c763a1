#include "tools/runner/fixed_files.h"

#include <algorithm>
#include <deque>
#include <map>

#include "core/error.h"
#include "core/files.h"
#include "tools/problem/oracle.h"
#include "tools/problem/schedule.h"
#include "tools/process/keeper.h"

namespace sharkfuzz {
namespace {

constexpr int kProbes = 8;
constexpr int kMostInputsTried = 4;

struct Abandoned {};

// A file that exists at an absolute path may be a library or a table, unless named like an input.
bool is_likely_input(const Path& file) {
  const Words extensions = {".txt", ".in", ".inp", ".dat"};
  std::error_code ignored;
  return file.is_relative() || !std::filesystem::exists(file, ignored) ||
         std::ranges::count(extensions, file.extension().native()) > 0 ||
         contains(file.filename().native(), "input");
}

bool is_named_like_an_answer(const Path& file) {
  return is_among(file.extension().native(), ".out .ans .OUT") ||
         is_among(file.stem().native(), "out output");
}

class Prober {
 public:
  Prober(const Problem& problem, Launch launch, Role role, Seconds time_limit,
         const Cancellation& cancellation)
      : problem_(problem),
        launch_(std::move(launch)),
        role_(role),
        time_limit_(time_limit),
        cancellation_(cancellation) {}

  FileUsage run() {
    Outcome first = watch({}, 0);
    if (!first.read_input) find_input(first);
    if (trimmed(first.output).empty() &&
        (!first.files_written.empty() || first.verdict == Verdict::runtime_error))
      find_output();
    if (usage_.advice.empty()) find_log(first);
    usage_.fixed.watched = !usage_.advice.empty();
    return usage_;
  }

 private:
  // A generator may take seconds over a case, so each is made only when it is needed.
  const Case& case_at(int probe) {
    for (int i = static_cast<int>(cases_.size()); i <= probe; ++i)
      cases_.push_back(role_ == Role::judged
                           ? Schedule(problem_, {.seed = 1, .profile = 0}).at(i)
                           : problem_.inputs->without_promises().generate(0, i, i));
    return cases_[probe];
  }

  Outcome watch(const std::string& input_file, int probe) {
    launch_.fixed_files = {.watched = true, .input = input_file};
    return run_probe(probe);
  }

  Outcome run_probe(int probe) {
    Outcome outcome = Keeper(launch_)
                          .run({problem_.inputs->write(case_at(probe)), time_limit_},
                               Keeper::Start::cold, cancellation_)
                          .value();
    if (outcome.abandoned) throw Abandoned();
    return outcome;
  }

  // The oracle's own solvers get no expected answer, since asking for one would run them again.
  TrustedAnswer answer_to(int probe) {
    return role_ == Role::judged ? oracle_->answer(case_at(probe)) : TrustedAnswer{};
  }

  bool has_form_of_answer(int probe, std::string_view output) {
    const TrustedAnswer expected = answer_to(probe);
    return expected.solver ? words_of(output).size() == words_of(expected.text).size()
                           : !output.empty();
  }

  bool is_right(int probe, std::string_view output) {
    const TrustedAnswer expected = answer_to(probe);
    return expected.solver && problem_.checker.accepts(case_at(probe), expected.text, output);
  }

  bool is_always_right(const std::string& input_file) {
    for (int probe = 0; probe < kProbes; ++probe) {
      const Outcome outcome = watch(input_file, probe);
      if (outcome.verdict != Verdict::passed || !is_right(probe, outcome.output)) return false;
    }
    return true;
  }

  // Files are tried from the last opened, since a runtime opens its own files first.
  void find_input(Outcome& first) {
    Words names = first.files_read;
    std::erase(names, launch_.command[0]);
    for (const NamedFile& own : launch_.files) std::erase(names, own.name);
    // A program that maps its standard input into memory is never seen to read it.
    if (names.empty() || is_always_right("")) return;
    std::ranges::reverse(names);
    names.resize(std::min<std::size_t>(names.size(), kMostInputsTried));
    for (const std::string& name : names) {
      Outcome outcome = watch(name, 0);
      if (!outcome.read_input || !(is_likely_input(name) || is_always_right(name))) continue;
      usage_.fixed.input = name;
      usage_.advice.push_back(
          phrase({"it reads its input from {0}, which gets the case here: a judge gives standard "
                  "input only",
                  "입력을 {0} 파일에서 읽어서 그 파일에 케이스를 넣어 주었습니다. 채점 서버는 표준 "
                  "입력만 줍니다"},
                 name));
      first = std::move(outcome);
      return;
    }
  }

  // If the program prints anything on any case, that is its answer and its files are only logs.
  void find_output() {
    // For each file: how often it held the answer, how often as many words as the answer, and
    // whether it is named like one. Only the name tells if the program is slow, or very wrong.
    std::map<std::string, std::tuple<int, int, bool>> scores;
    for (int probe = 0; probe < kProbes; ++probe) {
      const Outcome outcome = watch(usage_.fixed.input, probe);
      if (!trimmed(outcome.output).empty()) return;
      for (const NamedFile& file : outcome.files_written) {
        auto& [right, alike, is_named_so] = scores[file.name];
        is_named_so =
            is_named_so || (is_named_like_an_answer(file.name) &&
                            (!file.bytes.empty() || outcome.verdict == Verdict::time_limit));
        right += is_right(probe, file.bytes) ? 1 : 0;
        alike += has_form_of_answer(probe, file.bytes) ? 1 : 0;
      }
      if (outcome.verdict == Verdict::time_limit) break;
    }
    const auto best =
        std::ranges::max_element(scores, {}, [](const auto& entry) { return entry.second; });
    if (best == scores.end()) return;
    if (best->second == std::tuple(0, 0, false)) {
      usage_.warnings.push_back(phrase(
          {"it prints nothing, and opens {0} for writing: a judge reads standard output only",
           "아무것도 출력하지 않고 {0} 파일을 쓰기용으로 엽니다. 채점 서버는 표준 출력만 "
           "읽습니다"},
          best->first));
      return;
    }
    usage_.fixed.output = best->first;
    usage_.advice.push_back(
        phrase({"it sends its output to {0}: print to standard output before you submit",
                "출력을 {0} 파일에 씁니다. 제출할 때는 표준 출력에 쓰세요"},
               best->first));
  }

  // Finds a log in a folder that exists only on the author's computer. The program then crashes
  // unless its files are watched, which gives the log a stand-in.
  void find_log(const Outcome& watched) {
    if (watched.verdict != Verdict::passed || watched.files_written.empty()) return;
    launch_.fixed_files = {};
    if (run_probe(0).verdict != Verdict::runtime_error) return;
    usage_.advice.push_back(phrase(
        {"it writes to {0}, whose folder a judge does not have: remove that before you submit",
         "{0} 파일에 쓰는데, 채점 서버에는 그 폴더가 없습니다. 제출하기 전에 그 부분을 지우세요"},
        watched.files_written[0].name));
  }

  const Problem& problem_;
  Launch launch_;
  Role role_;
  Seconds time_limit_;
  const Cancellation& cancellation_;
  const std::shared_ptr<Oracle> oracle_ = make_oracle(problem_, cancellation_);
  std::deque<Case> cases_;
  FileUsage usage_;
};

}  // namespace

bool may_use_fixed_files(const Outcome& outcome) {
  return !outcome.warm && !outcome.abandoned &&
         (!outcome.read_input || trimmed(outcome.output).empty() ||
          outcome.verdict == Verdict::runtime_error);
}

std::optional<FileUsage> find_file_usage(const Problem& problem, const Launch& launch, Role role,
                                         Seconds time_limit, const Cancellation& cancellation) {
  try {
    return Prober(problem, launch, role, time_limit, cancellation).run();
  } catch (const Abandoned&) {
    return std::nullopt;
  } catch (const UserError& error) {
    // The verdict is then the one that a judge would give.
    return FileUsage{.warnings = {phrase({"a fixed input or output file would go unnoticed: {0}",
                                          "고정된 입출력 파일을 쓰는지 확인하지 못했습니다: {0}"},
                                         error.what())}};
  }
}

}  // namespace sharkfuzz

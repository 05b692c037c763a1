#include "tools/diagnosis/line_watch.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "tools/process/keeper.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr double kLeastHotShare = 0.1;

std::optional<int> lasting_loop(const std::map<int, long long>& visits,
                                const std::vector<CodeMark>& marks) {
  std::optional<int> line;
  long long most_turns = 0;
  for (const auto& [mark, count] : visits) {
    const std::optional<int> entry = marks[mark].loop_entry;
    if (!entry || visits.contains(*entry) || count <= most_turns) continue;
    most_turns = count;
    line = marks[mark].line;
  }
  return line;
}

WatchedLines lines_in(std::string_view errors, const std::vector<CodeMark>& marks) {
  WatchedLines seen;
  std::map<int, long long> visits;
  for (const std::string_view text : lines_of(errors)) {
    if (!text.starts_with("sharkfuzz-")) continue;
    std::string word;
    int mark = 0;
    long long count = 0;
    long long nanoseconds = 0;
    std::istringstream(std::string(text)) >> word >> mark >> count >> nanoseconds;
    if (word == "sharkfuzz-end") seen.has_ended = true;
    if (word == "sharkfuzz-loop") seen.loop = mark;
    if (word != "sharkfuzz-mark" || mark < 0 || (!marks.empty() && mark >= std::ssize(marks)))
      continue;
    visits[mark] = count;
    LineUse& use = seen.lines[marks.empty() ? mark : marks[mark].line];
    use.visits += count;
    use.time += std::chrono::nanoseconds(nanoseconds);
  }
  if (!marks.empty()) seen.loop = lasting_loop(visits, marks);
  return seen;
}

}  // namespace

std::optional<int> WatchedLines::hottest() const {
  Seconds total{};
  for (const auto& entry : lines) total += entry.second.time;
  const auto most =
      std::ranges::max_element(lines, {}, [](const auto& entry) { return entry.second.time; });
  if (most == lines.end() || most->second.time < kLeastHotShare * total) return std::nullopt;
  return most->first;
}

LineWatch::LineWatch(const Blueprint& blueprint, bool is_optimised, Listener& listener)
    : cancellation_(listener.cancellation) {
  const Syntax syntax = blueprint.language->syntax.value();
  Launch launch = blueprint.launch;
  if (syntax == Syntax::python) {
    launch.files.push_back(probe_file("one_line.py"));
    launch.files.push_back(probe_file("lines.py"));
    launch.command.insert(launch.command.end() - 1, launch.files.back().name);
    program_ = {launch};
    return;
  }
  const SourceOutline code(blueprint.source.text, syntax);
  const MarkedSource marked =
      with_marks(code, syntax == Syntax::java ? "sharkfuzz.Marks.mark" : "sharkfuzz_mark");
  marks_ = marked.marks;
  if (marks_.empty()) return;
  if (syntax == Syntax::javascript) {
    for (NamedFile& file : launch.files) {
      if (file.name == blueprint.source.file_name)
        file.bytes = blueprint.source.harnessed(marked.text);
    }
    launch.files.push_back(probe_file("marks.cjs"));
    launch.command.insert(launch.command.end() - 1, "--require=./" + launch.files.back().name);
    program_ = {launch};
    return;
  }
  const Alteration alteration =
      syntax == Syntax::java ? Alteration{marked.text, {}, {"Marks.java"}}
                             : Alteration{"void sharkfuzz_mark(int);\n" + marked.text,
                                          {fmt::format("-DSHARKFUZZ_MARKS={}", marks_.size()), "-w",
                                           "-pipe", is_optimised ? "-O1" : "-O0"},
                                          {"marks.c"}};
  std::variant<Remade, Complaints> result = remake(blueprint, alteration, listener);
  if (auto* program = std::get_if<Remade>(&result)) program_ = std::move(*program);
}

WatchedLines LineWatch::watch(const std::string& input, Seconds wait, Seconds length,
                              std::optional<int> line) const {
  if (!program_) return {};
  Launch launch = program_->launch;
  launch.error_bytes = std::size_t{1} << 20U;
  const auto microseconds = [](Seconds time) {
    return std::to_string(static_cast<long>(time.count() * 1e6));
  };
  const Job job{input,
                wait + length + durations::kSamplingMargin,
                {},
                {std::to_string(line.value_or(0)), microseconds(wait), microseconds(length)}};
  return lines_in(Keeper(launch).run(job, Keeper::Start::cold, cancellation_).value().errors,
                  marks_);
}

}  // namespace sharkfuzz

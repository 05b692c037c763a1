#include "tools/feedback/probed_program.h"

#include <fmt/core.h>

#include <cstring>

#include "tools/source/marks.h"
#include "tools/support/durations.h"
#include "tools/toolchain/precompiled_header.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kEndOfSites = "sf-sites";

constexpr std::string_view kVisitInCpp = "extern \"C\" void sharkfuzz_visit(int);\n";
constexpr std::string_view kVisitInC = "void sharkfuzz_visit(int);\n";

constexpr std::string_view kJavaEntry = "SharkfuzzProbed";

std::unique_ptr<ProbedProgram> probed_script(const Blueprint& blueprint) {
  Launch launch = blueprint.launch;
  launch.files.push_back(probe_file("sites.py"));
  // The probe takes the place of the warm server, which is the word before the script.
  launch.warm_command.end()[-2] = launch.files.back().name;
  return std::make_unique<ProbedProgram>(Remade{launch}, std::vector<int>{});
}

Alteration with_native_probe(const SourceOutline& code, std::string marked, Probing probing) {
  // A header can be precompiled only if nothing comes before it.
  const std::size_t start =
      leading_header(marked) ? marked.find('\n', code.tokens[0].offset) + 1 : 0;
  marked.insert(start, code.syntax == Syntax::c ? kVisitInC : kVisitInCpp);
  // The kernel's address sanitizer only calls a function before each access, and needs no library.
  // In a position-independent program, no address is small enough to be taken for a value.
  return {.text = std::move(marked),
          .flags = {probing == Probing::exact ? "-O0" : "-O2",
                    probing == Probing::exact ? "-USHARKFUZZ_LONG_RUNS" : "-DSHARKFUZZ_LONG_RUNS",
                    "-w", "-pipe", "-fno-sanitize=all", "-fsanitize=kernel-address",
                    "-fsanitize-recover=kernel-address", "-fsanitize-coverage=trace-cmp", "-fPIE",
                    "-static-pie"},
          .probes = {"sites.c"},
          .links_statically = false,
          .runs_warm = true};
}

// A warm JVM runs no shutdown hook after a run, so a class of ours starts the program and reports.
Alteration with_java_probe(const std::string& marked, const std::string& entry) {
  constexpr std::string_view kStarter =
      "\nclass {} {{ public static void main(java.lang.String[] words) throws java.lang.Throwable "
      "{{ try {{ {}.main(words); }} finally {{ sharkfuzz.Sites.reportAfterOtherThreads(); }} }} "
      "}}\n";
  const std::string package = entry.substr(0, entry.rfind('.') + 1);
  return {.text = replaced(marked, "System.exit(", "sharkfuzz.Sites.exit(") +
                  fmt::format(kStarter, kJavaEntry, replaced(entry, "$", ".")),
          .probes = {"Sites.java"},
          .entry = package + std::string(kJavaEntry)};
}

std::unique_ptr<ProbedProgram> probed_build(const Blueprint& blueprint, Probing probing,
                                            Listener& listener) {
  const SourceOutline code(blueprint.source.text, blueprint.language->syntax.value());
  const bool is_java = code.syntax == Syntax::java;
  const MarkedSource marked =
      with_marks(code, is_java ? "sharkfuzz.Sites.visit" : "sharkfuzz_visit");
  if (marked.marks.empty()) return nullptr;
  std::variant<Remade, Complaints> result =
      remake(blueprint,
             is_java ? with_java_probe(marked.text, blueprint.source.entry)
                     : with_native_probe(code, marked.text, probing),
             listener);
  auto* program = std::get_if<Remade>(&result);
  if (program == nullptr) return nullptr;
  std::vector<int> lines;
  lines.reserve(marked.marks.size());
  for (const CodeMark& mark : marked.marks) lines.push_back(mark.line);
  return std::make_unique<ProbedProgram>(std::move(*program), std::move(lines));
}

Launch with_room_for_sites(Launch launch) {
  launch.error_bytes = std::size_t{1} << 19U;
  return launch;
}

}  // namespace

std::unique_ptr<ProbedProgram> ProbedProgram::make(const Blueprint& blueprint,
                                                   const std::string& smallest, Listener& listener,
                                                   Probing probing) {
  const std::optional<Syntax> syntax = blueprint.language->syntax;
  if (blueprint.source.text.size() > kLongestOutlinedSource) return nullptr;
  std::unique_ptr<ProbedProgram> program;
  // Probes always run warm. A native copy gets its server when it is built.
  const bool has_server = !blueprint.launch.warm_command.empty();
  if (syntax == Syntax::python && has_server) program = probed_script(blueprint);
  if (blueprint.language->is_c_or_cpp() || (syntax == Syntax::java && has_server))
    program = probed_build(blueprint, probing, listener);
  if (!program) return nullptr;
  program->longest_run_ =
      probing == Probing::exact ? durations::kInstrumentedRun : durations::kProbedLargeRun;
  const ProbedRun first = program->run(smallest, listener.cancellation);
  if (first.sites.empty() || first.is_cut) return nullptr;
  for (const Site& site : first.sites) {
    if (site.kind == Site::Kind::statement) program->lines_.insert(static_cast<int>(site.line));
  }
  return program;
}

ProbedProgram::ProbedProgram(Remade program, std::vector<int> lines_of_marks)
    : image_(std::move(program.image)),
      keepers_(with_room_for_sites(std::move(program.launch))),
      lines_of_marks_(std::move(lines_of_marks)),
      lines_(lines_of_marks_.begin(), lines_of_marks_.end()) {}

bool ProbedProgram::is_steady_on(const Words& inputs, const Cancellation& cancellation) const {
  const auto amounts = [&] {
    std::vector<std::uint64_t> all;
    for (const std::string& input : inputs) {
      for (const Site& site : run(input, cancellation).sites)
        all.insert(all.end(),
                   {site.counts[0], site.counts[1], site.counts[2], site.greatest, site.index});
    }
    release();
    return all;
  };
  const std::vector<std::uint64_t> first = amounts();
  return amounts() == first;
}

// A report is the sites, then three numbers, and then a closing word.
ProbedRun ProbedProgram::run(const std::string& input, const Cancellation& cancellation) const {
  const std::optional<Outcome> outcome =
      keepers_.run({input, longest_run_}, Keeper::Start::warm, cancellation);
  std::array<std::uint64_t, 3> totals{};
  const std::size_t end = outcome ? outcome->errors.rfind(kEndOfSites) : std::string::npos;
  if (!outcome || end == std::string::npos || end < sizeof totals) return {};
  const std::size_t end_of_sites = end - sizeof totals;
  std::memcpy(totals.data(), &outcome->errors[end_of_sites], sizeof totals);
  const auto [count, steps, is_cut] = totals;
  if (count == 0 || count > end_of_sites / sizeof(Site)) return {};

  ProbedRun run{std::vector<Site>(count), steps, is_cut != 0};
  std::memcpy(run.sites.data(), &outcome->errors[end_of_sites - count * sizeof(Site)],
              count * sizeof(Site));
  for (Site& site : run.sites) {
    if (site.line < lines_of_marks_.size()) site.line = lines_of_marks_[site.line];
  }
  return run;
}

}  // namespace sharkfuzz

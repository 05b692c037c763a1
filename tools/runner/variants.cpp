#include "tools/runner/variants.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tools/edits/schema.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

// A Java method may have 64 KiB of code.
constexpr std::size_t kMostSwitchedInJava = 1200;
constexpr std::size_t kMostSwitched = 3000;
constexpr std::size_t kMostCopies = 24;
constexpr std::size_t kLongestScriptEdit = 1500;
constexpr int kMostBuildRounds = 6;

using Edits = std::vector<SourceEdit>;
using SchemaMaker = std::function<Schema(const Edits&)>;

Variants script_variants(const Blueprint& blueprint, Edits edits) {
  Variants variants{{blueprint.launch}};
  Launch& launch = variants.program.launch;
  if (blueprint.language->syntax == Syntax::python) {
    launch.files.push_back(probe_file("edit_server.py"));
    launch.warm_command.end()[-2] = launch.files.back().name;
  } else {
    launch.warm_command.emplace_back("--edits");
  }
  for (SourceEdit& edit : edits) {
    if (edit.text.size() > kLongestScriptEdit) continue;
    std::string hex = "x";
    for (const unsigned char byte : edit.text) hex += fmt::format("{:02x}", byte);
    variants.arguments.push_back({std::to_string(edit.begin), std::to_string(edit.end), hex});
    variants.edits.push_back(std::move(edit));
  }
  return variants;
}

// Returns the edits that the compiler's errors point at, as indices into the schema's input list.
std::set<std::size_t> blamed_edits(const Schema& schema, std::string_view complaints,
                                   const std::string& file) {
  std::set<std::size_t> blamed;
  for (const std::string_view complaint : lines_of(complaints)) {
    const std::optional<int> line = line_named_in(complaint, file);
    if (!line || *line > std::ssize(schema.owners) ||
        !(contains(complaint, "error") || contains(complaint, "required from here") ||
          contains(complaint, "in expansion of macro")))
      continue;
    for (const int number : schema.owners[*line - 1]) blamed.insert(schema.edits[number]);
  }
  return blamed;
}

Alteration quick_build(const Blueprint& blueprint, std::string text, Optimising optimising) {
  if (blueprint.language->syntax == Syntax::java)
    return {std::move(text), {"-Xmaxerrs", "100000", "-nowarn"}, {"Choice.java"}};
  return {
      std::move(text),
      {optimising == Optimising::yes ? "-O1" : "-O0", "-w", "-fno-diagnostics-show-caret", "-pipe"},
      {"choice.c"}};
}

// Builds again without the edits that the compiler refused, until it refuses none.
Variants built_variants(const Blueprint& blueprint, Edits edits, const SchemaMaker& make,
                        const std::optional<std::string>& entry, Optimising optimising,
                        Listener& listener) {
  std::size_t dropped = 0;
  for (int round = 0; round < kMostBuildRounds && !edits.empty(); ++round) {
    const Schema schema = make(edits);
    Alteration alteration = quick_build(blueprint, schema.text, optimising);
    alteration.entry = entry;
    std::variant<Remade, Complaints> result = remake(blueprint, alteration, listener);
    if (auto* program = std::get_if<Remade>(&result)) {
      Variants variants{.program = std::move(*program), .dropped = dropped};
      std::vector<std::pair<std::size_t, std::size_t>> in_order;
      for (const std::size_t place : schema.edits) in_order.emplace_back(place, in_order.size());
      std::ranges::sort(in_order);
      for (const auto& [place, number] : in_order) {
        variants.edits.push_back(edits[place]);
        variants.arguments.push_back({std::to_string(number)});
      }
      return variants;
    }
    const std::set<std::size_t> blamed =
        blamed_edits(schema, std::get<Complaints>(result).text, blueprint.source.file_name);
    // If the errors point at no edit, keep the first half, which holds the likelier edits.
    if (blamed.empty()) {
      dropped += edits.size() - edits.size() / 2;
      edits.resize(edits.size() / 2);
    }
    std::size_t place = 0;
    std::erase_if(edits, [&](const SourceEdit& /*edit*/) { return blamed.contains(place++); });
  }
  return {.dropped = dropped + edits.size()};
}

Variants lone_variant(const Blueprint& blueprint, const SourceEdit& edit, Optimising optimising,
                      Listener& listener) {
  std::variant<Remade, Complaints> result = remake(
      blueprint, quick_build(blueprint, edit.applied_to(blueprint.text), optimising), listener);
  auto* program = std::get_if<Remade>(&result);
  return program != nullptr ? Variants{std::move(*program), {edit}, {{"0"}}} : Variants{};
}

bool is_worth_a_copy(const SourceEdit& edit) {
  using enum SourceEdit::Kind;
  return edit.kind == wider_type || edit.kind == narrowing || edit.kind == constant ||
         edit.kind == off_by_one || edit.kind == swap || edit.kind == deleted_line;
}

Launch always_confined(Launch launch) {
  launch.confinement = Confinement::required;
  return launch;
}

}  // namespace

std::vector<VariantsBuild> plan_variants(const Blueprint& blueprint, Edits edits,
                                         Optimising optimising, std::size_t first_batch) {
  const Syntax syntax = blueprint.language->syntax.value();
  if (syntax == Syntax::python || syntax == Syntax::javascript) {
    if (blueprint.launch.warm_command.empty() || edits.empty()) return {};
    return {{std::move(edits), [&blueprint](const Edits& share, Listener& /*listener*/) {
               return script_variants(blueprint, share);
             }}};
  }
  const auto code = std::make_shared<const SourceOutline>(blueprint.text, syntax);
  const std::vector<std::size_t> places = switching_schema(*code, edits).edits;
  const std::set<std::size_t> switchable(places.begin(), places.end());
  std::vector<Edits> switched;
  Edits copied;
  for (std::size_t place = 0; place < edits.size(); ++place) {
    if (!switchable.contains(place)) {
      if (copied.size() < kMostCopies && is_worth_a_copy(edits[place]))
        copied.push_back(edits[place]);
      continue;
    }
    if (switched.empty() || (switched.size() == 1 && switched[0].size() == first_batch) ||
        switched.back().size() == (syntax == Syntax::java ? kMostSwitchedInJava : kMostSwitched))
      switched.emplace_back();
    switched.back().push_back(std::move(edits[place]));
  }

  std::vector<VariantsBuild> builds;
  builds.reserve(switched.size() + copied.size());
  const auto build_switched = [&blueprint, code, optimising](const Edits& share,
                                                             Listener& listener) {
    const auto make = [&](const Edits& left) { return switching_schema(*code, left); };
    return built_variants(blueprint, share, make, std::nullopt, optimising, listener);
  };
  const auto build_alone = [&blueprint, optimising](const Edits& share, Listener& listener) {
    return lone_variant(blueprint, share[0], optimising, listener);
  };
  const auto build_copies = [&blueprint, code, optimising](const Edits& share, Listener& listener) {
    const auto make = [&](const Edits& left) {
      return copying_schema(*code, left, blueprint.source.entry);
    };
    return built_variants(blueprint, share, make, std::string(kCopiesEntry), optimising, listener);
  };
  for (Edits& share : switched) builds.push_back({std::move(share), build_switched});
  // C has no namespaces for several copies, and a function's driver calls only one.
  if (syntax == Syntax::c || blueprint.launch.translator) {
    for (const SourceEdit& edit : copied) builds.push_back({{edit}, build_alone});
  } else if (!copied.empty()) {
    builds.insert(builds.begin() + (builds.empty() ? 0 : 1),
                  VariantsBuild{std::move(copied), build_copies});
  }
  return builds;
}

bool is_right(const Problem& problem, const Case& input, std::string_view expected,
              const Outcome& outcome) {
  if (outcome.abandoned || outcome.verdict != Verdict::passed) return false;
  try {
    return outcome.output == expected || problem.checker.accepts(input, expected, outcome.output);
  } catch (const ProblemFault&) {
    // A checker may crash on a variant's odd output, which then counts as wrong.
    return false;
  }
}

Seconds variant_limit(const Target& original, Seconds own_time) {
  // A native variant may be built without optimisation, so it gets more slack.
  const int slowdown = original.start_up < durations::kQuickStartUp ? 8 : 3;
  return durations::kLeastVariantRun + original.start_up / 2 + slowdown * own_time;
}

VariantRunner::VariantRunner(const Variants& variants)
    : variants_(variants), keeper_(always_confined(variants.program.launch)) {}

Outcome VariantRunner::run(std::size_t edit, const std::string& input, Seconds limit,
                           const Cancellation& cancellation) const {
  const bool is_warm = !variants_.program.launch.warm_command.empty();
  // A variant stops itself at `limit` if it can. The keeper's later limit would kill the server.
  Job job{input,
          2 * limit + (is_warm ? durations::kWarmVariantMargin : durations::kColdVariantMargin),
          {},
          variants_.arguments[edit]};
  job.arguments.push_back(std::to_string(static_cast<long>(limit.count() * 1e6)));
  return keeper_.run(job, is_warm ? Keeper::Start::warm : Keeper::Start::cold, cancellation)
      .value_or(Outcome{.verdict = Verdict::runtime_error});
}

}  // namespace sharkfuzz

#include "tools/engine/witness.h"

#include "core/sha256.h"
#include "tools/edits/widening.h"
#include "tools/process/confinement.h"
#include "tools/process/keeper.h"
#include "tools/runner/process_target.h"
#include "tools/support/durations.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/program.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

// Wider integers need more memory than the problem allows, and checked ones need more time.
constexpr int kWitnessMegabytes = 2048;
constexpr int kWitnessSlowdown = 4;

// Rewriting the source takes as long as a build, so the result is kept in the build cache.
std::optional<std::string> unwrapped_java(const Path& file, const std::string& source,
                                          Listener& listener) {
  const TargetSpec rewriter{.kind = TargetSpec::Kind::file,
                            .name = file,
                            .language = "java",
                            .translation = probe_file("Unwrapper.java").bytes};
  const BuildCache cache = BuildCache::of_user();
  const std::string key = sha256(*rewriter.translation + source);
  std::optional<Products> kept = cache.load(key);
  if (!kept) {
    const Program program =
        prepare_program(rewriter, {durations::kBuild, kWitnessMegabytes}, listener);
    const Outcome outcome =
        Keeper(program.launch)
            .run({source, durations::kBuild}, Keeper::Start::cold, listener.cancellation)
            .value();
    if (outcome.abandoned || outcome.verdict != Verdict::passed) return std::nullopt;
    kept = {.files = {{"source", outcome.output}}};
    cache.store(key, *kept);
  }
  return kept->files.at(0).bytes + "\n" + probe_file("Unwrapped.java").bytes;
}

// Returns several copies, the best first, since some may not compile.
std::vector<std::string> unwrapped_sources(const TargetSpec& spec, Listener& listener) {
  const Language* language =
      spec.language ? &language_named(*spec.language) : language_of(spec.name);
  if (language == nullptr || !language->syntax) return {};
  const Syntax syntax = *language->syntax;
  if (syntax != Syntax::c && syntax != Syntax::cpp && syntax != Syntax::java) return {};
  std::string source = decoded_source(read_file(spec.name));
  source = with_replacements(std::move(source), spec.replacements);
  if (source.size() > kLongestOutlinedSource) return {};
  if (syntax == Syntax::java) {
    const std::optional<std::string> copy = unwrapped_java(spec.name, source, listener);
    return copy ? std::vector{*copy} : std::vector<std::string>{};
  }
  std::vector<std::string> copies = copies_with_wider_integers(SourceOutline(source, syntax));
  for (std::string& copy : copies) copy.insert(0, probe_file("wider.c").bytes);
  return copies;
}

}  // namespace

Witness::Witness(const Problem& problem, Path file, Form form, Cancellation cancellation)
    : problem_(problem), file_(std::move(file)), form_(form) {
  quiet_.cancellation = std::move(cancellation);
}

std::unique_ptr<Target> Witness::build() {
  TargetSpec spec = spec_of_own_file(problem_.info.files, file_);
  spec.time_limit = std::max<Seconds>(durations::kLeastOracleLimit,
                                      kWitnessSlowdown * problem_.info.statement.time_limit);
  spec.memory_megabytes = kWitnessMegabytes;
  try {
    if (form_ == Form::as_written) return make_process_target(problem_, spec, Role::solver, quiet_);
    if (confinement_obstacle()) return nullptr;
    spec.confinement = Confinement::required;
    for (const std::string& source : unwrapped_sources(spec, quiet_)) {
      spec.translation = source;
      try {
        return make_process_target(problem_, spec, Role::solver, quiet_);
      } catch (const CompileError&) {
        continue;
      }
    }
    return nullptr;
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

std::optional<Outcome> Witness::run(const Case& input) {
  std::call_once(built_, [&] { target_ = build(); });
  if (!target_) return std::nullopt;
  Outcome outcome = target_->open()->run(input, {.cold = true});
  if (outcome.abandoned || outcome.verdict != Verdict::passed) return std::nullopt;
  return outcome;
}

}  // namespace sharkfuzz

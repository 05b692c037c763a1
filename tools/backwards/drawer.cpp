#include "tools/backwards/drawer.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/sha256.h"
#include "tools/source/tokens.h"
#include "tools/support/durations.h"
#include "tools/toolchain/build.h"
#include "tools/toolchain/environment.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz::backwards {
namespace {

constexpr std::size_t kLongestLiteral = 12;

Build build_library(const Path& source, const Replacements& replacements, Listener& listener) {
  TargetSpec spec{.kind = TargetSpec::Kind::file, .name = source, .replacements = replacements};
  add_backwards_headers(spec);
  try {
    return build_source(language_named("cpp"), spec, listener);
  } catch (const CompileError&) {
    // Splitting conditions into their two sides does not compile for every validator.
    spec.flags.emplace_back("-DSHARKFUZZ_WHOLE_CONDITIONS");
    return build_source(language_named("cpp"), spec, listener);
  }
}

// The source's short string and character literals, except messages, names of reads and includes.
Words literals_in(std::string_view source) {
  std::set<std::string> literals;
  const std::vector<Token> tokens = tokens_of(source, Syntax::cpp);
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::literal) continue;
    const std::string_view text = tokens[at].inner();
    const bool is_a_name = tokens[at - 1].text == "," && tokens[at + 1].text == ")";
    const bool is_character = tokens[at].text.starts_with('\'');
    if (!text.empty() && text.size() <= kLongestLiteral &&
        (is_character ? text.size() == 1
                      : !is_a_name && text.find_first_of("%[\\ ") == std::string::npos) &&
        tokens[at - 1].text != "include")
      literals.emplace(text);
  }
  return {literals.begin(), literals.end()};
}

}  // namespace

Drawer::Drawer(const Path& source, const Words& arguments, const Replacements& replacements,
               Listener& listener)
    : launch_{.command = {kServerName},
              .image = fmt::format("/proc/{}/exe", getpid()),
              .environment = judges_environment(),
              .memory_kilobytes = 4L << 20,
              .stack_kilobytes = 512L << 10,
              .output_bytes = sizeof(RunRecord)},
      listener_(listener) {
  Build build = build_library(source, replacements, listener);
  fingerprint_ = build.fingerprint;
  model_.literals = literals_in(build.source.text);
  launch_.command.insert(launch_.command.end(), arguments.begin(), arguments.end());
  launch_.warm_command = launch_.command;
  launch_.files = std::move(build.files);
  launch_.files.push_back({kModelFile, Message().put(model_).bytes()});
  servers_.emplace(launch_);
}

bool Drawer::study(const Words& samples) {
  // A seed's cases depend on the model, so it is cached for as long as this binary is unchanged.
  const std::string key = sha256(
      Message().put(fingerprint_, launch_.command, samples, stamp_of("/proc/self/exe")).bytes());
  const BuildCache cache = BuildCache::of_user();
  if (const std::optional<Products> kept = cache.load(key)) {
    Message(kept->files.at(0).bytes).take(model_);
  } else {
    model_ = ask({.texts = samples}).model;
    listener_.cancellation.throw_if_requested();
    if (!model_.examples.empty())
      cache.store(key, {.files = {{kModelFile, Message().put(model_).bytes()}}});
  }
  launch_.files.back().bytes = Message().put(model_).bytes();
  servers_.emplace(launch_);
  return !model_.examples.empty();
}

ServerReply Drawer::ask(const ServerRequest& request) const {
  std::optional<Outcome> outcome =
      servers_.value().run({Message().put(request).bytes(), kForkSlowdown * durations::kServerJob},
                           Keeper::Start::warm, listener_.cancellation);
  ServerReply reply;
  if (outcome && outcome->warm && outcome->verdict == Verdict::passed)
    Message(std::move(outcome->output)).take(reply);
  return reply;
}

}  // namespace sharkfuzz::backwards

#include "tools/pack/kattis.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/sha256.h"
#include "core/suggestion.h"
#include "core/terminal_text.h"
#include "tools/data/zip_reader.h"
#include "tools/export/export.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/own_program.h"
#include "tools/pack/kattis_programs.h"
#include "tools/pack/statement_text.h"
#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

bool needs_owner(const Packaging& packaging) {
  return packaging.license != "unknown" && packaging.license != "public domain";
}

// The UUID is a hash of the title and the shape, so that a judge recognises a new pack of the same
// problem. Version 8 is RFC 9562's custom kind.
std::string uuid_of(const ProblemInfo& info) {
  const std::string hex =
      sha256(fmt::format("{}\n{}", info.statement.title.in(Locale::en),
                         info.shape ? info.shape->source : std::string(info.statement.name)));
  return fmt::format("{}-{}-8{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

std::string package_name_for(const Problem& problem) {
  std::string name = lowered(plain_name(problem.name(), "package"));
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  return name;
}

// Kattis runs tests and groups in the order of their names as text.
std::string padded_number(std::size_t place, std::size_t count) {
  return fmt::format("{:0{}}", place + 1, std::to_string(count).size());
}

class KattisWriter {
 public:
  KattisWriter(const Problem& problem, const Suite& suite, const Packaging& packaging,
               Bundle& bundle)
      : problem_(problem), suite_(suite), packaging_(packaging), bundle_(bundle) {}

  std::vector<TestFiles> run() {
    bundle_["problem.yaml"] = identity() + (is_legacy_ ? legacy_judging() : judging()) + limits();
    if (is_legacy_) {
      bundle_[".timelimit"] = fmt::format("{}\n", seconds_);
      bundle_["domjudge-problem.ini"] = fmt::format("timelimit='{}'\n", seconds_);
    }
    add_statement();
    add_kattis_programs(problem_, suite_, packaging_.format, bundle_);
    // The shape is included so that sharkfuzz can generate inputs for the package too.
    if (problem_.info.shape) bundle_["generators/input.shape"] = problem_.info.shape->source;
    for (std::size_t s = 0; s < suite_.samples.size(); ++s) {
      const std::string stem = fmt::format("data/sample/{}", s + 1);
      add_test(suite_.samples[s], stem);
      if (problem_.interactor) add_interaction(suite_.samples[s], stem);
    }
    if (subtasks_.empty()) add_group("data/secret", std::nullopt);
    for (std::size_t s = 0; s < subtasks_.size(); ++s) add_group(folder_of(s), s);
    is_legacy_ ? add_legacy_grading() : add_grading();
    return files_;
  }

 private:
  std::string identity() const {
    std::string text = fmt::format("{}name: {}\nuuid: {}\nlicense: {}\n",
                                   is_legacy_ ? "" : "problem_format_version: 2025-09\n",
                                   yaml_string(title_), uuid_of(problem_.info), packaging_.license);
    if (const std::optional<std::string>& author = packaging_.author) {
      text += fmt::format("{}: {}\n", is_legacy_ ? "author" : "credits", yaml_string(*author));
      if (needs_owner(packaging_)) text += fmt::format("rights_owner: {}\n", yaml_string(*author));
    }
    return text;
  }

  std::string judging() const {
    if (is_legacy_ || !problem_.interactor) return subtasks_.empty() ? "" : "type: scoring\n";
    return subtasks_.empty() ? "type: interactive\n" : "type: [scoring, interactive]\n";
  }

  std::string legacy_judging() const {
    std::string text = judging();
    if (!subtasks_.empty()) text += "grading:\n  show_test_data_groups: true\n";
    if (problem_.interactor)
      text += "validation: custom interactive\n";
    else if (kattis_checker(problem_))
      text += "validation: custom\n";
    return flags_.empty() ? text
                          : text + "validator_flags: " + yaml_string(joined(flags_, " ")) + "\n";
  }

  std::string limits() const {
    constexpr std::size_t kUsualOutputMebibytes = 8;
    std::string text =
        fmt::format("limits:\n  memory: {}\n", problem_.info.statement.memory_megabytes);
    std::size_t mebibytes = 0;
    for (const Test& test : suite_.tests)
      mebibytes = std::max(mebibytes, (test.answer.size() >> 19U) + 1);
    if (mebibytes > kUsualOutputMebibytes) text += fmt::format("  output: {}\n", mebibytes);
    if (!is_legacy_) {
      text += fmt::format("  time_limit: {}\n", seconds_);
      if (seconds_ != std::floor(seconds_))
        text += fmt::format("  time_resolution: {}\n", seconds_);
    } else if (std::ranges::count(suite_.cards, Scorecard::Kind::slow, &Scorecard::kind) > 0) {
      // The default margins are wider than those that the slow programs were tested against.
      text += fmt::format("  time_multiplier: {}\n  time_safety_margin: {}\n", kAcceptedMargin,
                          kSlowMargin);
    }
    return text;
  }

  void add_statement() {
    const std::string markdown = statement_markdown(problem_.info);
    if (!is_legacy_) {
      bundle_["statement/problem.en.md"] = markdown;
      return;
    }
    bundle_["problem_statement/problem.en.tex"] =
        fmt::format("\\problemname{{{}}}\n%% plainproblemname: {}\n\n{}", tex_of(title_),
                    replaced(printable(title_), "\n", " "), markdown_to_tex(markdown));
    // DOMjudge shows problem.txt as the statement.
    bundle_["problem.txt"] =
        joined(wrapped(fmt::format("{}\n\n{}", title_, trimmed(markdown)), 80), "\n") + "\n";
  }

  std::string folder_of(std::size_t subtask) const {
    return fmt::format("data/secret/{}-{}", padded_number(subtask, subtasks_.size()),
                       plain_name(subtasks_[subtask].name, "subtask"));
  }

  TestFiles add_test(const Test& test, const std::string& stem) {
    bundle_[stem + ".in"] = test.candidate.text;
    bundle_[stem + ".ans"] = test.answer;
    const std::string why = joined(texts_of(test.reasons, Locale::en), "; ");
    if (!why.empty() && is_legacy_) bundle_[stem + ".desc"] = why + "\n";
    if (!why.empty() && !is_legacy_)
      bundle_[stem + ".yaml"] = "description: " + yaml_string(why) + "\n";
    return {stem + ".in", stem + ".ans"};
  }

  // A statement shows a sample of an interactive problem as the dialogue of an accepted solution.
  void add_interaction(const Test& sample, const std::string& stem) {
    const std::vector<Scorecard> cards = packed_solutions(problem_, suite_);
    const auto accepted = std::ranges::find(cards, Scorecard::Kind::accepted, &Scorecard::kind);
    if (accepted == cards.end()) return;
    Listener quiet;
    const Outcome outcome = OwnProgram(problem_, accepted->spec.name, Role::solver, quiet)
                                .run(problem_.inputs->restored(sample.candidate.text.str()), {});
    const Words lines = Transcript::of_run(outcome.output).lines;
    const auto is_cut = [](const std::string& line) { return line.ends_with("..."); };
    if (!lines.empty() && std::ranges::none_of(lines, is_cut))
      bundle_[stem + ".interaction"] = joined(lines, "\n") + "\n";
  }

  // A test that is already in an earlier group becomes a link, since no input should appear twice.
  // But DOMjudge reads a link in an archive as a file that holds a path, so there it is a copy.
  void add_group(const std::string& folder, std::optional<std::size_t> subtask) {
    for (std::size_t t = 0; t < suite_.tests.size(); ++t) {
      if (subtask && !suite_.tests[t].candidate.is_in(*subtask)) continue;
      const std::string stem = folder + "/" + padded_number(t, suite_.tests.size());
      if (files_[t].input.empty()) {
        files_[t] = add_test(suite_.tests[t], stem);
        continue;
      }
      if (is_zip(packaging_.destination)) {
        add_test(suite_.tests[t], stem);
        continue;
      }
      bundle_.links[stem + ".in"] = files_[t].input;
      bundle_.links[stem + ".ans"] = files_[t].answer;
    }
  }

  double total_points() const {
    double total = 0;
    for (const Subtask& subtask : subtasks_) total += subtask.points;
    return total;
  }

  void add_legacy_grading() {
    if (subtasks_.empty()) return;
    const std::string whole = fmt::format("on_reject: continue\nrange: 0 {}\n", total_points());
    bundle_["data/testdata.yaml"] = whole + "grader_flags: ignore_sample\n";
    bundle_["data/sample/testdata.yaml"] =
        "range: 0 0\naccept_score: 0\ngrader_flags: first_error\n";
    bundle_["data/secret/testdata.yaml"] =
        whole + "grader_flags: first_error accept_if_any_accepted\n";
    for (std::size_t s = 0; s < subtasks_.size(); ++s) {
      bundle_[folder_of(s) + "/testdata.yaml"] = fmt::format(
          "on_reject: break\nrange: 0 {0}\naccept_score: {0}\ngrader_flags: min\n{1}",
          subtasks_[s].points,
          subtasks_[s].conditions.empty() ? ""
                                          : fmt::format("input_validator_flags: \"{}\"\n", s + 1));
    }
  }

  void add_grading() {
    const std::string flags =
        flags_.empty() ? "" : "output_validator_args: " + yaml_list(flags_) + "\n";
    const auto add = [&](const std::string& folder, const std::string& settings) {
      if (!(settings + flags).empty()) bundle_[folder + "/test_group.yaml"] = settings + flags;
    };
    if (!suite_.samples.empty()) add("data/sample", "");
    add("data/secret", subtasks_.empty() ? "" : fmt::format("max_score: {}\n", total_points()));
    for (std::size_t s = 0; s < subtasks_.size(); ++s) {
      add(folder_of(s),
          fmt::format("max_score: {}\nscore_aggregation: pass-fail\n{}", subtasks_[s].points,
                      subtasks_[s].conditions.empty()
                          ? ""
                          : fmt::format("input_validator_args: [\"{}\"]\n", s + 1)));
    }
  }

  const Problem& problem_;
  const Suite& suite_;
  const Packaging& packaging_;
  Bundle& bundle_;
  const bool is_legacy_ = packaging_.format == Format::kattis;
  const std::string title_{problem_.info.statement.title.in(Locale::en)};
  const double seconds_ = packaging_.limit_for(problem_).count();
  const std::vector<Subtask> subtasks_ = problem_.info.files.subtasks;
  const Words flags_ = kattis_judging_flags(problem_);
  std::vector<TestFiles> files_{suite_.tests.size()};
};

}  // namespace

void check_kattis(const Problem& problem, const Packaging& packaging) {
  Path place = std::filesystem::absolute(packaging.destination).lexically_normal();
  if (!place.has_filename()) place = place.parent_path();
  const std::string name = is_zip(place) ? place.stem() : place.filename();
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    throw UserError(
        fmt::format("a Kattis package's name must match [a-z0-9]+, and '{}' does not: try --out {}",
                    name, package_name_for(problem)));
  }
  const Words licenses = {"unknown",  "public domain", "cc0",       "cc by",
                          "cc by-sa", "educational",   "permission"};
  if (std::ranges::count(licenses, packaging.license) == 0) {
    throw UserError(fmt::format("Kattis knows no licence '{}'{}; there are {}", packaging.license,
                                suggestion(packaging.license, licenses), joined(licenses, ", ")));
  }
  if (needs_owner(packaging) && !packaging.author)
    throw UserError("the licence '" + packaging.license +
                    "' needs a rights owner: give --author NAME");
  for (const std::optional<PackedProgram>& helper :
       {kattis_checker(problem), kattis_interactor(problem)}) {
    if (helper) require_usual_language(*helper, packaging.format_name());
  }
  const ProblemFiles& files = problem.info.files;
  if (files.interactor && !files.reference && files.accepted.empty())
    throw UserError("a Kattis package needs an accepted solution: put one in accepted/");
  const std::vector<PackedProgram> validators = kattis_validators(problem);
  if (!problem.info.shape && validators.empty())
    throw UserError("a Kattis package needs a validator: add an input.shape, or use --format flat");
  for (const PackedProgram& validator : validators) {
    if (!validator.follows_kattis) require_usual_language(validator, packaging.format_name());
  }
  if (problem.info.has_fast) export_solver(problem, kFast);
}

std::vector<TestFiles> add_kattis_files(const Problem& problem, const Suite& suite,
                                        const Packaging& packaging, Bundle& bundle) {
  return KattisWriter(problem, suite, packaging, bundle).run();
}

}  // namespace sharkfuzz

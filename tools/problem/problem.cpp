#include "tools/problem/problem.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/suggestion.h"
#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

int place_in(const Words& names, std::string_view wanted, std::string_view kind,
             std::string_view advice) {
  const auto found = std::ranges::find(names, wanted);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw UserError(
      fmt::format("unknown {} '{}'{}; {}", kind, wanted, suggestion(wanted, names), advice));
}

}  // namespace

Words Problem::command(const std::string& name, const Words& operands) const {
  Words words = {name, address()};
  words.insert(words.end(), operands.begin(), operands.end());
  words.insert(words.end(), info.files.flags.begin(), info.files.flags.end());
  if (info.exam_form != ExamForm::counted)
    words.insert(words.end(),
                 {"--exam-form", std::string(kExamFormNames[static_cast<int>(info.exam_form)])});
  return words;
}

int Problem::profile_named(std::string_view wanted) const {
  Words names;
  for (const ProfileInfo& profile : info.profiles) names.emplace_back(profile.name);
  return place_in(names, wanted, "profile", "there are " + joined(names, ", "));
}

Solver Problem::solver_named(std::string_view wanted) const {
  if (wanted == "fast") return kFast;
  if (wanted == "reference") return kReference;
  Words names;
  for (const MistakeInfo& mistake : info.mistakes) names.emplace_back(mistake.name);
  names.insert(names.end(), {"fast", "reference"});
  for (const Solver solver : wrong_solvers()) {
    if (exact_name_of(solver) == wanted) return solver;
  }
  return {Solver::Kind::mistake,
          place_in(names, wanted, "solver",
                   "use fast, reference, or a mistake from 'sharkfuzz show " + address() + "'")};
}

std::string Problem::exact_name_of(Solver solver) const {
  return solver.variant == 0 ? name_of(solver)
                             : fmt::format("{}:{}", name_of(solver), solver.variant);
}

std::string Problem::name_of(Solver solver) const {
  if (solver.kind == Solver::Kind::mistake) return std::string(info.mistakes[solver.mistake].name);
  return solver == kFast ? "fast" : "reference";
}

std::optional<Path> Problem::file_of(Solver solver) const {
  const std::vector<OwnFile>& mistakes = info.files.mistakes;
  if (solver.kind == Solver::Kind::mistake)
    return mistakes.empty() ? std::nullopt : std::optional(mistakes[solver.mistake].path);
  return solver == kFast ? info.files.fast : info.files.reference;
}

std::string Problem::describe(Solver solver) const {
  if (const std::optional<Path> file = file_of(solver)) return info.files.name_of(*file);
  return solver == kReference ? "the reference" : fmt::format("the {} solver", name_of(solver));
}

std::vector<int> Problem::profiles_of(Cost cost) const {
  std::vector<int> profiles;
  for (int profile = 0; profile < std::ssize(info.profiles); ++profile) {
    if (info.profiles[profile].cost == cost) profiles.push_back(profile);
  }
  return profiles;
}

std::vector<Solver> Problem::wrong_solvers() const {
  std::vector<Solver> wrong;
  for (int mistake = 0; mistake < std::ssize(info.mistakes); ++mistake) {
    if (info.mistakes[mistake].is_slow()) continue;
    for (int variant = 0; variant < info.mistakes[mistake].variants; ++variant) {
      wrong.push_back({Solver::Kind::mistake, mistake, variant});
    }
  }
  return wrong;
}

Index index_of(const Catalog& catalog) {
  Index index;
  for (const auto& problem : catalog)
    index.push_back({problem->info.statement, [problem] { return problem; }});
  return index;
}

Catalog bind_all(const Index& index) {
  Catalog catalog;
  for (const Listing& listing : index) catalog.push_back(listing.bind());
  return catalog;
}

const Problem& problem_named(const Catalog& catalog, std::string_view name) {
  return *listing_named(index_of(catalog), name).bind();
}

const Listing* find_listing(const Index& index, std::string_view name) {
  const std::string wanted = composed(name);
  for (const Listing& listing : index) {
    if (listing.statement.is_called(wanted)) return &listing;
  }
  return nullptr;
}

const Listing& listing_named(const Index& index, std::string_view name) {
  if (const Listing* listing = find_listing(index, name)) return *listing;
  Words names;
  for (const Listing& listing : index) names.emplace_back(listing.statement.name);
  const std::string own =
      "A problem of your own is a folder, such as ./my-problem: see 'sharkfuzz init --help'";
  return index[place_in(names, name, "problem", "there are " + joined(names, ", ") + ". " + own)];
}

}  // namespace sharkfuzz

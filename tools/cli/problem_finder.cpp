#include "tools/cli/problem_finder.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "tools/data/zip_reader.h"
#include "tools/folder/folder_problem.h"

namespace sharkfuzz {
namespace {

// The problem may lie some folders down, with a README or the like beside it.
Path problem_within(const Path& folder) {
  Path only = folder;
  for (std::vector<Path> level = {folder}; !level.empty();) {
    if (level.size() == 1 && level[0].parent_path() == folder) only = level[0];
    std::vector<Path> problems;
    std::ranges::copy_if(level, std::back_inserter(problems), holds_a_problem);
    std::ranges::sort(problems);
    if (problems.size() == 1) return problems[0];
    if (problems.size() > 1)
      throw UserError(fmt::format("{} and {} are both problems: unpack the archive, and name one",
                                  problems[0].string(), problems[1].string()));
    for (const Path& parent : std::exchange(level, {})) {
      for (const auto& entry : std::filesystem::directory_iterator(parent)) {
        if (entry.is_directory()) level.push_back(entry.path());
      }
    }
  }
  // No problem was found. Reading this folder will give an error that says what it lacks.
  return only;
}

Description describe_archive(const Path& archive, const Path& folder,
                             const FolderRequest& request) {
  if (!std::filesystem::is_regular_file(archive))
    throw UserError("there is no archive " + archive.string());
  const Path inside = folder / archive.filename();
  std::filesystem::create_directory(inside);
  try {
    std::vector<UnusedFile> unused;
    unpack_zip(archive, inside, unused);
    Description description = describe_folder(problem_within(inside), request);
    description.name = archive.stem();
    description.files.address = from_anywhere(archive);
    // The unpacked files will be gone, so a later command must name them from the archive's top.
    for (std::string& flag : description.files.flags)
      flag = replaced(flag, (canonical(description.files.root) / "").native(), "");
    return description;
  } catch (const UserError& error) {
    throw UserError(replaced(error.what(), inside.native(), archive.native()));
  }
}

}  // namespace

std::shared_ptr<const Problem> ProblemFinder::built_in(const std::string& name) const {
  const Listing& listing = listing_named(index_, name);
  if (!request_.parts.files().empty())
    throw UserError(
        name +
        " is a built-in problem, and its parts cannot be replaced. Such flags are for a folder");
  return listing.bind();
}

std::shared_ptr<const Problem> ProblemFinder::load(const std::string& name) {
  const bool is_archive = is_zip(name) && !std::filesystem::is_directory(name);
  // A built-in problem's name means that problem, even beside a folder of solutions with that name.
  const bool is_folder = is_folder_name(name) || (std::filesystem::is_directory(name) &&
                                                  find_listing(index_, name) == nullptr);
  if (!is_archive && !is_folder) return built_in(name);
  Description description =
      is_archive ? describe_archive(name, unpacked_.emplace(temporary_folder()).path(), request_)
                 : describe_folder(name, request_);
  if (description.built_in) return built_in(*description.built_in);
  return make_folder_problem(settled(std::move(description), settling_, console_), console_);
}

const Problem& ProblemFinder::find(const std::string& name) {
  if (found_) return *found_;
  console_.progress(phrase({"reading the problem", "문제를 읽는 중"}), -1);
  found_ = load(name);
  // The command may now wait for the user to type an input, which a live line would write over.
  console_.end_progress();
  return *found_;
}

const Problem& ProblemFinder::exam(const Problem& single, const std::function<ExamForm()>& choose) {
  if (!exam_form_) exam_form_ = choose();
  return exam_of(single, *exam_form_, exams_);
}

Catalog ProblemFinder::catalog() {
  if (built_in_.empty()) built_in_ = bind_all(index_);
  Catalog all = built_in_;
  // The named problem goes first, so that it wins over a built-in problem of the same name.
  if (found_) all.insert(all.begin(), found_);
  all.insert(all.end(), exams_.begin(), exams_.end());
  return all;
}

}  // namespace sharkfuzz

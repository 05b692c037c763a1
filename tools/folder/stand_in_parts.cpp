#include "tools/folder/stand_in_parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/error.h"
#include "core/shell_words.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/usual_names.h"
#include "tools/toolchain/program.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostChoices = 8;

int slowness_of(const OwnFile& program) {
  const Language* language = language_of(program.path);
  return language != nullptr ? language->allowance.time_factor : std::numeric_limits<int>::max();
}

class PartGuesser {
 public:
  PartGuesser(Description& description, std::vector<Path>& unclaimed)
      : description_(description), unclaimed_(unclaimed) {}

  void run() {
    const bool lacks_inputs =
        !description_.shape && files_.generators.empty() && !can_draw_inputs(files_);
    const bool wants_a_reference = !files_.reference && !files_.interactor;
    const std::vector<Path> generators =
        lacks_inputs ? named_like(StressPart::generator, programs(), targets_)
                     : std::vector<Path>{};
    if (generators.size() > 1) throw UserError(question(StressPart::generator, generators));
    if (generators.size() == 1)
      add_named(files_.generators, take(generators[0], StressPart::generator));
    if (wants_a_reference) guess_reference();
    // Beside a brute force with no inputs, some other program is most likely the generator.
    if (!lacks_inputs || !generators.empty() || !files_.reference) return;
    if (const std::vector<Path> others = nameless_programs(); !others.empty())
      throw UserError(question(StressPart::generator, others));
  }

 private:
  // The sources that have no part yet, and the executables that were not built from one of them.
  std::vector<Path> programs() const {
    std::vector<Path> found;
    for (const Path& file : unclaimed_) {
      if (is_regular_file(file) && !is_a_copy_of_a_target(file) &&
          (language_of(file) != nullptr || (is_executable(file) && file.filename() != "a.out" &&
                                            !has_source_among(file, files_in(files_.root)))))
        found.push_back(file);
    }
    return found;
  }

  std::vector<Path> nameless_programs() const {
    std::vector<Path> found = programs();
    std::erase_if(found, [](const Path& file) {
      return language_of(file) == nullptr || !named_like(StressPart::generator, {file}).empty() ||
             file_size(file) == 0 || runs_other_programs(file);
    });
    return found;
  }

  // An earlier version of the solution may share its mistake, and would then give a false pass.
  bool may_be_a_version_of_a_target(const Path& file) const {
    const auto first_word = [](const Path& path) {
      const std::string name = lowered(path.stem());
      return name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    };
    return targets_.size() != 1 || !is_regular_file(targets_[0]) ||
           first_word(file) == first_word(targets_[0]);
  }

  bool is_a_copy_of_a_target(const Path& file) const {
    return std::ranges::any_of(targets_, [&](const Path& target) {
      return is_regular_file(target) && file_size(target) == file_size(file) &&
             read_file(target) == read_file(file);
    });
  }

  void guess_reference() {
    std::vector<Path> choices = named_like(StressPart::reference, programs(), targets_);
    const bool are_named = !choices.empty();
    const auto is_tested = [&](const Path& file) { return description_.request.tests(file); };
    const bool has_another_oracle = !files_.accepted.empty() ||
                                    (files_.fast && !is_tested(*files_.fast)) ||
                                    !files_.checkers.empty();
    // A generator with no shape is the mark of a stress test, which compares two programs.
    if (choices.empty() && !has_another_oracle && !description_.shape && !files_.generators.empty())
      choices = nameless_programs();
    if (choices.size() == 1 && (are_named || !may_be_a_version_of_a_target(choices[0])))
      files_.reference = take(choices[0], StressPart::reference);
    else if (!choices.empty())
      description_.obstacle = question(StressPart::reference, choices);
  }

  Path take(const Path& file, StressPart part) {
    description_.notes.push_back(note_of_part(file.filename(), part));
    std::erase(unclaimed_, file);
    return file;
  }

  std::string question(StressPart part, const std::vector<Path>& choices) const {
    const bool is_reference = part == StressPart::reference;
    Words values;
    for (const Path& file : choices)
      values.push_back(is_reference ? file.string() : quote_command({file}));
    values.resize(std::min(values.size(), kMostChoices));
    return fmt::format(
        "the names of the files do not say which is {}. {}:{}",
        is_reference ? "the reference, whose answers are trusted"
                     : "the generator, which makes an input",
        values.size() > 1 ? "Run the command that is right" : "If it is this one, run",
        description_.request.commands_with(is_reference ? "--reference" : "--generator", values));
  }

  Description& description_;
  ProblemFiles& files_ = description_.files;
  std::vector<Path>& unclaimed_;
  const std::vector<Path>& targets_ = description_.request.targets;
};

}  // namespace

void guess_parts(Description& description, std::vector<Path>& unclaimed) {
  PartGuesser(description, unclaimed).run();
}

void let_accepted_be_reference(Description& description) {
  ProblemFiles& files = description.files;
  std::vector<OwnFile> others = files.accepted;
  std::erase_if(others, [&](const OwnFile& each) { return description.request.tests(each.path); });
  // The quickest is left to be the fast solver.
  if (!others.empty())
    files.reference = std::ranges::max_element(others, {}, slowness_of)->path;
  else if (std::optional<Path> fast = std::exchange(files.fast, std::nullopt);
           fast && !description.request.tests(*fast))
    files.reference = fast;
}

void let_accepted_be_fast(ProblemFiles& files) {
  std::vector<OwnFile> others = files.accepted;
  std::erase_if(others, [&](const OwnFile& each) { return each.path == files.reference; });
  if (files.fast || files.is_imported() || !files.reference || others.empty()) return;
  files.fast = std::ranges::min_element(others, {}, slowness_of)->path;
}

}  // namespace sharkfuzz

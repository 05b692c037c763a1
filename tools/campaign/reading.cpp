#include "tools/campaign/reading.h"

#include <algorithm>
#include <functional>

#include "core/error.h"
#include "core/shape/input_error.h"
#include "tools/campaign/layout.h"
#include "tools/problem/exam.h"
#include "tools/search/saved_cases.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestCause = 160;

bool is_absent(const Path& path) {
  std::error_code error;
  return std::filesystem::symlink_status(path, error).type() ==
         std::filesystem::file_type::not_found;
}

bool is_folder(const Path& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error);
}

// Reads files and folders, and keeps a list of those that it could not.
class DamageRecorder {
 public:
  explicit DamageRecorder(std::vector<Damage>& damage) : damage_(damage) {}

  bool add(Damage::Kind kind, const Path& file, const std::string& cause = "") const {
    damage_.push_back({kind, file, cause.substr(0, kLongestCause)});
    return false;
  }

  bool read(const Path& file, const std::function<void(const std::string&)>& parse) const {
    if (is_absent(file)) return add(Damage::Kind::missing, file);
    std::string text;
    try {
      // Opening a pipe would wait for ever.
      if (!std::filesystem::is_regular_file(file))
        return add(Damage::Kind::damaged, file, "it is not a plain file");
      // A failure's record holds an input and an answer, with their line ends escaped.
      text = read_file(file, 4 * kLargestFile);
    } catch (const std::runtime_error& error) {
      return add(Damage::Kind::unreadable, file, replaced(error.what(), file.native(), "it"));
    }
    try {
      parse(text);
      return true;
    } catch (const DamagedFile& error) {
      return add(Damage::Kind::damaged, file, error.what());
    } catch (const InputError& error) {
      return add(Damage::Kind::damaged, file, error.what());
    } catch (const UserError& error) {
      throw UserError(file.string() + ": " + error.what());
    }
  }

  // The entries of a folder, sorted. A missing folder counts as empty.
  std::vector<Path> list(const Path& folder, std::string_view ending = "") const {
    std::vector<Path> entries;
    if (is_absent(folder)) return entries;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
      if (entry.path().native().ends_with(ending) && !is_unfinished_write(entry.path()))
        entries.push_back(entry.path());
    }
    if (error) add(Damage::Kind::unreadable, folder, error.message());
    std::ranges::sort(entries);
    return entries;
  }

 private:
  std::vector<Damage>& damage_;
};

class ProgressReader {
 public:
  ProgressReader(const Path& folder, Shard shard, const Problem& problem)
      : problem_(problem),
        home_(folder / part_of(shard, problem)),
        failures_(home_ / kFailuresFolder),
        result_{.progress = {.problem = &problem, .shard = shard}} {}

  // A campaign may be running. It saves a group before it counts it, so the counts are read first.
  ProgressReading run() {
    read_progress();
    const std::vector<Path> files = recorder_.list(failures_);
    for (const Path& file : files) {
      if (file.extension() == ".json") read_group(file);
    }
    for (const Path& file : files) {
      if (file.extension() == ".in") read_orphaned_input(file);
    }
    for (const auto& [name, count] : result_.progress.unrecorded) {
      const Path record = failures_ / (name + ".json");
      if (std::ranges::count(result_.damage, record, &Damage::file) == 0)
        recorder_.add(Damage::Kind::missing, record);
    }
    for (const Path& file : recorder_.list(home_ / kCorpusFolder, ".in")) {
      recorder_.read(file, [&](const std::string& text) {
        result_.corpus.push_back(problem_.inputs->read(text, Strictness::strict).input);
        if (file.stem() == kSlowestEntry) result_.slowest = result_.corpus.back();
      });
    }
    return std::move(result_);
  }

 private:
  void read_progress() {
    Progress& progress = result_.progress;
    Progress copy = progress;
    const auto read_into = [&](const char* name, Progress& into) {
      return recorder_.read(home_ / name,
                            [&](const std::string& text) { parse_progress_file(text, into); });
    };
    result_.has_counts = read_into(kProgressFile, progress);
    // The first release wrote neither a date nor a copy.
    if (!progress.updated && is_absent(home_ / kProgressCopy)) return;
    if (!read_into(kProgressCopy, copy) || result_.has_counts) return;
    progress = std::move(copy);
    result_.has_counts = true;
  }

  void read_group(const Path& file) {
    const std::string name = file.stem();
    Progress& progress = result_.progress;
    Group group;
    if (!recorder_.read(
            file, [&](const std::string& text) { group = parse_group_file(problem_, text); })) {
      progress.unrecorded.try_emplace(name);
      return;
    }
    const std::string input = problem_.inputs->write(group.finding.input);
    group.finding.file = example_file(failures_, name, input);
    expect(group.finding.file, input);
    if (group.finding.trial.trust != Trust::none)
      expect(Path(group.finding.file).replace_extension(".ans"),
             answer_file_text(group.finding.trial.expected));
    progress.adopt(name, std::move(group));
  }

  void expect(const Path& file, const std::string& wanted) const {
    recorder_.read(file, [&](const std::string& text) {
      if (text != wanted) throw DamagedFile("it differs from its record");
    });
  }

  void read_orphaned_input(const Path& file) {
    const std::string name = file.stem().stem();
    if (result_.progress.groups.contains(name) || !verdict_of_group(name)) return;
    result_.progress.unrecorded.try_emplace(name);
    recorder_.read(file, [&](const std::string& text) {
      if (file != example_file(failures_, name, text))
        throw DamagedFile("it differs from the hash in its name");
      result_.orphaned_inputs.emplace(name, problem_.inputs->read(text, Strictness::strict).input);
    });
  }

  const Problem& problem_;
  Path home_;
  Path failures_;
  ProgressReading result_;
  DamageRecorder recorder_{result_.damage};
};

// Lists the problem folders of every shard. With `only_begun`, those with no results are left out.
std::set<Path> parts_in(const Path& folder, const DamageRecorder& recorder, bool only_begun) {
  std::set<Path> parts;
  for (const Path& shard : recorder.list(folder)) {
    if (!parse_shard_folder_name(shard.filename().native())) {
      if (shard.filename().native().starts_with("shard-") && is_folder(shard))
        recorder.add(Damage::Kind::unknown, shard);
      continue;
    }
    const std::size_t before = parts.size();
    for (const Path& home : recorder.list(shard)) {
      const bool begun =
          !std::ranges::all_of(std::array{kProgressFile, kFailuresFolder, kCorpusFolder},
                               [&](const char* name) { return is_absent(home / name); });
      if (begun || (!only_begun && is_folder(home)))
        parts.insert(shard.filename() / home.filename());
    }
    if (!only_begun && parts.size() == before) recorder.add(Damage::Kind::empty, shard);
  }
  return parts;
}

// Finds the problem that a part is on. Returns null, and notes the damage, if it is not known.
const Problem* single_problem_of(const Path& home, const std::string& name, KnownProblems& known,
                                 const DamageRecorder& recorder) {
  const Problem* problem = nullptr;
  if (!is_absent(home / kProblemFile)) {
    recorder.read(home / kProblemFile, [&](const std::string& text) {
      problem = &known.problem_of(parse_problem_record(name, text));
    });
    return problem;
  }
  for (const auto& built_in : known.catalog) {
    if (built_in->filed_name() == name && built_in->info.is_built_in) return built_in.get();
  }
  recorder.add(Damage::Kind::unknown, home);
  return nullptr;
}

const Problem* problem_of_part(const Path& home, KnownProblems& known,
                               const DamageRecorder& recorder) {
  std::string name = home.filename();
  const auto* suffix = std::ranges::find_if(
      kExamSuffixes, [&](std::string_view each) { return name.ends_with(each); });
  if (suffix == kExamSuffixes.end()) return single_problem_of(home, name, known, recorder);
  name.resize(name.size() - suffix->size());
  const Problem* single = single_problem_of(home, name, known, recorder);
  const auto form = static_cast<ExamForm>(suffix - kExamSuffixes.begin());
  return single != nullptr ? &exam_of(*single, form, known.catalog) : nullptr;
}

// Gives the progress on each problem to `use`, and returns the damage.
std::vector<Damage> read_each_progress(KnownProblems& known, const Path& folder,
                                       const std::function<void(ProgressReading&)>& use) {
  if (!std::filesystem::is_directory(folder) || !is_campaign(folder)) {
    throw UserError(folder.string() +
                    " is not a campaign folder: make one with 'sharkfuzz fuzz --dir DIR'");
  }
  std::vector<Damage> damage;
  const DamageRecorder recorder(damage);
  const std::optional<std::set<Path>> listed =
      read_manifest(folder, damage).value_or(Manifest()).parts;
  std::set<Path> parts = parts_in(folder, recorder, listed.has_value());
  if (listed) parts.insert(listed->begin(), listed->end());
  if (parts.empty() && damage.empty()) recorder.add(Damage::Kind::empty, folder);

  for (const Path& part : parts) {
    const std::optional<Shard> shard = parse_shard_folder_name(part.parent_path().native());
    if (is_absent(folder / part)) {
      recorder.add(Damage::Kind::missing, folder / part);
    } else if (!shard) {
      recorder.add(Damage::Kind::unknown, folder / part);
    } else if (const Problem* problem = problem_of_part(folder / part, known, recorder)) {
      ProgressReading reading = read_progress(folder, *shard, *problem);
      damage.insert(damage.end(), reading.damage.begin(), reading.damage.end());
      use(reading);
    }
  }
  for (const Path& note : recorder.list(folder / kDamagedFolder, kLostExtension))
    recorder.add(Damage::Kind::lost, note);
  return damage;
}

}  // namespace

bool is_campaign(const Path& folder) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (parse_shard_folder_name(entry.path().filename().native())) return true;
  }
  return std::filesystem::is_regular_file(folder / kCampaignFile) &&
         contains(read_file(folder / kCampaignFile), kCampaignFormat);
}

std::optional<Manifest> read_manifest(const Path& folder, std::vector<Damage>& damage) {
  std::optional<Manifest> manifest;
  DamageRecorder(damage).read(folder / kCampaignFile, [&](const std::string& text) {
    manifest = parse_campaign_file(text);
  });
  return manifest;
}

std::set<Path> parts_found_in(const Path& folder) {
  std::vector<Damage> left_to_the_report;
  return parts_in(folder, DamageRecorder(left_to_the_report), true);
}

std::optional<std::uint64_t> seed_found_in(const Path& folder) {
  std::vector<Damage> left_to_the_report;
  Progress progress;
  const auto parse = [&](const std::string& text) { parse_progress_file(text, progress); };
  for (const Path& part : parts_found_in(folder)) {
    for (const char* name : {kProgressFile, kProgressCopy}) {
      if (DamageRecorder(left_to_the_report).read(folder / part / name, parse))
        return progress.seed;
    }
  }
  return std::nullopt;
}

ProgressReading read_progress(const Path& folder, Shard shard, const Problem& problem) {
  ProgressReading reading = ProgressReader(folder, shard, problem).run();
  if (!reading.has_counts) reading.progress.id = new_progress_id();
  return reading;
}

CampaignReading read_campaign(KnownProblems& known, const Path& folder) {
  CampaignReading campaign;
  campaign.damage = read_each_progress(known, folder, [&](ProgressReading& reading) {
    campaign.all_progress.push_back(std::move(reading.progress));
  });
  return campaign;
}

CampaignCases read_campaign_cases(Catalog catalog, const Problem& problem, const Path& folder,
                                  Listener& listener) {
  CampaignCases saved;
  KnownProblems known(std::move(catalog));
  bool is_on_it = false;
  const auto gather = [&](const ProgressReading& reading) {
    if (reading.progress.problem != &problem) return;
    is_on_it = true;
    for (const auto& [name, group] : reading.progress.groups)
      saved.counterexamples.push_back(group.finding.input);
    for (const auto& [name, input] : reading.orphaned_inputs)
      saved.counterexamples.push_back(input);
    saved.corpus.insert(saved.corpus.end(), reading.corpus.begin(), reading.corpus.end());
  };
  for (const Damage& damage : read_each_progress(known, folder, gather))
    listener.note(damage.sentence());
  if (!is_on_it) {
    listener.note(phrase({"{0} is not used, since it holds no campaign on this problem",
                          "{0}: 이 문제의 퍼징 결과가 없어 사용하지 않습니다"},
                         folder.string()));
  }
  return saved;
}

}  // namespace sharkfuzz

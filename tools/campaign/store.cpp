#include "tools/campaign/store.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "core/error.h"
#include "tools/campaign/layout.h"
#include "tools/campaign/same_problem.h"
#include "tools/search/saved_cases.h"

namespace sharkfuzz {
namespace {

void refuse_other_files(const Path& folder) {
  if (!std::filesystem::is_directory(folder)) throw UserError(folder.string() + " is not a folder");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    // is_campaign() is asked for each entry, since another shard may be making the campaign now.
    if (is_unfinished_write(entry.path()) || entry.path().filename() == "lost+found" ||
        is_campaign(folder))
      continue;
    throw UserError(
        fmt::format("{} holds other files ({}) and is not a campaign: give a new or empty folder",
                    folder.string(), entry.path().filename().string()));
  }
}

// An unreadable file may be intact, so it must not be repaired as if it were damaged.
void refuse_unreadable(const std::vector<Damage>& damage) {
  const auto found = std::ranges::find(damage, Damage::Kind::unreadable, &Damage::kind);
  if (found != damage.end()) throw UserError(found->sentence().in(Locale::en));
}

// Shards share campaign.json, and hold this lock while they change it. Where a folder cannot be
// locked, as on NFS, the worst outcome is a part left off the list.
Descriptor lock_folder(const Path& folder) {
  Descriptor turn(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (turn) flock(turn.get(), LOCK_EX);
  return turn;
}

}  // namespace

Store::Store(Path folder, Shard shard, std::optional<std::uint64_t> seed, Listener& listener)
    : folder_(std::move(folder)), shard_(shard), listener_(listener) {
  if (std::filesystem::exists(folder_)) refuse_other_files(folder_);
  std::filesystem::create_directories(folder_);
  const Descriptor turn = lock_folder(folder_);
  const bool is_new = !is_campaign(folder_);
  std::vector<Damage> damage;
  const std::optional<Manifest> manifest = read_manifest(folder_, damage);
  refuse_unreadable(damage);
  const std::optional<std::uint64_t> stored = manifest ? manifest->seed : seed_found_in(folder_);
  if (seed && stored && seed != stored) {
    throw UserError(
        fmt::format("{} was started with seed {}, not {}: use that seed or another folder",
                    folder_.string(), *stored, *seed));
  }
  if (!is_new && !stored) {
    throw UserError(damage.at(0).sentence().in(Locale::en) +
                    "; no other file has the seed, so restore it or use another folder");
  }
  seed_ = stored.value_or(seed.value_or(random_seed()));
  if (!is_new && !manifest) set_aside(damage.at(0));
  if (!manifest || !manifest->parts) {
    write_file(folder_ / kCampaignFile, campaign_file_text({seed_, parts_found_in(folder_)}),
               Durability::disk);
  }

  const Path home = folder_ / shard_folder_name(shard);
  std::filesystem::create_directories(home);
  lock_ = Descriptor(open((home / kLockFile).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_) throw os_error("cannot write in " + home.string());
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    throw UserError(fmt::format("another run is using shard {}/{} of {}", shard.number, shard.count,
                                folder_.string()));
  }
}

Path Store::folder_of(const Problem& problem) const { return folder_ / part_of(shard_, problem); }

Path Store::aside_name(const Path& file, std::string_view extension) const {
  return (folder_ / kDamagedFolder / replaced(file.lexically_relative(folder_), "/", "_")) +=
         extension;
}

void Store::set_aside(const Damage& damage) const {
  listener_.note(damage.sentence());
  if (damage.kind != Damage::Kind::damaged) return;
  Path place = aside_name(damage.file, ".damaged");
  while (std::filesystem::exists(place)) place += "+";
  std::filesystem::create_directories(place.parent_path());
  std::filesystem::rename(damage.file, place);
  listener_.note(phrase({"set it aside as {0}", "옮겨 둔 위치: {0}"}, place.string()));
}

void Store::note_losses(ProgressReading& reading) const {
  const Problem& problem = *reading.progress.problem;
  std::erase_if(reading.progress.unrecorded, [&](const auto& entry) {
    const auto& [name, count] = entry;
    if (reading.orphaned_inputs.contains(name)) return false;
    write(
        problem, aside_name(folder_of(problem) / name, kLostExtension),
        fmt::format("The record and the input of the failure {} on {} were lost. Its count was "
                    "{}.\nThe campaign's report is incomplete for as long as this note is here.\n",
                    name, problem.name(), count.total()));
    return true;
  });
}

bool Store::is_in_manifest(const Path& part) const {
  std::vector<Damage> left_to_the_report;
  const std::optional<Manifest> manifest = read_manifest(folder_, left_to_the_report);
  return manifest && manifest->parts && manifest->parts->contains(part);
}

void Store::add_to_manifest(const Problem& problem) const {
  const Descriptor turn = lock_folder(folder_);
  std::vector<Damage> left_to_the_report;
  std::optional<Manifest> manifest = read_manifest(folder_, left_to_the_report);
  if (manifest && manifest->parts && manifest->parts->insert(part_of(shard_, problem)).second)
    write(problem, folder_ / kCampaignFile, campaign_file_text(*manifest));
}

ProgressReading Store::load(const Problem& problem) const {
  const Path part = part_of(shard_, problem);
  std::vector<Damage> damaged_record;
  const Lineage lineage =
      require_same_problem(folder_, shard_, problem, damaged_record, listener_.cancellation);
  for (const Damage& damage : damaged_record) set_aside(damage);
  ProgressReading reading = read_progress(folder_, shard_, problem);
  Progress& progress = reading.progress;
  refuse_unreadable(reading.damage);
  progress.seed = seed_;
  if (!reading.has_counts) {
    if (is_in_manifest(part) || parts_found_in(folder_).contains(part)) {
      throw UserError(reading.damage.at(0).sentence().in(Locale::en) +
                      "; there is no copy of its counts, so restore it or use another folder");
    }
    reading.damage.clear();
    progress.started = date_now();
    std::filesystem::create_directory(folder_ / part);
  }
  for (const Path& file : files_under(folder_ / part)) {
    if (is_unfinished_write(file)) std::filesystem::remove(file);
  }
  if (!problem.info.is_built_in)
    write(problem, folder_ / part / kProblemFile, problem_record_text(problem.single(), lineage));
  note_losses(reading);
  for (const Damage& damage : reading.damage) set_aside(damage);
  if (!reading.damage.empty()) {
    for (auto& [name, group] : progress.groups) save_group(problem, name, group);
  }
  save_progress(progress);
  add_to_manifest(problem);
  return reading;
}

void Store::require_in_place(const Problem& problem) const {
  struct stat held {};
  struct stat named {};
  if (fstat(lock_.get(), &held) == 0 &&
      stat((folder_ / shard_folder_name(shard_) / kLockFile).c_str(), &named) == 0 &&
      held.st_dev == named.st_dev && held.st_ino == named.st_ino &&
      std::filesystem::is_directory(folder_of(problem)))
    return;
  throw UserError(folder_.string() +
                  ", or a part of it, was moved, deleted or replaced during the run. If it was "
                  "moved, give its new place to --dir to go on");
}

void Store::write(const Problem& problem, const Path& file, std::string_view text) const {
  // If the folder has been moved or deleted, write_file() would silently make a new one.
  require_in_place(problem);
  try {
    write_file(file, text, Durability::disk);
  } catch (const UserError&) {
    require_in_place(problem);
    throw;
  }
}

void Store::save_progress(Progress& progress) const {
  ++progress.revision;
  progress.updated = date_now();
  const std::string text = progress_file_text(progress);
  // The copy is written first, so a progress file without a copy means damage and not a kill.
  for (const char* name : {kProgressCopy, kProgressFile})
    write(*progress.problem, folder_of(*progress.problem) / name, text);
}

void Store::save_group(const Problem& problem, const std::string& name, Group& group) const {
  const Path failures = folder_of(problem) / kFailuresFolder;
  const std::string input = problem.inputs->write(group.finding.input);
  const Path file = example_file(failures, name, input);
  if (group.finding.trial.trust != Trust::none)
    write(problem, Path(file).replace_extension(".ans"),
          answer_file_text(group.finding.trial.expected));
  write(problem, file, input);
  write(problem, failures / (name + ".json"), group_file_text(problem, group));
  group.finding.file = file;
  for (Path old : files_in(failures)) {
    // Remove old counterexamples. A file is surely ours only if its name has its content's hash.
    if (old == file || old.extension() != ".in" ||
        old != example_file(failures, name, read_file(old)))
      continue;
    std::filesystem::remove(old);
    std::filesystem::remove(old.replace_extension(".ans"));
  }
}

void Store::save_corpus_entry(const Problem& problem, const std::string& name,
                              const Case& input) const {
  write(problem, folder_of(problem) / kCorpusFolder / (name + ".in"), problem.inputs->write(input));
}

}  // namespace sharkfuzz

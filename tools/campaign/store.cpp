#include "tools/campaign/store.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <random>

#include "reference/common/input_error.h"
#include "tools/campaign/format.h"
#include "tools/search/saved_cases.h"
#include "tools/support/error.h"

namespace sharkfuzz {
namespace {

constexpr const char* kCampaignFile = "campaign.json";
constexpr const char* kProgressFile = "progress.json";
constexpr const char* kDamagedFolder = "damaged";

std::vector<Path> files_ending(const Path& folder, std::string_view extension) {
  if (!std::filesystem::is_directory(folder)) return {};
  std::vector<Path> files = files_in(folder);
  std::erase_if(files, [&](const Path& file) { return file.extension() != extension; });
  return files;
}

std::vector<Shard> shards_in(const Path& folder) {
  std::vector<Shard> shards;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (const auto shard = parse_shard_folder_name(entry.path().filename().native()))
      shards.push_back(*shard);
  }
  std::ranges::sort(shards);
  return shards;
}

// The hash keeps a new pair of files from ever being mixed with an old one.
Path example_file(const Path& failures, const std::string& name, const std::string& input) {
  return failures / fmt::format("{}.{}.in", name, sha256(input).substr(0, 8));
}

std::string group_of_example(const Path& file) { return file.stem().stem(); }

class FolderReader {
 public:
  enum class OnDamage { pass_over, set_aside };

  FolderReader(Path folder, OnDamage on_damage, Listener& listener)
      : folder_(std::move(folder)), on_damage_(on_damage), listener_(listener) {}

  // False if the file is missing or damaged.
  bool read(const Path& file, const std::function<void(const std::string&)>& parse) const {
    if (!std::filesystem::exists(file)) return false;
    const std::string text = read_file(file);
    try {
      parse(text);
      return true;
    } catch (const DamagedFile& error) {
      report_damage(file, error.what());
    } catch (const InputError& error) {
      report_damage(file, error.what());
    } catch (const UserError& error) {
      throw UserError(file.string() + ": " + error.what());
    }
    return false;
  }

  std::optional<std::uint64_t> seed() const {
    std::optional<std::uint64_t> seed;
    if (read(folder_ / kCampaignFile,
             [&](const std::string& text) { seed = parse_campaign_file(text); }))
      return seed;
    // Every progress file repeats it.
    for (const Path& file : files_under(folder_)) {
      Track track;
      if (file.filename() == kProgressFile &&
          read(file, [&](const std::string& text) { parse_progress_file(text, track); }))
        return track.seed;
    }
    return std::nullopt;
  }

  Track track(const Problem& problem, Shard shard) const {
    const Path home = folder_ / shard_folder_name(shard) / problem.name();
    Track track{.problem = &problem, .shard = shard};
    for (const Path& file : files_ending(home / "failures", ".json")) {
      read(file, [&](const std::string& text) {
        Group group = parse_group_file(problem, text);
        group.finding.file =
            example_file(file.parent_path(), file.stem(), problem.write(group.finding.input));
        track.groups.emplace(file.stem(), std::move(group));
      });
    }
    if (!read(home / kProgressFile,
              [&](const std::string& text) { parse_progress_file(text, track); })) {
      track.id = Rng::mix(std::random_device()(), std::random_device()()) % kSeedLimit;
    }
    return track;
  }

  std::vector<Case> cases(const Problem& problem, const std::vector<Path>& files) const {
    std::vector<Case> inputs;
    for (const Path& file : files) {
      read(file, [&](const std::string& text) {
        inputs.push_back(problem.read(text, Strictness::strict).input);
      });
    }
    return inputs;
  }

 private:
  void report_damage(const Path& file, const std::string& cause) const {
    listener_.note(phrase({"{0} is damaged: {1}", "{0} 파일이 손상되었습니다: {1}"}, file.string(),
                          cause.substr(0, 160)));
    if (on_damage_ == OnDamage::pass_over) return;
    Path place = folder_ / kDamagedFolder /
                 (replaced(file.lexically_relative(folder_), "/", "_") + ".damaged");
    while (std::filesystem::exists(place)) place += "+";
    std::filesystem::create_directories(place.parent_path());
    std::filesystem::rename(file, place);
    listener_.note(phrase({"set it aside as {0}", "{0}(으)로 옮겨 두었습니다"}, place.string()));
  }

  Path folder_;
  OnDamage on_damage_;
  Listener& listener_;
};

bool is_campaign(const Path& folder) {
  if (!shards_in(folder).empty()) return true;
  return std::filesystem::exists(folder / kCampaignFile) &&
         contains(read_file(folder / kCampaignFile), "sharkfuzz-campaign");
}

void refuse_other_files(const Path& folder) {
  if (!std::filesystem::is_directory(folder)) throw UserError(folder.string() + " is not a folder");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    // Asked for each entry, since another shard may be making the campaign at this moment.
    if (is_unfinished_write(entry.path()) || entry.path().filename() == "lost+found" ||
        is_campaign(folder))
      continue;
    throw UserError(
        fmt::format("{} holds other files ({}) and is not a campaign: give a new or empty folder",
                    folder.string(), entry.path().filename().string()));
  }
}

}  // namespace

std::vector<Track> read_campaign(const Catalog& catalog, const Path& folder, Listener& listener) {
  if (!std::filesystem::is_directory(folder) || !is_campaign(folder)) {
    throw UserError(folder.string() +
                    " is not a campaign folder: make one with 'sharkfuzz fuzz --dir DIR'");
  }
  const FolderReader reader(folder, FolderReader::OnDamage::pass_over, listener);
  reader.read(folder / kCampaignFile, parse_campaign_file);
  std::vector<Track> tracks;
  for (const Shard shard : shards_in(folder)) {
    for (const auto& problem : catalog) {
      if (std::filesystem::exists(folder / shard_folder_name(shard) / problem->name()))
        tracks.push_back(reader.track(*problem, shard));
    }
  }
  return tracks;
}

Harvest harvest_campaign(const Catalog& catalog, const Problem& problem, const Path& folder,
                         Listener& listener) {
  const FolderReader reader(folder, FolderReader::OnDamage::pass_over, listener);
  Harvest harvest;
  for (const Track& track : read_campaign(catalog, folder, listener)) {
    if (track.problem != &problem) continue;
    for (const auto& [name, group] : track.groups)
      harvest.counterexamples.push_back(group.finding.input);
    const Path corpus = folder / shard_folder_name(track.shard) / problem.name() / "corpus";
    for (Case& input : reader.cases(problem, files_ending(corpus, ".in")))
      harvest.corpus.push_back(std::move(input));
  }
  return harvest;
}

Store::Store(Path folder, Shard shard, std::optional<std::uint64_t> seed, Listener& listener)
    : folder_(std::move(folder)), shard_(shard), listener_(listener) {
  std::optional<std::uint64_t> stored;
  if (std::filesystem::exists(folder_)) {
    refuse_other_files(folder_);
    stored = FolderReader(folder_, FolderReader::OnDamage::set_aside, listener).seed();
  }
  if (seed && stored && seed != stored) {
    throw UserError(
        fmt::format("{} was started with seed {}, not {}: use that seed or another folder",
                    folder_.string(), *stored, *seed));
  }
  seed_ = stored.value_or(seed.value_or(random_seed()));

  const Path home = folder_ / shard_folder_name(shard);
  std::filesystem::create_directories(home);
  lock_ = Descriptor(open((home / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_) throw os_error("cannot write in " + home.string());
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    throw UserError(fmt::format("another run is using shard {}/{} of {}", shard.number, shard.count,
                                folder_.string()));
  }
  if (!std::filesystem::exists(folder_ / kCampaignFile))
    write_file(folder_ / kCampaignFile, campaign_file_text(seed_), Durability::disk);
  for (const Path& file : files_under(home)) {
    if (is_unfinished_write(file)) std::filesystem::remove(file);
  }
}

Path Store::folder_of(const Problem& problem) const {
  return folder_ / shard_folder_name(shard_) / problem.name();
}

Track Store::load(const Problem& problem) const {
  const FolderReader reader(folder_, FolderReader::OnDamage::set_aside, listener_);
  Track track = reader.track(problem, shard_);
  track.seed = seed_;
  for (auto& [name, group] : track.groups) {
    const auto holds = [&](const Path& file, const std::string& wanted) {
      return reader.read(file, [&](const std::string& text) {
        if (text != wanted) throw DamagedFile("it differs from its record");
      });
    };
    const bool input_whole = holds(group.finding.file, problem.write(group.finding.input));
    const bool answer_whole = holds(Path(group.finding.file).replace_extension(".ans"),
                                    answer_file_text(group.finding.trial.expected));
    if (!input_whole || !answer_whole) save_group(problem, name, group);
  }
  return track;
}

std::vector<Case> Store::load_corpus(const Problem& problem) const {
  return FolderReader(folder_, FolderReader::OnDamage::set_aside, listener_)
      .cases(problem, files_ending(folder_of(problem) / "corpus", ".in"));
}

std::vector<Case> Store::load_strays(const Track& track) const {
  std::vector<Path> files = files_ending(folder_of(*track.problem) / "failures", ".in");
  std::erase_if(files,
                [&](const Path& file) { return track.groups.contains(group_of_example(file)); });
  return FolderReader(folder_, FolderReader::OnDamage::set_aside, listener_)
      .cases(*track.problem, files);
}

void Store::save_progress(Track& track) const {
  ++track.revision;
  write_file(folder_of(*track.problem) / kProgressFile, progress_file_text(track),
             Durability::disk);
}

void Store::save_group(const Problem& problem, const std::string& name, Group& group) const {
  const Path failures = folder_of(problem) / "failures";
  const std::string input = problem.write(group.finding.input);
  const Path file = example_file(failures, name, input);
  write_file(Path(file).replace_extension(".ans"), answer_file_text(group.finding.trial.expected),
             Durability::disk);
  write_file(file, input, Durability::disk);
  write_file(failures / (name + ".json"), group_file_text(problem, group), Durability::disk);
  group.finding.file = file;
  for (Path old : files_ending(failures, ".in")) {
    // Only a file whose name matches its content is surely ours.
    if (old == file || old != example_file(failures, name, read_file(old))) continue;
    std::filesystem::remove(old);
    std::filesystem::remove(old.replace_extension(".ans"));
  }
}

void Store::save_corpus_entry(const Problem& problem, const std::string& name,
                              const Case& input) const {
  write_file(folder_of(problem) / "corpus" / (name + ".in"), problem.write(input),
             Durability::disk);
}

}  // namespace sharkfuzz

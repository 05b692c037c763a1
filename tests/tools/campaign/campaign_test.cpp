#include <set>

#include "core/error.h"
#include "tests/support.h"
#include "tools/campaign/format.h"
#include "tools/campaign/layout.h"
#include "tools/campaign/report.h"
#include "tools/campaign/store.h"

namespace sharkfuzz {
namespace {

Progress progress_of(std::uint64_t id, std::uint64_t seed, Shard shard, Tally cases) {
  return {.problem = &problem("baby-shark"),
          .shard = shard,
          .seed = seed,
          .id = id,
          .revision = cases.total(),
          .cases = cases};
}

TEST(MergeTest, ACopyCountsOnceAtItsNewest) {
  EXPECT_EQ(merge_progress({progress_of(1, 5, {}, {10, 0, 4}), progress_of(1, 5, {}, {30, 0, 7})})
                .cases(),
            37U);
}

TEST(MergeTest, FreshCasesOverlapBySeedAndMutatedOnesNever) {
  EXPECT_EQ(merge_progress({progress_of(1, 5, {}, {10, 0, 4}), progress_of(2, 5, {}, {30, 0, 7})})
                .cases(),
            41U);
  EXPECT_EQ(merge_progress({progress_of(1, 5, {}, {10, 0, 4}), progress_of(2, 6, {}, {30, 0, 7})})
                .cases(),
            51U);
  EXPECT_EQ(merge_progress({progress_of(1, 5, {}, {0, 10, 0}), progress_of(2, 6, {}, {0, 30, 0})})
                .cases(),
            30U);
}

TEST(MergeTest, ShardsOfDifferentCountsGiveTheSizeOfTheirUnion) {
  Rng rng(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<Progress> all_progress;
    std::set<std::uint64_t> indexes;
    for (std::uint64_t id = 0; id < 4; ++id) {
      const std::uint64_t count = rng.between(1, 6);
      const Shard shard{1 + static_cast<std::uint64_t>(rng.below(count)), count};
      const std::uint64_t cases = rng.below(50);
      for (std::uint64_t i = 0; i < cases; ++i) indexes.insert(i * count + shard.number - 1);
      all_progress.push_back(progress_of(id, 5, shard, {cases}));
    }
    EXPECT_EQ(merge_progress(all_progress).cases(), indexes.size());
  }
}

TEST(MergeTest, ShardsOfOneTargetAndSeedSpanTheirDates) {
  const auto day = [](int number) { return Date(std::chrono::days(number)); };
  std::vector<Progress> all_progress = {progress_of(1, 5, {1, 2}, {1}),
                                        progress_of(2, 5, {2, 2}, {1}), progress_of(3, 6, {}, {1})};
  for (Progress& progress : all_progress) {
    progress.target = "fast";
    progress.started = day(static_cast<int>(progress.id));
    progress.updated = day(static_cast<int>(progress.id) + 10);
  }
  const std::vector<Subject> subjects = merge_progress(all_progress).problems[0].subjects;
  ASSERT_EQ(subjects.size(), 2U);
  EXPECT_EQ(subjects[0].started, day(1));
  EXPECT_EQ(subjects[0].updated, day(12));
  EXPECT_EQ(subjects[1].seed, 6U);
}

// A campaign of two problems, with 7 cases and one fixed failure in the first.
class SavedCampaign {
 public:
  static constexpr const char* kGroup = "wrong-answer-abcdef";

  SavedCampaign() {
    const Store store = open();
    store.load(problem("rain-wizard"));
    Progress progress = store.load(baby).progress;
    const Case input = case_of(baby, "2\n9 1\n1 3\n");
    Group& group = progress.groups[kGroup];
    group = {{{input, {Failed{Verdict::wrong_answer}, "3", {}, Trust::confirmed}}},
             {.fresh = 2},
             Group::State::fixed};
    progress.cases.fresh = 7;
    store.save_group(baby, kGroup, group);
    store.save_corpus_entry(baby, "slowest", input);
    store.save_progress(progress);
  }

  Store open() const { return {folder, {}, 5, nobody()}; }
  Report report() const { return report_on(problems(), {folder}); }
  bool names(const Path& file) const {
    return std::ranges::count(report().damage, file, &Damage::file) == 1;
  }

  const Problem& baby = problem("baby-shark");
  Staging scratch{temporary_folder()};
  Path folder = scratch.path() / "night";
  Path files = folder / part_of({}, baby);
};

TEST(DamageTest, AnyOneFileIsNamedAndThenMendedWithNoCountLost) {
  const std::vector<void (*)(const Path&)> harms = {
      [](const Path& file) { std::filesystem::resize_file(file, file_size(file) > 2 ? 3 : 0); },
      [](const Path& file) { std::filesystem::remove(file); },
      [](const Path& file) {
        std::filesystem::remove(file);
        std::filesystem::create_directory(file);
      }};
  const std::string example = example_file(kFailuresFolder, SavedCampaign::kGroup, "2\n9 1\n1 3\n");
  for (const auto harm : harms) {
    for (const std::string& name : Words{"../../campaign.json", kProgressFile, kProgressCopy,
                                         example, replaced(example, ".in", ".ans")}) {
      const SavedCampaign campaign;
      const Path file = (campaign.files / name).lexically_normal();
      harm(file);
      EXPECT_TRUE(campaign.names(file)) << name;
      EXPECT_EQ(campaign.report().cases(), 7U) << name;
      campaign.open().load(campaign.baby);
      const Report mended = campaign.report();
      EXPECT_TRUE(mended.damage.empty()) << name;
      EXPECT_EQ(mended.cases(), 7U) << name;
      EXPECT_EQ(mended.problems[0].groups.at(0).count.total(), 2U) << name;
    }
  }
}

TEST(DamageTest, AFailureThatIsGoneIsMissedUntilItsNoteIsDeleted) {
  const SavedCampaign campaign;
  std::filesystem::remove_all(campaign.files / kFailuresFolder);
  EXPECT_TRUE(campaign.names(campaign.files / "failures/wrong-answer-abcdef.json"));
  for (int run = 0; run < 2; ++run) campaign.open().load(campaign.baby);
  const Path note = files_in(campaign.folder / kDamagedFolder).at(0);
  EXPECT_TRUE(campaign.names(note));
  std::filesystem::remove(note);
  EXPECT_TRUE(campaign.report().damage.empty());
}

TEST(DamageTest, CountsThatAreGoneAreNeverBegunAgain) {
  const SavedCampaign campaign;
  for (const char* name : {kProgressFile, kProgressCopy}) write_file(campaign.files / name, "{");
  EXPECT_THROW(campaign.open().load(campaign.baby), UserError);
  EXPECT_EQ(campaign.report().problems[0].groups.size(), 1U);
  std::filesystem::remove_all(campaign.files);
  EXPECT_THROW(campaign.open().load(campaign.baby), UserError);
  EXPECT_TRUE(campaign.names(campaign.files));
}

TEST(DamageTest, AnUnknownProblemIsNamedButAShardThatIsOnlyStartingIsNot) {
  const SavedCampaign campaign;
  write_file(campaign.folder / "shard-2-of-2/baby-shark" / kProgressCopy, "");
  EXPECT_TRUE(campaign.report().damage.empty());
  const Path unknown = campaign.files.parent_path() / "elder-shark";
  std::filesystem::copy(campaign.files, unknown);
  EXPECT_TRUE(campaign.names(unknown));
}

TEST(DamageTest, NothingIsWrittenToAFolderThatWasMovedOrReplaced) {
  const SavedCampaign campaign;
  const Store store = campaign.open();
  Progress progress = store.load(campaign.baby).progress;
  const Path moved = campaign.scratch.path() / "moved";
  std::filesystem::rename(campaign.folder, moved);
  EXPECT_THROW(store.save_progress(progress), UserError);
  EXPECT_FALSE(std::filesystem::exists(campaign.folder));
  std::filesystem::copy(moved, campaign.folder, std::filesystem::copy_options::recursive);
  EXPECT_THROW(store.save_progress(progress), UserError);
}

TEST(FormatTest, DamageIsToldApartFromANewerVersion) {
  EXPECT_EQ(parse_campaign_file(campaign_file_text({42})).seed, 42U);
  EXPECT_THROW(parse_campaign_file(R"({"version": 2})"), UserError);
  for (const std::string& text :
       Words{"", "[]", "{\"version\": 1}", replaced(campaign_file_text({42}), "42", "-1"),
             std::string(100'000, '[')}) {
    EXPECT_THROW(parse_campaign_file(text), DamagedFile) << text.substr(0, 80);
  }
}

TEST(FormatTest, AShardIsTwoNumbersInOrder) {
  EXPECT_EQ(parse_shard("2/3"), (Shard{2, 3}));
  for (const char* text : {"", "0/3", "4/3", "1/0", "1", "1/", "/2", "1/2/3", "-1/2", "a/b"})
    EXPECT_FALSE(parse_shard(text)) << text;
}

}  // namespace
}  // namespace sharkfuzz

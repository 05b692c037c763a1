#include <set>

#include "tests/support.h"
#include "tools/campaign/format.h"
#include "tools/campaign/report.h"
#include "tools/support/error.h"

namespace sharkfuzz {
namespace {

Track track_of(std::uint64_t id, std::uint64_t seed, Shard shard, Tally cases) {
  return {.problem = &problem("baby-shark"),
          .shard = shard,
          .seed = seed,
          .id = id,
          .revision = cases.total(),
          .cases = cases};
}

TEST(MergeTest, ACopyCountsOnceAtItsNewest) {
  EXPECT_EQ(merge_tracks({track_of(1, 5, {}, {10, 0, 4}), track_of(1, 5, {}, {30, 0, 7})}).cases(),
            37U);
}

TEST(MergeTest, FreshCasesOverlapBySeedAndMutatedOnesNever) {
  EXPECT_EQ(merge_tracks({track_of(1, 5, {}, {10, 0, 4}), track_of(2, 5, {}, {30, 0, 7})}).cases(),
            41U);
  EXPECT_EQ(merge_tracks({track_of(1, 5, {}, {10, 0, 4}), track_of(2, 6, {}, {30, 0, 7})}).cases(),
            51U);
  EXPECT_EQ(merge_tracks({track_of(1, 5, {}, {0, 10, 0}), track_of(2, 6, {}, {0, 30, 0})}).cases(),
            30U);
}

TEST(MergeTest, ShardsOfDifferentCountsGiveTheSizeOfTheirUnion) {
  Rng rng(1);
  for (int round = 0; round < 200; ++round) {
    std::vector<Track> tracks;
    std::set<std::uint64_t> indexes;
    for (std::uint64_t id = 0; id < 4; ++id) {
      const std::uint64_t count = rng.between(1, 6);
      const Shard shard{1 + static_cast<std::uint64_t>(rng.below(count)), count};
      const std::uint64_t cases = rng.below(50);
      for (std::uint64_t i = 0; i < cases; ++i) indexes.insert(i * count + shard.number - 1);
      tracks.push_back(track_of(id, 5, shard, {cases}));
    }
    EXPECT_EQ(merge_tracks(tracks).cases(), indexes.size());
  }
}

TEST(FormatTest, DamageIsToldApartFromANewerVersion) {
  EXPECT_EQ(parse_campaign_file(campaign_file_text(42)), 42U);
  EXPECT_THROW(parse_campaign_file(R"({"version": 2})"), UserError);
  for (const std::string& text :
       Words{"", "[]", "{\"version\": 1}", replaced(campaign_file_text(42), "42", "-1"),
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

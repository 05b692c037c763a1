#include "tools/pack/seal.h"

#include "core/error.h"
#include "tests/support.h"

namespace sharkfuzz {
namespace {

Bundle sealed_bundle(const std::string& test, bool has_link) {
  Bundle bundle{{{"data/1.in", test}, {".timelimit", "1\n"}}};
  if (has_link) bundle.links["more/1.in"] = "data/1.in";
  add_sealed_manifest({{"sharkfuzz", "1"}, {"seed", 5}}, bundle);
  return bundle;
}

TEST(SealTest, AnUntouchedFolderOrArchiveIsReplacedWhole) {
  const Staging scratch(temporary_folder());
  for (const Path& path : {scratch.path() / "pack", scratch.path() / "pack.zip"}) {
    EXPECT_FALSE(untouched_pack_at(path));
    const Bundle old = sealed_bundle("old\n", !path.has_extension());
    write_bundle(old, path);
    EXPECT_EQ(untouched_pack_at(path).value().seal, seal_of(old));
    EXPECT_EQ(untouched_pack_at(path).value().seed, 5U);
    const Bundle next = sealed_bundle("new\n", false);
    write_bundle(next, path, Existing::replaced);
    EXPECT_EQ(untouched_pack_at(path).value().seal, seal_of(next));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(SealTest, AnyChangeIsNamed) {
  using Change = std::function<void(const Path&)>;
  const std::vector<std::pair<std::string, Change>> changes = {
      {"data/1.in has been changed",
       [](const Path& pack) { write_file(pack / "data/1.in", "mine\n"); }},
      {"more/1.in has been changed",
       [](const Path& pack) {
         remove(pack / "more/1.in"), write_file(pack / "more/1.in", "old\n");
       }},
      {"data/.notes has been added",
       [](const Path& pack) { write_file(pack / "data/.notes", ""); }},
      {".timelimit has been removed", [](const Path& pack) { remove(pack / ".timelimit"); }},
      {"manifest.json has been changed",
       [](const Path& pack) {
         write_file(pack / "manifest.json",
                    replaced(read_file(pack / "manifest.json"), ": 5", ": 6"));
       }},
      {"from an earlier release",
       [](const Path& pack) { write_file(pack / "manifest.json", R"({"sharkfuzz": "1"})"); }},
      {"is not a pack", [](const Path& pack) { write_file(pack / "manifest.json", "{"); }}};
  for (const auto& [cause, change] : changes) {
    const Staging scratch(temporary_folder());
    write_bundle(sealed_bundle("old\n", true), scratch.path() / "pack");
    change(scratch.path() / "pack");
    EXPECT_HOLDS(message_of<UserError>([&] { untouched_pack_at(scratch.path() / "pack"); }), cause);
  }
}

}  // namespace
}  // namespace sharkfuzz

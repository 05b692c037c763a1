#include "tools/campaign/frontier_keeper.h"

#include <fmt/core.h>

#include "core/sha256.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostCorpusFiles = 2000;
// Records are beaten all the time, so their holders share a few files.
constexpr std::uint64_t kFilesOfRecords = 100;

}  // namespace

bool FrontierKeeper::restore(const Deadline& deadline) {
  Instruments& instruments = referee_.instruments();
  instruments.build_when_due();
  if (!instruments.are_both_probed_built()) return false;
  for (; !unprobed_.empty() && !deadline.passed(); unprobed_.pop_back()) {
    const Case& input = unprobed_.back();
    const Behaviour behaviour =
        instruments.behaviour_on(input, true, referee_.listener().cancellation);
    if (!behaviour.is_empty())
      frontier_.offer(input, referee_.problem().inputs->size(input).extent, behaviour);
  }
  return unprobed_.empty();
}

void FrontierKeeper::note(const Case& input, const Frontier::Gain& gain) {
  if (gain.is_new_behaviour) {
    progress_.last_new_behaviour = date_now();
    if (++files_ <= kMostCorpusFiles)
      unsaved_["behaviour-" + sha256(referee_.problem().inputs->write(input)).substr(0, 8)] = input;
  } else if (gain.beaten) {
    unsaved_[fmt::format("climb-{:02}", *gain.beaten % kFilesOfRecords)] = input;
  }
}

void FrontierKeeper::save(std::size_t most_files) {
  for (std::size_t saves = 0; saves < most_files && !unsaved_.empty(); ++saves) {
    const auto file = unsaved_.extract(unsaved_.begin());
    store_.save_corpus_entry(referee_.problem(), file.key(), file.mapped());
  }
  const std::set<int>& reached = frontier_.lines_reached();
  if (reached.empty()) return;
  if (!progress_.unrun_lines)
    progress_.unrun_lines = referee_.instruments().probed_target()->lines();
  std::erase_if(*progress_.unrun_lines, [&](int line) { return reached.contains(line); });
}

}  // namespace sharkfuzz

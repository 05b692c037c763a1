#include "tools/campaign/corpus.h"

#include <algorithm>
#include <utility>

namespace sharkfuzz {

Corpus::Corpus(Progress& progress) : progress_(progress), problem_(*progress.problem) {
  for (const Situation& measure : problem_.info.situations.measures)
    slots_.push_back({"record-" + std::string(measure.name)});
  for (const Situation& event : problem_.info.situations.events)
    slots_.push_back({"event-" + std::string(event.name)});
  slots_.push_back({"slowest"});
}

void Corpus::offer(const Case& input, const Survey& survey, Source source) {
  const Size size = problem_.inputs->size(input);
  const Situations& situations = problem_.info.situations;
  const std::lock_guard lock(mutex_);
  for (std::size_t i = 0; i < situations.measures.size(); ++i) {
    const long long value = survey.measures[i];
    Record& record = progress_.records[std::string(situations.measures[i].name)];
    record.best = std::max(record.best, value);
    if (source == Source::fresh) record.fresh = std::max(record.fresh, value);
    // An equal case moves in too, so that the search drifts, but is not worth a write.
    Slot& slot = slots_[i];
    if (value < slot.value) continue;
    slot.changed = slot.changed || (source != Source::stored && value > slot.value);
    slot.input = input;
    slot.value = value;
  }
  for (std::size_t i = 0; i < situations.events.size(); ++i) {
    Slot& slot = slots_[situations.measures.size() + i];
    if (!survey.met[i] || (slot.input.instance && size[0] + size[1] > slot.size[0] + slot.size[1]))
      continue;
    slot.changed = slot.changed || (source != Source::stored && !slot.input.instance);
    slot.input = input;
    slot.size = size;
  }
  if (!slots_.back().input.instance) slots_.back().input = input;
}

void Corpus::offer_time(const Case& input, Seconds cpu) {
  const std::lock_guard lock(mutex_);
  if (cpu.count() <= progress_.slowest_seconds) return;
  progress_.slowest_seconds = cpu.count();
  slots_.back().input = input;
  slots_.back().changed = true;
}

std::optional<Corpus::Pick> Corpus::pick() {
  const std::lock_guard lock(mutex_);
  const auto slot = std::ranges::min_element(
      slots_, {}, [](const Slot& s) { return s.input.instance ? s.spent : Seconds::max(); });
  if (!slot->input.instance) return std::nullopt;
  // A slot is charged only when its case has run, so this keeps the next pick from being the same.
  slot->spent += Seconds(0.001);
  const auto index = static_cast<std::size_t>(slot - slots_.begin());
  const bool is_record = index < problem_.info.situations.measures.size();
  return Pick{index, slot->input, is_record ? std::optional(index) : std::nullopt};
}

void Corpus::charge(std::size_t slot, Seconds spent) {
  // Records gain most from time, so theirs is cheaper.
  const bool is_record = slot < problem_.info.situations.measures.size();
  const std::lock_guard lock(mutex_);
  slots_[slot].spent += is_record ? spent / 8 : spent;
}

void Corpus::save_changes(const Store& store) {
  const std::lock_guard lock(mutex_);
  for (Slot& slot : slots_) {
    if (std::exchange(slot.changed, false))
      store.save_corpus_entry(problem_, slot.name, slot.input);
  }
}

}  // namespace sharkfuzz

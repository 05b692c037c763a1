#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/engine.h"
#include "tools/feedback/frontier.h"

namespace sharkfuzz {

// The cases of a search that are worth mutating. It is bounded, since a case is kept only for as
// long as it is the best, or the newest, of its kind. Make one call at a time.
class Corpus {
 public:
  // The best case so far by one criterion.
  struct Best {
    enum class Kind {
      // It has the greatest value of a measure.
      record,
      // It is the smallest that meets an event.
      event,
      // The target took longest on it.
      slowest,
    };

    Kind kind = Kind::slowest;
    // The index of the measure or the event.
    std::size_t situation = 0;
    // Empty until a case qualifies.
    Case input;
    long double score = 0;
    // Whether it was beaten since the last call of take_improved().
    bool has_improved = false;
  };

  explicit Corpus(const Problem& problem);

  // Offers the case of a run by its survey and, unless it failed, by its time, its answer and its
  // behaviour. Returns what the frontier gained.
  Frontier::Gain observe(const PlannedCase& planned, const Feedback& feedback);

  // The steps of observe(), for cases that did not come from the engine.
  void offer_survey(const Case& input, const Survey& survey);
  void offer_time(const Case& input, const Provenance& provenance, Seconds cpu);
  // True if no earlier case of its size gave that kind of answer, or met one of those events.
  bool offer_answer(const Case& input, std::string_view answer, const Events& met);
  // Adds the problem's samples and its first stored tests, which are never dropped.
  void add_tests();

  // One entry for each measure, then one for each event, and last the slowest case.
  const std::vector<Best>& bests() const { return bests_; }
  std::vector<Best> take_improved();
  const Best& slowest() const { return bests_.back(); }
  // Where the slowest of the generated cases came from. It has no profile until there is one.
  const Provenance& origin_of_slowest() const { return origin_of_slowest_; }

  Frontier& frontier() { return frontier_; }
  // The case with the most values, and the same among those that are small enough to be probed.
  const Case& largest() const { return largest_.input; }
  const Case& largest_probed() const { return largest_probed_.input; }

  // A small case, most often one whose kind of answer is seldom seen, so that mutation can grow an
  // answer that random inputs hardly give into larger ones. Nothing while there is none.
  std::optional<Case> pick_rare(Rng& rng) const;

 private:
  // The newest case that gave one kind of answer at one size, or that met one event.
  struct Example {
    Case input;
    std::uint64_t times_seen = 0;
  };

  void keep_example(const std::string& kind, const Case& input);

  const Problem& problem_;
  std::vector<Best> bests_;
  Frontier frontier_;
  Best largest_;
  Best largest_probed_;
  Provenance origin_of_slowest_;
  std::vector<Case> tests_;
  std::vector<Example> examples_;
  std::map<std::string, std::size_t> example_of_kind_;
};

// Sorts an answer into coarse kinds, which tell YES from NO, and -1 from 0, from a small number and
// from a large one.
Words kinds_of_answer(std::string_view answer);

}  // namespace sharkfuzz

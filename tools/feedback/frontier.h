#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "generators/common/case.h"
#include "generators/common/rng.h"
#include "tools/feedback/behaviour.h"

namespace sharkfuzz {

// The inputs that take the probed programs furthest, one for each goal. A goal is to reach a site
// in some way, to bring the sides of a comparison together, or to raise a value, an index, a count
// or the depth. The number of goals is bounded. Make one call at a time.
class Frontier {
 public:
  // An input that is worth mutating, and the comparison that a mutation should try to make equal.
  struct Lead {
    Case input;
    std::optional<Operands> operands;
  };
  // An input that holds a record, and how often its pattern has been grown before.
  struct Pattern {
    Case input;
    int times_grown = 0;
  };
  struct Gain {
    // Whether a site was reached in a way in which no earlier input had reached it.
    bool is_new_behaviour = false;
    // Set if the input beat the holder of a record or of a comparison: the key of one such goal.
    std::optional<std::uint64_t> beaten;
  };

  // `values` is how many the input has.
  Gain offer(const Case& input, long long values, const Behaviour& behaviour);

  // These give nothing while there is no such input.
  std::optional<Lead> pick_lead(Rng& rng);
  // Patterns are climbed on small inputs, and compared at middling sizes. The one that takes the
  // most steps there is the first to be built at full size.
  std::optional<Pattern> pick_small_pattern(Rng& rng);
  std::optional<Pattern> pick_middling_pattern(Rng& rng, int most_times_grown);

  // The newest of the inputs that hold a record, or that reach a site in a way of their own.
  std::vector<Case> leaders(std::size_t most) const;

  // The lines of the target that some input has reached.
  const std::set<int>& lines_reached() const { return lines_reached_; }

 private:
  // Each kind of goal has a share of the picks. Records are kept for three sizes of input apart.
  enum Kind { edge, pair, comparison, tiny_record, small_record, middling_record, kKinds };

  struct Holder {
    Case input;
    long long values = 0;
    // The number of the offer that brought the input.
    std::uint64_t offer = 0;
    long double score = 0;
    std::uint64_t picks = 0;
    // For a comparison: its sides, and in how many runs they have been equal.
    Operands nearest;
    Operands last;
    std::uint64_t times_equal = 0;
  };
  struct Goals {
    std::vector<Holder> holders;
    std::unordered_map<std::uint64_t, std::size_t> place_of_key;
  };
  class Contest;

  Holder* least_tried(Kind kind, Rng& rng);

  std::array<Goals, kKinds> goals_;
  std::uint64_t offers_ = 0;
  // By the number of the offer.
  std::unordered_map<std::uint64_t, int> times_grown_;
  std::set<int> lines_reached_;
};

}  // namespace sharkfuzz

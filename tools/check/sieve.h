#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/diagnosis/neighbours.h"
#include "tools/runner/variants.h"

namespace sharkfuzz {

// Discards the edits that fail a case whose answer is at hand. Most fall at the first.
class Sieve {
 public:
  // The first neighbour is the counterexample.
  Sieve(Referee& referee, const std::vector<Neighbour>& neighbours, Cancellation cancellation);

  // Takes these variants in place of the last, and gives them back to look at.
  const Variants& start(Variants variants);
  // The next edit of those variants that passes every case, in their order.
  std::optional<SourceEdit> next();
  // Adds a case on which an edit failed after it had got through the sieve.
  void add(const Case& input, const Trial& trial);
  // How many edits have failed here, of all the variants so far. Any thread may ask.
  std::size_t discarded() const { return discarded_; }

 private:
  struct Obstacle {
    Case input;
    std::string text;
    std::string expected;
    Seconds limit{};
    int kills = 0;
  };

  Obstacle obstacle_of(const Case& input, const Trial& trial) const;
  // The place of the first obstacle that the edit fails.
  std::optional<std::size_t> first_failure(int worker, std::size_t edit);

  Referee& referee_;
  Cancellation cancellation_;
  // What the program takes on a case that it passes.
  Seconds usual_time_{};
  std::vector<Obstacle> obstacles_;
  Variants variants_;
  std::vector<std::unique_ptr<VariantRunner>> runners_;
  std::size_t next_ = 0;
  std::atomic<std::size_t> discarded_ = 0;
};

}  // namespace sharkfuzz

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <unordered_set>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// Walks a problem's shrink steps. Unlike RapidCheck's own loop, it carries on from where it was
// after a success, never tries one case twice, and can be stopped with the best case so far.
class Shrinker {
 public:
  // Returns the index of the first of these cases that still fails. Taking the first makes the
  // result independent of how many cases run at once.
  using Probe = std::function<std::optional<std::size_t>(const std::vector<Case>&)>;

  Shrinker(const Problem& problem, Case failing, Probe probe, std::size_t width,
           std::function<bool()> stop)
      : problem_(problem),
        best_(std::move(failing)),
        probe_(std::move(probe)),
        width_(width),
        stop_(std::move(stop)) {}

  const Case& best() const { return best_; }

  // Shrinks until no step gives a failing case. Returns false if it was stopped first.
  bool descend();

  // Draws new small cases, and cases of the failure's profile, to find a smaller failure that no
  // step leads to, and shrinks that. Cases that one of `guides` gets wrong are tried first, and
  // then up to `blind_tries` others. If inputs are costly to make, drawing stops at the deadline.
  bool search_afresh(const std::vector<Solver>& guides, int blind_tries,
                     std::optional<int> origin_profile, const Deadline& drawing);

 private:
  bool run_pass(int pass);
  bool cut_with_values_raised();
  std::vector<Case> fresh_cases(std::optional<int> origin_profile) const;
  std::vector<Case> few_fresh_cases(const Deadline& deadline) const;
  bool is_much_smaller(const Case& input) const;
  void try_fresh(const std::vector<Case>& inputs, const std::function<bool(const Case&)>& promising,
                 int tries);
  bool is_new(const Case& input) const;
  std::optional<std::size_t> attempt(const std::vector<Case>& inputs);

  const Problem& problem_;
  Case best_;
  Probe probe_;
  std::size_t width_;
  std::function<bool()> stop_;
  std::unordered_set<std::size_t> passed_;
};

}  // namespace sharkfuzz

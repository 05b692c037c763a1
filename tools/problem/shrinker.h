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
  // Gives the first of some cases that still fails. Taking the first makes the result the same
  // however many are tried at once.
  using Probe = std::function<std::optional<std::size_t>(const std::vector<Case>&)>;

  Shrinker(const Problem& problem, Case failing, Probe probe, std::size_t width,
           std::function<bool()> stop)
      : problem_(problem),
        best_(std::move(failing)),
        probe_(std::move(probe)),
        width_(width),
        stop_(std::move(stop)) {}

  const Case& best() const { return best_; }

  // Takes steps until none fails. False if it was stopped first.
  bool descend();

  // Looks among the smallest boards, and those of the profile that the failure came from, for a
  // failure that no step leads to, and descends from it. Cases on which one of `guides` is wrong
  // are tried first, and then up to `blind_tries` others.
  bool search_afresh(const std::vector<Solver>& guides, int blind_tries,
                     std::optional<int> origin_profile);

 private:
  bool run_pass(int pass);
  std::vector<Case> fresh_cases(std::optional<int> origin_profile) const;
  std::vector<Case> few_fresh_cases() const;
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

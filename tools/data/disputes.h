#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "core/wording.h"
#include "tools/problem/oracle.h"

namespace sharkfuzz {

// The new inputs on which a package's own programs fail or disagree. Its validator may allow more
// than the statement does, so nobody can tell which program is right, and such an input is no test.
// Every call is safe from any thread.
class Disputes {
 public:
  explicit Disputes(const Oracle& oracle) : oracle_(oracle) {}

  // Records a fault. False if it must stop the work instead, since its input is surely valid.
  bool take(const ProblemFault& fault);
  // Does the work, and returns false if a dispute cut it short.
  bool spare(const std::function<void()>& work);

  bool is_about(const std::string& hash_of_input) const;
  // Throws the fault with the shortest input, if there is one.
  void require_none() const;
  // Nothing if no input is disputed.
  std::optional<Phrase> report() const;

 private:
  const Oracle& oracle_;
  mutable std::mutex mutex_;
  std::set<std::string> hashes_;
  std::optional<ProblemFault> shortest_;
  std::string shortest_text_;
};

}  // namespace sharkfuzz

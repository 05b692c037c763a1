#pragma once

#include <vector>

#include "reference/fishing_king/instance.h"

namespace sharkfuzz::fishing_king {

using Sharks = std::vector<Shark>;

// Watches a run.
class Observer {
 public:
  virtual ~Observer() = default;
  // `sharks` still holds the one that is caught, which is null if there is none.
  virtual void fished(int column, const Sharks& sharks, const Shark* caught, Answer total) = 0;
  // `arrived[i]` is `before[i]` after its move.
  virtual void swam(const Sharks& before, const Sharks& arrived, const Sharks& survivors) = 0;
};

}  // namespace sharkfuzz::fishing_king

#pragma once

#include <vector>

#include "reference/fishing_king/observer.h"
#include "solvers/common/mistake.h"

namespace sharkfuzz::fishing_king {

std::vector<Mistake<Instance, Observer>> mistakes();

// The reference's run, at the plain simulation's speed.
Answer simulate(const Instance& instance, Observer* observer);

}  // namespace sharkfuzz::fishing_king

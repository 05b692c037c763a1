#pragma once

#include "generators/common/domain.h"
#include "reference/baby_shark/instance.h"

namespace sharkfuzz::baby_shark {

std::vector<Profile<Instance>> profiles();
Size size_of(const Instance& instance);
std::vector<ShrinkPass<Instance>> shrink_passes();
Domain<Instance> domain();

}  // namespace sharkfuzz::baby_shark

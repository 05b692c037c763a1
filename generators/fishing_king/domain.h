#pragma once

#include "generators/common/domain.h"
#include "reference/fishing_king/instance.h"

namespace sharkfuzz::fishing_king {

std::vector<Profile<Instance>> profiles();
Size size_of(const Instance& instance);
std::vector<ShrinkPass<Instance>> shrink_passes();
Domain<Instance> domain();

}  // namespace sharkfuzz::fishing_king

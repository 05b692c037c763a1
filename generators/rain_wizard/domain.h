#pragma once

#include "generators/common/domain.h"
#include "reference/rain_wizard/instance.h"

namespace sharkfuzz::rain_wizard {

std::vector<Profile<Instance>> profiles();
Size size_of(const Instance& instance);
std::vector<ShrinkPass<Instance>> shrink_passes();
Domain<Instance> domain();

}  // namespace sharkfuzz::rain_wizard

#pragma once

#include <optional>
#include <pugixml.hpp>

#include "tools/folder/grading.h"

namespace sharkfuzz {

// Reads the points of a <testset>, whose tests are numbered from 0. Nothing if it gives no points.
std::optional<Grading> grading_of_testset(pugi::xml_node testset);

}  // namespace sharkfuzz

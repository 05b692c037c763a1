#pragma once

// Each function adds the families of one kind. None gets an empty column.

#include "tools/data/families/families.h"

namespace sharkfuzz {

void add_number_families(const InputColumn& column, HardFamilies& families);
void add_list_families(const InputColumn& column, HardFamilies& families);
void add_graph_families(const InputColumns& columns, HardFamilies& families);
void add_grid_families(const InputColumns& columns, HardFamilies& families);
void add_point_families(const InputColumn& x, const InputColumn& y, HardFamilies& families);

}  // namespace sharkfuzz

#pragma once

// Each function adds the traits of one kind. None gets an empty column.

#include "tools/data/traits/traits.h"

namespace sharkfuzz {

void add_number_traits(const InputColumn& column, Traits& traits);
void add_list_traits(const InputColumn& column, Traits& traits);
void add_graph_traits(const InputColumns& columns, Traits& traits);
void add_grid_traits(const InputColumns& columns, Traits& traits);
void add_point_traits(const InputColumn& x, const InputColumn& y, Traits& traits);

}  // namespace sharkfuzz

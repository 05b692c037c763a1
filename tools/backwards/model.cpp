#include "tools/backwards/model.h"

#include <algorithm>

namespace sharkfuzz::backwards {

std::vector<PlaceId> Model::sizes_of(PlaceId place) const {
  std::vector<PlaceId> sizes;
  for (std::size_t size = 0; size < places.size(); ++size) {
    if (places[place].powers[size] > 0) sizes.push_back(size);
  }
  return sizes;
}

std::vector<PlaceId> Model::direct_sizes_of(PlaceId place) const {
  const std::vector<PlaceId> all = sizes_of(place);
  std::vector<PlaceId> direct = all;
  std::erase_if(direct, [&](PlaceId outer) {
    return std::ranges::any_of(all, [&](PlaceId inner) { return places[inner].powers[outer] > 0; });
  });
  return direct;
}

std::vector<Spots> lists_of(const Model& model, const Tape& tape, PlaceId place,
                            Rule::Scope scope) {
  std::bitset<kMostPlaces> restarts;
  for (std::size_t size = 0; size < model.places.size() && scope != Rule::Scope::input; ++size)
    restarts[size] = model.restarts(size, place);
  std::vector<Spots> lists;
  bool is_open = false;
  for (std::size_t at = 0; at < tape.size(); ++at) {
    if (restarts[tape[at].place] || (scope == Rule::Scope::line && tape[at].starts_line))
      is_open = false;
    if (tape[at].place != place) continue;
    if (!std::exchange(is_open, true)) lists.emplace_back();
    lists.back().push_back(at);
  }
  return lists;
}

}  // namespace sharkfuzz::backwards

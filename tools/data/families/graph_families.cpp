// The first pair of labels in an input is taken for edges, or else a list in which each value names
// an earlier place is taken for parents. A later pair of labels is taken for queries.

#include <algorithm>
#include <deque>
#include <queue>

#include "tools/data/families/detectors.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kFewestEdges = 30;
// A search for shortest paths is under attack if it looks at each edge this often on average.
constexpr std::size_t kLooksOfAnAttack = 60;

class SeenGraph {
 public:
  explicit SeenGraph(std::size_t vertices) : arcs_(vertices) {}

  void add_edge(std::size_t from, std::size_t to, Number weight) {
    arcs_[from].push_back({to, weight});
    arcs_[to].push_back({from, weight});
    last_edge_ = {from, to};
    ++edges_;
  }

  // The number of edges from `start` to each vertex, or -1 if there is no way.
  std::vector<long> depths_from(std::size_t start) const {
    std::vector<long> depths(arcs_.size(), -1);
    depths[start] = 0;
    for (std::deque<std::size_t> queue = {start}; !queue.empty(); queue.pop_front()) {
      for (const Arc& arc : arcs_[queue.front()]) {
        if (depths[arc.to] >= 0) continue;
        depths[arc.to] = depths[queue.front()] + 1;
        queue.push_back(arc.to);
      }
    }
    return depths;
  }

  std::size_t greatest_degree() const {
    return std::ranges::max_element(arcs_, {}, &std::vector<Arc>::size)->size();
  }
  long vertices_of_degree(std::size_t degree) const {
    return std::ranges::count(arcs_, degree, &std::vector<Arc>::size);
  }

  // Removes the last edge, and says whether that leaves two parts of much the same size.
  bool falls_in_halves() {
    arcs_[last_edge_.first].pop_back();
    arcs_[last_edge_.second].pop_back();
    const auto is_a_third = [&](const std::vector<long>& depths) {
      return 3 * std::ranges::count(depths, -1) < 2 * std::ssize(depths);
    };
    const std::vector<long> depths = depths_from(last_edge_.first);
    return depths[last_edge_.second] < 0 && is_a_third(depths) &&
           is_a_third(depths_from(last_edge_.second));
  }

  bool makes_spfa_slow() const {
    std::vector<Wide> costs = first_costs();
    std::vector<bool> is_queued(arcs_.size());
    std::size_t looks = 0;
    for (std::deque<std::size_t> queue = {0}; !queue.empty() && !is_attack(looks);
         queue.pop_front()) {
      is_queued[queue.front()] = false;
      looks += relax(queue.front(), costs, [&](std::size_t to) {
        if (!is_queued[to]) queue.push_back(to);
        is_queued[to] = true;
      });
    }
    return is_attack(looks);
  }

  bool makes_stale_entries_slow() const {
    std::vector<Wide> costs = first_costs();
    std::priority_queue<std::pair<Wide, std::size_t>> queue;
    std::size_t looks = 0;
    for (queue.emplace(0, 0); !queue.empty() && !is_attack(looks);) {
      const std::size_t from = queue.top().second;
      queue.pop();
      looks += relax(from, costs, [&](std::size_t to) { queue.emplace(-costs[to], to); });
    }
    return is_attack(looks);
  }

 private:
  struct Arc {
    std::size_t to;
    Number weight;
  };

  bool is_attack(std::size_t looks) const { return looks > 2 * edges_ * kLooksOfAnAttack; }

  std::vector<Wide> first_costs() const {
    std::vector<Wide> costs(arcs_.size(), Wide{kGreatestNumber} * arcs_.size());
    costs[0] = 0;
    return costs;
  }

  template <class OnLowered>
  std::size_t relax(std::size_t from, std::vector<Wide>& costs, OnLowered on_lowered) const {
    for (const Arc& arc : arcs_[from]) {
      if (costs[from] + arc.weight >= costs[arc.to]) continue;
      costs[arc.to] = costs[from] + arc.weight;
      on_lowered(arc.to);
    }
    return arcs_[from].size();
  }

  std::vector<std::vector<Arc>> arcs_;
  std::pair<std::size_t, std::size_t> last_edge_;
  std::size_t edges_ = 0;
};

bool starts_pair_of_labels(const InputColumns& columns, std::size_t place) {
  const auto is_label = [&](std::size_t at) {
    return columns[at].kind == InputColumn::Kind::label;
  };
  return place + 1 < columns.size() && is_label(place) && is_label(place + 1) &&
         columns[place].values.size() == columns[place + 1].values.size() &&
         columns[place].values.size() >= kFewestEdges;
}

bool lists_parents(const InputColumn& column) {
  if (column.kind != InputColumn::Kind::label || column.values.size() < kFewestEdges ||
      gap(column.bounds.high, column.bounds.low) + 1 < column.values.size())
    return false;
  std::uint64_t place = 0;
  return std::ranges::all_of(column.values, [&](Number parent) {
    return parent >= column.bounds.low && gap(parent, column.bounds.low) <= place++;
  });
}

// `places` has each vertex's distance from one end of the graph, and vertex 0 is called `first`.
bool asks_far_apart(const InputColumn& a, const InputColumn& b, const std::vector<long>& places,
                    Number first) {
  const long length = std::ranges::max(places);
  const auto place_of = [&](Number label) {
    return places[std::min<std::uint64_t>(gap(label, first), places.size() - 1)];
  };
  std::size_t far = 0;
  for (std::size_t i = 0; i < a.values.size(); ++i)
    far += 4 * std::abs(place_of(a.values[i]) - place_of(b.values[i])) > 3 * length ? 1 : 0;
  return 2 * far > a.values.size();
}

// Vertex 0 is called `first`, and the columns from `rest` on come after the graph.
void add_families_of_form(SeenGraph& graph, const InputColumns& columns, std::size_t rest,
                          Number first, HardFamilies& families) {
  const std::vector<long> depths = graph.depths_from(0);
  const auto deepest = std::ranges::max_element(depths);
  const std::vector<long> from_end = graph.depths_from(deepest - depths.begin());
  const long vertices = std::ssize(depths);
  const long length = std::ranges::max(from_end);
  const bool is_long = 5 * length > vertices;
  const bool has_centre = 5 * graph.greatest_degree() > depths.size();
  families.add_if(10 * *deepest > 9 * vertices, HardFamily::long_path);
  families.add_if(3 * length > 2 * vertices && 2 * length > 3 * *deepest, HardFamily::two_arms);
  families.add_if(has_centre, is_long ? HardFamily::broom : HardFamily::star);
  const long leaves = graph.vertices_of_degree(1);
  families.add_if(is_long && !has_centre && 5 * leaves > vertices, HardFamily::bushy_path);
  const bool is_deep = *deepest * *deepest > 4 * vertices;
  families.add_if(
      is_deep && leaves > 4 && 64 * leaves * leaves > vertices && 10 * leaves < vertices,
      HardFamily::stretched_tree);
  for (std::size_t place = rest; place < columns.size() && is_long; ++place) {
    if (starts_pair_of_labels(columns, place))
      families.add_if(asks_far_apart(columns[place], columns[place + 1], from_end, first),
                      HardFamily::far_queries);
  }
}

void add_families_of_parents(const InputColumns& columns, std::size_t place,
                             HardFamilies& families) {
  const InputColumn& parents = columns[place];
  SeenGraph graph(parents.values.size() + 1);
  for (std::size_t i = 0; i < parents.values.size(); ++i)
    graph.add_edge(parents.values[i] - parents.bounds.low, i + 1, 1);
  add_families_of_form(graph, columns, place + 1, parents.bounds.low, families);
}

void add_families_of_edges(const InputColumns& columns, std::size_t place, HardFamilies& families) {
  const std::vector<Number>& from = columns[place].values;
  const std::vector<Number>& to = columns[place + 1].values;
  const Number first = std::min({columns[place].bounds.low, columns[place + 1].bounds.low,
                                 std::ranges::min(from), std::ranges::min(to)});
  const std::uint64_t last = gap(std::max(std::ranges::max(from), std::ranges::max(to)), first);
  // With far more labels than edges, the pairs are no graph that a program would walk.
  if (last > 4 * from.size() || last < kFewestEdges) return;
  const InputColumn* weights = place + 2 < columns.size() ? &columns[place + 2] : nullptr;
  const bool is_weighted = weights != nullptr && weights->kind == InputColumn::Kind::number &&
                           weights->values.size() == from.size() &&
                           std::ranges::min(weights->values) >= 0;
  SeenGraph graph(last + 1);
  for (std::size_t i = 0; i < from.size(); ++i)
    graph.add_edge(from[i] - first, to[i] - first, is_weighted ? weights->values[i] : 1);
  add_families_of_form(graph, columns, place + 2, first, families);
  families.add_if(is_weighted && graph.makes_spfa_slow(), HardFamily::against_spfa);
  families.add_if(is_weighted && graph.makes_stale_entries_slow(),
                  HardFamily::against_stale_entries);
  families.add_if(from.size() > last && graph.falls_in_halves(), HardFamily::two_parts);
}

}  // namespace

void add_graph_families(const InputColumns& columns, HardFamilies& families) {
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (starts_pair_of_labels(columns, place))
      return add_families_of_edges(columns, place, families);
    if (lists_parents(columns[place])) return add_families_of_parents(columns, place, families);
  }
}

}  // namespace sharkfuzz

#include "generators/shape/graphs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <unordered_map>

#include "core/shape/lists.h"
#include "generators/shape/distinct.h"

namespace sharkfuzz {
namespace {

// Connects the graph by replacing its redundant edges, starting with the last.
void connect(Edges edges) {
  if (gap(edges.vertices.high, edges.vertices.low) > edges.from.size()) return;
  const Number low = edges.vertices.low;
  const std::size_t count = gap(edges.vertices.high, low) + 1;
  DisjointSets pieces(count);
  std::vector<std::size_t> spare;
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    if (!pieces.join(edges.from[i] - low, edges.to[i] - low)) spare.push_back(i);
  }
  for (std::size_t vertex = 1; vertex < count && !spare.empty(); ++vertex) {
    if (!pieces.join(vertex - 1, vertex)) continue;
    edges.from[spare.back()] = low + static_cast<Number>(vertex) - 1;
    edges.to[spare.back()] = low + static_cast<Number>(vertex);
    spare.pop_back();
  }
}

template <class Turns>
void turn_edges(Edges edges, Turns turns) {
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    if (turns(i)) std::swap(edges.from[i], edges.to[i]);
  }
}

void make_simple(Edges edges, Chooser& chooser) {
  std::vector<bool> turned(edges.from.size());
  turn_edges(edges, [&](std::size_t i) -> bool { return turned[i] = edges.from[i] > edges.to[i]; });
  make_distinct({{edges.from, {edges.vertices, {}}}, {edges.to, {edges.vertices, {}}}},
                {.rising = true, .unequal = true}, chooser);
  turn_edges(edges, [&](std::size_t i) -> bool { return turned[i]; });
}

// Puts each vertex on side 0 or 1, so that the earliest edges that can join two sides do.
std::vector<int> sides_in(Edges edges, std::size_t count) {
  DisjointSets sets(2 * count);
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    const std::size_t u = 2 * gap(edges.from[i], edges.vertices.low);
    const std::size_t v = 2 * gap(edges.to[i], edges.vertices.low);
    if (sets.find(u) == sets.find(v)) continue;
    sets.join(u, v + 1);
    sets.join(u + 1, v);
  }
  // The parity of a piece's least vertex spreads the isolated ones over both sides.
  std::vector<int> sides(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    const std::size_t least = sets.find(2 * vertex);
    sides[vertex] = static_cast<int>((least + least / 2) % 2);
  }
  return sides;
}

void make_bipartite(Edges edges, GraphRule rule, Chooser& chooser) {
  constexpr std::uint64_t kMostVertices = 1 << 24;
  const Number low = edges.vertices.low;
  if (gap(edges.vertices.high, low) >= kMostVertices) return;
  const std::size_t count = gap(edges.vertices.high, low) + 1;
  std::vector<int> sides = sides_in(edges, count);
  // If those sides have too little room for the edges, take the odd vertices and the even ones.
  const std::size_t on_the_right = std::reduce(sides.begin(), sides.end());
  if (on_the_right * (count - on_the_right) < (rule.simple ? edges.from.size() : 1)) {
    for (std::size_t vertex = 0; vertex < count; ++vertex)
      sides[vertex] = static_cast<int>(vertex % 2);
  }
  std::array<std::vector<Number>, 2> members;
  std::vector<Number> places(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    places[vertex] = std::ssize(members[sides[vertex]]);
    members[sides[vertex]].push_back(low + static_cast<Number>(vertex));
  }
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    const std::vector<Number>& across = members[1 - sides[edges.from[i] - low]];
    edges.to[i] = across[places[edges.to[i] - low] % across.size()];
  }
  if (rule.connected) connect(edges);
  if (!rule.simple) return;

  std::vector<bool> turned(edges.from.size());
  turn_edges(edges,
             [&](std::size_t i) -> bool { return turned[i] = sides[edges.from[i] - low] == 1; });
  const std::array ends = {edges.from, edges.to};
  std::vector<Draft> lists;
  for (const int side : {0, 1}) {
    for (Number& vertex : ends[side]) vertex = places[vertex - low];
    lists.push_back({ends[side], {{0, std::ssize(members[side]) - 1}, {}}});
  }
  make_distinct(lists, {}, chooser);
  for (const int side : {0, 1}) {
    for (Number& place : ends[side]) place = members[side][place];
  }
  turn_edges(edges, [&](std::size_t i) -> bool { return turned[i]; });
}

List list_in(std::span<const Number> values) { return {values.data(), values.size()}; }

// If the route's ends are joined when directions are ignored, points that path towards the goal.
bool turn_a_path(Edges edges, Route route, GraphRule rule) {
  Value::Column from(edges.from.begin(), edges.from.end());
  Value::Column to(edges.to.begin(), edges.to.end());
  from.insert(from.end(), edges.to.begin(), edges.to.end());
  to.insert(to.end(), edges.from.begin(), edges.from.end());
  const std::vector<Arrival> reached = reached_from(route.start, list_in(from), list_in(to));
  // The start, and the vertices that were not reached, have the rank 0.
  std::unordered_map<Number, std::size_t> ranks;
  for (std::size_t i = 0; i < reached.size(); ++i) ranks[reached[i].vertex] = i + 1;
  if (route.goal && !ranks.contains(*route.goal)) return false;
  // Turning just the path could close a cycle. Pointing every edge away from the start cannot.
  if (rule.acyclic) {
    turn_edges(edges, [&](std::size_t i) { return ranks[edges.from[i]] > ranks[edges.to[i]]; });
    return true;
  }
  const auto point_at = [&](const Arrival& arrival) {
    edges.to[arrival.edge % edges.to.size()] = arrival.vertex;
    return edges.from[arrival.edge % edges.to.size()] = from[arrival.edge];
  };
  if (!route.goal) std::ranges::for_each(reached, point_at);
  for (Number vertex = route.goal.value_or(route.start); vertex != route.start;)
    vertex = point_at(reached[ranks[vertex] - 1]);
  return true;
}

}  // namespace

std::size_t parent_of(std::size_t child, std::size_t count, Tree kind, Rng& rng) {
  const std::size_t half = (count + 1) / 2;
  switch (kind) {
    case Tree::path:
      return child - 1;
    case Tree::star:
      return 0;
    case Tree::caterpillar:
      return child < half ? child - 1 : child - half;
    case Tree::balanced:
      return (child - 1) / 2;
    case Tree::broom:
      return std::min(child, half) - 1;
    case Tree::deep:
      return child - 1 - rng.up_to(std::min<std::size_t>(child - 1, 2));
    case Tree::two_arms:
      return child == half ? 0 : child - 1;
    case Tree::uneven_arms:
      return child == count / 8 + 1 ? 0 : child - 1;
    case Tree::deep_binary: {
      // This is a balanced tree in which each edge is stretched to a path of about sqrt(count).
      const std::size_t stretch = std::size_t{1} << (std::bit_width(count) / 2);
      return (child - 1) % stretch != 0 ? child - 1 : (child - 1) / stretch / 2 * stretch;
    }
    default:
      return rng.up_to(child - 1);
  }
}

void draw_tree(Edges edges, Tree kind, Rng& rng) {
  if (edges.vertices.low >= edges.vertices.high) return;
  const std::size_t count =
      std::min<std::size_t>(gap(edges.vertices.high, edges.vertices.low), edges.from.size()) + 1;
  std::vector<Number> labels(count);
  std::iota(labels.begin(), labels.end(), edges.vertices.low);
  const int labelling = rng.below(5);
  if (labelling == 2) std::ranges::reverse(labels);
  if (labelling > 2) rng.shuffle(labels);
  for (std::size_t child = 1; child < count; ++child) {
    edges.from[child - 1] = labels[parent_of(child, count, kind, rng)];
    edges.to[child - 1] = labels[child];
  }
  const int turned = rng.pick({0, 0, 50, 100});
  if (turned > 0) turn_edges(edges, [&](std::size_t /*edge*/) { return rng.percent(turned); });
  for (std::size_t left = rng.coin() ? edges.from.size() : 0; left > 1; --left) {
    const std::size_t other = rng.up_to(left - 1);
    std::swap(edges.from[left - 1], edges.from[other]);
    std::swap(edges.to[left - 1], edges.to[other]);
  }
}

void mend_graph(Edges edges, GraphRule rule, PairOrder order, Chooser& chooser) {
  if (edges.vertices.low >= edges.vertices.high) return;
  if (rule.connected) connect(edges);
  // Loops and duplicate edges are redundant, so replacing them keeps the graph connected.
  const bool is_tree =
      rule.connected && gap(edges.vertices.high, edges.vertices.low) == edges.from.size();
  if (rule.bipartite && !is_tree) make_bipartite(edges, rule, chooser);
  if (rule.simple && !is_tree) make_simple(edges, chooser);
  for (std::size_t i = 0; (rule.acyclic || order.unequal) && i < edges.from.size(); ++i) {
    if (edges.from[i] == edges.to[i]) edges.to[i] += edges.to[i] < edges.vertices.high ? 1 : -1;
  }
  if (order.rising || order.falling) {
    turn_edges(edges, [&](std::size_t i) { return (edges.from[i] > edges.to[i]) == order.rising; });
  } else if (rule.acyclic && has_cycle(list_in(edges.from), list_in(edges.to))) {
    // Point every edge along one order of the vertices: that of their labels, or a random one.
    const std::uint64_t salt = chooser.is_random() && chooser.rng.coin() ? chooser.rng.next() : 0;
    const auto height = [&](Number vertex) {
      return std::pair(salt == 0 ? 0 : Rng::mix(salt, vertex), vertex);
    };
    turn_edges(edges, [&](std::size_t i) { return height(edges.from[i]) > height(edges.to[i]); });
  }
}

// The new edge starts as far from the start as it can, so that the path is long.
void make_reachable(Edges edges, Route route, GraphRule rule, PairOrder order) {
  const Allowed vertices{edges.vertices, {}};
  const Number goal = route.goal.value_or(route.start);
  if (route.start == route.goal || !vertices.allows(route.start) || !vertices.allows(goal)) return;
  if (!order.rising && !order.falling && turn_a_path(edges, route, rule)) return;
  if (!route.goal) return;
  std::vector<Arrival> reached = reached_from(route.start, list_in(edges.from), list_in(edges.to));
  if (std::ranges::count(reached, goal, &Arrival::vertex) > 0) return;
  std::erase_if(reached, [&](const Arrival& arrival) {
    return arrival.vertex < goal ? order.falling : order.rising;
  });
  if (reached.size() == edges.from.size()) reached.pop_back();
  std::vector<bool> is_needed(edges.from.size());
  for (const Arrival& arrival : reached) is_needed[arrival.edge] = true;
  std::size_t spare = is_needed.size() - 1;
  while (is_needed[spare]) --spare;
  edges.from[spare] = reached.empty() ? route.start : reached.back().vertex;
  edges.to[spare] = goal;
}

}  // namespace sharkfuzz

#include "core/shape/lists.h"

#include <algorithm>
#include <unordered_set>

namespace sharkfuzz {
namespace {

// A bitmap replaces sorting if it needs at most this many bits per row, as for a permutation.
constexpr std::size_t kBitsPerRow = 256;

std::optional<std::size_t> first_repeat_by_sorting(const std::vector<List>& lists) {
  // Each row's first value is stored with its index, so that most comparisons need no lookup.
  using Row = std::pair<Number, std::size_t>;
  std::vector<Row> rows(lists[0].size);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = {lists[0][i], i};
  const auto differing = [&](const Row& a, const Row& b) {
    return std::find_if(lists.begin() + 1, lists.end(),
                        [&](List list) { return list[a.second] != list[b.second]; });
  };
  std::sort(rows.begin(), rows.end(), [&](const Row& a, const Row& b) {
    const auto list = a.first == b.first ? differing(a, b) : lists.end();
    return list == lists.end() ? a < b : (*list)[a.second] < (*list)[b.second];
  });
  std::optional<std::size_t> first;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (rows[i - 1].first == rows[i].first && differing(rows[i - 1], rows[i]) == lists.end())
      first = std::min(rows[i].second, first.value_or(rows.size()));
  }
  return first;
}

}  // namespace

bool comes_before(List a, List b, bool are_big_numbers) {
  if (are_big_numbers && (a[0] == '-') != (b[0] == '-')) return a[0] == '-';
  if (are_big_numbers && a[0] == '-') std::swap(a, b);
  if (are_big_numbers && a.size != b.size) return a.size < b.size;
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

std::vector<Number> ranks_of(const std::vector<List>& strings, bool are_big_numbers) {
  const auto is_before = [&](std::size_t a, std::size_t b) {
    return comes_before(strings[a], strings[b], are_big_numbers);
  };
  std::vector<std::size_t> order(strings.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), is_before);
  std::vector<Number> ranks(strings.size());
  for (std::size_t i = 1; i < order.size(); ++i)
    ranks[order[i]] = ranks[order[i - 1]] + (is_before(order[i - 1], order[i]) ? 1 : 0);
  return ranks;
}

std::optional<std::size_t> first_repeat(const std::vector<List>& lists) {
  const std::size_t rows = lists[0].size;
  if (rows < 2) return std::nullopt;
  std::vector<std::size_t> keys(rows);
  Wide room = 1;
  for (const List list : lists) {
    Span span{list[0], list[0]};
    for (const Number value : list) span = {std::min(span.low, value), std::max(span.high, value)};
    const Wide width = Wide{gap(span.high, span.low)} + 1;
    room *= width;
    if (room > Wide{kBitsPerRow} * rows) return first_repeat_by_sorting(lists);
    for (std::size_t i = 0; i < rows; ++i)
      keys[i] =
          keys[i] * static_cast<std::size_t>(width) + static_cast<std::size_t>(list[i] - span.low);
  }
  std::vector<bool> seen(static_cast<std::size_t>(room));
  for (std::size_t i = 0; i < rows; ++i) {
    if (seen[keys[i]]) return i;
    seen[keys[i]] = true;
  }
  return std::nullopt;
}

std::optional<std::size_t> first_out_of_order(List list, Op order) {
  for (std::size_t i = 1; i < list.size; ++i) {
    if (list[i] == list[i - 1] ? order != Op::sorted
                               : (list[i] < list[i - 1]) != (order == Op::decreasing))
      return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> first_unbalanced(List string) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < string.size; ++i) {
    const std::size_t bracket = kBrackets.find(static_cast<char>(string[i]));
    if (bracket == std::string_view::npos) continue;
    if (bracket % 2 == 0)
      open.push_back(i);
    else if (open.empty() || string[open.back()] != kBrackets[bracket - 1])
      return i;
    else
      open.pop_back();
  }
  return open.empty() ? std::nullopt : std::optional(open[0]);
}

std::optional<std::size_t> first_loop_or_double(List from, List to) {
  std::vector<Number> lower;
  std::vector<Number> higher;
  for (std::size_t i = 0; i < from.size && from[i] != to[i]; ++i) {
    lower.push_back(std::min(from[i], to[i]));
    higher.push_back(std::max(from[i], to[i]));
  }
  if (const auto twice =
          first_repeat({{lower.data(), lower.size()}, {higher.data(), higher.size()}}))
    return twice;
  return lower.size() < from.size ? std::optional(lower.size()) : std::nullopt;
}

std::optional<std::size_t> first_fault_of_connection(List from, List to, Span vertices,
                                                     bool is_tree) {
  if (vertices.low > vertices.high) return from.size > 0 ? std::optional(from.size) : std::nullopt;
  std::uint64_t joins_needed = gap(vertices.high, vertices.low);
  if (joins_needed > from.size) return from.size;
  DisjointSets pieces(joins_needed + 1);
  for (std::size_t i = 0; i < from.size; ++i) {
    if (pieces.join(from[i] - vertices.low, to[i] - vertices.low))
      --joins_needed;
    else if (is_tree)
      return i;
  }
  return joins_needed > 0 ? std::optional(from.size) : std::nullopt;
}

// Kahn's algorithm: keep removing vertices with no incoming edge. Any edge left is due to a cycle.
bool has_cycle(List from, List to) {
  std::vector<std::pair<Number, Number>> edges(from.size);
  for (std::size_t i = 0; i < from.size; ++i) edges[i] = {from[i], to[i]};
  std::sort(edges.begin(), edges.end());
  // A vertex is identified by its first outgoing edge. A vertex without one cannot be on a cycle.
  const auto first_edge = [&](Number vertex) {
    const auto edge = std::lower_bound(edges.begin(), edges.end(), std::pair(vertex, kLeastNumber));
    return edge != edges.end() && edge->first == vertex
               ? static_cast<std::size_t>(edge - edges.begin())
               : edges.size();
  };
  std::vector<std::size_t> heads(edges.size());
  std::vector<std::size_t> incoming(edges.size() + 1);
  for (std::size_t i = 0; i < edges.size(); ++i) ++incoming[heads[i] = first_edge(edges[i].second)];
  std::vector<std::size_t> free;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (incoming[i] == 0 && (i == 0 || edges[i - 1].first != edges[i].first)) free.push_back(i);
  }
  std::size_t removed = 0;
  for (std::size_t next = 0; next < free.size(); ++next) {
    for (std::size_t i = free[next]; i < edges.size() && edges[i].first == edges[free[next]].first;
         ++i, ++removed) {
      if (--incoming[heads[i]] == 0) free.push_back(heads[i]);
    }
  }
  return removed < edges.size();
}

// Each vertex has two members in the sets: one for being on the left, and one for the right.
std::optional<std::size_t> first_odd_cycle(List from, List to) {
  std::vector<Number> vertices(from.begin(), from.end());
  vertices.insert(vertices.end(), to.begin(), to.end());
  std::sort(vertices.begin(), vertices.end());
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  const auto left_of = [&](Number vertex) {
    return 2 * static_cast<std::size_t>(std::lower_bound(vertices.begin(), vertices.end(), vertex) -
                                        vertices.begin());
  };
  DisjointSets sides(2 * vertices.size());
  for (std::size_t i = 0; i < from.size; ++i) {
    const std::size_t u = left_of(from[i]);
    const std::size_t v = left_of(to[i]);
    if (sides.find(u) == sides.find(v)) return i;
    sides.join(u, v + 1);
    sides.join(u + 1, v);
  }
  return std::nullopt;
}

std::vector<Arrival> reached_from(Number start, List from, List to) {
  std::vector<std::pair<Number, std::size_t>> edges(from.size);
  for (std::size_t i = 0; i < from.size; ++i) edges[i] = {from[i], i};
  std::sort(edges.begin(), edges.end());
  std::vector<Arrival> reached = {{start, 0}};
  std::unordered_set<Number> seen = {start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Number vertex = reached[next].vertex;
    for (auto edge =
             std::lower_bound(edges.begin(), edges.end(), std::pair(vertex, std::size_t{0}));
         edge != edges.end() && edge->first == vertex; ++edge) {
      if (seen.insert(to[edge->second]).second) reached.push_back({to[edge->second], edge->second});
    }
  }
  reached.erase(reached.begin());
  return reached;
}

}  // namespace sharkfuzz

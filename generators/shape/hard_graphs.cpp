#include "generators/shape/hard_graphs.h"

#include <algorithm>
#include <numeric>

#include "generators/shape/graphs.h"
#include "generators/shape/key_set.h"

namespace sharkfuzz {
namespace {

class GraphDrawing {
 public:
  GraphDrawing(std::size_t vertices, std::size_t edges, Span weights, Rng& rng)
      : vertices_(vertices),
        wanted_(edges),
        light_(std::min(std::max<Number>(weights.low, 1), weights.high)),
        heavy_(weights.high),
        rng_(rng),
        taken_(edges, Wide{vertices} * vertices) {}

  std::vector<WeightedEdge> drawn(GraphFamily family) {
    draw(family);
    // The other edges join the first vertices to each other, where they shorten paths least.
    for (std::size_t to = 1; to < vertices_ && !is_full(); ++to) {
      for (std::size_t from = 0; from < to; ++from) add(from, to, heavy_);
    }
    for (std::size_t i = 0; !is_full(); ++i) edges_.push_back(edges_[i]);
    if (family == GraphFamily::lattice || family == GraphFamily::fan) rng_.shuffle(edges_);
    return std::move(edges_);
  }

 private:
  bool is_full() const { return edges_.size() >= wanted_; }
  void add(std::size_t from, std::size_t to, Number weight) {
    if (!is_full() && taken_.insert(from * vertices_ + to)) edges_.push_back({from, to, weight});
  }
  Number any_weight() { return light_ + static_cast<Number>(rng_.up_to(gap(heavy_, light_))); }
  // A weight that is a little more than that of `steps` light edges.
  Number dearer_than(std::size_t steps) const {
    return static_cast<Number>(std::min<Wide>(heavy_, (Wide{light_} + 1) * steps));
  }
  // The most steps for which there is such a weight.
  std::size_t most_steps() const {
    return light_ < 0 ? 1 : static_cast<std::size_t>(heavy_ / (Wide{light_} + 1));
  }

  void draw(GraphFamily family) {
    switch (family) {
      case GraphFamily::two_arms:
        return tree(Tree::two_arms);
      case GraphFamily::uneven_arms:
        return tree(Tree::uneven_arms);
      case GraphFamily::broom:
        return tree(Tree::broom);
      case GraphFamily::deep_binary:
        return tree(Tree::deep_binary);
      case GraphFamily::star:
        return star();
      case GraphFamily::two_parts:
        return two_parts();
      case GraphFamily::lattice:
        return lattice();
      case GraphFamily::fan:
        return fan();
      case GraphFamily::hub:
        return hub();
      default:
        tree(Tree::path);
        if (family == GraphFamily::backward_path) std::ranges::reverse(edges_);
    }
  }

  void tree(Tree kind) {
    for (std::size_t child = 1; child < vertices_; ++child)
      add(parent_of(child, vertices_, kind, rng_), child, heavy_);
  }

  void star() {
    const std::size_t centre = vertices_ / 2;
    for (std::size_t i = 0; i < centre; ++i) {
      add(i, centre, heavy_);
      if (vertices_ - 1 - i > centre) add(centre, vertices_ - 1 - i, heavy_);
    }
  }

  void two_parts() {
    const std::size_t half = vertices_ / 2;
    --wanted_;
    for (std::size_t span = 1; span < vertices_ - half && !is_full(); ++span) {
      for (std::size_t from = 0; from + span < vertices_; ++from) {
        if (from >= half || from + span < half) add(from, from + span, any_weight());
      }
    }
    ++wanted_;
    add(half - 1, half, heavy_);
  }

  void lattice() {
    const std::size_t width = std::clamp<std::size_t>(vertices_ / 3, 2, 10);
    for (std::size_t to = 1; to < vertices_; ++to) {
      if (to % width != 0) add(to - 1, to, light_);
      if (to >= width) add(to - width, to, any_weight());
    }
  }

  void fan() {
    for (std::size_t to = 1; to < vertices_; ++to) add(to - 1, to, light_);
    for (std::size_t to = 2; to < std::min(vertices_, most_steps()); ++to)
      add(0, to, dearer_than(to));
  }

  void hub() {
    const std::size_t centre = std::max<std::size_t>(std::min(vertices_ / 2, most_steps()), 1);
    for (std::size_t to = 1; to < centre; ++to) add(to - 1, to, light_);
    for (std::size_t to = centre + 1; to < vertices_; ++to) add(centre, to, heavy_);
    for (std::size_t from = 0; from < centre; ++from) add(from, centre, dearer_than(centre - from));
  }

  std::size_t vertices_;
  std::size_t wanted_;
  Number light_;
  Number heavy_;
  Rng& rng_;
  KeySet taken_;
  std::vector<WeightedEdge> edges_;
};

}  // namespace

std::vector<WeightedEdge> hard_graph(GraphFamily family, std::size_t vertices, std::size_t edges,
                                     Span weights, Rng& rng) {
  return GraphDrawing(vertices, edges, weights, rng).drawn(family);
}

std::vector<std::size_t> by_distance(const std::vector<WeightedEdge>& edges, std::size_t vertices,
                                     std::size_t start) {
  std::vector<std::vector<std::size_t>> neighbours(vertices);
  for (const WeightedEdge& edge : edges) {
    neighbours[edge.from].push_back(edge.to);
    neighbours[edge.to].push_back(edge.from);
  }
  std::vector<bool> is_reached(vertices);
  is_reached[start] = true;
  std::vector<std::size_t> order = {start};
  for (std::size_t done = 0; done < order.size(); ++done) {
    for (const std::size_t next : neighbours[order[done]]) {
      if (!is_reached[next]) order.push_back(next);
      is_reached[next] = true;
    }
  }
  return order;
}

}  // namespace sharkfuzz

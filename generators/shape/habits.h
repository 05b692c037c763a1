#pragma once

#include <vector>

#include "generators/shape/chooser.h"
#include "generators/shape/hard_rows.h"
#include "generators/shape/list_sampler.h"
#include "generators/shape/outline.h"

namespace sharkfuzz {

// How large the sizes are. `narrow` puts one size at its greatest and the rest low, or the reverse.
enum class Scale { tiny, small, medium, uniform, narrow, greatest };

// The family of habits that most fields are given.
enum class Theme { any, even, extreme, ordered, repetitive, sparse, pictures, hard };

struct Manner {
  Scale scale = Scale::small;
  Theme theme = Theme::any;
  // Roughly the most values that a case of medium scale has.
  std::uint64_t volume = 2500;
};

// The random choices of one generated case. Each field gets its own habit, so that habits occur in
// many combinations. The recipe fixes one field's habit, the kind of tree and the size that stands
// out, so any eight consecutive cases are sure to differ in these.
class Habits final : public Chooser {
 public:
  // `room`, from 0 to 1, scales the sizes down after a failed attempt. 0 lifts the limit on bytes.
  Habits(const Outline& outline, Manner manner, int recipe, double room, Rng& source);

  Number value(NodeId node, const Allowed& allowed) override;
  void fill(NodeId node, const Allowed& allowed, std::span<Number> values) override;
  void begin_list(NodeId node, std::size_t count, std::size_t columns) override;
  Wide share(Wide spare, Number rounds_left) override;
  std::optional<Tree> tree() override;
  bool is_random() const override { return true; }

  std::size_t most_bytes() const;

 private:
  void take_hard_habits();
  Number hard_size(NodeId node, const Allowed& allowed) const;
  bool is_a_corner() const;
  Habit habit_for(NodeId node, bool is_focus);
  std::uint64_t ceiling_of(NodeId size, const Allowed& allowed) const;
  Number echoed(NodeId node, const Allowed& allowed, Number drawn);
  Number size(NodeId node, const Allowed& allowed);

  const Outline& outline_;
  Manner manner_;
  int recipe_;
  double room_;
  std::vector<ListSampler> samplers_;
  // Whether the first round may use up a Total, rather than sharing it evenly with the others.
  bool spends_at_once_;
  // How often a label or a single value repeats an earlier one, which may be from another field.
  int echo_percent_;
  Number last_label_ = 0;
  // The kind of tree that the list of parents under way makes, if any, and its number of vertices.
  std::optional<Tree> parent_tree_;
  std::size_t tree_size_ = 0;
  // The values drawn so far for fields that are in no list.
  std::vector<Number> singles_;
  std::optional<Palette> shared_palette_;
  // This is set only for the hard theme.
  std::optional<HardRows> hard_rows_;
};

}  // namespace sharkfuzz

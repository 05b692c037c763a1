#include "generators/shape/builder.h"

#include <algorithm>

#include "core/shape/scope.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "generators/shape/big_numbers.h"
#include "generators/shape/graphs.h"
#include "generators/shape/guards.h"
#include "generators/shape/repairs.h"

namespace sharkfuzz {
namespace {

constexpr int kMostPasses = 6;
constexpr int kTriesOfARound = 12;
constexpr int kRedraws = 4;
// A value takes 8 bytes of memory however short its text is, so each counts as at least this wide.
constexpr int kLeastWidth = 4;

class InputBuilder {
 public:
  InputBuilder(const ShapeRules& rules, Chooser& chooser, const Value* draft,
               std::size_t most_bytes)
      : rules_(rules),
        shape_(rules.shape),
        chooser_(chooser),
        draft_(draft),
        most_bytes_(most_bytes),
        taken_(draft != nullptr ? shape_.nodes.size() : 0),
        shares_(rules.totals.size()),
        spent_(rules.totals.size()) {}

  Built run() {
    bool is_built = false;
    try {
      is_built = block(0, draft_ != nullptr);
    } catch (const TooCostly&) {
      fail(kNoNode);
    }
    work_ += scope_.steps();
    if (!is_built) return {.obstacle = obstacle_, .work = work_};
    return {.value = std::move(value_), .work = work_};
  }

  // The last condition whose repair may have broken other nodes, or kNoNode if there is none.
  NodeId unsettled() const { return unsettled_; }

 private:
  bool fail(NodeId obstacle) {
    obstacle_ = obstacle;
    return false;
  }
  bool grow(Wide bytes) {
    if (bytes_ + bytes > most_bytes_) return fail(kNoNode);
    bytes_ += static_cast<std::size_t>(bytes);
    work_ += static_cast<std::size_t>(bytes);
    return true;
  }
  int width_of(NodeId id) const {
    return shape_[id].is_field() ? std::max(rules_[id].width, kLeastWidth)
                                 : static_cast<int>(shape_[id].text.size()) + 1;
  }
  Number take(NodeId id) { return (*draft_)[id][taken_[id]++]; }

  // Passes over one round of the draft.
  void skip(NodeId parent) {
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      if (shape_[id].is_field()) ++taken_[id];
      if (shape_[id].kind == Node::Kind::either) skip(branch_of(shape_, id, take(id)));
      if (shape_[id].kind == Node::Kind::repeat) skip_rounds(id, take(id));
    }
  }
  void skip_rounds(NodeId repeat, Number rounds) {
    for (NodeId id = repeat + 1; shape_[repeat].is_table && id < shape_[repeat].end; ++id)
      taken_[id] += std::max<Number>(rounds, 0);
    for (Number round = 0; !shape_[repeat].is_table && round < rounds; ++round) skip(repeat);
  }

  bool block(NodeId parent, bool drafted) {
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      const Node::Kind kind = shape_[id].kind;
      const bool built = kind == Node::Kind::field       ? grow(width_of(id)) && field(id, drafted)
                         : kind == Node::Kind::repeat    ? repeat(id, drafted)
                         : kind == Node::Kind::either    ? either(id, drafted)
                         : kind == Node::Kind::condition ? condition(id, drafted)
                                                         : grow(width_of(id));
      if (!built) return false;
    }
    return true;
  }

  Number wish(NodeId id, const Allowed& allowed, bool drafted) {
    if (drafted) return allowed.nearest(take(id));
    return draws_evenly_ ? allowed.at(chooser_.rng.up_to(allowed.last_index()))
                         : chooser_.value(id, allowed);
  }

  bool field(NodeId id, bool drafted) {
    const Allowed& allowed = scope_.allowed(id);
    if (allowed.is_empty()) return fail(id);
    if (rules_[id].guards.empty() && rules_[id].totals.empty()) {
      value_[id].push_back(wish(id, allowed, drafted));
      note_limits(id, allowed);
      return true;
    }
    Guards guards(rules_, id, scope_, value_, shares_);
    const Allowed narrowed = guards.narrowed(allowed);
    std::optional<Number> found;
    if (!narrowed.is_empty()) {
      const Number wished = wish(id, narrowed, drafted);
      Number tried = wished;
      // Redraw a rejected value, but keep a size near its proposal, as sizes define a profile.
      for (int redraws = drafted || rules_[id].is_size || !chooser_.is_random() ? 0 : kRedraws;
           !found && redraws >= 0; --redraws) {
        if (guards.admit(tried))
          found = tried;
        else if (redraws > 0)
          tried = narrowed.at(chooser_.rng.up_to(narrowed.last_index()));
      }
      if (!found) found = guards.nearest(wished, narrowed);
    }
    if (!found) {
      work_ += 10'000;
      return fail(id);
    }
    value_[id].push_back(*found);
    note_limits(id, allowed);
    return true;
  }

  // Records the bounds of the values that have just been added to a field.
  void note_limits(NodeId id, Span limits) {
    if (rules_[id].keeps_limits) input_.limits[id].resize(value_[id].size(), limits);
  }

  bool either(NodeId id, bool drafted) {
    Allowed branches{{0, -1}, {}};
    for (NodeId branch = id + 1; branch < shape_[id].end; branch = shape_[branch].end)
      ++branches.high;
    scope_.enter(id);
    value_[id].push_back(wish(id, branches, drafted));
    const NodeId branch = branch_of(shape_, id, value_[id].back());
    scope_.begin_round(branch);
    return block(branch, drafted);
  }

  void begin_lists(NodeId repeat, Number rounds) {
    for (NodeId id = repeat + 1; id < shape_[repeat].end; ++id) {
      if (rules_[id].list != repeat) continue;
      const Number columns = rules_[id].is_grid ? scope_.count_of(shape_[id].parent) : 0;
      chooser_.begin_list(id, to_number(Wide{rounds} * std::max<Number>(columns, 1)), columns);
    }
  }

  bool repeat(NodeId id, bool drafted) {
    const Number rounds = scope_.count_of(id);
    const Number in_draft = drafted ? take(id) : 0;
    if (static_cast<std::size_t>(rounds) > most_bytes_) return fail(kNoNode);
    if (!condition(id, drafted)) return fail(id + 1);
    scope_.enter(id);
    if (rounds > in_draft) begin_lists(id, rounds);
    // A table is filled with no look at the guards, which keep a round from looking like the end.
    if (!(shape_[id].is_table && shape_[id].tells.empty()
              ? table(id, rounds, std::min(rounds, in_draft))
              : each_round(id, rounds, in_draft)))
      return false;
    if (drafted) skip_rounds(id, in_draft - rounds);
    value_[id].push_back(rounds);
    return !shape_[id].is_big_number() || big_number(id, drafted);
  }

  // Makes the digits that have just been added a number within its bounds.
  bool big_number(NodeId id, bool drafted) {
    const BigAllowed& allowed = scope_.big_allowed(id);
    if (allowed.ranges.empty()) return fail(id + 1);
    const std::string digits(value_[id + 1].end() - value_[id].back(), value_[id + 1].end());
    const std::string number =
        (drafted || !chooser_.is_random() ? nearest_big_number(digits, allowed)
                                          : drawn_big_number(digits, allowed, chooser_.rng))
            .text();
    if (number != digits) input_.replace_strings(id + 1, {number});
    return grow(std::max<Wide>(0, std::ssize(number) - std::ssize(digits)) * width_of(id + 1));
  }

  bool table(NodeId repeat, Number rounds, Number drafted) {
    for (NodeId id = repeat + 1; id < shape_[repeat].end && rounds > 0; ++id) {
      if (!grow(Wide{rounds} * width_of(id))) return false;
      if (!shape_[id].is_field()) continue;
      const Allowed& allowed = scope_.allowed(id);
      if (allowed.is_empty()) return fail(id);
      Value::Column& column = value_[id];
      column.resize(column.size() + rounds);
      const std::span<Number> fresh = std::span(column).last(rounds);
      for (Number& each : fresh.first(drafted)) each = allowed.nearest(take(id));
      // On a late retry, draw evenly, because the field's habit may be what breaks a condition.
      for (Number& each : fresh.subspan(drafted, draws_evenly_ ? std::dynamic_extent : 0))
        each = wish(id, allowed, false);
      if (!draws_evenly_ && drafted < rounds) chooser_.fill(id, allowed, fresh.subspan(drafted));
      note_limits(id, allowed);
    }
    return true;
  }

  bool each_round(NodeId id, Number rounds, Number in_draft) {
    const std::vector<std::size_t>& totals = rules_[id].totals;
    std::vector<Wide> spare;
    spare.reserve(totals.size());
    for (const std::size_t total : totals) {
      const std::optional<Expr>& most = rules_.totals[total].most;
      spare.push_back((most ? or_zero(*most) : shares_[total - 1]) -
                      rules_.totals[total].least_term * rounds);
      spent_[total] = 0;
    }
    const std::size_t bytes_before = bytes_;
    const std::uint64_t steps_before = scope_.steps();
    for (Number round = 0; round < rounds; ++round) {
      for (std::size_t i = 0; i < totals.size(); ++i) {
        const Wide left = std::max<Wide>(spare[i], 0);
        shares_[totals[i]] = rules_.totals[totals[i]].least_term +
                             (round < in_draft ? left : chooser_.share(left, rounds - round));
      }
      if (!one_round(id, round + 1, round < in_draft)) return false;
      for (std::size_t i = 0; i < totals.size(); ++i) {
        const Total& total = rules_.totals[totals[i]];
        const Wide term = total.term ? or_zero(*total.term) : spent_[totals[i] + 1];
        spent_[totals[i]] += term;
        spare[i] -= term - total.least_term;
      }
      // If the first round shows that the input will be far too large, give up now.
      if (round == 0 && totals.empty() && draft_ == nullptr &&
          (Wide{bytes_ - bytes_before} * rounds > 4 * Wide{most_bytes_} ||
           Wide{scope_.steps() - steps_before} * rounds > kMostConditionSteps / 2))
        return fail(kNoNode);
    }
    return true;
  }

  Wide or_zero(const Expr& expr) {
    try {
      return to_number(scope_.evaluate(expr));
    } catch (const Undefined&) {
      return 0;
    }
  }

  // A round that fails is tried again. After a few tries, its values are drawn evenly.
  bool one_round(NodeId id, Number index, bool drafted) {
    const bool may_retry = !drafted && chooser_.is_random() && !draws_evenly_;
    const std::size_t mark = lengths_.size();
    const std::size_t bytes = bytes_;
    for (NodeId inner = id + 1; may_retry && inner < shape_[id].end; ++inner)
      lengths_.push_back(value_[inner].size());
    scope_.begin_round(id, index);
    bool built = block(id, drafted);
    for (int tries = 1; may_retry && !built && obstacle_ != kNoNode && tries < kTriesOfARound &&
                        work_ < 2 * kLargestInput;
         ++tries) {
      for (NodeId inner = id + 1; inner < shape_[id].end; ++inner) {
        value_[inner].resize(lengths_[mark + inner - id - 1]);
        note_limits(inner, {});
      }
      bytes_ = bytes;
      scope_.begin_round(id, index);
      draws_evenly_ = tries > 2;
      built = block(id, false);
      draws_evenly_ = false;
    }
    lengths_.resize(mark);
    return built;
  }

  bool condition(NodeId id, bool drafted) {
    const std::vector<Clause>& clauses = rules_[id].clauses;
    for (const Clause& clause : clauses) {
      const bool drawn = clause.starts_graph && !drafted && draw_graph(clause);
      if (!drawn && scope_.holds(clause.test)) continue;
      if (!repair(clause, input_)) return fail(id);
      for (const Expr& list : clause.changed) {
        // A repair can put a value out of its bounds, as when it swaps the two ends of an edge.
        const bool may_leave_bounds = shape_[list.field].scope >= list.list ||
                                      (clause.kind >= Clause::Kind::convex && !fits(list));
        if (clause.unsettles || rules_[list.field].is_read_again || may_leave_bounds)
          unsettled_ = id;
      }
    }
    return true;
  }

  bool fits(const Expr& list) {
    const std::span<const Number> values = input_.values_of(list);
    return values.empty() ||
           std::ranges::all_of(values, [&, &allowed = scope_.allowed(list.field)](Number each) {
             return allowed.allows(each);
           });
  }

  bool draw_graph(const Clause& clause) {
    const Edges edges{input_.values_of(clause.call.args[0]), input_.values_of(clause.call.args[1]),
                      scope_.vertices(clause.call)};
    const std::optional<Tree> kind =
        edges.from.size() == edges.to.size() ? chooser_.tree() : std::nullopt;
    if (kind) draw_tree(edges, *kind, chooser_.rng);
    return kind.has_value();
  }

  const ShapeRules& rules_;
  const Shape& shape_;
  Chooser& chooser_;
  const Value* draft_;
  const std::size_t most_bytes_;
  Building input_{rules_, chooser_};
  Value& value_ = input_.value;
  Scope& scope_ = input_.scope;
  // How much of each of the draft's columns has been used.
  std::vector<std::size_t> taken_;
  // For each Total, what the current round may add, and what its repeat has added so far.
  std::vector<Wide> shares_;
  std::vector<Wide> spent_;
  // A stack of the columns' lengths at the start of each round under way, for undoing that round.
  std::vector<std::size_t> lengths_;
  std::size_t bytes_ = 0;
  std::size_t work_ = 0;
  bool draws_evenly_ = false;
  NodeId obstacle_ = kNoNode;
  NodeId unsettled_ = kNoNode;
};

bool reads_back(const Shape& shape, const Value& value) {
  try {
    return read_strictly(shape, write_text(shape, value)) == value;
  } catch (const InputError&) {
    return false;
  }
}

class Simplest final : public Chooser {
 public:
  Simplest(const ShapeRules& rules, Rng& source) : Chooser(source), rules_(rules) {}
  Number value(NodeId node, const Allowed& allowed) override {
    return allowed.nearest(rules_[node].simplest);
  }

 private:
  const ShapeRules& rules_;
};

}  // namespace

Built build(const ShapeRules& rules, Chooser& chooser, const Value* draft, std::size_t most_bytes) {
  Built last;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    InputBuilder builder(rules, chooser, last.value ? &*last.value : draft, most_bytes);
    Built built = builder.run();
    built.work += last.work;
    if (built.value && builder.unsettled() != kNoNode) {
      last = std::move(built);
      last.obstacle = builder.unsettled();
      continue;
    }
    if (!built.value || !rules.shape.may_be_ambiguous || reads_back(rules.shape, *built.value))
      return built;
    return {.obstacle = 0, .work = built.work};
  }
  return {.obstacle = last.obstacle, .work = last.work};
}

std::optional<Value> mend(const ShapeRules& rules, const Value& draft) {
  Rng fixed(1);
  Simplest simplest(rules, fixed);
  return build(rules, simplest, &draft).value;
}

}  // namespace sharkfuzz

#include "tools/render/fields.h"

#include <algorithm>
#include <utility>

#include "core/shape/big_int.h"

namespace sharkfuzz {
namespace {

class FieldWalker {
 public:
  FieldWalker(const Shape& shape, const Value& value, const FieldLimits& limits)
      : shape_(shape), value_(value), limits_(limits), next_(shape.nodes.size()) {}

  Fields run() {
    block(0);
    return std::move(result_);
  }

 private:
  Number take(NodeId id) { return value_[id][next_[id]++]; }

  void block(NodeId parent) {
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      const Node& node = shape_[id];
      if (node.kind == Node::Kind::line_end) {
        end_line(1);
      } else if (node.kind == Node::Kind::literal) {
        in_hand_.push_back({Field::Kind::literal, "", {{node.text}}});
      } else if (node.is_field() && !node.is_length()) {
        in_hand_.push_back({Field::Kind::value, node.text, {{spelling(node, take(id))}}});
      } else if (node.kind == Node::Kind::either) {
        block(branch_of(shape_, id, take(id)));
      } else if (node.kind == Node::Kind::repeat) {
        repeat(id);
      }
    }
  }

  void repeat(NodeId id) {
    if (shape_[id].is_big_number()) {
      in_hand_.push_back(
          {Field::Kind::value, shape_[id + 1].text, {{abridged_number(text_of(id))}}});
      return;
    }
    if (shape_[id].rounds != Node::Rounds::lines) {
      in_hand_.push_back(start(Field::Kind::list, id));
      return add_row(in_hand_.back(), id);
    }
    const auto count = static_cast<std::size_t>(take(id));
    if (const NodeId row = row_of_grid(id); row != kNoNode) {
      Field& grid = in_hand_.emplace_back(start(Field::Kind::grid, row));
      while (grid.row_count < count) add_row(grid, row);
      return end_line(count);
    }
    for (rounds_.push_back(1); rounds_.back() <= count; ++rounds_.back()) block(id);
    rounds_.pop_back();
  }

  // If each line of a repeat holds just one list, returns that list's node, and otherwise kNoNode.
  NodeId row_of_grid(NodeId repeat) const {
    std::vector<NodeId> parts;
    for (NodeId id = repeat + 1; id < shape_[repeat].end; id = shape_[id].end) {
      if (!shape_[id].is_length() && shape_[id].kind != Node::Kind::condition) parts.push_back(id);
    }
    const bool is_grid = parts.size() == 2 && shape_[parts[0]].kind == Node::Kind::repeat &&
                         shape_[parts[0]].rounds != Node::Rounds::lines &&
                         !shape_[parts[0]].is_big_number();
    return is_grid ? parts[0] : kNoNode;
  }

  Field start(Field::Kind kind, NodeId list) const {
    Words names;
    for (NodeId id = list + 1; id < shape_[list].end; ++id) {
      if (shape_[id].is_field() && !shape_[id].is_length()) names.push_back(shape_[id].text);
    }
    return {kind, names.size() == 1 ? names[0] : "(" + joined(names, " ") + ")",
            {},   0,
            0,    shape_[list].rounds == Node::Rounds::characters};
  }

  void add_row(Field& field, NodeId list) {
    const auto count = static_cast<std::size_t>(take(list));
    Words row;
    for (std::size_t i = 0; i < count; ++i) {
      std::string item = item_of(list);
      if (i < limits_.columns) row.push_back(std::move(item));
    }
    if (field.row_count++ < limits_.rows) field.rows.push_back(std::move(row));
    field.column_count = std::max(field.column_count, count);
  }

  // The text of the next string or row of a repeat within a line.
  std::string text_of(NodeId list) {
    Words items(take(list));
    for (std::string& item : items) item = item_of(list);
    const bool is_string = shape_[list].rounds == Node::Rounds::characters;
    return joined(items, shape_[list].separator.value_or(is_string ? "" : " "));
  }

  // The text of a list's next item. An item of several words is put in brackets.
  std::string item_of(NodeId list) {
    Words words;
    for (NodeId id = list + 1; id < shape_[list].end; id = shape_[id].end) {
      const Node& node = shape_[id];
      if (node.is_length()) continue;
      if (words.empty() || !node.is_glued) words.emplace_back();
      words.back() += node.kind == Node::Kind::literal ? node.text
                      : node.is_field()                ? spelling(node, take(id))
                                                       : text_of(id);
    }
    return words.size() == 1 ? words[0] : "(" + joined(words, " ") + ")";
  }

  void end_line(std::size_t lines) {
    if (result_.lines.size() < limits_.lines)
      result_.lines.push_back({rounds_, std::move(in_hand_), line_});
    else
      result_.lines_left_out += lines;
    in_hand_.clear();
    line_ += lines;
  }

  const Shape& shape_;
  const Value& value_;
  FieldLimits limits_;
  // For each node, how many values of its column have been read.
  std::vector<std::size_t> next_;
  std::vector<std::size_t> rounds_;
  std::vector<Field> in_hand_;
  std::size_t line_ = 0;
  Fields result_;
};

}  // namespace

bool Field::is_cut() const {
  return rows.size() < row_count ||
         (!rows.empty() && std::ranges::max(rows, {}, &Words::size).size() < column_count);
}

Fields fields_in(const Shape& shape, const Value& value, const FieldLimits& limits) {
  return FieldWalker(shape, value, limits).run();
}

}  // namespace sharkfuzz

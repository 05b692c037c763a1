#pragma once

// Reader is the walk over a shape that all ways of reading share. It takes its data from a Source:
//
//   Number value(const Node& field, const Allowed&, bool continues_word);
//   std::string big_number(const Node& digits, const BigAllowed&);  // As BigInt would write it.
//   void literal(const Node&);
//   void glue(std::string_view text);  // The next item follows after this text, and no space.
//   void end_line();
//   void end_input();
//   Number length();  // The length of an open repeat if it is known in advance, or else -1.
//   std::size_t most_values();  // An upper bound on the number of values that are left.
//   static constexpr bool kChecksConditions;
//   bool goes_on(const Shape&, NodeId repeat, bool first);  // Has an open repeat another round?
//   Number branch(const Shape&, NodeId either);
//   [[noreturn]] void reject(const std::string& cause);  // Blames the word that was read last.

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/shape/offence.h"

namespace sharkfuzz {

// The message for a value that is not allowed. The caller quotes `found` if it needs quotes.
inline std::string outside(const Node& field, const Allowed& allowed, const std::string& found) {
  return field.text + " is " + found + ", allowed " + describe_allowed(field, allowed);
}

// Picks the branch whose literals all match the next line, preferring the one with the most.
// Returns -1 if none matches. `word_at(i)` gives word i of that line.
template <class WordAt>
Number branch_by_literals(const Shape& shape, NodeId either, WordAt word_at) {
  Number best = -1;
  std::size_t most = 0;
  Number choice = 0;
  for (NodeId branch = either + 1; branch < shape[either].end;
       branch = shape[branch].end, ++choice) {
    const std::vector<Tell>& tells = shape[branch].tells;
    if ((best < 0 || tells.size() > most) &&
        std::all_of(tells.begin(), tells.end(),
                    [&](const Tell& tell) { return tell.fits(word_at(tell.word)); })) {
      best = choice;
      most = tells.size();
    }
  }
  return best;
}

// Whether the next line is the one that ends an open repeat.
template <class WordAt>
bool is_last_line(const Node& repeat, WordAt word_at) {
  return !repeat.tells.empty() && word_at(repeat.tells.size()).empty() &&
         std::all_of(repeat.tells.begin(), repeat.tells.end(),
                     [&](const Tell& tell) { return tell.fits(word_at(tell.word)); });
}

// Whether a word starts with the literal that ends an open row. -12 does not start with -1.
inline bool is_sentinel(const Node& literal, std::string_view word) {
  const std::size_t size = literal.text.size();
  const auto is_alphanumeric = [](unsigned char c) { return std::isalnum(c) != 0; };
  return word.substr(0, size) == literal.text &&
         (word.size() == size ||
          (literal.has_glue && !(is_alphanumeric(word[size - 1]) && is_alphanumeric(word[size]))));
}

// Whether the next words are the literals that end an open row, if there are several of them.
template <class WordAt>
bool is_long_sentinel(const Node& repeat, WordAt word_at) {
  return std::all_of(repeat.tells.begin() + 1, repeat.tells.end(),
                     [&](const Tell& tell) { return tell.fits(word_at(tell.word)); });
}

// The most digits that belong to a number. A padded one may have another glued to it, as in 0930.
inline std::size_t most_digits_of(const Node& field) {
  return field.has_glue && field.extent.high < calculate(Op::power, 10, field.padding) &&
                 field.padding > 0
             ? field.padding
             : kLargestInput;
}

inline std::string describe_branches(const Shape& shape, NodeId either) {
  std::string text;
  for (NodeId branch = either + 1; branch < shape[either].end; branch = shape[branch].end) {
    for (const Tell& tell : shape[branch].tells)
      text += (&tell != shape[branch].tells.data() ? " " : text.empty() ? "" : " or ") + tell.text;
  }
  return "a line with " + text;
}

template <class Source>
class Reader {
 public:
  // Given `blamed`, the reader stops at the value to blame, and throws an error with its position.
  Reader(const Shape& shape, Source source, const Offence* blamed)
      : shape_(shape), source_(std::move(source)), blamed_(blamed) {}

  // Throws InputError, or an Offence against a value that was read earlier.
  Value run() {
    try {
      block(0, false);
    } catch (const TooCostly&) {
      source_.reject("the shape's conditions take too long to work out for this input");
    }
    source_.end_input();
    return std::move(value_);
  }

 private:
  void block(NodeId parent, bool continues_word) {
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      const Node& node = shape_[id];
      if (node.is_glued && node.kind <= Node::Kind::literal) source_.glue("");
      switch (node.kind) {
        case Node::Kind::field:
          if (!node.is_length()) field(id, continues_word);
          break;
        case Node::Kind::literal:
          source_.literal(node);
          break;
        case Node::Kind::line_end:
          source_.end_line();
          break;
        case Node::Kind::condition:
          condition(node);
          break;
        case Node::Kind::repeat:
          node.is_big_number() ? big_number(id) : repeat(id);
          break;
        default:
          either(id);
      }
    }
  }

  void field(NodeId id, bool continues_word) {
    value_[id].push_back(source_.value(shape_[id], scope_.allowed(id), continues_word));
    if (blamed_ != nullptr && blamed_->field == id && blamed_->place + 1 == value_[id].size())
      source_.reject(blamed_->cause);
  }

  void big_number(NodeId id) {
    const Node& node = shape_[id];
    const BigAllowed& allowed = scope_.big_allowed(id);
    if (node.is_glued) source_.glue("");
    scope_.enter(id);
    const std::string text = source_.big_number(shape_[id + 1], allowed);
    if (Source::kChecksConditions && !allowed.allows(BigInt::parse(text))) {
      const bool varies = node.scope != kNoNode && allowed.ranges.size() == 1;
      source_.reject(shape_[id + 1].text + " is " + abridged_number(text) + ", allowed " +
                     (varies ? abridged_number(allowed.low().text()) + ".." +
                                   abridged_number(allowed.high().text())
                             : node.text));
    }
    Value::Column& digits = value_[id + 1];
    digits.insert(digits.end(), text.begin(), text.end());
    if (blamed_ != nullptr && blamed_->field == id + 1 && blamed_->place < digits.size())
      source_.reject(blamed_->cause);
    value_[id - 1].push_back(static_cast<Number>(text.size()));
    value_[id].push_back(value_[id - 1].back());
  }

  void condition(const Node& node) {
    if (!Source::kChecksConditions || scope_.holds(node.expr)) return;
    Offence offence = offence_against(node, scope_);
    if (offence.field == kNoNode) source_.reject(offence.cause);
    throw std::move(offence);
  }

  void either(NodeId id) {
    scope_.enter(id);
    value_[id].push_back(source_.branch(shape_, id));
    const NodeId branch = branch_of(shape_, id, value_[id].back());
    scope_.begin_round(branch);
    block(branch, false);
  }

  void repeat(NodeId id) {
    const Node& node = shape_[id];
    const Number given = node.is_open ? source_.length() : scope_.count_of(id);
    // A round can be empty, so the length of the text does not limit the number of rounds.
    const auto count_rounds = [&](Number more) {
      if (more > rounds_left_)
        source_.reject("this asks for more than an input of 64 MiB can hold");
      rounds_left_ -= more;
    };
    scope_.enter(id);
    Number rounds = 0;
    count_rounds(std::max<Number>(given, 0));
    if (given > 0 && node.is_table && !node.has_glue && blamed_ == nullptr)
      table(id, rounds = given);
    for (; given >= 0 ? rounds < given : source_.goes_on(shape_, id, rounds == 0); ++rounds) {
      if (given < 0) count_rounds(1);
      if (rounds == 0 ? node.is_glued : node.separator.has_value())
        source_.glue(rounds == 0 ? std::string_view() : *node.separator);
      scope_.begin_round(id, rounds + 1);
      block(id, node.rounds == Node::Rounds::characters && rounds > 0);
    }
    value_[id].push_back(rounds);
    if (!node.is_open) return;
    const Allowed& allowed = scope_.allowed(id - 1);
    if (!allowed.allows(rounds))
      source_.reject(outside(shape_[id - 1], allowed, std::to_string(rounds)));
    value_[id - 1].push_back(rounds);
  }

  // The fast path for a repeat that is a table. Nearly all of a large input is read here.
  void table(NodeId id, Number rounds) {
    const bool is_word = shape_[id].rounds == Node::Rounds::characters;
    cells_.clear();
    for (NodeId child = id + 1; child < shape_[id].end; ++child) {
      const bool is_field = shape_[child].is_field();
      cells_.push_back(
          {&shape_[child], is_field ? &scope_.allowed(child) : nullptr, &value_[child]});
      // On the first row of a grid, reserve room for all its rows.
      const Node& outer = shape_[shape_[id].parent];
      if (!is_field || !value_[child].empty()) continue;
      const bool is_grid = outer.kind == Node::Kind::repeat && !outer.is_open &&
                           shape_[id].expr.scope < shape_[id].parent;
      const Wide all = Wide{rounds} * (is_grid ? scope_.count_of(shape_[id].parent) : 1);
      value_[child].reserve(static_cast<std::size_t>(std::min<Wide>(all, source_.most_values())));
    }
    if (cells_.size() == 1 && cells_[0].allowed != nullptr) {
      const Cell cell = cells_[0];
      for (Number round = 0; round < rounds; ++round)
        cell.column->push_back(source_.value(*cell.node, *cell.allowed, is_word && round > 0));
      return;
    }
    for (Number round = 0; round < rounds; ++round) {
      for (const Cell& cell : cells_) {
        if (cell.allowed != nullptr)
          cell.column->push_back(source_.value(*cell.node, *cell.allowed, false));
        else if (cell.node->kind == Node::Kind::line_end)
          source_.end_line();
        else
          source_.literal(*cell.node);
      }
    }
  }

  struct Cell {
    const Node* node;
    // Null unless the node is a field.
    const Allowed* allowed;
    Value::Column* column;
  };

  const Shape& shape_;
  Source source_;
  const Offence* blamed_;
  Value value_;
  Scope scope_{shape_, value_};
  Number rounds_left_ = 2 * static_cast<Number>(kLargestInput);
  std::vector<Cell> cells_;
};

// Throws InputError. Positions are not stored, so a broken condition is located by reading again.
template <class Source>
Value read_value(const Shape& shape, const Source& source) {
  try {
    return Reader<Source>(shape, source, nullptr).run();
  } catch (const Offence& offence) {
    return Reader<Source>(shape, source, &offence).run();
  }
}

}  // namespace sharkfuzz

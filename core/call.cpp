#include "core/call.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/error.h"
#include "core/shape/strict_reader.h"
#include "core/suggestion.h"

namespace sharkfuzz {
namespace {

using Scalar = ValueType::Scalar;

// The repeats that make a field a list or a grid, the outermost first. That of a string's letters
// is not among them.
std::vector<NodeId> lists_round(const Shape& shape, NodeId field) {
  std::vector<NodeId> repeats;
  for (NodeId id = shape.repeat_round(field); id != kNoNode; id = shape.repeat_round(id)) {
    if (shape[id].rounds != Node::Rounds::characters) repeats.insert(repeats.begin(), id);
  }
  return repeats;
}

bool is_a_string(const Shape& shape, NodeId field) {
  const Node& parent = shape[shape[field].parent];
  return parent.kind == Node::Kind::repeat && parent.rounds == Node::Rounds::characters;
}

bool is_a_truth_value(std::string_view word) {
  return word == "true" || word == "false" || word == "True" || word == "False";
}

// What a field's values are where no signature says.
Scalar scalar_of(const Shape& shape, NodeId field) {
  const Node& node = shape[field];
  if (node.type == Node::Type::number || shape.is_big_digit(field))
    return node.places > 0 ? Scalar::decimal : Scalar::whole;
  return node.type == Node::Type::word && std::ranges::all_of(node.words, is_a_truth_value)
             ? Scalar::truth
             : Scalar::text;
}

NodeId field_called(const Shape& shape, std::string_view name) {
  Words names;
  std::vector<NodeId> found;
  for (NodeId id = 0; id < shape.size(); ++id) {
    if (!shape[id].is_field() || shape[id].is_length()) continue;
    names.push_back(shape[id].text);
    if (shape[id].text == name) found.push_back(id);
  }
  if (found.empty())
    throw UserError(fmt::format("the shape has no field '{}'{}", name, suggestion(name, names)));
  if (found.size() > 1)
    throw UserError(fmt::format("the shape has several fields called '{}': rename one", name));
  for (NodeId id = found[0]; id != kNoNode; id = shape[id].parent) {
    if (shape[id].kind == Node::Kind::either)
      throw UserError(fmt::format("'{}' is in an 'either', so it cannot be an argument", name));
  }
  return found[0];
}

// Splits at the commas that are outside square brackets.
Words items_of(std::string_view list) {
  Words items(list.empty() ? 0 : 1);
  int depth = 0;
  for (const char letter : list) {
    depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
    if (letter == ',' && depth == 0)
      items.emplace_back();
    else
      items.back() += letter;
  }
  for (std::string& item : items) item = std::string(trimmed(item));
  return items;
}

Call::Argument argument_in(const std::string& text, const Shape& shape) {
  Call::Argument argument{.text = text,
                          .is_a_row = text.size() > 2 && text[0] == '[' && text.back() == ']'};
  for (const std::string& name :
       argument.is_a_row ? items_of(text.substr(1, text.size() - 2)) : Words{text}) {
    argument.fields.push_back(field_called(shape, name));
    if (lists_round(shape, argument.fields.back()) != lists_round(shape, argument.fields[0]))
      throw UserError("the fields of " + text + " must be in the same block");
  }
  return argument;
}

int depth_of(const Shape& shape, const Call::Argument& argument) {
  return static_cast<int>(lists_round(shape, argument.fields[0]).size()) +
         (argument.is_a_row ? 1 : 0);
}

// Writes one argument. It takes each column's values in order, as the input's text has them.
class ArgumentWriter {
 public:
  ArgumentWriter(const Shape& shape, const Value& value, const Call::Argument& argument,
                 const std::optional<ValueType>& type)
      : shape_(shape),
        value_(value),
        argument_(argument),
        type_(type),
        splits_strings_(type && type->depth > depth_of(shape, argument)) {}

  std::string run() {
    add_list(0);
    return std::move(json_);
  }

 private:
  Number take(NodeId id) { return value_[id][taken_[id]++]; }

  template <class AddItem>
  void add_items(Number count, const AddItem& add_item) {
    json_ += '[';
    for (Number i = 0; i < count; ++i) {
      if (i > 0) json_ += ',';
      add_item(i);
    }
    json_ += ']';
  }

  void add_list(std::size_t depth) {
    if (depth < lists_.size())
      add_items(take(lists_[depth]), [&](Number /*i*/) { add_list(depth + 1); });
    else if (argument_.is_a_row)
      add_items(std::ssize(argument_.fields), [&](Number i) { add_field(argument_.fields[i]); });
    else
      add_field(argument_.fields[0]);
  }

  void add_field(NodeId field) {
    const Scalar scalar = type_ ? type_->scalar : scalar_of(shape_, field);
    const auto next = [&] { return spelling(shape_[field], take(field)); };
    if (!is_a_string(shape_, field)) return add_scalar(next(), scalar);
    const Number length = take(shape_[field].parent);
    if (splits_strings_)
      return add_items(length, [&](Number /*i*/) { add_scalar(next(), scalar); });
    std::string text;
    for (Number i = 0; i < length; ++i) text += next();
    add_scalar(text, scalar);
  }

  void add_scalar(std::string word, Scalar scalar) {
    if (scalar == Scalar::text) {
      json_ += '"' + replaced(replaced(std::move(word), "\\", "\\\\"), "\"", "\\\"") + '"';
    } else if (scalar == Scalar::truth) {
      json_ += word == "0" || word == "false" || word == "False" ? "false" : "true";
    } else {
      // JSON allows no leading zeros.
      const std::size_t first = word[0] == '-' ? 1 : 0;
      while (word[first] == '0' && std::isdigit(word[first + 1]) != 0) word.erase(first, 1);
      json_ += scalar == Scalar::decimal && !contains(word, ".") ? word + ".0" : word;
    }
  }

  const Shape& shape_;
  const Value& value_;
  const Call::Argument& argument_;
  const std::optional<ValueType>& type_;
  // Whether the function takes a string as a list of its characters.
  const bool splits_strings_;
  const std::vector<NodeId> lists_ = lists_round(shape_, argument_.fields[0]);
  std::vector<std::size_t> taken_ = std::vector<std::size_t>(shape_.nodes.size());
  std::string json_;
};

}  // namespace

Call Call::parse(std::string_view text, std::shared_ptr<const Shape> shape) {
  text = trimmed(text);
  const std::size_t open = text.find('(');
  const std::string_view name = trimmed(text.substr(0, open));
  const auto is_in_a_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (open == std::string_view::npos || !text.ends_with(')') || name.empty() ||
      !std::ranges::all_of(name, is_in_a_name))
    throw UserError("expected a name and then fields in brackets, such as solution(nums, k)");
  Call call{std::string(name), {}, std::move(shape)};
  for (const std::string& item : items_of(trimmed(text.substr(open + 1, text.size() - open - 2))))
    call.arguments.push_back(argument_in(item, *call.shape));
  return call;
}

std::string Call::text() const {
  Words names;
  for (const Argument& argument : arguments) names.push_back(argument.text);
  return with(names);
}

bool Call::fits(const Argument& argument, const ValueType& type) const {
  const int extra_depth = type.depth - depth_of(*shape, argument);
  return std::ranges::all_of(argument.fields, [&](NodeId field) {
    const Node& node = (*shape)[field];
    const bool is_split = extra_depth == 1 && is_a_string(*shape, field);
    if (extra_depth != 0 && !is_split) return false;
    const bool is_a_digit = node.type == Node::Type::character && node.extent.low >= '0' &&
                            node.extent.high <= '9' && (is_split || !is_a_string(*shape, field));
    const Scalar own = is_a_digit ? Scalar::whole : scalar_of(*shape, field);
    if (type.scalar == Scalar::whole && !type.is_wide &&
        (shape->is_big_digit(field) || node.extent.low < INT32_MIN || node.extent.high > INT32_MAX))
      return false;
    const bool takes_decimals = type.scalar == Scalar::decimal || type.scalar == Scalar::number;
    return type.scalar == Scalar::text || own == Scalar::whole || own == type.scalar ||
           (own == Scalar::decimal && takes_decimals);
  });
}

Words Call::values_in(const std::string& input, const ParameterTypes& types) const {
  const Value value = read_strictly(*shape, input);
  Words values;
  for (const Argument& argument : arguments)
    values.push_back(ArgumentWriter(*shape, value, argument, types[values.size()]).run());
  return values;
}

}  // namespace sharkfuzz

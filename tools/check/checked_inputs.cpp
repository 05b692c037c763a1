#include "tools/check/checked_inputs.h"

#include <algorithm>

#include "core/shape/strict_reader.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostCountedInputs = 1'000'000;

// A lone number counts as a size too, since a naive solver often loops up to it.
std::vector<NodeId> size_fields_of(const Shape& shape) {
  const ShapeRules rules(shape);
  std::vector<NodeId> sizes;
  std::vector<NodeId> lone_numbers;
  for (const NodeId field : rules.fields()) {
    const Node& node = shape[field];
    if (rules[field].degree > 0)
      sizes.push_back(field);
    else if (node.type == Node::Type::number && node.places == 0 &&
             shape.repeat_round(field) == kNoNode && rules[field].label_of == kNoNode)
      lone_numbers.push_back(field);
  }
  sizes.insert(sizes.end(), lone_numbers.begin(), lone_numbers.end());
  return sizes;
}

}  // namespace

CheckedInputs::CheckedInputs(const Problem& problem)
    : problem_(problem),
      size_fields_(problem.info.shape ? size_fields_of(*problem.info.shape)
                                      : std::vector<NodeId>{}) {}

std::vector<Dimension> CheckedInputs::sizes_of(const Case& input, const std::string& text) const {
  if (size_fields_.empty())
    return {{std::string(kValuesSize), problem_.inputs->size(input).extent}};
  const Shape& shape = *problem_.info.shape;
  const Value* fields = problem_.inputs->fields_of(input);
  const Value read = fields == nullptr ? read_strictly(shape, text) : Value{};
  std::vector<Dimension> sizes;
  for (const NodeId field : size_fields_) {
    const Value::Column& column = (fields == nullptr ? read : *fields)[field];
    if (!column.empty()) sizes.push_back({shape[field].text, std::ranges::max(column)});
  }
  return sizes;
}

void CheckedInputs::add(const Case& input) {
  const std::string text = problem_.inputs->write(input);
  const std::size_t hash = std::hash<std::string>()(text);
  const std::vector<Dimension> sizes = sizes_of(input, text);
  const std::lock_guard lock(mutex_);
  if (hashes_.size() < kMostCountedInputs) hashes_.insert(hash);
  for (const Dimension& size : sizes) {
    const auto known = std::ranges::find(greatest_, size.name, &Dimension::name);
    if (known == greatest_.end())
      greatest_.push_back(size);
    else
      known->value = std::max(known->value, size.value);
  }
}

bool CheckedInputs::has(const Case& input) const {
  const std::size_t hash = std::hash<std::string>()(problem_.inputs->write(input));
  const std::lock_guard lock(mutex_);
  return hashes_.contains(hash);
}

std::uint64_t CheckedInputs::count() const {
  const std::lock_guard lock(mutex_);
  return hashes_.size();
}

std::vector<Dimension> CheckedInputs::greatest_sizes() const {
  const std::lock_guard lock(mutex_);
  return greatest_;
}

}  // namespace sharkfuzz

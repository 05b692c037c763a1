#include "generators/shape/building.h"

#include <algorithm>
#include <numeric>

#include "core/shape/estimate.h"

namespace sharkfuzz {

Allowed Building::allowed_in(const Expr& list) {
  const Allowed allowed = Estimator(scope, list.list).allowed(list.field);
  const std::optional<Number> sentinel = rules[list.field].sentinel;
  return sentinel ? without_value(allowed, *sentinel) : allowed;
}

void Building::replace_strings(NodeId field, const std::vector<std::string>& strings) {
  const NodeId repeat = rules.shape[field].parent;
  const bool is_open = rules.shape[repeat].is_open;
  const std::span<Number> lengths = std::span(value[repeat]).last(strings.size());
  const auto length_of = [](const std::string& string) { return std::ssize(string); };
  if (!is_open && !std::ranges::equal(lengths, strings, {}, {}, length_of)) return;
  Value::Column& letters = value[field];
  letters.resize(letters.size() - std::reduce(lengths.begin(), lengths.end()));
  for (const std::string& string : strings)
    letters.insert(letters.end(), string.begin(), string.end());
  std::ranges::transform(strings, lengths.begin(), length_of);
  if (is_open) std::ranges::copy_backward(lengths, value[repeat - 1].end());
  scope.forget(field);
}

}  // namespace sharkfuzz

#include "generators/shape/limit_survey.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/shape/number_source.h"
#include "core/shape/reader.h"
#include "core/shape/writer.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

// Bounds can depend on earlier values, so the input is read again to learn them.
template <class Watch>
struct WatchedSource : NumberSource {
  Watch watch;

  Number value(const Node& field, const Allowed& allowed, bool continues_word) {
    const Number found = NumberSource::value(field, allowed, continues_word);
    watch(field, found == allowed.low, found == allowed.high);
    return found;
  }

  std::string big_number(const Node& digits, const BigAllowed& allowed) {
    std::string text = NumberSource::big_number(digits, allowed);
    const BigInt found = BigInt::parse(text);
    watch(digits, found == allowed.low(), found == allowed.high());
    return text;
  }
};

}  // namespace

LimitSurveyor::LimitSurveyor(std::shared_ptr<const Shape> shape) : shape_(std::move(shape)) {
  for (NodeId id = 0; id < shape_->size(); ++id) {
    const Node& node = (*shape_)[id];
    const bool has_ends =
        node.is_field() && node.extent.low < node.extent.high &&
        (node.is_length() ? !(*shape_)[id + 1].is_big_number()
                          : node.type == Node::Type::number || shape_->is_big_digit(id));
    events_.push_back(has_ends ? std::optional(add_events(node)) : std::nullopt);
  }
  situations_.measures.push_back({"values", {"values in the input", "입력에 든 값의 개수"}});
}

std::size_t LimitSurveyor::add_events(const Node& field) {
  std::vector<Situation>& events = situations_.events;
  const std::string name = replaced(replaced(field.text, "the ", ""), " ", "-");
  // Fields of one name, as in the branches of an either, share their events.
  const auto known = std::ranges::find(events, "least-" + name, &Situation::name);
  if (known != events.end()) return known - events.begin();
  const auto add = [&](std::string_view end, std::string_view english, std::string_view korean) {
    events.push_back(
        {texts_.emplace_back(fmt::format("{}-{}", end, name)),
         Wording::as_written(
             texts_.emplace_back(fmt::format("{} is as {} as it may be", field.text, english)),
             texts_.emplace_back(fmt::format("{} 값이 허용되는 {}임", field.text, korean)))});
  };
  add("least", "low", "최솟값");
  add("greatest", "high", "최댓값");
  return events.size() - 2;
}

Survey LimitSurveyor::survey(const Value& value) const {
  Survey survey;
  const auto watch = [&](const Node& field, bool is_least, bool is_greatest) {
    const std::optional<std::size_t> event = events_[&field - shape_->nodes.data()];
    if (event && is_least) survey.met.set(*event);
    if (event && is_greatest) survey.met.set(*event + 1);
  };
  const Numbers numbers = to_numbers(*shape_, value);
  read_value(*shape_, WatchedSource<decltype(watch)>{{numbers}, watch});
  for (NodeId id = 0; id < shape_->size(); ++id) {
    const Node& node = (*shape_)[id];
    if (node.is_field() && !node.is_length()) survey.measures[0] += std::ssize(value[id]);
    if (!node.is_length()) continue;
    for (const Number length : value[id])
      watch(node, length == node.extent.low, length == node.extent.high);
  }
  // Reaching a limit is enough to test it, so every event counts as decisive.
  survey.decisive = survey.met;
  return survey;
}

}  // namespace sharkfuzz

#include <algorithm>
#include <bit>

#include "core/shape/lenient_reader.h"
#include "core/shape/strict_reader.h"
#include "generators/shape/domain.h"
#include "generators/shape/halving.h"
#include "generators/shape/worlds.h"
#include "tools/folder/input_form.h"

namespace sharkfuzz {
namespace {

class ShapedForm final : public InputForm {
 public:
  explicit ShapedForm(std::string_view shape)
      : domain_(domain_of_shape(shape)), rules_(*domain_.shape) {
    for (const NodeId field : rules_.fields()) {
      // Skip labels such as vertices, since the size that bounds them is already counted.
      if (rules_.shape[field].type == Node::Type::number && rules_[field].label_of == kNoNode)
        load_fields_.push_back(field);
    }
  }

  void describe_in(ProblemInfo& info) const override {
    info.shape = domain_.shape;
    for (const Profile<Value>& profile : domain_.profiles) info.profiles.push_back(profile.info);
    info.situations = domain_.situations;
    info.shrink_passes = static_cast<int>(domain_.passes.size());
    info.has_two_counts = false;
  }

  const Value* fields_of(const Case& input) const override { return &input_in(input).value; }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    try {
      return {case_of(read_strictly(*domain_.shape, bytes)), std::nullopt};
    } catch (const InputError&) {
      if (strictness == Strictness::strict) throw;
    }
    PastedInput pasted = read_leniently(*domain_.shape, bytes);
    return {case_of(std::move(pasted.value)), pasted.title};
  }

  Generated draw(int profile, Rng& rng, int recipe) const override {
    return {case_of(domain_.make(domain_.profiles[profile], rng, recipe))};
  }

  std::vector<World<Case>> find_worlds() const override {
    std::vector<World<Case>> worlds;
    for (const World<Value>& world : domain_.worlds())
      worlds.push_back(
          {world.info, [this, world](std::uint64_t index) { return case_of(world.at(index)); }});
    return worlds;
  }

  // Hundreds of draws may give the same few inputs although more exist, if a condition is so hard
  // to meet that only its easiest solutions are drawn. So count the inputs by enumerating them.
  bool draws_from_all() const override {
    constexpr int kMostTries = 200'000;
    constexpr std::uint64_t kMostInputs = 300;
    // These limits exceed the number of tries, so a world that is cut short fails to finish.
    const std::optional<World<Value>> all =
        world_of(std::make_shared<const ShapeRules>(*domain_.shape), kMostTries + 1, kMostTries + 1,
                 kMostTries);
    return all && all->info.cases <= kMostInputs;
  }

  Case mutate(const Case& input, Rng& rng) const override {
    return case_of(domain_.mutated(input_in(input).value, rng));
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    ShrinkSteps<Value> steps = domain_.shrink_steps(input_in(input).value, pass);
    return {steps.count, [this, at = std::move(steps.at)](int step) {
              std::optional<Value> smaller = at(step);
              return smaller ? std::optional(case_of(std::move(*smaller))) : std::nullopt;
            }};
  }

  Load load_of(const Case& input) const override {
    Load load = {input_in(input).size.extent};
    for (const NodeId field : load_fields_) {
      std::uint64_t greatest = 0;
      for (const Number each : input_in(input).value[field])
        greatest = std::max(greatest, gap(each, 0));
      load.push_back(magnitude_of(greatest));
    }
    return load;
  }

  std::vector<Dimension> dimensions_of(const Case& input) const override {
    const Value& value = input_in(input).value;
    std::vector<Dimension> dimensions;
    for (const NodeId field : sharkfuzz::dimensions_of(rules_, value))
      dimensions.push_back({name_of(field), std::ranges::max(value[field])});
    return dimensions;
  }

  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    const Value& value = input_in(input).value;
    for (const NodeId field : sharkfuzz::dimensions_of(rules_, value)) {
      if (name_of(field) != dimension) continue;
      if (std::optional<Value> half = sharkfuzz::halved(rules_, value, field))
        return case_of(std::move(*half));
    }
    return std::nullopt;
  }

  Survey survey(const Case& input) const override { return domain_.survey(input_in(input).value); }

 private:
  // A field's name as it is written in a formula, in brackets if it has spaces.
  std::string name_of(NodeId field) const {
    const std::string& name = rules_.shape[field].text;
    return contains(name, " ") ? "(" + name + ")" : name;
  }

  Case case_of(Value value) const {
    return case_from({write_text(*domain_.shape, value), domain_.size(value), std::move(value)});
  }

  Domain<Value> domain_;
  ShapeRules rules_;
  // The fields whose values may decide a solver's running time.
  std::vector<NodeId> load_fields_;
};

}  // namespace

long long magnitude_of(std::uint64_t number) {
  const auto bits = static_cast<unsigned>(std::bit_width(number));
  return bits < 2 ? bits : 2LL * bits - 2 + static_cast<long long>(number >> (bits - 2) & 1U);
}

std::unique_ptr<InputForm> shaped_form(std::string_view shape) {
  return std::make_unique<ShapedForm>(shape);
}

}  // namespace sharkfuzz

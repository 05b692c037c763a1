#include <algorithm>
#include <bit>

#include "core/shape/lenient_reader.h"
#include "core/shape/strict_reader.h"
#include "generators/shape/builder.h"
#include "generators/shape/domain.h"
#include "generators/shape/halving.h"
#include "generators/shape/profile_plans.h"
#include "generators/shape/scalars.h"
#include "generators/shape/worlds.h"
#include "tools/folder/input_form.h"

namespace sharkfuzz {
namespace {

// The first recipes of `tiny` keep every scalar small, with more room at each recipe. Of the other
// small cases, a share does.
constexpr int kRecipesWithSmallScalars = 16;
constexpr int kPercentWithSmallScalars = 50;

// The least number that has this magnitude.
std::uint64_t number_of(long long magnitude) {
  return magnitude < 16 ? magnitude : std::uint64_t(2 + magnitude % 2) << (magnitude / 2 - 5);
}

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
    const ProfileInfo& info = domain_.profiles[profile].info;
    Value value = domain_.make(domain_.profiles[profile], rng, recipe);
    std::optional<Value> changed;
    if (profile == 0 && recipe < kRecipesWithSmallScalars)
      changed = with_small_scalars(rules_, value, 3 + recipe * recipe / 2, rng);
    else if (info.cost == Cost::small && !info.is_hard && rng.percent(kPercentWithSmallScalars))
      changed = with_small_scalars(rules_, value, kGreatestNumber, rng);
    else if (info.name == "max" && recipe % 8 == 0)
      changed = with_greatest_scalars(rules_, value);
    return {case_of(changed ? std::move(*changed) : std::move(value))};
  }

  std::vector<World<Case>> find_worlds() const override {
    std::vector<World<Case>> worlds;
    for (const World<Value>& world : domain_.worlds()) worlds.push_back(cases_of(world));
    return worlds;
  }

  std::optional<World<Case>> whole_domain(std::size_t most) const override {
    const std::optional<World<Value>> all =
        whole_domain_of(std::make_shared<const ShapeRules>(*domain_.shape), most);
    return all ? std::optional(cases_of(*all)) : std::nullopt;
  }

  // Hundreds of draws may give the same few inputs although more exist, if a condition is so hard
  // to meet that only its easiest solutions are drawn. So count the inputs by enumerating them.
  bool draws_from_all() const override {
    constexpr std::size_t kMostInputs = 300;
    return whole_domain(kMostInputs).has_value();
  }

  Case mutate(const Case& input, Rng& rng) const override {
    return case_of(domain_.mutated(input_in(input).value, rng));
  }

  std::optional<Case> edited(const Case& input, const ColumnEdit& edit) const override {
    Value draft = input_in(input).value;
    InputColumns columns;
    for (const NodeId field : rules_.fields()) columns.push_back(column_of(draft, field));
    if (!edit(columns)) return std::nullopt;
    for (std::size_t place = 0; place < columns.size(); ++place)
      draft[rules_.fields()[place]] = std::move(columns[place].values);
    std::optional<Value> valid = mend(rules_, draft);
    return valid ? std::optional(case_of(std::move(*valid))) : std::nullopt;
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

  std::optional<Case> lightened(const Case& input, const Load& load) const override {
    // Half of the time, the numbers that are not to blame are made small as well.
    Rng rng(std::hash<std::string>()(input_in(input).text));
    const Value& value = input_in(input).value;
    const std::optional<Value> small =
        rng.coin() ? with_small_scalars(rules_, value, kGreatestNumber, rng) : std::nullopt;
    const Load own = load_of(small ? case_of(*small) : input);
    std::map<NodeId, std::uint64_t> distances;
    for (std::size_t part = 1; part < own.size(); ++part) {
      const NodeId field = load_fields_[part - 1];
      const std::uint64_t least = gap(rules_[field].simplest, 0);
      if (own[part] > load[part]) distances[field] = std::max(number_of(load[part]), least) - least;
    }
    std::optional<Value> lighter = lowered(rules_, small ? *small : value, distances);
    if (!lighter) lighter = small;
    return lighter ? std::optional(case_of(std::move(*lighter))) : std::nullopt;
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
  InputColumn column_of(const Value& value, NodeId field) const {
    const Node& node = rules_.shape[field];
    InputColumn column{.bounds = node.extent, .values = value[field]};
    if (const NodeId size = rules_[field].label_of; size != kNoNode && !value[size].empty()) {
      column.kind = InputColumn::Kind::label;
      column.bounds.high -= rules_.shape[size].extent.high - std::ranges::max(value[size]);
      column.bounds.high = std::max(column.bounds.high, column.bounds.low);
    }
    if (node.type != Node::Type::number) column.kind = InputColumn::Kind::letter;
    // A size that only bounds other values, such as K in a:1..K, costs nothing however large it is.
    if (rules_[field].degree > 0 || node.is_length()) column.kind = InputColumn::Kind::size;
    if (rules_.shape[node.parent].rounds == Node::Rounds::characters && !node.is_length())
      column.lengths.assign(value[node.parent].begin(), value[node.parent].end());
    return column;
  }

  // A field's name as it is written in a formula, in brackets if it has spaces.
  std::string name_of(NodeId field) const {
    const std::string& name = rules_.shape[field].text;
    return contains(name, " ") ? "(" + name + ")" : name;
  }

  Case case_of(Value value) const {
    return case_from({write_text(*domain_.shape, value), domain_.size(value), std::move(value)});
  }

  World<Case> cases_of(const World<Value>& world) const {
    return {world.info, [this, world](std::uint64_t index) { return case_of(world.at(index)); }};
  }

  Domain<Value> domain_;
  ShapeRules rules_;
  // The fields whose values may decide a solver's running time.
  std::vector<NodeId> load_fields_;
};

}  // namespace

long long magnitude_of(std::uint64_t number) {
  const auto bits = static_cast<unsigned>(std::bit_width(number));
  return number < 16 ? static_cast<long long>(number)
                     : 2LL * bits + 6 + static_cast<long long>(number >> (bits - 2) & 1U);
}

std::unique_ptr<InputForm> shaped_form(std::string_view shape) {
  return std::make_unique<ShapedForm>(shape);
}

}  // namespace sharkfuzz

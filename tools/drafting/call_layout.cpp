#include "tools/drafting/call_layout.h"

#include <map>
#include <set>

#include "core/error.h"
#include "tools/drafting/line_readings.h"

namespace sharkfuzz::drafting {
namespace {

using Json = nlohmann::json;
using Kind = Term::Kind;
using Scalar = ValueType::Scalar;
using Parameter = StatedFunction::Parameter;

// A list that always has up to this many values is taken for a row of fields, each with its own
// bounds.
constexpr std::size_t kWidestRow = 6;

std::string word_for(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// The lengths of a value's lists or strings at some depth.
void add_lengths(const Json& value, int depth, std::vector<std::size_t>& lengths) {
  if (depth == 0)
    return lengths.push_back(value.is_string() ? word_for(value).size() : value.size());
  for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
    add_lengths(value[i], depth - 1, lengths);
}

// The term for the length of a parameter at some depth: nums.length, grid[i].length and so on.
Term length_term(const std::string& name, int depth) {
  return Term::call("len", {Term::name(name, std::vector(depth, Term::name("i")))});
}

struct Plan {
  const Parameter* parameter;
  // For each level of lists and then for a string, the size in names. Nothing if that varies.
  std::vector<std::optional<Term>> sizes;
  // The names of the fields of a row, if the innermost list is one.
  std::vector<Term> columns;

  const std::string& name() const { return parameter->name; }
  // The name of a made-up field for one of the sizes.
  std::string size_name(std::size_t level) const {
    return name() + (level == 0 ? "_length" : level == 1 ? "_width" : "_depth");
  }
  int depth() const { return parameter->type.depth; }
  bool is_text() const { return parameter->type.scalar == Scalar::text; }
};

class CallPlanner {
 public:
  CallPlanner(const StatedFunction& function, Claims& claims)
      : function_(function), claims_(claims), examples_(function.answers.size()) {
    result_.samples.resize(examples_);
    for (const Parameter& parameter : function.parameters) {
      plans_.push_back({&parameter});
      const auto is_small = [](const Json& value) {
        return value.is_number_integer() && std::abs(value.get<double>()) < 9e18;
      };
      if (parameter.type.depth == 0 && parameter.type.scalar == Scalar::whole &&
          std::ranges::all_of(parameter.values, is_small)) {
        for (const Json& value : parameter.values)
          numbers_[parameter.name].push_back(value.get<long long>());
        numbers_[parameter.name].resize(examples_);
      }
    }
  }

  CallLayout run() {
    // Any subscript stands for any element, as in grid[row][col] and grid[0].length.
    rewrite([&](const Term& part) -> std::optional<Term> {
      if (part.calls("len") && plan_of(part.parts[0]) != nullptr)
        return length_term(part.parts[0].text, static_cast<int>(part.parts[0].parts.size()));
      if (plan_of(part) == nullptr) return std::nullopt;
      Term name = part;
      for (std::size_t at = 0; at < name.parts.size(); ++at) {
        if (name.parts[at].is(Kind::name) && !name.parts[at].is_index() &&
            plan_of(name.parts[at]) == nullptr)
          name.parts[at] = Term::name(at == 0 ? "i" : "j");
      }
      return name;
    });
    for (Plan& plan : plans_) {
      for (int depth = 0; depth < plan.depth() + (plan.is_text() ? 1 : 0); ++depth)
        plan.sizes.push_back(size_of(plan, depth));
      name_columns(plan);
    }
    rewrite([&](const Term& part) { return in_fields(part); });
    add_numbers();
    for (const Plan& plan : plans_) add_argument(plan);
    return std::move(result_);
  }

 private:
  const Plan* plan_of(const Term& name) const {
    const auto found = std::ranges::find(plans_, name.text, &Plan::name);
    return name.is(Kind::name) && found != plans_.end() ? &*found : nullptr;
  }

  void rewrite(const std::function<std::optional<Term>(const Term&)>& replacement) {
    for (Claim& claim : claims_.claims) claim.term = claim.term.with(replacement);
  }

  // The terms that the claims say are equal to one, directly or through others.
  std::vector<Term> equals_of(const Term& term) const {
    std::vector<Term> all = {term};
    for (std::size_t known = 0; known < all.size(); ++known) {
      for (const Claim& claim : claims_.claims) {
        for (std::size_t at = 0; at < claim.term.signs.size(); ++at) {
          for (const auto& [one, other] : {std::pair(at, at + 1), {at + 1, at}}) {
            const std::vector<Term> others = claim.term.parts[other].members();
            if (claim.term.signs[at] == "=" && others.size() == 1 &&
                std::ranges::count(claim.term.parts[one].members(), all[known]) > 0 &&
                std::ranges::count(all, others[0]) == 0)
              all.push_back(others[0]);
          }
        }
      }
    }
    return all;
  }

  // Each example's length at some depth, if it has only one. An empty list has none below it.
  std::optional<std::vector<std::optional<long long>>> lengths_of(const Plan& plan,
                                                                  int depth) const {
    std::vector<std::optional<long long>> all;
    for (const Json& value : plan.parameter->values) {
      std::vector<std::size_t> lengths;
      add_lengths(value, depth, lengths);
      if (std::ranges::adjacent_find(lengths, std::not_equal_to()) != lengths.end())
        return std::nullopt;
      all.push_back(lengths.empty() ? std::nullopt : std::optional<long long>(lengths[0]));
    }
    return all;
  }

  // Whether a formula gives these lengths. One name in it may be new, and then becomes a field.
  bool gives(const Term& size, const std::vector<std::optional<long long>>& lengths) {
    std::set<std::string> unknown;
    const bool is_plain = !size.has([&](const Term& part) {
      if (part.is(Kind::name) && !numbers_.contains(part.text)) unknown.insert(part.text);
      return part.calls("len") || part.is(Kind::tuple) || part.is(Kind::quotation) ||
             (part.is(Kind::name) && (!part.parts.empty() || part.is_index() ||
                                      (plan_of(part) != nullptr && !numbers_.contains(part.text))));
    });
    if (!is_plain || unknown.size() > 1) return false;
    std::vector<long long> values(examples_, 1);
    for (std::size_t example = 0; example < examples_; ++example) {
      const auto leaf = [&](const Term& name) -> std::optional<long long> {
        if (!name.is(Kind::name)) return std::nullopt;
        return numbers_.contains(name.text) ? numbers_.at(name.text)[example] : values[example];
      };
      if (!lengths[example]) continue;
      values[example] = unknown.empty() ? 0 : *lengths[example] + 2;
      while (value_of(size, leaf) != lengths[example]) {
        if (values[example]-- == 0) return false;
      }
    }
    for (const std::string& name : unknown) {
      numbers_[name] = values;
      sizes_.push_back(name);
    }
    return true;
  }

  std::optional<Term> size_of(const Plan& plan, int depth) {
    const Term length = length_term(plan.name(), depth);
    const auto lengths = lengths_of(plan, depth);
    if (!lengths) return std::nullopt;
    const auto is_bounded = [&](const Claim& claim) {
      return claim.term.has([&](const Term& part) { return part == length; });
    };
    for (const Term& equal : equals_of(length)) {
      const Term size = equal.with(
          [&](const Term& part) { return part.calls("len") ? in_fields(part) : std::nullopt; });
      if (gives(size, *lengths)) return size;
    }
    if (const std::optional<std::vector<Term>> names = stated_columns(plan);
        names && depth + 1 == plan.depth()) {
      if (const Term width = Term::number(std::ssize(*names)); gives(width, *lengths)) return width;
    }
    const bool is_stated = std::ranges::any_of(claims_.claims, is_bounded);
    if (depth > 0 && depth == plan.depth()) {
      // The elements of a grid of characters are strings of one.
      return !is_stated && examples_ > 0 && gives(Term::number(1), *lengths)
                 ? std::optional(Term::number(1))
                 : std::nullopt;
    }
    if (depth > 0 && !is_stated && examples_ > 0 && (*lengths)[0] &&
        gives(Term::number(*(*lengths)[0]), *lengths))
      return Term::number(*(*lengths)[0]);
    const Term size = Term::name(plan.size_name(depth));
    return gives(size, *lengths) ? std::optional(size) : std::nullopt;
  }

  // The names in "edges[i] = [u_i, v_i]".
  std::optional<std::vector<Term>> stated_columns(const Plan& plan) const {
    for (const char* index : {"i", "j"}) {
      for (const Term& equal : equals_of(Term::name(
               plan.name(), std::vector(std::max(plan.depth() - 1, 0), Term::name(index))))) {
        const auto is_a_column = [&](const Term& part) {
          return part.is(Kind::name) && std::ranges::count(equal.parts, part) == 1;
        };
        if (plan.depth() > 0 && equal.is(Kind::tuple) &&
            std::ranges::all_of(equal.parts, is_a_column))
          return equal.parts;
      }
    }
    return std::nullopt;
  }

  void name_columns(Plan& plan) {
    const std::optional<Term> size = plan.depth() > 0 ? plan.sizes[plan.depth() - 1] : std::nullopt;
    const auto width = static_cast<std::size_t>(size ? value_of(*size).value_or(0) : 0);
    const std::optional<std::vector<Term>> names = stated_columns(plan);
    const auto names_a_column = [&](const Term& part) {
      return part.is(Kind::name) && part.text == plan.name() && plan.depth() > 0 &&
             std::ssize(part.parts) == plan.depth() && part.parts.back().is_constant();
    };
    const bool is_a_row =
        std::ranges::any_of(claims_.claims,
                            [&](const Claim& claim) { return claim.term.has(names_a_column); }) ||
        (plan.depth() == 2 && width == 2);
    if (names && names->size() == width) plan.columns = *names;
    for (std::size_t i = plan.columns.size(); is_a_row && width <= kWidestRow && i < width; ++i)
      plan.columns.push_back(Term::name(plan.name() + "_" + std::to_string(i),
                                        std::vector(plan.depth() - 1, Term::name("i"))));
  }

  std::optional<Term> in_fields(const Term& part) const {
    if (part.calls("len")) {
      const Plan* plan = plan_of(part.parts[0]);
      const std::size_t depth = part.parts[0].parts.size();
      if (plan == nullptr || depth >= plan->sizes.size()) return std::nullopt;
      if (plan->sizes[depth]) return plan->sizes[depth];
      if (std::cmp_less(depth, plan->depth()))
        return Term::name(plan->size_name(depth), part.parts[0].parts);
      return part;
    }
    const Plan* plan = plan_of(part);
    if (plan == nullptr || plan->columns.empty()) return std::nullopt;
    const bool is_an_element = std::ssize(part.parts) >= plan->depth();
    const std::vector<Term> row(plan->depth() - 1,
                                part.parts.empty() ? Term::name("i") : part.parts[0]);
    Term columns{is_an_element ? Kind::list : Kind::tuple, is_an_element ? "" : "["};
    for (Term name : plan->columns) {
      if (std::ranges::all_of(name.parts, &Term::is_index)) name.parts = row;
      columns.parts.push_back(std::move(name));
    }
    const std::optional<long long> column =
        is_an_element ? value_of(part.parts[plan->depth() - 1]) : std::nullopt;
    return column && *column >= 0 && *column < std::ssize(columns.parts) ? columns.parts[*column]
                                                                         : columns;
  }

  Layout::Step step_for(Layout::Kind kind = Layout::Kind::line) {
    if (claims_.lines.empty()) {
      Words names;
      for (const Plan& plan : plans_) names.push_back(plan.name());
      claims_.sentences.push_back({function_.name.value_or("") + "(" + joined(names, ", ") + ")"});
      claims_.lines.push_back({claims_.sentences.size() - 1});
    }
    return {.kind = kind, .first_index = 0, .line = 0};
  }

  // The sizes go before the other numbers, unless one of those bounds a size.
  void add_numbers() {
    const auto bounds_a_size = [&](const std::string& name) {
      const auto has = [](const Term& term, const Words& names) {
        return term.has([&](const Term& part) {
          return part.is(Kind::name) && std::ranges::count(names, part.text) > 0;
        });
      };
      return std::ranges::any_of(claims_.claims, [&](const Claim& claim) {
        const std::vector<Term>& groups = claim.term.parts;
        return claim.term.is(Kind::chain) && has(groups.back(), {name}) &&
               has(groups[groups.size() - 2], sizes_);
      });
    };
    Words names;
    for (const Plan& plan : plans_) {
      if (numbers_.contains(plan.name())) names.push_back(plan.name());
    }
    names.insert(std::stable_partition(names.begin(), names.end(), bounds_a_size), sizes_.begin(),
                 sizes_.end());
    if (names.empty()) return;
    std::vector<Layout::Field> fields;
    for (const std::string& name : names) fields.push_back({Term::name(name)});
    result_.layout.add_line(step_for(), std::move(fields));
    for (std::size_t example = 0; example < examples_; ++example) {
      Words& line = result_.samples[example].emplace_back();
      for (const std::string& name : names)
        line.push_back(std::to_string(numbers_.at(name)[example]));
    }
  }

  Term count_of(const Term& size) const { return count_in_fields(size, result_.layout).value(); }

  void add_argument(const Plan& plan) {
    Layout& layout = result_.layout;
    if (numbers_.contains(plan.name()))
      return result_.arguments.push_back({{count_of(Term::name(plan.name())).field}});
    // Strings get a line each, since they may be empty or hold spaces. Numbers share their list's
    // line.
    const bool has_a_length = plan.is_text() && plan.sizes.back();
    const bool is_character =
        has_a_length && plan.depth() > 0 && *plan.sizes.back() == Term::number(1);
    const bool shares_a_line =
        plan.depth() > 0 && (!plan.is_text() || is_character || !plan.columns.empty());
    const int repeats = plan.depth() - (shares_a_line ? 1 : 0);
    for (int depth = 0; depth < plan.depth(); ++depth) {
      if (!plan.sizes[depth]) layout.add_line(step_for(), {{Term::name(plan.size_name(depth))}});
      if (depth == repeats) break;
      layout.steps.push_back(step_for(Layout::Kind::repeat));
      Term count = plan.sizes[depth] ? count_of(*plan.sizes[depth])
                                     : Term::of_field(layout.fields.size() - 1);
      layout.steps.back().count = std::move(count);
    }
    std::vector<Layout::Field> fields;
    for (const Term& name : plan.columns) fields.push_back({name});
    if (fields.empty()) fields.push_back({.name = Term::name(plan.name()), .first_index = 0});
    if (shares_a_line && plan.columns.empty()) {
      fields[0].form = Layout::Form::list;
      fields[0].count = plan.sizes[repeats] ? count_of(*plan.sizes[repeats])
                                            : Term::of_field(layout.fields.size() - 1);
    } else if (has_a_length && !is_character) {
      for (Layout::Field& field : fields) {
        field.form = Layout::Form::glued;
        field.count = count_of(*plan.sizes.back());
      }
    }
    for (const Layout::Field& field : fields) {
      const auto add_claim = [&](Term term) {
        claims_.claims.push_back(
            {std::move(term), claims_.lines.at(step_for().line.value()).sentence});
      };
      if (plan.is_text())
        add_claim(Term::call(is_character ? "character" : "string", {field.name}));
      if (plan.parameter->type.scalar == Scalar::truth)
        add_claim(Term::call("choices", {field.name, Term::list({{Kind::quotation, "true"},
                                                                 {Kind::quotation, "false"}})}));
    }
    layout.add_line(step_for(), std::move(fields));
    result_.arguments.push_back({layout.steps.back().fields, !plan.columns.empty()});
    layout.steps.insert(layout.steps.end(), repeats, {Layout::Kind::end});
    for (std::size_t example = 0; example < examples_; ++example)
      add_lines(plan, plan.parameter->values[example], 0, repeats, result_.samples[example]);
  }

  static void add_lines(const Plan& plan, const Json& value, int depth, int repeats,
                        SampleLines& lines) {
    if (value.is_array() != (depth < plan.depth()))
      throw UserError("the examples give " + plan.name() + " values of different depths");
    if (depth < plan.depth() && !plan.sizes[depth]) lines.push_back({std::to_string(value.size())});
    Words words;
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
      if (depth < repeats)
        add_lines(plan, value[i], depth + 1, repeats, lines);
      else
        words.push_back(word_for(value[i]));
    }
    if (!value.is_array()) words.push_back(word_for(value));
    if (depth == repeats) lines.push_back(std::move(words));
  }

  const StatedFunction& function_;
  Claims& claims_;
  std::size_t examples_;
  std::vector<Plan> plans_;
  // The value in each example of every whole number that stands alone, and the made-up ones' names.
  std::map<std::string, std::vector<long long>> numbers_;
  Words sizes_;
  CallLayout result_;
};

}  // namespace

CallLayout lay_out_call(const StatedFunction& function, Claims& claims) {
  return CallPlanner(function, claims).run();
}

}  // namespace sharkfuzz::drafting

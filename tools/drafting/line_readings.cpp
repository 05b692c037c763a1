#include "tools/drafting/line_readings.h"

namespace sharkfuzz::drafting {
namespace {

using Field = Layout::Field;
using Form = Layout::Form;

// More counts than this are seldom in sight, and trying each pair of them would be slow.
constexpr std::size_t kMostCountingFields = 6;
// A line of more values than this is a list, even if its length never changes.
constexpr std::size_t kMostUnnamedFields = 8;

// The single fields that the layout's end can see, the latest first.
std::vector<FieldId> fields_in_sight(const Layout& layout) {
  const std::vector<StepId> open = layout.open_repeats();
  std::vector<FieldId> ids;
  for (FieldId id = layout.fields.size(); id-- > 0;) {
    const std::vector<StepId> repeats = layout.repeats_round(layout.fields[id].step);
    if (layout.fields[id].form == Form::single && std::ranges::includes(open, repeats))
      ids.push_back(id);
  }
  return ids;
}

class LineReader {
 public:
  LineReader(const StatedLine& stated, const Layout& layout, const Words* words)
      : stated_(stated), layout_(layout), words_(words), counts_(possible_counts(layout)) {
    if (stated.count) {
      const std::optional<long long> number = value_of(*stated.count);
      fixed_count_ = static_cast<std::size_t>(std::max(0LL, number.value_or(0)));
      has_varying_count_ = !number;
    }
  }

  std::vector<LineReading> run() {
    std::vector<Term> names = stated_.items;
    const std::size_t stated = names.size();
    names.insert(names.end(), stated_.mentions.begin(), stated_.mentions.end());
    for (std::size_t size = 1; size <= names.size(); ++size) {
      const int cost = size == stated || size == fixed_count_ ? 0
                       : size < stated                        ? 3
                       : stated == 0                          ? (size == names.size() ? 0 : 1)
                                                              : 2;
      add_named({names.begin(), names.begin() + static_cast<long>(size)}, cost);
    }
    // "The array a of n numbers x_i" has a name too many, and not at its end.
    for (std::size_t left_out = 0; left_out + 1 < stated; ++left_out) {
      std::vector<Term> fewer = stated_.items;
      fewer.erase(fewer.begin() + static_cast<long>(left_out));
      add_named(fewer, 4);
    }
    add_unnamed(stated > 0 ? kCostOfAGuess : names.empty() ? 0 : 2);
    return std::move(readings_);
  }

 private:
  // A count may be a field of the line itself, as in "k, and then k numbers".
  std::optional<Term> count_after(const Term& count, const std::vector<Field>& before) const {
    Layout longer = layout_;
    longer.add_line({}, before);
    return count_in_fields(count, longer);
  }

  void add_named(const std::vector<Term>& names, int cost) {
    std::vector<Field> fields;
    bool has_a_run = false;
    for (const Term& name : names) {
      if (!name.is(Term::Kind::run)) {
        fields.push_back({name});
        continue;
      }
      const std::optional<Term> count = count_after(length_of(name), fields);
      fields.push_back(
          {element_of(name), Form::list, count, value_of(name.parts[0].parts.back()).value_or(1)});
      if (!count) return add_with_a_list(std::move(fields), cost + 2);
      has_a_run = true;
    }
    if (has_a_run) {
      add_list(fields, cost);
      if (fields.back().form == Form::list) add_with_a_list(fields, cost + kCostOfAGuess);
      return;
    }
    const bool is_miscounted =
        fixed_count_ > 1 && fixed_count_ != fields.size() && !stated_.has_text;
    const int as_singles = cost + (has_varying_count_ ? (stated_.has_text ? 2 : 5)
                                   : is_miscounted    ? 2
                                                      : 0);
    readings_.push_back({fields, as_singles});
    if (fields.size() > 1) readings_.push_back({fields, as_singles + 2, true});
    const bool is_plural = stated_.count || !fields.back().name.parts.empty();
    add_with_a_list(fields, cost + (is_plural ? 0 : 2) + (fields.size() > 1 ? 1 : 0));

    // The line may also hold fields that have no name.
    fields.emplace_back();
    add_with_a_list(fields, cost + (has_varying_count_ ? 2 : 4));
    if (words_ != nullptr && words_->size() >= fields.size() &&
        words_->size() <= kMostUnnamedFields) {
      fields.resize(words_->size());
      readings_.push_back({fields, cost + kCostOfAGuess});
    }
  }

  void add_unnamed(int cost) {
    const std::size_t width =
        words_ != nullptr ? words_->size() : std::max<std::size_t>(fixed_count_, 1);
    if (width <= kMostUnnamedFields) {
      const int strays = has_varying_count_                    ? (stated_.has_text ? 2 : 5)
                         : width == 1 || width == fixed_count_ ? 0
                                                               : static_cast<int>(width);
      readings_.push_back({std::vector<Field>(width), cost + strays});
    }
    add_with_a_list({Field{}}, cost);
    add_with_a_list({Field{}, Field{}}, cost + 3);
    readings_.push_back(
        {{{.form = Form::list, .count = Term::number(static_cast<long long>(width))}},
         cost + kCostOfAFixedList});
  }

  // Takes the last field for a list, with each count that it could have.
  void add_with_a_list(std::vector<Field> fields, int cost) {
    Field list = fields.back();
    fields.pop_back();
    const std::optional<Term> stated =
        stated_.count ? count_after(*stated_.count, fields) : std::nullopt;
    std::vector<CountReading> counts;
    // "Two integers" with one plain name have lost a name, and are no list.
    const bool lacks_a_name =
        !list.name.text.empty() && list.name.parts.empty() && fixed_count_ <= 4;
    if (stated && fixed_count_ != 1)
      counts.push_back({*stated, has_varying_count_ ? 0 : lacks_a_name ? kCostOfAGuess : 1});
    const int unstated = has_varying_count_ && stated ? kCostOfAGuess : 1;
    for (std::size_t i = 0; i < fields.size(); ++i)
      counts.push_back({Term::of_field(layout_.fields.size() + i), unstated});
    for (const CountReading& count : counts_)
      counts.push_back({count.count, count.cost + unstated});
    list.form = Form::list;
    fields.push_back(list);
    for (const CountReading& count : counts) {
      fields.back().count = count.count;
      add_list(fields, cost + count.cost, count.count == stated);
    }
    fields.back().count.reset();
    readings_.push_back({fields, cost + kCostOfAnOpenList});
  }

  // A stated count may be one of characters. Without one, a word's length is left to its bounds.
  void add_list(std::vector<Field> fields, int cost, bool is_stated = true) {
    readings_.push_back({fields, cost});
    if (!is_stated) return;
    for (Field& field : fields) field.form = field.form == Form::list ? Form::glued : field.form;
    // Samples whose lists all have one element fit both ways.
    const bool is_one_letter = words_ == nullptr || words_->back().size() == 1;
    readings_.push_back({fields, cost + (stated_.has_text && !is_one_letter ? 0 : 1)});
  }

  static constexpr int kCostOfAFixedList = 9;
  static constexpr int kCostOfAnOpenList = 12;

  const StatedLine& stated_;
  const Layout& layout_;
  const Words* words_;
  std::vector<CountReading> counts_;
  std::size_t fixed_count_ = 0;
  bool has_varying_count_ = false;
  std::vector<LineReading> readings_;
};

}  // namespace

std::optional<Term> count_in_fields(const Term& count, const Layout& layout) {
  const std::vector<FieldId> in_sight = fields_in_sight(layout);
  const auto field_called = [&](const Term& name) -> std::optional<Term> {
    for (const auto fits : {are_the_same_name, are_alike_names}) {
      for (const FieldId id : in_sight) {
        if (fits(layout.fields[id].name, name)) return Term::of_field(id);
      }
    }
    return std::nullopt;
  };
  const Term result = count.with([&](const Term& part) -> std::optional<Term> {
    if (!part.is(Term::Kind::name)) return std::nullopt;
    const std::optional<Term> field = field_called(part);
    return field ? field : as_product(part, field_called);
  });
  const auto is_unknown = [](const Term& part) {
    return !part.is(Term::Kind::number) && !part.is(Term::Kind::field) &&
           !part.is(Term::Kind::call);
  };
  return result.has(is_unknown) ? std::nullopt : std::optional(result);
}

std::vector<CountReading> possible_counts(const Layout& layout) {
  std::vector<FieldId> ids = fields_in_sight(layout);
  // The number of test cases counts nothing inside a case.
  const std::vector<StepId> open = layout.open_repeats();
  std::erase_if(ids, [&](FieldId id) {
    return !open.empty() && layout.steps[open[0]].is_of_cases &&
           layout.steps[open[0]].count == Term::of_field(id);
  });
  ids.resize(std::min(ids.size(), kMostCountingFields));
  std::ranges::reverse(ids);
  std::vector<CountReading> counts;
  // Sizes are mostly given in the order of what they count.
  const auto first_unused = std::ranges::find_if(ids, [&](FieldId id) {
    const auto uses_it = [&](const auto& part) {
      return part.count &&
             part.count->has([&](const Term& term) { return term == Term::of_field(id); });
    };
    return std::ranges::none_of(layout.fields, uses_it) &&
           std::ranges::none_of(layout.steps, uses_it);
  });
  for (const FieldId id : ids) {
    const Term field = Term::of_field(id);
    counts.insert(counts.end(), {{field, first_unused == ids.end() || id == *first_unused ? 0 : 1},
                                 {field.plus(-1), 2},
                                 {field.plus(1), 4},
                                 {Term::call("*", {Term::number(2), field}), 4},
                                 {Term::call("^", {Term::number(2), field}), 6}});
    for (const FieldId other : ids) {
      if (other >= id) counts.push_back({Term::call("*", {field, Term::of_field(other)}), 6});
      if (other > id) counts.push_back({Term::call("+", {field, Term::of_field(other)}), 6});
    }
  }
  return counts;
}

std::vector<LineReading> readings_of(const StatedLine& stated, const Layout& layout,
                                     const Words* words) {
  return LineReader(stated, layout, words).run();
}

}  // namespace sharkfuzz::drafting

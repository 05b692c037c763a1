#include "tools/drafting/expressions.h"

#include <fmt/core.h>

#include <cctype>

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// The names of indexes, by their depth.
constexpr std::array<std::string_view, 4> kIndexes = {"i", "j", "ii", "jj"};
// Starts the name of an index of the shape, which is counted from 1, unlike a statement's.
constexpr char kOwnIndex = '@';
constexpr std::string_view kReserved =
    " i j ii jj min max abs sum gcd prime len count all any distinct sorted increasing decreasing "
    "disjoint among balanced matches convex polygon tree connected simple acyclic bipartite "
    "reachable where repeat either and or not ";

// The functions that take all the values of a field.
bool is_aggregate(const Term& term) {
  constexpr std::string_view kAggregates =
      " matches sum total count distinct sorted increasing decreasing balanced tree connected "
      "simple acyclic bipartite ";
  return term.is(Kind::call) &&
         (contains(kAggregates, " " + term.text + " ") ||
          ((term.calls("min") || term.calls("max")) && term.parts.size() == 1));
}

// How tightly an operator binds, or 0 for a function.
int precedence_of(const std::string& sign) {
  return sign == "or"                                ? 1
         : sign == "+" || sign == "-"                ? 3
         : sign == "*" || sign == "/" || sign == "%" ? 4
         : sign == "neg"                             ? 5
         : sign == "^"                               ? 6
                                                     : 0;
}

// Splits i+c into the letter and the c.
std::optional<std::pair<std::string, long long>> shifted_index(const Term& term) {
  if (term.is_index()) return std::pair(term.text, 0LL);
  const std::optional<long long> shift =
      (term.calls("+") || term.calls("-")) && term.parts[0].is_index() ? value_of(term.parts[1])
                                                                       : std::nullopt;
  if (!shift || *shift < -9 || *shift > 9) return std::nullopt;
  return std::pair(term.parts[0].text, term.calls("+") ? *shift : -*shift);
}

}  // namespace

struct ExpressionWriter::Place {
  // The dimensions that are open here, and the first field that has yet to be read.
  std::vector<Dimension> open;
  FieldId unread;
  // What the statement's i and j stand for.
  std::map<std::string, Term> indexes;
  // The open dimensions whose indexes those are.
  std::map<std::string, Dimension> owners;
  std::set<Dimension> used;
  bool is_in_aggregate = false;

  bool is_open(Dimension dimension) const { return std::ranges::count(open, dimension) > 0; }
};

ExpressionWriter::ExpressionWriter(const Fields& fields) : fields_(fields), layout_(fields.layout) {
  for (FieldId id = 0; id < layout_.fields.size(); ++id) {
    const Term& name = layout_.fields[id].name;
    std::string stem = name.text.empty() ? (fields.is_text(id)           ? "s"
                                            : fields.has_many_values(id) ? "a"
                                                                         : "x")
                                         : replaced(name.text, "'", "_");
    for (const Term& part : name.parts) stem += part.has(&Term::is_index) ? "" : part.text;
    std::erase_if(stem,
                  [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; });
    const auto is_taken = [&](const std::string& text) {
      const auto has_it = [&](const Layout::Field& other) {
        return other.name == Term::name(text);
      };
      return contains(kReserved, " " + text + " ") || std::ranges::count(names_, text) > 0 ||
             (name != Term::name(text) && std::ranges::any_of(layout_.fields, has_it));
    };
    std::string text = stem;
    for (int number = 2; is_taken(text); ++number) text = fmt::format("{}_{}", stem, number);
    names_.push_back(text);
  }
}

// A string's characters are a dimension only if the reference has a subscript to spare for them.
std::vector<Dimension> ExpressionWriter::dimensions_of(const Term& ref) const {
  const Layout::Field& field = layout_.fields[ref.field];
  std::vector<Dimension> dimensions;
  for (const StepId step : layout_.repeats_round(field.step)) dimensions.push_back({step, true});
  const bool is_a_character = fields_.types[ref.field] == FieldType::string &&
                              ref.parts.size() > fields_.rows_of(ref.field).size();
  if (field.form == Layout::Form::list || is_a_character) dimensions.push_back({ref.field, false});
  return dimensions;
}

long long ExpressionWriter::first_index_of(Dimension dimension) const {
  return dimension.is_a_repeat ? layout_.steps[dimension.id].first_index
                               : layout_.fields[dimension.id].first_index;
}

std::string ExpressionWriter::index_of(Dimension dimension) const {
  const StepId step = dimension.is_a_repeat ? dimension.id : layout_.fields[dimension.id].step;
  const std::vector<StepId> outer = layout_.repeats_round(step);
  const auto depth =
      std::ranges::count_if(outer, [&](StepId each) { return !layout_.steps[each].is_of_cases; });
  return dimension.is_a_repeat && layout_.steps[step].is_of_cases
             ? "jj"
             : std::string(kIndexes[std::min<long>(depth, 2)]);
}

std::string ExpressionWriter::count(Dimension dimension, const std::string& size) const {
  return indexed_.contains(dimension) ? index_of(dimension) + ":" + size : size;
}

std::string ExpressionWriter::count(const Term& term) {
  Place place{.unread = layout_.fields.size(), .is_in_aggregate = true};
  return text_of(term, place).value_or("1");
}

std::optional<std::string> ExpressionWriter::bound(const Term& term, const Term& subject) {
  Place place{dimensions_of(Term::of_field(subject.field)), subject.field};
  const std::vector<Term> letters =
      subject.parts.empty() ? std::vector{Term::name("i")} : subject.parts;
  for (std::size_t k = 1; k <= std::min(letters.size(), place.open.size()); ++k) {
    const Dimension dimension = place.open[place.open.size() - k];
    const std::string& letter = letters[letters.size() - k].text;
    place.indexes[letter] =
        Term::name(kOwnIndex + index_of(dimension)).plus(first_index_of(dimension) - 1);
    place.owners.emplace(letter, dimension);
  }
  std::optional<std::string> text = text_of(term, place, precedence_of("+"));
  if (text) indexed_.merge(place.used);
  return text;
}

std::optional<PlacedCondition> ExpressionWriter::condition(const Term& term) {
  std::optional<StepId> last;
  term.has([&](const Term& part) {
    if (part.is(Kind::field)) last = std::max(last.value_or(0), layout_.fields[part.field].step);
    return false;
  });
  if (!last) return std::nullopt;
  // It goes as far in as it can, and moves out of each repeat whose rows it needs as a whole.
  std::vector<StepId> repeats = layout_.repeats_round(*last);
  for (StepId after = *last;; after = layout_.end_of(repeats.back()), repeats.pop_back()) {
    Place place{.unread = layout_.fields.size()};
    for (const StepId step : repeats) place.open.push_back({step, true});
    if (const std::optional<std::string> text = quantified(term, place)) {
      indexed_.merge(place.used);
      return PlacedCondition{after, *text};
    }
    if (repeats.empty()) return std::nullopt;
  }
}

// Puts all() round a condition for each of its indexes that runs along a finished list.
std::optional<std::string> ExpressionWriter::quantified(const Term& term, Place& place) {
  struct Range {
    Term size;
    long long least_shift = 0;
    long long greatest_shift = 0;
  };
  std::map<std::string, Range> ranges;
  const Term indexed = term.with([&](const Term& part) -> std::optional<Term> {
    if (is_aggregate(part)) return part;
    if (!part.is(Kind::field)) return std::nullopt;
    Term ref = part;
    const std::vector<Dimension> dimensions = dimensions_of(ref);
    // A list's bare name stands for each of its elements.
    if (ref.parts.empty() && !dimensions.empty() && !dimensions.back().is_a_repeat)
      ref.parts = {Term::name("i")};
    for (std::size_t k = 1; k <= std::min(ref.parts.size(), dimensions.size()); ++k) {
      const Dimension dimension = dimensions[dimensions.size() - k];
      const auto index = shifted_index(ref.parts[ref.parts.size() - k]);
      if (!index) continue;
      const auto& [letter, shift] = *index;
      const Term first =
          Term::name(kOwnIndex + (place.is_open(dimension) ? index_of(dimension) : letter))
              .plus(first_index_of(dimension) - 1);
      place.indexes.emplace(letter, first);
      if (place.is_open(dimension)) {
        place.owners.emplace(letter, dimension);
        continue;
      }
      const std::optional<Term>& size = dimension.is_a_repeat ? layout_.steps[dimension.id].count
                                                              : layout_.fields[dimension.id].count;
      Range& range =
          ranges
              .try_emplace(letter,
                           Range{size.value_or(Term::call("len", {Term::of_field(ref.field)}))})
              .first->second;
      range.least_shift = std::min(range.least_shift, shift);
      range.greatest_shift = std::max(range.greatest_shift, shift);
    }
    return ref;
  });
  std::optional<std::string> text = text_of(indexed, place);
  std::string indexes;
  for (const auto& [letter, range] : ranges) {
    const std::optional<std::string> last = text_of(range.size.plus(-range.greatest_shift), place);
    if (!last || place.owners.contains(letter)) return std::nullopt;
    indexes += fmt::format("{}:{}..{}, ", letter, 1 - range.least_shift, *last);
  }
  return text && !ranges.empty() ? fmt::format("all({}{})", indexes, *text) : text;
}

std::optional<Term> ExpressionWriter::as_index(const Term& term, Place& place) {
  const auto index = shifted_index(term);
  if (!index || !place.indexes.contains(index->first)) return std::nullopt;
  if (place.owners.contains(index->first)) place.used.insert(place.owners.at(index->first));
  return place.indexes.at(index->first).plus(index->second);
}

std::optional<std::string> ExpressionWriter::element(const Term& ref, Place& place) {
  if (ref.field >= place.unread) return std::nullopt;
  std::string text = names_[ref.field];
  const std::vector<Dimension> dimensions = dimensions_of(ref);
  for (std::size_t at = 0; at < dimensions.size(); ++at) {
    const std::size_t from_end = dimensions.size() - at;
    const Term* subscript =
        from_end <= ref.parts.size() ? &ref.parts[ref.parts.size() - from_end] : nullptr;
    if (place.is_in_aggregate || place.is_open(dimensions[at])) {
      if (subscript != nullptr && !subscript->is_index()) return std::nullopt;
      // Inside a row, x_i and x_j cannot both be had: the field's name means that row's alone.
      const auto is_another_letter = [&](const auto& owner) {
        return owner.second == dimensions[at] && owner.first != subscript->text;
      };
      if (!place.is_in_aggregate && subscript != nullptr &&
          std::ranges::any_of(place.owners, is_another_letter))
        return std::nullopt;
      continue;
    }
    if (subscript == nullptr) return std::nullopt;
    const Term index = as_index(*subscript, place).value_or(*subscript);
    const std::optional<std::string> place_in_list =
        text_of(index.plus(1 - first_index_of(dimensions[at])), place);
    if (!place_in_list) return std::nullopt;
    text += "[" + *place_in_list + "]";
  }
  return text;
}

std::optional<std::string> ExpressionWriter::aggregate(const Term& call, Place& place) {
  // Whether a field still has values to come, among those that the function is about.
  const auto is_unfinished = [&](const Term& ref) {
    if (!ref.is(Kind::field)) return false;
    const Layout::Field& field = layout_.fields[ref.field];
    const bool is_a_list = field.form == Layout::Form::list;
    std::vector<StepId> repeats = fields_.rows_of(ref.field);
    const bool is_one_value = repeats.empty() && !is_a_list;
    if (call.calls("total") || (call.calls("sum") && is_one_value)) {
      repeats = layout_.repeats_round(field.step);
    } else if (is_one_value) {
      return fields_.types[ref.field] != FieldType::string;
    } else if (is_a_list && ref.parts.size() == 1) {
      repeats.clear();
    }
    return std::ranges::any_of(repeats, [&](StepId step) { return place.is_open({step, true}); });
  };
  if (place.is_in_aggregate || call.has(is_unfinished)) return std::nullopt;
  Words arguments;
  place.is_in_aggregate = true;
  for (const Term& part : call.parts) arguments.push_back(text_of(part, place).value_or(""));
  place.is_in_aggregate = false;
  if (arguments.empty() || std::ranges::count(arguments, "") > 0) return std::nullopt;
  // The length of a list of strings is already that of them all.
  if (call.is_sum() && call.parts[0].calls("len")) return arguments[0];
  return (call.is_sum() ? "sum" : call.text) + "(" + joined(arguments, ", ") + ")";
}

std::optional<std::string> ExpressionWriter::text_of(const Term& term, Place& place, int binding) {
  if (term.is(Kind::number)) return term.text;
  if (term.is(Kind::field)) return element(term, place);
  if (term.is(Kind::quotation))
    return term.text.size() == 1 ? "'" + term.text + "'" : "\"" + term.text + "\"";
  if (const std::optional<Term> index = as_index(term, place))
    return text_of(*index, place, binding);
  if (term.is(Kind::name) && term.text.starts_with(kOwnIndex)) return term.text.substr(1);
  if (is_aggregate(term)) return aggregate(term, place);
  if (!term.is(Kind::call) && !term.is(Kind::chain)) return std::nullopt;

  const int own = term.is(Kind::chain) ? 2 : precedence_of(term.text);
  Words parts;
  for (const Term& part : term.parts) {
    const std::optional<std::string> text =
        text_of(part, place, own == 0 ? 0 : own + (parts.empty() && !term.calls("^") ? 0 : 1));
    if (!text) return std::nullopt;
    parts.push_back(*text);
  }
  if (own == 0) return term.text + "(" + joined(parts, ", ") + ")";
  const std::string text =
      term.calls("neg") ? "-" + parts[0]
      : own <= 2 ? joined(parts, " " + (term.is(Kind::chain) ? term.signs[0] : term.text) + " ")
                 : joined(parts, term.text);
  return own < binding ? "(" + text + ")" : text;
}

}  // namespace sharkfuzz::drafting

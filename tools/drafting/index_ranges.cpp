#include "tools/drafting/index_ranges.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// The subscripts from `first` to `last`.
struct Span {
  Term first;
  Term last;
};

Span span_from(long long first, const Term& count) {
  return {Term::number(first), count.plus(first - 1)};
}

bool is_an_element(const Term& term) { return term.is(Kind::field) && !term.parts.empty(); }

// n >= i > 1 as 1 < i <= n.
Term turned(Term chain) {
  std::ranges::reverse(chain.parts);
  std::ranges::reverse(chain.signs);
  for (std::string& sign : chain.signs) std::ranges::replace(sign, '>', '<');
  return chain;
}

// b - a, if the two differ by a small number whatever the fields hold.
std::optional<int> difference(const Term& a, const Term& b) {
  constexpr int kMost = 2;
  for (int amount = -kMost; amount <= kMost; ++amount) {
    // Adding 1 to both writes their constants alike.
    if (a.plus(amount).plus(1) == b.plus(1)) return amount;
  }
  return std::nullopt;
}

// The subscripts that a field has in one place, if the layout tells.
std::optional<Span> span_of(const Term& element, std::size_t place, const Fields& fields) {
  std::vector<std::pair<long long, std::optional<Term>>> dimensions;
  for (const StepId id : fields.rows_of(element.field))
    dimensions.emplace_back(fields.layout.steps[id].first_index, fields.layout.steps[id].count);
  const Layout::Field& field = fields.layout.fields[element.field];
  if (field.form != Layout::Form::single) dimensions.emplace_back(field.first_index, field.count);
  if (dimensions.size() != element.parts.size()) return std::nullopt;
  const auto& [first, count] = dimensions[place];
  if (!count) return std::nullopt;
  return span_from(first, *count);
}

// The subscripts of every list and of all rows.
std::vector<Span> spans_in(const Layout& layout) {
  std::vector<Span> spans;
  const auto add = [&](const auto& part) {
    if (part.count) spans.push_back(span_from(part.first_index, *part.count));
  };
  std::ranges::for_each(layout.fields, add);
  std::ranges::for_each(layout.steps, add);
  return spans;
}

// Whether a range's indexes go through all of a span, if its rule reaches so many elements `before`
// and `after` each index. In 1 <= i < j <= n, the two together go from 1 to n. An end that the
// range leaves open is the span's own.
bool covers(const Term& range, int before, int after, const Span& span) {
  const Term low = range.parts.front().members()[0];
  const Term high = range.parts.back().members()[0];
  const Term first = low.has(&Term::is_index)
                         ? span.first
                         : low.plus((range.signs.front() == "<" ? 1 : 0) - before);
  const Term last = high.has(&Term::is_index)
                        ? span.last
                        : high.plus((range.signs.back() == "<" ? -1 : 0) + after);
  const std::optional<int> start = difference(span.first, first);
  const std::optional<int> end = difference(span.last, last);
  if (!start || !end) return false;
  // Prose seldom says that it counts from 0.
  return (*start <= 0 && *end >= 0) || (value_of(first) == 0 && *start == *end);
}

}  // namespace

bool is_an_index_range(const Term& chain) {
  return chain.has(&Term::is_index) && !chain.has(is_an_element) &&
         std::ranges::any_of(chain.parts,
                             [](const Term& group) { return group.members()[0].is_index(); });
}

bool has_every_element(const Term& range, const std::vector<Term>& sentence, const Fields& fields) {
  if (range.signs[0][0] == '>') return has_every_element(turned(range), sentence, fields);
  if (range.signs[0][0] != '<') return true;

  // A rule such as A_i < A_{i+1} reaches one element further than its index does.
  int before = 0;
  int after = 0;
  std::vector<Span> spans;
  const auto note = [&](const Term& element) {
    for (std::size_t place = 0; is_an_element(element) && place < element.parts.size(); ++place) {
      for (const Term& index : Term::list(range.parts).members()) {
        const std::optional<int> offset =
            index.is_index() ? difference(index, element.parts[place]) : std::nullopt;
        if (!offset) continue;
        before = std::max(before, -*offset);
        after = std::max(after, *offset);
        if (std::optional<Span> span = span_of(element, place, fields))
          spans.push_back(std::move(*span));
      }
    }
    return false;
  };
  Term::list(sentence).has(note);

  const auto is_covered = [&](const Span& span) { return covers(range, before, after, span); };
  // The rule may stand in the next sentence, so the range must then fit some list as a whole.
  return spans.empty() ? std::ranges::any_of(spans_in(fields.layout), is_covered)
                       : std::ranges::all_of(spans, is_covered);
}

}  // namespace sharkfuzz::drafting

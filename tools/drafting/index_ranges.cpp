#include "tools/drafting/index_ranges.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// The subscripts from `first` to `last`.
struct Span {
  Term first;
  Term last;
};

bool is_an_element(const Term& term) { return term.is(Kind::field) && !term.parts.empty(); }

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
  return Span{Term::number(first), count->plus(first - 1)};
}

// What a range's indexes go through. In 1 <= i < j <= n, the two together go from 1 to n.
std::optional<Span> span_of_indexes(const Term& range) {
  const Term low = range.parts.front().members()[0];
  const Term high = range.parts.back().members()[0];
  if (low.has(&Term::is_index) || high.has(&Term::is_index)) return std::nullopt;
  return Span{low.plus(range.signs.front() == "<" ? 1 : 0),
              high.plus(range.signs.back() == "<" ? -1 : 0)};
}

}  // namespace

bool is_an_index_range(const Term& chain) {
  return chain.has(&Term::is_index) && !chain.has(is_an_element) &&
         std::ranges::any_of(chain.parts,
                             [](const Term& group) { return group.members()[0].is_index(); });
}

bool has_every_element(const Term& range, const std::vector<Term>& sentence, const Fields& fields) {
  if (range.signs[0][0] != '<') return true;
  const std::optional<Span> given = span_of_indexes(range);
  if (!given) return true;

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
        before = std::min(before, *offset);
        after = std::max(after, *offset);
        if (std::optional<Span> span = span_of(element, place, fields))
          spans.push_back(std::move(*span));
      }
    }
    return false;
  };
  Term::list(sentence).has(note);

  const Span reached{given->first.plus(before), given->last.plus(after)};
  return std::ranges::all_of(spans, [&](const Span& span) {
    const std::optional<int> start = difference(span.first, reached.first);
    const std::optional<int> end = difference(span.last, reached.last);
    // Prose seldom says whether it counts from 0 or 1, so the whole span may be shifted.
    return start && end && *start <= std::max(*end, 0) && *end >= std::min(*start, 0);
  });
}

}  // namespace sharkfuzz::drafting

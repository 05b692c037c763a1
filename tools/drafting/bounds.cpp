#include "tools/drafting/bounds.h"

#include <fmt/core.h>

#include <cmath>

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

struct Interval {
  long double least = -HUGE_VALL;
  long double most = HUGE_VALL;
};

// Which of a comparison's two terms a field is: 0 if it is bounded from above, and 1 if from below.
using Side = std::size_t;
constexpr Side kFromAbove = 0;
constexpr Side kFromBelow = 1;

struct Candidate {
  Term term;
  // How many strict comparisons lie between the field and the term.
  int gaps;
  std::set<SentenceId> sentences;
  // The field, with the subscripts that the term's indexes refer to.
  Term subject;
};

class Bounder {
 public:
  Bounder(const std::vector<Rule>& rules, const Fields& fields, const std::vector<int>& places,
          ExpressionWriter& writer)
      : rules_(rules), fields_(fields), places_(places), writer_(writer) {}

  Bounding run() {
    for (FieldId id = 0; id < fields_.layout.fields.size(); ++id) {
      FieldBounds bounds;
      bounds.low = bound_of(id, kFromBelow, bounds);
      bounds.high = bound_of(id, kFromAbove, bounds);
      result_.fields.push_back(std::move(bounds));
    }
    for (const Rule& rule : rules_) {
      if (!is_a_comparison(rule) || used_.contains(&rule) || is_always_true(rule)) continue;
      const auto is_its_reverse = [&](const Rule& other) {
        return other.kind == Rule::Kind::at_most && other.terms[0] == rule.terms[1] &&
               other.terms[1] == rule.terms[0];
      };
      const auto reverse = std::ranges::find_if(rules_, is_its_reverse);
      if (reverse != rules_.end() && &*reverse < &rule) continue;
      const char* sign = reverse != rules_.end()          ? "="
                         : rule.kind == Rule::Kind::below ? "<"
                                                          : "<=";
      result_.conditions.push_back({Rule::Kind::condition,
                                    {Term::comparison(rule.terms[0], sign, rule.terms[1])},
                                    rule.sentence});
    }
    return std::move(result_);
  }

 private:
  static bool is_a_comparison(const Rule& rule) {
    return rule.kind == Rule::Kind::at_most || rule.kind == Rule::Kind::below;
  }

  bool is_always_true(const Rule& rule) const {
    const long double most = interval_of(rule.terms[0]).most;
    const long double least = interval_of(rule.terms[1]).least;
    return std::isfinite(most) && (rule.kind == Rule::Kind::below ? most < least : most <= least);
  }

  // The field whose bounds are about a term: any element of a number, or the length of a string.
  std::optional<Term> subject_of(const Term& term) const {
    const Term& ref = term.calls("len") ? term.parts[0] : term;
    if (!ref.is(Kind::field) || fields_.is_text(ref.field) != term.calls("len"))
      return std::nullopt;
    const bool is_any = std::ranges::all_of(ref.parts, &Term::is_index) &&
                        std::ranges::adjacent_find(ref.parts) == ref.parts.end();
    return is_any ? std::optional(ref) : std::nullopt;
  }

  Interval interval_of(const Term& term) const {
    if (term.is(Kind::number)) {
      const long double value = std::strtold(term.text.c_str(), nullptr);
      return {value, value};
    }
    const Term& ref = term.calls("len") ? term.parts[0] : term;
    if (ref.is(Kind::field) && ref.field < result_.fields.size() &&
        fields_.is_text(ref.field) == term.calls("len"))
      return {result_.fields[ref.field].least, result_.fields[ref.field].most};
    if (term.calls("neg"))
      return {-interval_of(term.parts[0]).most, -interval_of(term.parts[0]).least};
    if (!term.is(Kind::call) || term.parts.size() != 2) return {};
    const Interval a = interval_of(term.parts[0]);
    const Interval b = interval_of(term.parts[1]);
    if (term.calls("+")) return {a.least + b.least, a.most + b.most};
    if (term.calls("-")) return {a.least - b.most, a.most - b.least};
    if (term.calls("min")) return {std::min(a.least, b.least), std::min(a.most, b.most)};
    if (term.calls("max")) return {std::max(a.least, b.least), std::max(a.most, b.most)};
    const bool is_exact = a.least == a.most && b.least == b.most;
    if (!is_exact && (a.least < 0 || b.least < 0)) return {};
    if (term.calls("*")) return {a.least * b.least, a.most * b.most};
    if (term.calls("^")) return {std::pow(a.least, b.least), std::pow(a.most, b.most)};
    if (term.calls("/") && b.least > 0) return {std::floor(a.least / b.most), a.most / b.least};
    return {};
  }

  // Follows comparisons through later fields, until they reach something that the field can name.
  void collect(FieldId through, Side side, const Candidate& so_far, std::set<FieldId>& visited,
               std::vector<Candidate>& found) {
    const bool is_direct = visited.empty();
    if (!visited.insert(through).second) return;
    for (const Rule& rule : rules_) {
      const std::optional<Term> subject =
          is_a_comparison(rule) ? subject_of(rule.terms[side]) : std::nullopt;
      if (!subject || subject->field != through) continue;
      Candidate next{rule.terms[1 - side], so_far.gaps + (rule.kind == Rule::Kind::below ? 1 : 0),
                     so_far.sentences, is_direct ? *subject : so_far.subject};
      next.sentences.insert(rule.sentence);
      const std::optional<Term> later = subject_of(next.term);
      if ((is_direct || !next.term.has(&Term::is_index)) &&
          writer_.bound(next.term, next.subject)) {
        if (is_direct) used_.insert(&rule);
        found.push_back(next);
      } else if (later && later->field > next.subject.field) {
        collect(later->field, side, next, visited, found);
      }
    }
  }

  // What bounds a field that no comparison does: a default, or the cap on a sum that it is part of.
  void collect_loose(FieldId id, Side side, long double least, std::vector<Candidate>& found) {
    const std::function<bool(const Term&)> holds_it = [&](const Term& term) {
      const std::optional<Term> subject = subject_of(term);
      const bool only_grows = term.calls("+") || term.calls("*") || term.is_sum();
      return subject ? subject->field == id
                     : only_grows && std::ranges::any_of(term.parts, holds_it);
    };
    for (const Rule& rule : rules_) {
      const bool is_a_cap = is_a_comparison(rule) && side == kFromAbove && least >= 0;
      const bool is_a_default = rule.kind == Rule::Kind::at_most_by_default;
      if ((is_a_cap || is_a_default) && holds_it(rule.terms[side]) &&
          writer_.bound(rule.terms[1 - side], Term::of_field(id))) {
        found.push_back({rule.terms[1 - side], 0, {rule.sentence}, Term::of_field(id)});
        if (is_a_default) return;
      }
    }
  }

  std::optional<std::string> bound_of(FieldId id, Side side, FieldBounds& bounds) {
    std::vector<Candidate> found;
    std::set<FieldId> visited;
    collect(id, side, {}, visited, found);
    if (found.empty()) collect_loose(id, side, bounds.least, found);

    // With the signs turned for a lower bound, the least term is the tightest on either side.
    const long double sign = side == kFromAbove ? 1 : -1;
    const long double step = std::pow(10.0L, -places_[id]);
    const auto reach = [&](const Candidate& candidate) {
      const Interval own = interval_of(candidate.term);
      const long double gap = step * candidate.gaps;
      return side == kFromAbove ? Interval{own.least - gap, own.most - gap}
                                : Interval{-own.most - gap, -own.least - gap};
    };
    std::ranges::stable_sort(found, {}, [&](const Candidate& each) {
      return std::pair(reach(each).most, each.term.is_constant());
    });
    Words texts;
    long double tightest = HUGE_VALL;
    for (const Candidate& candidate : found) {
      if (!texts.empty() && tightest <= reach(candidate).least) continue;
      tightest = std::min(tightest, reach(candidate).most);
      const std::string text =
          text_of(candidate, id, side == kFromAbove ? -1 : 1, sign * reach(candidate).most);
      if (std::ranges::count(texts, text) == 0) texts.push_back(text);
      bounds.sentences.insert(candidate.sentences.begin(), candidate.sentences.end());
    }
    (side == kFromAbove ? bounds.most : bounds.least) = sign * tightest;
    if (texts.size() < 2) return texts.empty() ? std::nullopt : std::optional(texts[0]);
    return (side == kFromAbove ? "min(" : "max(") + joined(texts, ",") + ")";
  }

  std::string text_of(const Candidate& candidate, FieldId id, long long inwards,
                      long double value) {
    const auto has_a_point = [](const Term& part) {
      return part.is(Kind::number) && contains(part.text, ".");
    };
    if (candidate.term.is_constant() && (places_[id] > 0 || candidate.term.has(has_a_point)) &&
        std::abs(value) < 1e18L)
      return fmt::format("{:.{}f}", value, places_[id]);
    return writer_
        .bound(candidate.term.plus(places_[id] > 0 ? 0 : inwards * candidate.gaps),
               candidate.subject)
        .value_or("");
  }

  const std::vector<Rule>& rules_;
  const Fields& fields_;
  const std::vector<int>& places_;
  ExpressionWriter& writer_;
  Bounding result_;
  // The comparisons that some field's bounds enforce.
  std::set<const Rule*> used_;
};

}  // namespace

Bounding bounds_from(const std::vector<Rule>& rules, const Fields& fields,
                     const std::vector<int>& places, ExpressionWriter& writer) {
  return Bounder(rules, fields, places, writer).run();
}

}  // namespace sharkfuzz::drafting

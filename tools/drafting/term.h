#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/text.h"

namespace sharkfuzz::drafting {

// An index into Layout::fields.
using FieldId = std::size_t;

// A formula of a statement, or the meaning of a phrase.
struct Term {
  enum class Kind {
    number,
    // Its parts are its subscripts.
    name,
    // A name that has been found among the layout's fields. It keeps its subscripts.
    field,
    quotation,
    // A function or an operator, which `text` names.
    call,
    // a_1, a_2, ..., a_n, of which it has the first and the last. `text` is what stands between
    // them.
    run,
    // Terms with commas between them, of each of which the same is said.
    list,
    // Terms in brackets. `text` is the opening one.
    tuple,
    // Lists with signs of comparison between them.
    chain,
  };

  static Term number(long long value) { return {Kind::number, std::to_string(value)}; }
  static Term name(std::string text, std::vector<Term> subscripts = {}) {
    return {Kind::name, std::move(text), std::move(subscripts)};
  }
  static Term of_field(FieldId id, std::vector<Term> subscripts = {}) {
    return {Kind::field, "", std::move(subscripts), {}, id};
  }
  static Term call(std::string function, std::vector<Term> arguments) {
    return {Kind::call, std::move(function), std::move(arguments)};
  }
  static Term list(std::vector<Term> terms) { return {Kind::list, "", std::move(terms)}; }
  static Term comparison(Term left, std::string sign, Term right) {
    return {Kind::chain, "", {std::move(left), std::move(right)}, {std::move(sign)}};
  }

  Kind kind = Kind::list;
  std::string text;
  std::vector<Term> parts;
  // For a chain: "<", "<=", "=", "!=", ">=" or ">".
  Words signs;
  FieldId field = 0;

  bool is(Kind wanted) const { return kind == wanted; }
  bool calls(std::string_view function) const { return kind == Kind::call && text == function; }
  // Whether it is len(x) or |x|. Statements write a string's length either way.
  bool is_measure() const { return calls("len") || calls("abs"); }
  // Whether it is a sum within a test case, or one over all of them.
  bool is_sum() const { return calls("sum") || calls("total"); }
  // Whether it is i or j, which statements use for "any of them".
  bool is_index() const {
    return kind == Kind::name && parts.empty() && (text == "i" || text == "j");
  }
  // Whether the test holds for the term or for anything inside it.
  bool has(const std::function<bool(const Term&)>& test) const;
  bool is_constant() const;
  // The terms of a list, however nested. Any other term is its own only member.
  std::vector<Term> members() const;
  // The term with `amount` added. A constant at its end takes that up, so N-1 plus 1 is N.
  Term plus(long long amount) const;
  // Replaces the outermost parts for which `replacement` has a term.
  Term with(const std::function<std::optional<Term>(const Term&)>& replacement) const;

  friend bool operator==(const Term&, const Term&) = default;
};

// The x of len(x) or |x|, or else the term itself.
inline const Term& without_measure(const Term& term) {
  return term.is_measure() ? term.parts[0] : term;
}
// A name itself, or the first of a run.
inline const Term& first_name_of(const Term& item) {
  return item.is(Term::Kind::run) ? item.parts[0] : item;
}
// Any element of a run, as a_i.
Term element_of(const Term& run);
Term length_of(const Term& run);

// Whether two names are one as they stand: x_1 and x1 are, and so are a_i and a_j.
bool are_the_same_name(const Term& a, const Term& b);
// Whether they are one but for their case and their subscripts. Statements are careless with both.
bool are_alike_names(const Term& a, const Term& b);
// Reads a name such as NM as a product, if `field_called` knows both of its letters.
std::optional<Term> as_product(const Term& name,
                               const std::function<std::optional<Term>(const Term&)>& field_called);

// The value of a whole-number formula, if it fits in 64 bits. `leaf` gives those of names and
// fields.
using Valuation = std::function<std::optional<long long>(const Term&)>;
std::optional<long long> value_of(const Term& term, const Valuation& leaf = nullptr);

}  // namespace sharkfuzz::drafting

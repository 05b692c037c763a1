#pragma once

// Writes terms in the shape language. What a term may name, and how, depends on where it stands.

#include <map>
#include <optional>
#include <set>
#include <string>

#include "tools/drafting/fields.h"

namespace sharkfuzz::drafting {

// Something that gives a field several values: a repeat, or the field's own list or string.
struct Dimension {
  // A repeat's step, or the field.
  std::size_t id;
  bool is_a_repeat;

  friend auto operator<=>(const Dimension&, const Dimension&) = default;
};

// A condition, and the step that it follows.
struct PlacedCondition {
  StepId after;
  std::string text;
};

class ExpressionWriter {
 public:
  explicit ExpressionWriter(const Fields& fields);

  const std::string& name_of(FieldId id) const { return names_[id]; }
  // A term as a bound of `subject`, which is a field with its subscripts. Returns nothing if the
  // term cannot be known by then.
  std::optional<std::string> bound(const Term& term, const Term& subject);
  // Returns nothing if the shape language cannot say it.
  std::optional<PlacedCondition> condition(const Term& term);
  // A count, after the name of its index if a bound or a condition has used that.
  std::string count(Dimension dimension, const std::string& size) const;
  std::string count(const Term& term);

 private:
  struct Place;

  std::vector<Dimension> dimensions_of(const Term& ref) const;
  long long first_index_of(Dimension dimension) const;
  std::string index_of(Dimension dimension) const;
  std::optional<std::string> text_of(const Term& term, Place& place, int binding = 0);
  // The statement's i or i+1 in terms of the shape's own index.
  static std::optional<Term> as_index(const Term& term, Place& place);
  std::optional<std::string> element(const Term& ref, Place& place);
  std::optional<std::string> aggregate(const Term& call, Place& place);
  std::optional<std::string> quantified(const Term& term, Place& place);

  const Fields& fields_;
  const Layout& layout_;
  Words names_;
  std::set<Dimension> indexed_;
};

}  // namespace sharkfuzz::drafting

#include "tools/drafting/names.h"

#include <set>

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// Whether a field's own name has a fixed subscript, as x_1 and T_A have.
bool is_one_of_a_family(const Term& name) {
  return !std::ranges::all_of(name.parts, &Term::is_index);
}

class NameBinder {
 public:
  NameBinder(const Claim& claim, const Layout& layout) : claim_(claim), layout_(layout) {}

  std::vector<Term> run() {
    std::vector<Term> results = {bound(claim_.term)};
    if (is_unknown_) return {};
    for (const StepId step : std::set(anchors_)) {
      anchor_ = step;
      const Term term = bound(claim_.term);
      if (std::ranges::count(results, term) == 0) results.push_back(term);
    }
    return results;
  }

 private:
  Term bound(const Term& term) {
    return term.with([&](const Term& part) -> std::optional<Term> {
      if (part.is(Kind::run)) return bound_run(part);
      if (!part.is(Kind::name)) return std::nullopt;
      if (std::optional<Term> field = field_for(part)) return field;
      if (part.is_index()) return part;
      // A third index is seldom needed, so k can stand for j.
      if (part == Term::name("k")) return Term::name("j");
      const std::optional<Term> product =
          as_product(part, [&](const Term& name) { return field_for(name); });
      is_unknown_ |= !product;
      return product.value_or(part);
    });
  }

  Term bound_run(const Term& run) {
    Term result = run;
    result.parts = {bound(element_of(run))};
    return result;
  }

  std::optional<Term> field_for(const Term& name) {
    std::vector<FieldId> ids = fields_called(name, layout_);
    if (ids.empty()) return std::nullopt;
    const auto step_of = [&](FieldId id) { return layout_.fields[id].step; };
    if (is_one_of_a_family(layout_.fields[ids[0]].name)) {
      Term family;
      for (const FieldId id : ids) family.parts.push_back(Term::of_field(id));
      return ids.size() == 1 ? family.parts[0] : family;
    }
    std::vector<FieldId> own = ids;
    std::erase_if(own, [&](FieldId id) {
      return !claim_.line || layout_.steps[step_of(id)].line != claim_.line;
    });
    if (!own.empty()) ids = own;
    FieldId chosen = ids[0];
    for (const FieldId id : ids) {
      if (ids.size() > 1) anchors_.insert(step_of(id));
      if (step_of(id) <= anchor_) chosen = id;
    }
    std::vector<Term> subscripts;
    for (const Term& subscript : name.parts) subscripts.push_back(bound(subscript));
    return Term::of_field(chosen, std::move(subscripts));
  }

  const Claim& claim_;
  const Layout& layout_;
  // The lines that have a field of an ambiguous name, and the one that is being taken.
  std::set<StepId> anchors_;
  StepId anchor_ = 0;
  bool is_unknown_ = false;
};

}  // namespace

std::vector<FieldId> fields_called(const Term& name, const Layout& layout) {
  const std::array<std::function<bool(const Term&)>, 5> tests = {
      [&](const Term& own) { return are_the_same_name(own, name); },
      [&](const Term& own) {
        return own.text == name.text && !is_one_of_a_family(own) &&
               own.parts.empty() == name.parts.empty();
      },
      [&](const Term& own) { return own.text == name.text && !is_one_of_a_family(own); },
      [&](const Term& own) {
        return own.text == name.text && std::ranges::none_of(name.parts, &Term::is_constant);
      },
      [&](const Term& own) {
        return !name.is_index() && !is_one_of_a_family(own) && are_alike_names(own, name);
      }};
  std::vector<FieldId> ids;
  for (std::size_t test = 0; test < tests.size() && ids.empty() && !name.text.empty(); ++test) {
    for (FieldId id = 0; id < layout.fields.size(); ++id) {
      if (tests[test](layout.fields[id].name)) ids.push_back(id);
    }
  }
  return ids;
}

std::vector<Term> with_fields(const Claim& claim, const Layout& layout) {
  return NameBinder(claim, layout).run();
}

}  // namespace sharkfuzz::drafting

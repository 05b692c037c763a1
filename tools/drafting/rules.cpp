#include "tools/drafting/rules.h"

#include <map>
#include <set>

#include "tools/drafting/claim_order.h"
#include "tools/drafting/graph_rules.h"
#include "tools/drafting/index_ranges.h"
#include "tools/drafting/names.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;
using Form = Layout::Form;

bool is_a_subject_verb(const Term& term) { return term.calls("it") || term.calls("every"); }

// Binds one claim. Each function returns false if the claim does not fit the fields.
class ClaimBinder {
 public:
  ClaimBinder(const Claim& claim, const std::vector<Claim>& claims, const Fields& fields,
              const std::vector<BoundClaim>& earlier)
      : claim_(claim),
        claims_(claims),
        fields_(fields),
        layout_(fields.layout),
        earlier_(earlier) {}

  std::optional<std::vector<Rule>> run() {
    const std::vector<Term> terms = with_fields(claim_, layout_);
    if (terms.empty() || !std::ranges::all_of(terms, [&](const Term& term) { return bind(term); }))
      return std::nullopt;
    return std::move(rules_);
  }

 private:
  bool add(Rule::Kind kind, std::vector<Term> terms) {
    rules_.push_back({kind, std::move(terms), claim_.sentence});
    return true;
  }
  bool require(Term condition) { return add(Rule::Kind::condition, {std::move(condition)}); }
  bool has_earlier(const std::function<bool(const Rule&)>& test) const {
    return std::ranges::any_of(earlier_, [&](const BoundClaim& other) {
      return other.rules && std::ranges::any_of(*other.rules, test);
    });
  }

  // The fields that a subject stands for. "It" is those of the line in mind for which `fits` holds,
  // and "every" all for which it does.
  std::vector<Term> subjects(const Term& subject, const std::function<bool(FieldId)>& fits) const {
    std::vector<Term> terms;
    for (const Term& member : subject.members()) {
      if (!is_a_subject_verb(member)) {
        const std::vector<Term> inner =
            member.is(Kind::run) ? member.parts[0].members() : std::vector{member};
        terms.insert(terms.end(), inner.begin(), inner.end());
        continue;
      }
      std::vector<Term> all;
      for (FieldId id = 0; id < layout_.fields.size(); ++id) {
        if (!fits(id)) continue;
        all.push_back(Term::of_field(id));
        if (member.calls("every") ||
            (claim_.line && layout_.steps[layout_.fields[id].step].line == claim_.line))
          terms.push_back(all.back());
      }
      // Away from a line's description, "it" is clear only if there is one field that it can be.
      if (terms.empty() && all.size() == 1 && (!claim_.line || fields_.is_text(all[0].field)))
        terms = all;
    }
    return terms;
  }

  bool for_fields(const Term& subject, const std::function<bool(FieldId)>& fits,
                  const std::function<bool(const Term&)>& apply) {
    const std::vector<Term> terms = subjects(subject, fits);
    return !terms.empty() && std::ranges::all_of(terms, [&](const Term& term) {
      return term.is(Kind::field) && apply(term);
    });
  }

  bool bind(const Term& term) {
    if (term.is(Kind::chain))
      return bind_chain(
          term, claim_.is_from_story ? Rule::Kind::at_most_by_default : Rule::Kind::at_most);
    if (const std::optional<GraphRules> graph = graph_rules(term.text, fields_, claim_)) {
      rules_.insert(rules_.end(), graph->rules.begin(), graph->rules.end());
      return graph->fits;
    }
    if (term.parts.empty()) return false;
    const Term& subject = term.parts[0];
    const auto is_text = [&](FieldId id) { return fields_.is_text(id); };
    const auto is_number = [&](FieldId id) { return !fields_.is_text(id); };
    const auto is_many = [&](FieldId id) { return fields_.has_many_values(id); };
    const auto each = [&](Rule::Kind kind) {
      return [&, kind](const Term& field) { return add(kind, {field, term.parts.at(1)}); };
    };
    const auto test = [&](const Term& field) { return require(Term::call(term.text, {field})); };

    if (term.calls("any_of")) return bind_any_of(subject, term.parts.at(1));
    if (term.calls("perhaps")) return bind(subject);
    if (term.calls("usually")) return bind_chain(subject, Rule::Kind::at_most_by_default);
    if (term.calls("string") || term.calls("character")) return true;
    if (term.calls("within")) {
      const Term& set = term.parts.at(1);
      if (set.text == "{") return bind(Term::comparison(subject, "=", Term::list(set.parts)));
      return set.text == "[" && set.parts.size() == 2 &&
             bind({Kind::chain, "", {set.parts[0], subject, set.parts[1]}, {"<=", "<="}});
    }
    if (term.calls("letters") || term.calls("explained"))
      return bind_letters(subject, term.parts.at(1));
    if (term.calls("no_leading_zero")) {
      for (const Term& field : subjects(subject, is_text)) {
        if (field.is(Kind::field) && is_text(field.field))
          require(
              Term::call("matches", {Term::of_field(field.field), {Kind::quotation, "0|[^0].*"}}));
      }
      return true;
    }
    if (term.calls("choices")) {
      const bool are_numbers =
          std::ranges::all_of(term.parts.at(1).members(), is_whole_number, &Term::text);
      const auto fits = [&](FieldId id) {
        return is_text(id) || (are_numbers && !is_bounded(Term::of_field(id), true));
      };
      return for_fields(subject, fits, [&](const Term& field) {
        return bind_choices(field, term.parts[1].members());
      });
    }
    if (term.calls("places"))
      return for_fields(
          subject, [&](FieldId id) { return fields_.types[id] == FieldType::decimal; },
          each(Rule::Kind::places));
    if (term.calls("prime")) return for_fields(subject, is_number, test);
    if (term.calls("balanced")) return for_fields(subject, is_text, test);
    if (term.calls("remainder")) {
      return for_fields(subject, is_number, [&](const Term& field) {
        return require(Term::comparison(Term::call("%", {measured(field), term.parts.at(1)}), "=",
                                        term.parts.at(2)));
      });
    }
    if (term.calls("occurs")) {
      return for_fields(subject, is_text, [&](const Term& field) {
        for (const char letter : term.parts.at(1).text)
          require(Term::comparison(Term::call("count", {field, {Kind::quotation, {letter}}}), "=",
                                   term.parts.at(2)));
        return !term.parts[1].text.empty();
      });
    }
    if (term.calls("sorted") || term.calls("increasing") || term.calls("decreasing") ||
        term.calls("falling"))
      return (subjects(subject, is_many).size() == 1 || !is_a_subject_verb(subject)) &&
             for_fields(subject, is_many,
                        [&](const Term& field) { return bind_order(field, term.text); });
    if (term.calls("distinct")) return bind_distinct(subject);
    if (term.calls("distinct_letters"))
      return for_fields(subject, is_text, [&](const Term& field) {
        return fields_.rows_of(field.field).empty() && require(Term::call("distinct", {field}));
      });
    if (term.calls("distinct_rows") || term.calls("distinct_places")) {
      std::vector<Term> row = subjects(subject, is_many);
      // In "x y v" or "x h", only their names can tell which fields make up a position.
      if (is_a_subject_verb(subject) && row.size() > (term.calls("distinct_rows") ? 2U : 1U))
        row = coordinates_among(row);
      return !row.empty() &&
             require(Term::call("distinct",
                                row.size() == 1 && row[0].is(Kind::tuple) ? row[0].parts : row));
    }
    if (term.calls("permutation")) {
      return for_fields(
          subject, [&](FieldId id) { return is_many(id) && is_number(id); },
          [&](const Term& field) { return bind_permutation(field, term); });
    }
    return false;
  }

  bool bind_any_of(const Term& first, const Term& second) {
    std::vector<Term> lefts;
    std::vector<Term> rights;
    for (const Term* chain : {&first, &second}) {
      const std::vector<Term> sides = Term::list(chain->parts).members();
      if (sides.size() != 2) return false;
      lefts.push_back(measured(sides[0]));
      rights.push_back(measured(sides[1]));
    }
    if (first.signs[0] == "!=" && second.signs[0] == "!=")
      return bind_pair({Kind::tuple, "(", lefts}, "!=", {Kind::tuple, "(", rights},
                       Rule::Kind::at_most);
    return require(Term::call("or", {Term::comparison(lefts[0], first.signs[0], rights[0]),
                                     Term::comparison(lefts[1], second.signs[0], rights[1])}));
  }

  bool bind_letters(const Term& subject, const Term& letters) {
    // As in "a binary string that has only 0 and 1".
    const auto says_the_same = [&](const Rule& rule) {
      return rule.kind == Rule::Kind::letters && rule.sentence == claim_.sentence &&
             std::ranges::is_permutation(rule.terms[1].text, letters.text);
    };
    if (is_a_subject_verb(subject) && has_earlier(says_the_same)) return true;
    const bool are_digits = letters.text.find_first_not_of("0123456789") == std::string::npos;
    const auto fits = [&](FieldId id) {
      const auto is_its = [&](const Rule& rule) {
        return rule.kind == Rule::Kind::letters && rule.terms[0].field == id;
      };
      return fields_.is_text(id) ? !has_earlier(is_its)
                                 : are_digits && !is_bounded(Term::of_field(id), true);
    };
    return !letters.text.empty() && for_fields(subject, fits, [&](const Term& field) {
      if (fields_.is_text(field.field)) return add(Rule::Kind::letters, {field, letters});
      std::vector<Term> digits;
      for (const char digit : letters.text) digits.push_back({Kind::number, {digit}});
      return are_digits && bind_choices(field, digits);
    });
  }

  bool bind_choices(const Term& field, const std::vector<Term>& values) {
    std::string letters;
    for (const Term& value : values) letters += value.text;
    if (fields_.is_text(field.field) && letters.size() == values.size())
      return add(Rule::Kind::letters, {field, {Kind::quotation, letters}});
    return add(Rule::Kind::choices, {field, Term::list(values)});
  }

  bool bind_order(const Term& field, std::string_view order) {
    if (order != "falling") return require(Term::call(std::string(order), {field}));
    const Term i = Term::name("i");
    return require(Term::comparison(Term::of_field(field.field, {i}),
                                    ">=", Term::of_field(field.field, {i.plus(1)})));
  }

  bool bind_distinct(const Term& subject) {
    std::vector<Term> terms = subjects(subject, [](FieldId /*id*/) { return true; });
    if (terms.size() == 1 && terms[0].is(Kind::tuple))
      return require(Term::call("distinct", terms[0].parts));
    if (terms.empty() ||
        !std::ranges::all_of(terms, [](const Term& term) { return term.is(Kind::field); }))
      return false;
    const auto is_list = [&](const Term& term) {
      return layout_.fields[term.field].form == Form::list;
    };
    if (is_a_subject_verb(subject) && std::ranges::any_of(terms, is_list))
      std::erase_if(terms, std::not_fn(is_list));
    if (terms.size() == 1) return require(Term::call("distinct", terms));
    // "Distinct" is ambiguous for several lists (within each, or across all) and for a row's fields
    // (within a row, or from row to row).
    if (std::ranges::any_of(terms, is_list) ||
        (is_a_subject_verb(subject) && !claim_.is_in_description &&
         fields_.has_many_values(terms[0].field)))
      return false;
    for (std::size_t a = 0; a < terms.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) require(Term::comparison(terms[b], "!=", terms[a]));
    }
    return true;
  }

  std::vector<Term> coordinates_among(std::vector<Term> row) const {
    const auto name_of = [&](const Term& term) { return layout_.fields[term.field].name.text; };
    std::erase_if(row, [&](const Term& term) { return !is_any_in(Table::axes, name_of(term)); });
    std::string names;
    for (const Term& term : row) names += name_of(term) + " ";
    return is_any_in(Table::positions, names) ? row : std::vector<Term>{};
  }

  bool bind_permutation(const Term& field, const Term& claim) {
    const std::vector<StepId> rows = fields_.rows_of(field.field);
    const Layout::Field& list = layout_.fields[field.field];
    const std::optional<Term> size = list.form == Form::list ? list.count
                                     : rows.empty()          ? std::nullopt
                                                             : layout_.steps[rows.back()].count;
    if (!size) return false;
    const bool is_stated = claim.parts.size() == 3;
    const Rule::Kind kind = is_stated ? Rule::Kind::at_most : Rule::Kind::at_most_by_default;
    add(kind, {is_stated ? claim.parts[1] : Term::number(1), field});
    add(kind, {field, is_stated ? claim.parts[2] : *size});
    return require(Term::call("distinct", {Term::of_field(field.field, {Term::name("i")})}));
  }

  // Whether an earlier claim gives a field, or its length, an upper or a lower bound.
  bool is_bounded(const Term& slot, bool from_above) const {
    const auto key = [](const Term& term) {
      const Term& inner = term.calls("len") ? term.parts[0] : term;
      return std::pair(term.calls("len"),
                       inner.is(Kind::field) ? std::optional(inner.field) : std::nullopt);
    };
    return has_earlier([&](const Rule& rule) {
      if (rule.kind == Rule::Kind::choices) return key(rule.terms[0]) == key(slot);
      return (rule.kind == Rule::Kind::at_most || rule.kind == Rule::Kind::below) &&
             key(rule.terms[from_above ? 0 : 1]) == key(slot);
    });
  }

  // Makes |s| and len(a) into what they are for this layout: a string's length, or a list's count.
  Term measured(const Term& term) const {
    return term.with([&](const Term& part) -> std::optional<Term> {
      if (part.is(Kind::run)) return part.parts[0];
      if (!part.is_measure() || !part.parts[0].is(Kind::field)) return std::nullopt;
      const Term& ref = part.parts[0];
      const Layout::Field& field = layout_.fields[ref.field];
      if (field.form == Form::glued) return field.count;
      if (fields_.types[ref.field] == FieldType::string) return Term::call("len", {ref});
      if (part.calls("abs") && !fields_.is_text(ref.field)) return part;
      if (field.form == Form::list) return field.count.value_or(part);
      const std::vector<StepId> rows = fields_.rows_of(ref.field);
      return rows.empty() || fields_.is_text(ref.field)
                 ? Term::number(1)
                 : layout_.steps[rows.back()].count.value_or(part);
    });
  }

  // A chain's group, with each of its members a field or a formula.
  std::vector<Term> members_of(const Term& group, bool from_above, bool is_equal) {
    std::vector<Term> members;
    for (const Term& member : group.members()) {
      const bool is_wrapped = member.is(Kind::call) && member.parts.size() == 1;
      const Term& inner = is_wrapped ? member.parts[0] : member;
      const auto wrapped = [&](const Term& term) {
        return is_wrapped ? Term::call(member.text, {term}) : term;
      };
      if (inner.calls("len") && is_a_subject_verb(inner.parts[0]) && is_wrapped) {
        const auto has_a_length = [&](FieldId id) {
          return fields_.types[id] == FieldType::string || layout_.fields[id].form == Form::list;
        };
        for (const Term& field : subjects(inner.parts[0], has_a_length))
          members.push_back(measured(wrapped(Term::call("len", {field}))));
        continue;
      }
      if (is_a_subject_verb(member) || is_a_subject_verb(inner)) {
        const bool wants_text = member.calls("len");
        const auto fits = [&](FieldId id) {
          const Term slot =
              wants_text ? Term::call("len", {Term::of_field(id)}) : Term::of_field(id);
          if (member.is_sum()) return !fields_.is_text(id) && fields_.has_many_values(id);
          return (wants_text ? fields_.types[id] == FieldType::string : !fields_.is_text(id)) &&
                 ((is_equal && wants_text) || !is_bounded(slot, from_above));
        };
        for (const Term& field : subjects(inner, fits)) members.push_back(measured(wrapped(field)));
        continue;
      }
      if (inner.is(Kind::run) && inner.text.find_first_of("<>") == 0 && from_above) {
        const std::map<std::string, std::string_view> orders = {
            {"<", "increasing"}, {"<=", "sorted"}, {">", "decreasing"}, {">=", "falling"}};
        bind_order(inner.parts[0], orders.at(inner.text));
      }
      const std::vector<Term> parts =
          inner.is(Kind::run) ? inner.parts[0].members() : inner.members();
      if (member.is_sum() && parts.size() > 1) {
        Term sum = wrapped(parts[0]);
        for (std::size_t i = 1; i < parts.size(); ++i)
          sum = Term::call("+", {sum, wrapped(parts[i])});
        members.push_back(measured(sum));
        continue;
      }
      for (const Term& part : parts) members.push_back(measured(wrapped(part)));
    }
    return members;
  }

  // The terms of all the claims that this claim's sentence makes.
  std::vector<Term> terms_of_its_sentence() const {
    std::vector<Term> terms;
    for (const Claim& other : claims_) {
      if (other.sentence != claim_.sentence) continue;
      for (const Term& term : with_fields(other, layout_)) terms.push_back(term);
    }
    return terms;
  }

  bool bind_chain(const Term& chain, Rule::Kind kind) {
    if (is_an_index_range(chain))
      return has_every_element(measured(chain), terms_of_its_sentence(), fields_);
    for (std::size_t at = 0; at < chain.signs.size(); ++at) {
      std::string sign = chain.signs[at];
      const bool is_reversed = sign[0] == '>';
      if (is_reversed) sign[0] = '<';
      const std::vector<Term> lows =
          members_of(chain.parts[is_reversed ? at + 1 : at], true, sign == "=");
      const std::vector<Term> highs =
          members_of(chain.parts[is_reversed ? at : at + 1], false, sign == "=");
      if (lows.empty() || highs.empty()) return false;
      for (const Term& low : lows) {
        if (sign == "=" && highs.size() > 1 && highs[0].is_constant()) {
          if (!low.is(Kind::field) || !bind_choices(low, highs)) return false;
          continue;
        }
        for (const Term& high : highs) {
          if (!bind_pair(low, sign, high, kind)) return false;
        }
      }
    }
    return true;
  }

  bool bind_pair(const Term& low, const std::string& sign, const Term& high, Rule::Kind kind) {
    if (low == high) return sign == "=" || sign == "<=";
    if (kind == Rule::Kind::at_most_by_default && sign[0] != '<' && !low.calls("len")) return false;
    const auto are_of_one_list = [](const Term& a, const Term& b) {
      return a.is(Kind::field) && b.is(Kind::field) && a.field == b.field && a.parts.size() == 1 &&
             b.parts.size() == 1;
    };
    const auto are_any_two = [&](const Term& a, const Term& b) {
      return are_of_one_list(a, b) && a.parts[0].is_index() && b.parts[0].is_index() && a != b;
    };
    if (sign == "!=" && are_any_two(low, high)) return require(Term::call("distinct", {low}));
    if (sign == "!=" && low.is(Kind::tuple) &&
        std::ranges::equal(low.parts, high.parts, are_any_two))
      return require(Term::call("distinct", low.parts));
    if (sign == "!=" && low.is(Kind::tuple) && high.is(Kind::tuple) &&
        low.parts.size() == high.parts.size()) {
      Term any = Term::comparison(low.parts[0], "!=", high.parts[0]);
      for (std::size_t i = 1; i < low.parts.size(); ++i)
        any = Term::call("or", {any, Term::comparison(low.parts[i], "!=", high.parts[i])});
      return require(any);
    }
    if (are_of_one_list(low, high) && sign[0] == '<' && low.parts[0].has(&Term::is_index) &&
        low.parts[0].plus(1) == high.parts[0])
      return bind_order(Term::of_field(low.field, {Term::name("i")}),
                        sign == "<" ? "increasing" : "sorted");
    const auto is_text = [&](const Term& term) {
      return term.is(Kind::quotation) || (term.is(Kind::field) && fields_.is_text(term.field));
    };
    // A digit in a string may be written without quotes, but a string is no number.
    if (is_text(low) != is_text(high)) {
      const Term& other = is_text(low) ? high : low;
      if (sign[0] == '<' || !other.is(Kind::number) || other.text.size() != 1) return false;
      return require(
          Term::comparison(is_text(low) ? low : high, sign, {Kind::quotation, other.text}));
    }
    if (sign == "!=" || is_text(low) || is_text(high))
      return require(Term::comparison(low, sign, high));
    if (sign == "=") return add(kind, {low, high}) && add(kind, {high, low});

    if (kind == Rule::Kind::at_most_by_default && sign == "<")
      return add(kind,
                 {low.is_constant() ? low.plus(1) : low, low.is_constant() ? high : high.plus(-1)});
    const Rule::Kind strictness = sign == "<" ? Rule::Kind::below : kind;
    if (high.calls("abs") && value_of(low) == 0 && sign == "<=") return true;
    if (!low.calls("abs") || !low.parts[0].is(Kind::field)) return add(strictness, {low, high});
    return add(strictness, {low.parts[0], high}) &&
           add(strictness, {Term::call("neg", {high}), low.parts[0]});
  }

  const Claim& claim_;
  const std::vector<Claim>& claims_;
  const Fields& fields_;
  const Layout& layout_;
  const std::vector<BoundClaim>& earlier_;
  std::vector<Rule> rules_;
};

}  // namespace

std::vector<BoundClaim> rules_for(const Claims& claims, const Fields& fields) {
  std::vector<BoundClaim> bound;
  const std::vector<Claim> all = claims_to_bind(claims, fields.layout);
  for (const Claim& claim : all) {
    std::optional<std::vector<Rule>> rules = ClaimBinder(claim, all, fields, bound).run();
    bound.push_back({std::move(rules), claim});
  }
  return bound;
}

}  // namespace sharkfuzz::drafting

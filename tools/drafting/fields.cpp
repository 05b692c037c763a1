#include "tools/drafting/fields.h"

#include "tools/drafting/names.h"
#include "tools/drafting/pattern.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// A list that the words leave without a name, as in "n integers follow", gets the one name that the
// constraints bound and that no field has.
void name_the_last_field(Layout& layout, const Claims& claims) {
  const auto is_unnamed = [](const Layout::Field& field) { return field.name.text.empty(); };
  if (std::ranges::count_if(layout.fields, is_unnamed) != 1) return;
  std::vector<Term> unknown;
  for (const Claim& claim : claims.claims) {
    for (std::size_t at = 1; !claim.is_from_story && at < claim.term.signs.size(); ++at) {
      for (const Term& member : claim.term.parts[at].members()) {
        const Term& name = without_measure(member);
        const auto is_it = [&](const Term& other) { return other.text == name.text; };
        if (name.is(Kind::name) && !name.is_index() && fields_called(name, layout).empty() &&
            std::ranges::none_of(unknown, is_it))
          unknown.push_back(name);
      }
    }
  }
  if (unknown.size() == 1)
    std::ranges::find_if(layout.fields, is_unnamed)->name = Term::name(unknown[0].text);
}

// Whether one of a subject's names may mean the field.
bool names_the_field(const Term& subject, FieldId id, const Layout& layout) {
  return std::ranges::any_of(subject.members(), [&](const Term& name) {
    return name.is(Kind::name) && std::ranges::count(fields_called(name, layout), id) > 0;
  });
}

// Whether the words treat a field as text, which the samples cannot show for a string of digits.
bool is_said_to_be_text(FieldId id, const Layout& layout, const Claims& claims,
                        bool has_long_words) {
  const Layout::Field& field = layout.fields[id];
  const Layout::Step& step = layout.steps[field.step];
  const bool is_alone = step.fields.size() == 1 && field.form == Layout::Form::single;
  if (is_alone && step.line && claims.lines[*step.line].has_text) return true;
  return std::ranges::any_of(claims.claims, [&](const Claim& claim) {
    return claim.term.has([&](const Term& part) {
      if (claim.is_from_story && !part.calls("string") && !part.calls("letters")) return false;
      if (part.parts.empty() || !part.is(Kind::call)) return false;
      const bool is_about_it =
          names_the_field(part.parts[0], id, layout) ||
          (part.parts[0].calls("it") && is_alone && claim.line && claim.line == step.line);
      const bool has_letters =
          part.calls("letters") && (has_long_words || part.parts[1].text.find_first_not_of(
                                                          "0123456789") != std::string::npos);
      return is_about_it && (part.calls("string") || part.calls("character") || has_letters ||
                             (part.calls("len") && field.form == Layout::Form::single &&
                              layout.repeats_round(field.step).empty()));
    });
  });
}

}  // namespace

Fields::Fields(Layout of, const Claims& claims, const std::vector<SampleLines>& samples)
    : layout(std::move(of)), seen(layout) {
  static const Pattern kDecimal(R"(^-?(0|[1-9]\d{0,11})(\.\d{1,15})?$)");
  name_the_last_field(layout, claims);
  for (const SampleLines& sample : samples) read_sample(layout, sample, &seen);
  for (FieldId id = 0; id < layout.fields.size(); ++id) {
    const Words& words = seen.fields[id].words;
    const bool has_long_words =
        std::ranges::any_of(words, [](const std::string& word) { return word.size() != 1; });
    const bool is_said_text =
        layout.fields[id].form == Layout::Form::glued ||
        is_said_to_be_text(id, layout, claims, has_long_words || words.empty());
    const auto is_decimal = [](const std::string& word) { return kDecimal.is_in(word); };
    const auto is_measured = [&](const Claim& claim) {
      return claim.term.has([&](const Term& part) {
        return (part.is_measure() || part.calls("string")) && !part.parts.empty() &&
               names_the_field(part.parts[0], id, layout);
      });
    };
    if (!is_said_text && std::ranges::all_of(words, is_whole_number))
      types.push_back(FieldType::whole);
    else if (!is_said_text && std::ranges::all_of(words, is_decimal))
      types.push_back(FieldType::decimal);
    else if (layout.fields[id].form != Layout::Form::glued && !has_long_words && !words.empty() &&
             std::ranges::none_of(claims.claims, is_measured))
      types.push_back(FieldType::character);
    else
      types.push_back(FieldType::string);
  }
}

std::vector<StepId> Fields::rows_of(FieldId id) const {
  std::vector<StepId> repeats = layout.repeats_round(layout.fields[id].step);
  std::erase_if(repeats, [&](StepId step) { return layout.steps[step].is_of_cases; });
  return repeats;
}

}  // namespace sharkfuzz::drafting

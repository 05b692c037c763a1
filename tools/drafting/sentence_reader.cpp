#include "tools/drafting/sentence_reader.h"

#include <map>
#include <stdexcept>

#include "core/unicode.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// The characters that words such as "lowercase letters, '?' or '*'" allow.
std::string alphabet_in(std::string words) {
  std::string letters;
  for (const Entry& entry : entries_of(Table::alphabets)) {
    for (const Pattern::Match& match : entry.pattern.all_in(words)) {
      const std::string ranges = match.groups.size() > 2   ? match.groups[1] + "-" + match.groups[2]
                                 : match.groups.size() > 1 ? match.groups[1]
                                                           : entry.meaning;
      for (std::size_t at = 0; at < ranges.size(); ++at) {
        const int low = static_cast<unsigned char>(ranges[at]);
        if (at + 2 < ranges.size() && ranges[at + 1] == '-') at += 2;
        for (int code = low; code <= static_cast<unsigned char>(ranges[at]); ++code)
          letters += static_cast<char>(code);
      }
    }
    words = entry.pattern.replaced_in(words, " ");
  }
  return letters;
}

// The values that words such as `"UL", "UR" or "DL"` list.
Term choices_in(const std::string& words) {
  static const Pattern kChoice(
      R"re("([^"]+)"|'([^']+)'|(?!(?:or|and)\b)\b(\w+)|(-\d+|[!#-+./:-@-]))re");
  Term choices;
  for (const Pattern::Match& match : kChoice.all_in(words))
    choices.parts.push_back(
        {Kind::quotation, match.groups[1] + match.groups[2] + match.groups[3] + match.groups[4]});
  return choices;
}

Term as_one(const std::vector<Term>& terms) {
  return terms.size() == 1 ? terms[0] : Term::list(terms);
}

// Fills a rule's meaning in with what its groups matched.
Term filled(const Term& meaning, const Pattern::Match& match, const Skeleton& skeleton) {
  const auto group_of = [&](const Term& hole) {
    return match.groups.at(std::stoul(hole.text.substr(1)));
  };
  return meaning.with([&](const Term& part) -> std::optional<Term> {
    if (part.calls("alphabet"))
      return Term{Kind::quotation, alphabet_in(skeleton.spelt_out(group_of(part.parts[0])))};
    if (part.calls("words")) return choices_in(skeleton.spelt_out(group_of(part.parts[0])));
    if (part.calls("len") && part.parts[0].text.starts_with('$')) {
      std::vector<Term> lengths = skeleton.terms_in(group_of(part.parts[0]));
      for (Term& term : lengths) term = Term::call("len", {term});
      return as_one(lengths);
    }
    if (part.calls("list"))
      return as_one(filled(Term::list(part.parts), match, skeleton).members());
    if (!part.is(Kind::name) || !part.text.starts_with('$')) return std::nullopt;
    const std::vector<Term> terms = skeleton.terms_in(group_of(part));
    if (const auto numeral =
            terms.empty() ? look_up(Table::numerals, group_of(part)) : std::nullopt)
      return Term{Kind::number, numeral->meaning};
    return as_one(terms);
  });
}

}  // namespace

ReadSentence read_sentence(const std::string& sentence, const Names& names) {
  const Skeleton skeleton(rewritten(Table::spellings, sentence), names);
  ReadSentence result{.rest = skeleton.text()};
  std::multimap<std::size_t, Term> terms;
  std::vector<Skeleton::Formula> formulas = skeleton.formulas();
  for (const Entry& rule : entries_of(Table::rules)) {
    for (const Pattern::Match& match : rule.pattern.all_in(result.rest)) {
      const std::optional<std::vector<Term>> meanings = read_formulas(rule.meaning);
      if (!meanings) throw std::logic_error("a faulty meaning: " + rule.meaning);
      for (const Term& meaning : *meanings)
        terms.emplace(match.begin, filled(meaning, match, skeleton));
      const auto means = [&](std::string_view verb) {
        return std::ranges::any_of(*meanings, [&](const Term& term) { return term.calls(verb); });
      };
      std::erase_if(formulas, [&](const Skeleton::Formula& formula) {
        const bool is_inside = formula.place >= match.begin && formula.place < match.end &&
                               result.rest[formula.place] != kRead;
        const bool is_a_count = (means("rows") || means("count")) && !formula.term.is(Kind::chain);
        return is_inside && (means("ignore") || means("instead") || is_a_count);
      });
      result.rest.replace(match.begin, match.end - match.begin, match.end - match.begin, kRead);
    }
  }
  for (Skeleton::Formula& formula : formulas) terms.emplace(formula.place, std::move(formula.term));

  std::size_t hedge = result.rest.size();
  for (const Entry& entry : entries_of(Table::hedges)) {
    if (const auto match = entry.pattern.first_in(result.rest))
      hedge = std::min(hedge, match->begin);
  }
  // In "n is given, and if ...", the first half holds. In "a = 1 if ...", it does not.
  const auto describes = [&](const auto& entry) {
    return entry.first < hedge && (entry.second.calls("given") || entry.second.calls("line") ||
                                   entry.second.calls("rows"));
  };
  if (hedge < result.rest.size() && std::ranges::none_of(terms, describes)) hedge = 0;
  for (auto& [place, term] : terms) {
    if (place < hedge || term.is(Kind::name) || term.is(Kind::run))
      result.terms.push_back(std::move(term));
    else if (term.is(Kind::chain) || term.is(Kind::call))
      result.is_hedged = true;
  }
  return result;
}

}  // namespace sharkfuzz::drafting

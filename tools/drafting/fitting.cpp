#include "tools/drafting/fitting.h"

#include <set>

#include "core/shape/lenient_reader.h"
#include "core/shape_marks.h"
#include "generators/shape/domain.h"
#include "tools/drafting/shape_text.h"

namespace sharkfuzz::drafting {
namespace {

// One name for the verbs that say much the same, such as `permutation` and `distinct`.
std::string kind_of(const Term& claim) {
  return claim.calls("permutation") || claim.text.starts_with("distinct") ? "distinct"
         : claim.calls("connected")                                       ? "tree"
                                                                          : claim.text;
}

class Fitter {
 public:
  Fitter(const Claims& claims, const Fields& fields, const Words& samples, Locale locale)
      : claims_(claims),
        fields_(fields),
        samples_(samples),
        locale_(locale),
        bound_(rules_for(claims, fields)) {}

  std::optional<std::string> run() {
    keep_what_passes([&](const ShapeText& shape) { return reads_the_samples(shape); });
    // The generator may be unable to meet a condition that the samples do meet.
    keep_what_passes(
        [&](const ShapeText& shape) { return reads_the_samples(shape) && gives_inputs(shape); });
    const std::optional<ShapeText> shape = write(bound_.size());
    if (!shape || !reads_the_samples(*shape)) return std::nullopt;
    std::string marks;
    for (const SentenceId id : unread_sentences())
      marks += mark_line(phrase({"Not understood: {0}", "이해하지 못한 문장: {0}"},
                                as_comment(claims_.sentences[id].text))
                             .in(locale_));
    for (const Phrase& guess : shape->guesses) marks += mark_line(as_comment(guess.in(locale_)));
    return marks.empty() ? shape->text : marks + "\n" + shape->text;
  }

 private:
  // The shape with the rules of the first so many claims.
  std::optional<ShapeText> write(std::size_t claims) const {
    std::vector<Rule> rules;
    for (std::size_t i = 0; i < claims; ++i) {
      if (bound_[i].rules)
        rules.insert(rules.end(), bound_[i].rules->begin(), bound_[i].rules->end());
    }
    return write_shape(claims_, fields_, rules, locale_);
  }

  void keep_what_passes(const std::function<bool(const ShapeText&)>& test) {
    const auto passes = [&](std::size_t claims) {
      const std::optional<ShapeText> shape = write(claims);
      return shape && test(*shape);
    };
    if (passes(bound_.size())) return;
    // Bounds go first, since a condition may need them to be met.
    std::stable_partition(bound_.begin(), bound_.end(), [](const BoundClaim& each) {
      return each.rules && std::ranges::count(*each.rules, Rule::Kind::condition, &Rule::kind) == 0;
    });
    for (std::size_t i = 0; i < bound_.size(); ++i) {
      if (bound_[i].rules && !bound_[i].rules->empty() && !passes(i + 1)) bound_[i].rules.reset();
    }
  }

  bool reads_the_samples(const ShapeText& text) const try {
    const Shape shape = Shape::parse(text.text);
    return std::ranges::none_of(samples_, [&](const std::string& sample) {
      return read_leniently(shape, sample).title.has_value();
    });
  } catch (const TextError&) {
    return false;
  }

  static bool gives_inputs(const ShapeText& text) try {
    const Domain<Value> domain = domain_of_shape(text.text);
    Rng rng(1);
    domain.make(domain.profiles[0], rng, 0);
    return true;
  } catch (const ShapeError&) {
    return false;
  }

  std::set<SentenceId> unread_sentences() const {
    std::set<SentenceId> ids;
    for (SentenceId id = 0; id < claims_.sentences.size(); ++id) {
      if (!claims_.sentences[id].is_understood) ids.insert(id);
    }
    for (const BoundClaim& each : bound_) {
      // A story tells again what the constraints do, and its comparisons are seldom about the
      // input.
      const auto is_the_same = [&](const BoundClaim& other) {
        return other.rules && kind_of(other.claim.term) == kind_of(each.claim.term);
      };
      const Term& term = each.claim.term;
      const bool is_a_hint = term.calls("usually") || term.calls("perhaps") ||
                             term.calls("vertices") || term.calls("explained");
      const bool is_told_again = term.is(Term::Kind::chain) || term.calls("letters") ||
                                 term.calls("choices") || std::ranges::any_of(bound_, is_the_same);
      const bool is_harmless = is_a_hint || (each.claim.is_from_story && is_told_again);
      if (!each.rules && !is_harmless) ids.insert(each.claim.sentence);
    }
    for (LineId id = 0; id < claims_.lines.size(); ++id) {
      if (!claims_.lines[id].items.empty() &&
          std::ranges::count(fields_.layout.steps, id, &Layout::Step::line) == 0)
        ids.insert(claims_.lines[id].sentence);
    }
    return ids;
  }

  const Claims& claims_;
  const Fields& fields_;
  const Words& samples_;
  Locale locale_;
  std::vector<BoundClaim> bound_;
};

}  // namespace

std::optional<std::string> fit_shape(const Claims& claims, const Fields& fields,
                                     const Words& samples, Locale locale) {
  return Fitter(claims, fields, samples, locale).run();
}

}  // namespace sharkfuzz::drafting

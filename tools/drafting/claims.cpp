#include "tools/drafting/claims.h"

#include <fmt/core.h>

#include "core/error.h"
#include "tools/drafting/format_block.h"
#include "tools/drafting/line_describer.h"
#include "tools/drafting/phrases.h"
#include "tools/drafting/sentence_reader.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

// Real statements have up to about 60.
constexpr std::size_t kMostSentences = 200;
// Each may be tried against the samples by itself, so the time grows with their square.
constexpr std::size_t kMostClaims = 400;

enum class Source { story, input, constraints };

Names names_in(const Sections& sections, const Words& parameters) {
  static const Pattern kWord(R"([A-Za-z][A-Za-z0-9]*)");
  Names names(parameters.begin(), parameters.end());
  for (const Words* lines : {&sections.input, &sections.constraints, &sections.story}) {
    if (lines == &sections.story && parameters.empty()) continue;
    for (const std::string& line : *lines) {
      for (const Entry& entry : entries_of(Table::names)) {
        for (const Pattern::Match& match : entry.pattern.all_in(line)) {
          for (const Pattern::Match& word : kWord.all_in(match.groups[1])) {
            // x1 is read as x_1, unless it is a parameter.
            const std::string& text = word.groups[0];
            names.insert(text.substr(0, text.find_first_of("0123456789")));
          }
        }
      }
    }
  }
  return names;
}

bool is_a_claim(const Term& term) {
  // The verbs that describe lines or steer the reading, and arithmetic, claim nothing.
  static const Names kOthers = {"line",  "rows",  "each",   "given",   "count",  "text",    "stop",
                                "cases", "until", "format", "subject", "ignore", "instead", "+",
                                "-",     "*",     "/",      "%",       "^",      "neg",     "abs",
                                "len",   "sum",   "min",    "max",     "gcd"};
  return term.is(Kind::chain) || (term.is(Kind::call) && !kOthers.contains(term.text));
}

class ClaimReader {
 public:
  ClaimReader(const Sections& sections, const Words& parameters)
      : names_(names_in(sections, parameters)),
        is_flattened_(sections.is_flattened),
        describer_(result_.lines) {
    has_index_fields_ = std::ranges::any_of(sections.input, [](const std::string& line) {
      return is_any_in(Table::index_fields, line);
    });
    read(sections.input, Source::input);
    read(sections.constraints, Source::constraints);
    read(sections.story, Source::story);
    keep_promises_in(sections.output);
    keep_promises_in(sections.notes);
    if (result_.claims.size() > kMostClaims)
      throw UserError(fmt::format("it has over {} rules about the input", kMostClaims));
  }

  Claims claims() && { return std::move(result_); }

 private:
  void read(const Words& lines, Source source) {
    source_ = source;
    for (std::size_t at = 0; at < lines.size();) {
      Words block;
      while ((expects_format_ || (source == Source::input && result_.lines.empty())) &&
             at < lines.size() && is_any_in(Table::format_lines, lines[at]))
        block.push_back(lines[at++]);
      expects_format_ = false;
      if (!block.empty()) {
        read_block(block);
        continue;
      }
      read_forms(lines[at]);
      for (const std::string& sentence : sentences_of(lines[at++])) {
        if (source != Source::story)
          read_about_input(sentence);
        else if (std::ranges::count(result_.sentences, sentence, &SourceSentence::text) == 0)
          read_story(sentence);
      }
    }
  }

  // A promise elsewhere may be about some tests only, so it is marked and not read.
  void keep_promises_in(const Words& lines) {
    for (const std::string& line : lines) {
      for (const std::string& sentence : sentences_of(line)) {
        if (result_.sentences.size() < kMostSentences && is_any_in(Table::promises, sentence) &&
            std::ranges::count(result_.sentences, sentence, &SourceSentence::text) == 0)
          result_.sentences.push_back({sentence, false});
      }
    }
  }

  void read_forms(const std::string& line) {
    for (const Entry& entry : entries_of(Table::forms)) {
      for (const Pattern::Match& match : entry.pattern.all_in(line)) {
        if (const auto names = read_formulas(match.groups[2]))
          result_.forms.try_emplace({match.groups[1], names->size()}, *names);
      }
    }
  }

  void read_block(const Words& block) {
    // A second picture, after a row such as case_i, shows what each case is.
    const bool is_of_a_case = has_block_ && describer_.is_in_cases();
    if (is_of_a_case && result_.lines.back().items.empty()) result_.lines.pop_back();
    const std::size_t first = result_.lines.size();
    if ((has_block_ && !is_of_a_case) || !read_format_block(block, result_))
      result_.sentences.push_back({joined(block, " / "), false});
    for (std::size_t i = first; i < result_.lines.size(); ++i) {
      result_.lines[i].is_in_each_case = is_of_a_case;
      for (const Term& item : result_.lines[i].items) names_.insert(first_name_of(item).text);
    }
    has_block_ = !result_.lines.empty() && (has_block_ || result_.lines.size() > first);
  }

  void read_about_input(const std::string& text) {
    if (result_.sentences.size() >= kMostSentences)
      throw UserError(fmt::format("it has over {} sentences about the input", kMostSentences));
    result_.sentences.push_back({text, false});
    if (text.size() > Skeleton::kLongestSentence) return;
    const ReadSentence sentence =
        read_sentence(has_index_fields_ ? rewritten(Table::renamed_indexes, text) : text, names_);
    const std::size_t claims = result_.claims.size();
    const bool may_describe = source_ == Source::input && !has_block_;
    describer_.start(result_.sentences.size() - 1,
                     may_describe ? sentence.terms : std::vector<Term>{});
    for (const Term& term : with_subjects(sentence.terms)) {
      expects_format_ |= term.calls("format") && source_ == Source::input;
      result_.has_no_count |= term.calls("until");
      if (may_describe || term.calls("cases")) describer_.take(term);
      if (is_a_claim(term)) {
        result_.claims.push_back({term, result_.sentences.size() - 1,
                                  may_describe ? describer_.line_in_mind() : std::nullopt,
                                  describer_.is_describing()});
      }
    }
    static const Pattern kWords(R"([A-Za-z]{2}|\p{Hangul})");
    const auto is_said_in_passing = [](const Term& term) {
      return term.calls("ignore") || term.calls("format") || term.calls("stop");
    };
    const bool has_a_use =
        describer_.is_describing() ||
        (source_ == Source::input && std::ranges::any_of(sentence.terms, is_said_in_passing)) ||
        result_.claims.size() > claims || !kWords.is_in(sentence.rest) ||
        is_any_in(Table::explanations, sentence.rest);
    const bool has_a_cue =
        is_any_in(Table::cues, sentence.rest) ||
        (source_ != Source::input && is_any_in(Table::constraint_cues, sentence.rest));
    result_.sentences.back().is_understood =
        has_a_use && !sentence.is_hedged && !has_a_cue &&
        !is_any_in(Table::doubtful_numbers, text) &&
        !(is_flattened_ && is_any_in(Table::doubtful_powers, text));
  }

  void read_story(const std::string& text) {
    if (result_.sentences.size() >= kMostSentences) return;
    if (is_any_in(Table::promises, text)) return read_about_input(text);
    const bool is_given = is_any_in(Table::givens, text);
    const auto is_of_a_graph = [](const Term& term) {
      return term.calls("connected") || term.calls("simple") || term.calls("acyclic");
    };
    if ((!is_given && !is_any_in(Table::story_bounds, text)) ||
        text.size() > Skeleton::kLongestSentence)
      return;
    const ReadSentence sentence = read_sentence(rewritten(Table::tasks, text), names_);
    result_.sentences.push_back({text, !is_given || !is_any_in(Table::story_cues, sentence.rest)});
    for (const Term& term : with_subjects(sentence.terms)) {
      const bool is_a_bound =
          term.is(Kind::chain) && !term.has([](const Term& part) { return part.calls("it"); });
      if (is_a_claim(term) && (is_given || is_a_bound || is_of_a_graph(term)))
        result_.claims.push_back(
            {.term = is_given || is_a_bound ? term : Term::call("perhaps", {term}),
             .sentence = result_.sentences.size() - 1,
             .is_from_story = true});
    }
  }

  // Puts the sentence's subject in the place of each `it`, or it() if there is none.
  static std::vector<Term> with_subjects(std::vector<Term> terms) {
    Term subject = Term::call("it", {});
    for (Term& term : terms) {
      // In "its length is at most 9, and it has only digits", only the bound is about the length.
      const Term whole = without_measure(subject);
      const bool is_a_bound = term.is(Kind::chain) || term.calls("usually");
      term = term.with([&](const Term& part) -> std::optional<Term> {
        if (part.parts.size() == 1 && part.parts[0] == Term::name("it") && part.is_measure())
          return Term::call(part.text, {whole});
        return part == Term::name("it") ? std::optional(is_a_bound ? subject : whole)
                                        : std::nullopt;
      });
      if (term.calls("subject")) subject = term.parts[0];
    }
    return terms;
  }

  Claims result_;
  Names names_;
  bool is_flattened_;
  bool has_index_fields_ = false;
  LineDescriber describer_;
  Source source_ = Source::input;
  bool expects_format_ = false;
  // Whether a picture has given the lines, so that no sentence describes any.
  bool has_block_ = false;
};

}  // namespace

Claims read_claims(const Sections& sections, const Words& parameters) {
  return ClaimReader(sections, parameters).claims();
}

}  // namespace sharkfuzz::drafting

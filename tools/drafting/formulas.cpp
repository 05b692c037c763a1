#include "tools/drafting/formulas.h"

#include <utf8proc.h>

#include <array>
#include <cctype>
#include <utility>

#include "core/unicode.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

constexpr int kFirstStandIn = 0xE000;
constexpr int kStandInsOfAKind = 0x400;
constexpr int kKindsOfStandIn = 6;
constexpr int kDeepestFormula = 40;
// Reading backs up when a formula turns out to be words. This bounds that for one sentence.
constexpr int kMostReadingSteps = 20'000;

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

// Whether a term is something that a bound can be about, and not a bound.
bool is_a_subject(const Term& term) {
  if (term.is_measure()) return is_a_subject(term.parts[0]);
  if (term.is(Kind::tuple)) return std::ranges::all_of(term.parts, is_a_subject);
  return term.is(Kind::name) || term.is(Kind::run);
}

// As in s_i = '#'.
bool sets_a_value(const Term& term) {
  return term.signs == Words{"="} && is_a_subject(term.parts[0].parts[0]) &&
         term.parts[1].is_constant();
}

struct Piece {
  Term term;
  std::size_t begin;
  std::size_t end;
};

// Reads by recursive descent. A reading that fails may leave the position moved, so it is tried
// inside attempt().
class FormulaReader {
 public:
  // With no `names`, every word is a name.
  FormulaReader(std::string_view text, const Names* names) : text_(text), names_(names) {}

  // The formula that starts at `from`, which may be a whole chain of comparisons.
  std::optional<Piece> formula_at(std::size_t from) {
    at_ = from;
    const std::optional<Term> first = sum();
    if (!first) return std::nullopt;
    const Piece alone{*first, from, at_};
    std::vector<Piece> group = group_from(alone);
    // In "n, m, 1 <= n", the chain starts only at the 1.
    // And in "from 2 to n, a_i <= 9", only at the a_i.
    const auto is_subject = [&](const Piece& piece) {
      return is_a_subject(piece.term) && piece.term.parts.empty() == first->parts.empty();
    };
    if (group.size() > 1 && !std::ranges::all_of(group, is_subject)) return alone;

    Piece chain{{Kind::chain, "", {list_of(group)}}, from, at_};
    while (const std::optional<std::string> sign = comparison()) {
      const std::optional<Term> next = sum();
      if (!next) break;
      group = group_from({*next, at_, at_});
      const bool goes_on = belongs_to_chain(chain.term, *sign, group);
      if (!goes_on) group.resize(1);
      chain.term.signs.push_back(*sign);
      chain.term.parts.push_back(list_of(group));
      chain.end = at_ = group.back().end;
    }
    return chain.term.signs.empty() ? alone : chain;
  }

 private:
  static Term list_of(const std::vector<Piece>& group) {
    Term list;
    for (const Piece& piece : group) list.parts.push_back(piece.term);
    return list;
  }

  std::vector<Piece> group_from(const Piece& first) {
    std::vector<Piece> group = {first};
    while (accept(",")) {
      const std::optional<Term> term = sum();
      if (!term) break;
      group.push_back({*term, at_, at_});
    }
    at_ = group.back().end;
    return group;
  }

  // A comma joins names, as in "1 <= a, b <= n", or parts two chains, as in "1 <= a <= n, b <= m".
  bool belongs_to_chain(const Term& chain, const std::string& sign,
                        const std::vector<Piece>& group) {
    if (group.size() == 1) return true;
    const std::size_t start = at_;
    const std::optional<std::string> next = comparison();
    at_ = start;
    const auto all = [&](auto test) {
      return std::ranges::all_of(group, [&](const Piece& piece) { return test(piece.term); });
    };
    if (sign == "=" && !next) return all([](const Term& term) { return term.is_constant(); });
    if (!all(is_a_subject) || sign == "=" || sign == "!=" || next == "=" || next == "!=")
      return false;
    const Term& first = chain.parts[0].parts[0];
    if (chain.signs.empty()) return !is_a_subject(first) || (next && !group[0].term.parts.empty());
    // The middle of "1 <= k <= n, m <= 9" is taken for a group only if it cannot be an upper bound.
    return next && !group[0].term.parts.empty() && group[0].term.is(Kind::name) &&
           group[1].term.is(Kind::name) && group[0].term.parts == group[1].term.parts;
  }

  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  void skip_spaces() {
    while (peek() == ' ') ++at_;
  }
  bool accept_here(std::string_view wanted) {
    if (!text_.substr(at_).starts_with(wanted)) return false;
    at_ += wanted.size();
    return true;
  }
  bool accept(std::string_view wanted) {
    const std::size_t start = at_;
    skip_spaces();
    if (accept_here(wanted)) return true;
    at_ = start;
    return false;
  }
  template <class Test>
  std::string take_while(Test test) {
    const std::size_t start = at_;
    while (test(peek())) ++at_;
    return std::string(text_.substr(start, at_ - start));
  }
  // Tries one way to read on, and backs up if that gives nothing.
  template <class Read>
  std::optional<Term> attempt(Read read) {
    if (depth_ == kDeepestFormula || ++steps_ > kMostReadingSteps) return std::nullopt;
    const std::size_t start = at_;
    ++depth_;
    std::optional<Term> term = read();
    --depth_;
    if (!term) at_ = start;
    return term;
  }

  std::optional<std::string> comparison() {
    for (const char* sign : {"<=", ">=", "!=", "<", ">", "="}) {
      if (accept(sign)) return sign;
    }
    return std::nullopt;
  }

  std::optional<Term> sum() {
    std::optional<Term> left = product();
    for (int terms = 1; left && terms < kDeepestFormula; ++terms) {
      std::string sign;
      const std::optional<Term> right = attempt([&]() -> std::optional<Term> {
        sign = accept("+") ? "+" : accept("-") ? "-" : "";
        return sign.empty() ? std::nullopt : product();
      });
      if (!right) break;
      left = Term::call(sign, {*left, *right});
    }
    return left;
  }

  std::optional<Term> product() {
    std::optional<Term> left = power();
    for (int factors = 1; left && factors < kDeepestFormula; ++factors) {
      std::string sign = "*";
      const std::optional<Term> right = attempt([&]() -> std::optional<Term> {
        // As in 2n and n(n-1).
        if (peek() == '(' || (is_letter(peek()) &&
                              (left->is(Kind::number) || text_[at_ - 1] == ')' ||
                               (names_ != nullptr && !left->parts.empty() && peek(1) == '_')))) {
          const std::optional<Term> factor = power();
          return factor && !factor->is(Kind::tuple) ? factor : std::nullopt;
        }
        sign = accept("*") ? "*" : accept("/") ? "/" : accept("%") ? "%" : "";
        return sign.empty() ? std::nullopt : power();
      });
      if (!right) break;
      left = Term::call(sign, {*left, *right});
    }
    return left;
  }

  std::optional<Term> power() {
    return attempt([&]() -> std::optional<Term> {
      skip_spaces();
      if (accept_here("-")) {
        // A dash that has spaces round it is a minus only where a formula must follow.
        const std::string_view before = trimmed_end(text_.substr(0, at_ - 1));
        if (peek() == ' ' && !before.empty() &&
            !contains("(<=>,;[", before.substr(before.size() - 1)) && !before.ends_with("and") &&
            !before.ends_with("from"))
          return std::nullopt;
        const std::optional<Term> term = power();
        return term ? std::optional(Term::call("neg", {*term})) : std::nullopt;
      }
      std::optional<Term> base = atom();
      if (!base) return std::nullopt;
      const std::optional<Term> exponent =
          attempt([&] { return accept("^") ? power() : std::nullopt; });
      return exponent ? Term::call("^", {*base, *exponent}) : base;
    });
  }

  std::optional<Term> atom() {
    if (is_digit(peek())) return number();
    if (peek() == '"' || peek() == '\'') return quotation();
    if (accept_here("∑")) {
      const std::optional<Term> term = product();
      return term ? std::optional(Term::call("sum", {*term})) : std::nullopt;
    }
    if (accept_here("|")) {
      const std::optional<Term> term = sum();
      return term && accept("|") ? std::optional(Term::call("abs", {*term})) : std::nullopt;
    }
    if (std::optional<Term> inside = bracketed())
      return inside->parts.size() == 1 && inside->text != "[" ? inside->parts[0] : inside;
    if (std::optional<Term> call = attempt([&] { return function_call(); })) return call;
    const std::optional<Term> first = name();
    if (!first) return std::nullopt;
    if (accept_here(".length")) return Term::call("len", {*first});
    const std::optional<Term> run = attempt([&] { return run_from(*first); });
    return run ? run : first;
  }

  std::optional<Term> number() {
    std::string digits = take_while(is_digit);
    if (peek() == '.' && is_digit(peek(1)) && accept_here("."))
      digits += "." + take_while(is_digit);
    const Term term{Kind::number, digits};
    if (peek() != 'e' || !is_digit(peek(1)) || !accept_here("e")) return term;
    const Term scale = Term::call("^", {Term::number(10), {Kind::number, take_while(is_digit)}});
    return digits == "1" ? scale : Term::call("*", {term, scale});
  }

  std::optional<Term> quotation() {
    constexpr std::size_t kLongestQuotation = 40;
    const std::size_t end =
        text_.find(peek(), at_ + (peek(1) == peek() && peek(2) == peek() ? 2 : 1));
    if (end == std::string_view::npos || end - at_ > kLongestQuotation) return std::nullopt;
    const std::size_t start = std::exchange(at_, end + 1);
    return Term{Kind::quotation, std::string(text_.substr(start + 1, end - start - 1))};
  }

  std::optional<Term> bracketed() {
    return attempt([&]() -> std::optional<Term> {
      const std::size_t which = std::string_view("([{").find(peek());
      if (which == std::string_view::npos) return std::nullopt;
      Term tuple{Kind::tuple, {text_[at_++]}};
      do {
        std::optional<Term> term = names_ == nullptr ? argument() : std::nullopt;
        if (!term) term = sum();
        if (term) tuple.parts.push_back(*term);
        if (!term && (names_ != nullptr || !tuple.parts.empty())) return std::nullopt;
      } while (accept(","));
      return accept(std::string_view(")]}").substr(which, 1)) ? std::optional(tuple) : std::nullopt;
    });
  }

  // In a rule's meaning, an argument may be a comparison.
  std::optional<Term> argument() {
    const std::optional<Term> left = sum();
    const std::optional<std::string> sign = left ? comparison() : std::nullopt;
    const std::optional<Term> right = sign ? sum() : std::nullopt;
    return right ? Term::comparison(*left, *sign, *right) : left;
  }

  std::optional<Term> function_call() {
    static const Names kFunctions = {"min", "max", "abs", "len", "sum", "gcd"};
    const std::string function = take_while([](char c) { return is_letter(c) || c == '_'; });
    const bool is_known = kFunctions.contains(function);
    if (is_known) skip_spaces();
    if (!is_known && (names_ != nullptr || function.size() < 2 || peek() != '('))
      return std::nullopt;
    const std::optional<Term> arguments = bracketed();
    if (!arguments || (is_known && arguments->parts.empty())) return std::nullopt;
    return Term::call(function, arguments->parts);
  }

  std::optional<Term> name() {
    return attempt([&]() -> std::optional<Term> {
      if (names_ == nullptr && accept_here("$")) return Term::name("$" + take_while(is_digit));
      if (!is_letter(peek())) return std::nullopt;
      const std::size_t start = at_;
      Term term = Term::name(take_while([](char c) { return is_alphanumeric(c) || c == '_'; }));
      if (names_ == nullptr || !names_->contains(term.text)) {
        at_ = start;
        term.text = take_while(is_letter);
        const bool is_a_name = names_ == nullptr || term.text.size() == 1 || peek() == '_' ||
                               names_->contains(term.text);
        if (!is_a_name) return std::nullopt;
        if (is_digit(peek())) term.parts.push_back({Kind::number, take_while(is_digit)});
      }
      while (peek() == '\'' && !is_letter(peek(1)) && accept_here("'")) term.text += '\'';
      while (const std::optional<Term> more = attempt([&] { return subscripts(); }))
        term.parts.insert(term.parts.end(), more->parts.begin(), more->parts.end());
      return term;
    });
  }

  std::optional<Term> subscripts() {
    if (peek() != '[' && !accept_here("_")) return std::nullopt;
    if (is_digit(peek())) return Term::list({{Kind::number, take_while(is_digit)}});
    // In TeX, a_ib_i is two names.
    if (is_letter(peek()) && is_letter(peek(1)) && peek(2) == '_')
      return Term::list({Term::name({text_[at_++]})});
    std::optional<Term> inside;
    if (is_letter(peek())) {
      inside = Term::list({Term::name(take_while(is_alphanumeric))});
    } else {
      const Names* const names = std::exchange(names_, nullptr);
      inside = bracketed();
      names_ = names;
    }
    if (!inside || inside->parts.size() != 1 || inside->text != "{") return inside;
    // Subscripts are often run together, as in A_{ij}, A_{N1} and A_{NM}.
    const Term& only = inside->parts[0];
    if (!only.is(Kind::name)) return inside;
    const auto letter = [](char c) { return Term{is_digit(c) ? Kind::number : Kind::name, {c}}; };
    if (only.text.size() == 2 && only.parts.empty())
      return Term::list({letter(only.text[0]), letter(only.text[1])});
    if (only.text.size() == 1 && only.parts.size() == 1 && is_digit(text_[at_ - 2]) &&
        is_letter(text_[at_ - 3]))
      return Term::list({letter(only.text[0]), only.parts[0]});
    return inside;
  }

  // Reads the rest of "a_1, a_2, ..., a_n". The commas may also be spaces, signs, or left out.
  std::optional<Term> run_from(Term first) {
    if (first.parts.empty()) return std::nullopt;
    std::optional<std::string> between;
    std::optional<Term> last;
    for (bool has_dots = false;;) {
      const std::size_t start = at_;
      std::string sign = peek() == ' ' ? " " : "";
      for (const char* each : {",", "+", "<=", ">=", "<", ">"}) sign = accept(each) ? each : sign;
      skip_spaces();
      if (!between) between = sign;
      if (accept_here("...")) {
        has_dots = true;
        last.reset();
        continue;
      }
      const std::optional<Term> next = name();
      if (!next || next->text != first.text || next->parts.empty() || (last && sign != *between)) {
        at_ = start;
        break;
      }
      if (has_dots) last = next;
    }
    if (!last) return std::nullopt;
    // A_{11}, ..., A_{1M} looks like eleven, and one times M.
    if (first.parts.size() == 1 && first.parts[0].is(Kind::number) &&
        first.parts[0].text.size() == 2 && last->parts[0].calls("*")) {
      first.parts = {last->parts[0].parts[0], {Kind::number, first.parts[0].text.substr(1)}};
      last->parts = std::vector(last->parts[0].parts);
    }
    if (first.parts.size() != last->parts.size()) return std::nullopt;
    const Term run{Kind::run, *between, {first, *last}};
    return *between == "+" ? Term::call("sum", {run}) : run;
  }

  std::string_view text_;
  const Names* names_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int steps_ = 0;
};

}  // namespace

Skeleton::Skeleton(std::string_view sentence, const Names& names) {
  FormulaReader reader(sentence, &names);
  for (std::size_t at = 0; at < sentence.size();) {
    const bool may_start = sentence[at] != ' ' && (at == 0 || !is_alphanumeric(sentence[at - 1])) &&
                           formulas_.size() < kStandInsOfAKind;
    if (std::optional<Piece> piece = may_start ? reader.formula_at(at) : std::nullopt) {
      add(std::move(piece->term), sentence.substr(at, piece->end - at));
      at = piece->end;
    } else {
      text_ += sentence[at++];
    }
  }
}

void Skeleton::add(Term term, std::string_view written) {
  // The macros in phrases/notation.txt depend on these numbers.
  const int kind = is_a_subject(term)         ? 0
                   : sets_a_value(term)       ? 5
                   : term.is(Kind::chain)     ? 2
                   : term.is(Kind::quotation) ? 3
                   : term.is(Kind::tuple)     ? 4
                                              : 1;
  const int code = kFirstStandIn + kind * kStandInsOfAKind + static_cast<int>(formulas_.size());
  formulas_.push_back({std::move(term), std::string(written), text_.size()});
  std::array<utf8proc_uint8_t, 4> bytes{};
  text_.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

const Skeleton::Formula* Skeleton::formula_for(int code) const {
  const int offset = code - kFirstStandIn;
  if (offset < 0 || offset >= kKindsOfStandIn * kStandInsOfAKind) return nullptr;
  return &formulas_.at(offset % kStandInsOfAKind);
}

std::vector<Term> Skeleton::terms_in(std::string_view piece) const {
  std::vector<Term> terms;
  while (!piece.empty()) {
    if (const Formula* formula = formula_for(take_character(piece).code))
      terms.push_back(formula->term);
  }
  return terms;
}

std::string Skeleton::spelt_out(std::string_view piece) const {
  std::string text;
  while (!piece.empty()) {
    const Character character = take_character(piece);
    if (const Formula* formula = formula_for(character.code))
      text += formula->written;
    else
      text += character.code == kRead ? " " : character.bytes;
  }
  return text;
}

std::optional<std::vector<Term>> read_formulas(std::string_view text) {
  FormulaReader reader(text, nullptr);
  std::vector<Term> terms;
  for (std::size_t at = 0; (at = text.find_first_not_of(" ;", at)) != std::string_view::npos;) {
    std::optional<Piece> piece = reader.formula_at(at);
    if (!piece) return std::nullopt;
    terms.push_back(std::move(piece->term));
    at = piece->end;
  }
  return terms;
}

}  // namespace sharkfuzz::drafting

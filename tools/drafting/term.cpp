#include "tools/drafting/term.h"

#include <cctype>
#include <charconv>

namespace sharkfuzz::drafting {
namespace {

std::optional<long long> applied(const std::string& function, long long a, long long b) {
  long long result = 0;
  if (function == "+" && !__builtin_add_overflow(a, b, &result)) return result;
  if (function == "-" && !__builtin_sub_overflow(a, b, &result)) return result;
  if (function == "*" && !__builtin_mul_overflow(a, b, &result)) return result;
  if (function == "/" && a >= 0 && b > 0) return a / b;
  if (function == "min") return std::min(a, b);
  if (function == "max") return std::max(a, b);
  if (function != "^" || b < 0 || b > 63) return std::nullopt;
  for (result = 1; b > 0; --b) {
    if (__builtin_mul_overflow(result, a, &result)) return std::nullopt;
  }
  return result;
}

// Which subscript changes along a run.
std::size_t moving_subscript(const Term& run) {
  const std::vector<Term>& first = run.parts[0].parts;
  return std::min<std::size_t>(std::ranges::mismatch(first, run.parts[1].parts).in1 - first.begin(),
                               first.size() - 1);
}

}  // namespace

bool Term::has(const std::function<bool(const Term&)>& test) const {
  return test(*this) ||
         std::ranges::any_of(parts, [&](const Term& part) { return part.has(test); });
}

bool Term::is_constant() const {
  return !has([](const Term& part) { return part.is(Kind::name) || part.is(Kind::field); });
}

std::vector<Term> Term::members() const {
  if (kind != Kind::list) return {*this};
  std::vector<Term> all;
  for (const Term& part : parts) std::ranges::move(part.members(), std::back_inserter(all));
  return all;
}

Term Term::plus(long long amount) const {
  if (amount == 0) return *this;
  // A round number such as 10^9 reads better with its -1 than written out.
  const auto small = [](const Term& term) {
    const std::optional<long long> value = value_of(term);
    return value && *value > -100'000 && *value < 100'000 ? value : std::nullopt;
  };
  if (const auto value = small(*this))
    return *value + amount < 0 ? call("neg", {number(-*value - amount)}) : number(*value + amount);
  if (calls("+") || calls("-")) {
    if (const auto last = small(parts[1]))
      return parts[0].plus(amount + (calls("+") ? *last : -*last));
  }
  return call(amount > 0 ? "+" : "-", {*this, number(std::abs(amount))});
}

Term Term::with(const std::function<std::optional<Term>(const Term&)>& replacement) const {
  if (std::optional<Term> other = replacement(*this)) return std::move(*other);
  Term result = *this;
  for (Term& part : result.parts) part = part.with(replacement);
  return result;
}

Term element_of(const Term& run) { return Term::name(run.parts[0].text, {Term::name("i")}); }

Term length_of(const Term& run) {
  const std::size_t moving = moving_subscript(run);
  const long long first = value_of(run.parts[0].parts[moving]).value_or(1);
  return run.parts[1].parts[moving].plus(1 - std::clamp(first, -9999LL, 9999LL));
}

bool are_the_same_name(const Term& a, const Term& b) {
  const auto key_of = [](const Term& name) {
    std::string key = name.text;
    for (const Term& part : name.parts)
      key += part.is_index() ? "_" : part.is(Term::Kind::call) ? "?" : part.text;
    return key;
  };
  return !a.text.empty() && key_of(a) == key_of(b);
}

bool are_alike_names(const Term& a, const Term& b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return !a.text.empty() && std::ranges::equal(a.text, b.text, {}, lower, lower);
}

std::optional<Term> as_product(
    const Term& name, const std::function<std::optional<Term>(const Term&)>& field_called) {
  if (name.text.size() != 2 || !name.parts.empty()) return std::nullopt;
  const std::optional<Term> first = field_called(Term::name(name.text.substr(0, 1)));
  const std::optional<Term> second = field_called(Term::name(name.text.substr(1)));
  return first && second ? std::optional(Term::call("*", {*first, *second})) : std::nullopt;
}

std::optional<long long> value_of(const Term& term, const Valuation& leaf) {
  if (term.is(Term::Kind::number)) {
    long long value = 0;
    const char* end = term.text.data() + term.text.size();
    const std::from_chars_result read = std::from_chars(term.text.data(), end, value);
    return read.ec == std::errc{} && read.ptr == end ? std::optional(value) : std::nullopt;
  }
  if (!term.is(Term::Kind::call) || term.parts.empty() || term.calls("len"))
    return leaf ? leaf(term) : std::nullopt;
  std::optional<long long> result = value_of(term.parts[0], leaf);
  if (term.parts.size() == 1)
    return result && term.calls("neg") ? applied("-", 0, *result) : std::nullopt;
  for (std::size_t i = 1; i < term.parts.size() && result; ++i) {
    const std::optional<long long> next = value_of(term.parts[i], leaf);
    result = next ? applied(term.text, *result, *next) : std::nullopt;
  }
  return result;
}

}  // namespace sharkfuzz::drafting

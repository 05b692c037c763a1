#include "tools/edits/variables.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "core/text.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kLibraryNames =
    "cin cout cerr endl std stdin stdout NULL nullptr null None True False true false self this _ "
    "System Math Integer Long Arrays Collections String out err sys math heapq console process "
    "length int long char bool boolean double float void str list define";
constexpr std::string_view kWithoutValue =
    "print println printf scanf input readline readLine next split map list range enumerate zip "
    "sorted reversed set str join append add push push_back insert begin end empty isEmpty "
    "contains equals toString deque tuple dict strip rstrip make_pair";

// How much two names differ, from 0 for a pair such as x1 and x2, or nx and ny, up to 2.
int unlikeness(std::string_view a, std::string_view b) {
  const std::size_t front = std::ranges::mismatch(a, b).in1 - a.begin();
  const std::size_t back =
      std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  if (front + back + 1 >= std::max(a.size(), b.size())) return 0;
  return front + back >= std::min<std::size_t>({a.size(), b.size(), 3}) ? 1 : 2;
}

std::vector<std::string_view> in_order(std::vector<std::pair<int, std::string_view>> scored) {
  std::ranges::sort(scored);
  std::vector<std::string_view> names;
  names.reserve(scored.size());
  for (const auto& entry : scored) names.push_back(entry.second);
  return names;
}

}  // namespace

Variables::Variables(const SourceOutline& code) : code_(code) {
  for (int at = 0; at < code.size(); ++at) {
    if (!code.is_live[at]) continue;
    const std::string_view text = code.at(at);
    const bool is_modulus = is_among(text, "mod MOD Mod 998244353 1000000007") ||
                            (is_among(code.at(at - 1), "% %=") && code.is_name(at) &&
                             !is_among(code.at(at + 1), "( [ ."));
    if (is_modulus && moduli_.size() < 2 && std::ranges::count(moduli_, text) == 0)
      moduli_.push_back(text);
    if (!code.is_name(at)) continue;
    Usage& usage = usages_[key_at(at)];
    usage.places.push_back(at);
    int depth = code.at(at + 1) == "." ? 1 : 0;
    for (int next = at + 1; code.at(next) == "["; next = code.after(next)) ++depth;
    usage.depth = std::max(usage.depth, depth);
    const bool names_a_type =
        !code.is_python() && at + 1 < code.size() && !code.tokens[at + 1].starts_line &&
        (code.is_name(at + 1) || code.is_in_type[at + 1] || code.at(at + 1) == "::");
    const bool is_called = code.at(at + 1) == "(" && !is_declared_at(at);
    const bool is_defined = std::ranges::count(code.definitions, at, &Definition::name) > 0;
    if ((names_a_type && code.at(at - 1) != "define") || is_called || is_defined ||
        is_among(text, kLibraryNames))
      usage.is_variable = false;
  }
  std::erase_if(usages_, [](const auto& entry) { return !entry.second.is_variable; });
}

bool Variables::is_declared_at(int at) const {
  if (code_.is_python() || at == 0 || code_.tokens[at].starts_line) return false;
  return code_.is_name(at - 1) || code_.is_in_type[at - 1] || code_.at(at - 1) == "]";
}

bool Variables::is_use(int at) const {
  return code_.is_name(at) && usages_.contains(key_at(at)) && !is_declared_at(at);
}

std::optional<int> Variables::distance(const Key& key, const Usage& usage, int at) const {
  int nearest = INT_MAX;
  bool is_in_scope = key.first;
  for (const int place : usage.places) {
    nearest = std::min(nearest, std::abs(place - at));
    // A variable cannot be used in its own initial value.
    if (place < at && code_.tokens[place].line == code_.tokens[at].line && is_declared_at(place) &&
        code_.at(place + 1) == "=" && code_.split({place, at}, ";").size() == 1)
      continue;
    const int end = code_.scope_end[place];
    is_in_scope = is_in_scope || (place < at ? end > at : code_.is_python() && end == code_.size());
  }
  return is_in_scope ? std::optional(nearest) : std::nullopt;
}

std::vector<std::string_view> Variables::like(int at) const {
  constexpr int kTokensForEachStep = 60;
  const Key own = key_at(at);
  const int depth = usages_.at(own).depth;
  std::vector<std::pair<int, std::string_view>> scored;
  for (const auto& [key, usage] : usages_) {
    // A Python list may never be indexed, so its depth is only a hint.
    const bool fits = usage.depth == depth || (code_.is_python() && usage.depth * depth > 0);
    const bool is_loose = code_.is_python() && !is_among(code_.at(at + 1), "[ .");
    if (key.first != own.first || key == own || !(fits || is_loose)) continue;
    if (const std::optional<int> far = distance(key, usage, at))
      scored.emplace_back(
          *far + kTokensForEachStep * (unlikeness(key.second, own.second) + (fits ? 0 : 3)),
          key.second);
  }
  return in_order(std::move(scored));
}

std::vector<std::string_view> Variables::numbers_at(int at) const {
  std::vector<std::pair<int, std::string_view>> scored;
  for (const auto& [key, usage] : usages_) {
    if (key.first || usage.depth > 0 || usage.places[0] > at) continue;
    if (const std::optional<int> far = distance(key, usage, at))
      scored.emplace_back(*far / static_cast<int>(usage.places.size()), key.second);
  }
  return in_order(std::move(scored));
}

bool Variables::may_be_number(TokenRange operand) const {
  const int last = operand.end - 1;
  if (code_.is(operand.begin, Token::Kind::literal)) return false;
  if (code_.at(last) == ")")
    return code_.partner[last] > operand.begin &&
           !is_among(code_.at(code_.partner[last] - 1), kWithoutValue);
  if (!code_.is_name(last)) return code_.at(last) == "]";
  const auto usage = usages_.find(key_at(last));
  return usage != usages_.end() ? usage->second.depth == 0 : code_.at(last) == "length";
}

}  // namespace sharkfuzz

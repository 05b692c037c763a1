#include "generators/shape/string_repairs.h"

#include <algorithm>
#include <unordered_map>

#include "generators/shape/word_supply.h"

namespace sharkfuzz {
namespace {

using Strings = std::vector<std::string>;

Strings texts_of(const std::vector<List>& strings) {
  Strings texts(strings.size());
  std::ranges::transform(strings, texts.begin(), &List::text);
  return texts;
}

// Keeps each character that leaves room to close the brackets that are open.
void balance(std::string& string, const Allowed& letters) {
  const auto is_usable = [&](std::size_t bracket) {
    return letters.allows(kBrackets[bracket]) && letters.allows(kBrackets[bracket ^ 1U]);
  };
  std::size_t usual = 0;
  while (usual < kBrackets.size() && !is_usable(usual)) usual += 2;
  std::uint64_t filler = 0;
  while (filler < letters.last_index() &&
         kBrackets.find(static_cast<char>(letters.at(filler))) != std::string_view::npos)
    ++filler;

  std::string awaited;
  std::size_t left = string.size();
  for (char& letter : string) {
    --left;
    const std::size_t bracket = kBrackets.find(letter);
    const bool is_bracket = bracket != std::string_view::npos;
    if (!is_bracket && awaited.size() <= left) continue;
    const std::size_t opening = is_bracket && is_usable(bracket) ? bracket / 2 * 2 : usual;
    if ((opening == bracket || awaited.empty()) && opening < kBrackets.size() &&
        awaited.size() < left) {
      letter = kBrackets[opening];
      awaited += kBrackets[opening + 1];
    } else if (!awaited.empty()) {
      letter = awaited.back();
      awaited.pop_back();
    } else {
      letter = static_cast<char>(letters.at(filler));
    }
  }
}

// Keeps each letter after which the rest of the string can still match.
void conform(std::string& string, const WordPattern& pattern, Chooser& chooser) {
  WordPattern::State state = WordPattern::kStart;
  std::size_t left = string.size();
  if (!pattern.can_end(state, left)) return;
  for (char& letter : string) {
    --left;
    const auto fits = [&](char other) {
      return pattern.can_end(pattern.after(state, other), left);
    };
    if (!fits(letter)) {
      std::string choices;
      std::ranges::copy_if(pattern.letters(), std::back_inserter(choices), fits);
      letter = choices[chooser.is_random() ? chooser.rng.below(choices.size()) : 0];
    }
    state = pattern.after(state, letter);
  }
}

// Where a row of the lists is repeated, it gets a string that no other row has.
void make_rows_distinct(const Expr& test, const Expr& list, Strings& strings, Building& input) {
  Strings rows(strings.size());
  for (const Expr& arg : test.args) {
    Value::Column storage;
    const std::vector<List> items = input.scope.items_of(test, arg, storage);
    if (items.size() != rows.size()) return;
    for (std::size_t row = 0; row < rows.size(); ++row)
      rows[row] +=
          (input.rules.shape.is_text(arg) ? items[row].text() : std::to_string(items[row][0])) +
          '\n';
  }
  WordSupply supply(list, strings, input);
  std::unordered_set<std::string> seen;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!seen.insert(std::move(rows[row])).second) strings[row] = supply.unused_like(strings[row]);
  }
}

// Equal strings get the same replacement, so that a list stays as repetitive as it was.
void make_disjoint(const Expr& test, Strings& strings, Building& input) {
  const Strings others = texts_of(input.scope.sorted_items(test));
  Strings taken = others;
  taken.insert(taken.end(), strings.begin(), strings.end());
  WordSupply supply(test.args[0], taken, input);
  std::unordered_map<std::string, std::string> replacements;
  for (std::string& string : strings) {
    if (!std::ranges::binary_search(others, string)) continue;
    const auto [entry, is_new] = replacements.try_emplace(string);
    if (is_new) entry->second = supply.unused_like(string);
    string = entry->second;
  }
}

void put_in_order(const Expr& test, Strings& strings) {
  if (test.args[0].is_big)
    std::ranges::sort(strings, std::less(), BigInt::parse);
  else
    std::ranges::sort(strings);
  if (test.op == Op::decreasing) std::ranges::reverse(strings);
}

}  // namespace

void mend_strings(const Expr& test, Building& input) {
  const Shape& shape = input.rules.shape;
  const Expr& list = *std::ranges::find_if(test.args, [&](const Expr& arg) {
    return test.op != Op::distinct || shape.is_list_of_strings(arg);
  });
  Strings strings = texts_of(input.scope.strings_of(list));
  if (test.op == Op::balanced) {
    for (std::string& string : strings) balance(string, shape[list.field].extent);
  } else if (test.op == Op::matches) {
    for (std::string& string : strings) conform(string, *test.pattern, input.chooser);
  } else if (test.op == Op::disjoint) {
    make_disjoint(test, strings, input);
  } else {
    if (test.op != Op::sorted) make_rows_distinct(test, list, strings, input);
    if (test.op != Op::distinct) put_in_order(test, strings);
  }
  input.replace_strings(list.field, strings);
}

}  // namespace sharkfuzz

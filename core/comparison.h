#pragma once

// It is exported as a checker, so it keeps to C++17 and the standard library.

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.h"

namespace sharkfuzz {

// How an output is compared with the answer, where there is no checker. By default the two must
// have the same words, and blanks and line ends do not matter.
struct Comparison {
  // With `spacing`, every blank counts, except that a line end may stand for a space, and that
  // blanks at the end of a line are ignored. That is how testcase.ac compares.
  // With `json`, the two must be the same value, as the results of functions are compared.
  enum class Unit { words, lines, exact, words_any_case, spacing, json };
  static constexpr std::array<std::string_view, 6> kUnitNames = {
      "words", "lines", "exact", "words-any-case", "spacing", "json"};

  Unit unit = Unit::words;
  // Absolute or relative, for numbers. Even a tolerance of 0 lets 0.5 match 0.50.
  std::optional<double> tolerance;
  // Set if the relative tolerance differs from the absolute one.
  std::optional<double> relative_tolerance;
  // The blanks between the words must be the same too.
  bool counts_blanks = false;

  double greatest_tolerance() const {
    return std::max(tolerance.value_or(0), relative_tolerance.value_or(0));
  }

  bool is_like(const Comparison& other) const {
    return unit == other.unit && tolerance == other.tolerance &&
           relative_tolerance == other.relative_tolerance && counts_blanks == other.counts_blanks;
  }

  bool matches(std::string_view expected, std::string_view output) const {
    if (expected == output) return true;
    if (unit == Unit::json) return values_match(expected, output);
    if (unit == Unit::exact || (counts_blanks && blanks_of(expected) != blanks_of(output)))
      return false;
    if (unit == Unit::spacing && !tolerance)
      return in_one_line(expected, true) == in_one_line(output, true) ||
             in_one_line(expected, false) == in_one_line(output, false);
    if (unit != Unit::lines) return words_match(expected, output);
    return all_alike(lines_of(trimmed_end(expected)), lines_of(trimmed_end(output)),
                     [&](std::string_view right, std::string_view got) {
                       return tolerance ? words_match(right, got)
                                        : trimmed_end(right) == trimmed_end(got);
                     });
  }

 private:
  template <class List, class Alike>
  static bool all_alike(const List& a, const List& b, Alike alike) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), alike);
  }

  // Older compilers have no from_chars for a double.
  static std::optional<double> number_in(const std::string& word) {
    if (word.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(word.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
  }

  static std::string in_one_line(std::string_view text, bool trims_lines) {
    std::string all;
    for (const std::string_view line : lines_of(trimmed_end(text)))
      all.append(trims_lines ? trimmed_end(line) : line) += ' ';
    return all;
  }

  // The text with each word replaced by one mark.
  static std::string blanks_of(std::string_view text) {
    std::string blanks;
    for (const char letter : text) {
      if (contains(kBlanks, {&letter, 1}))
        blanks += letter;
      else if (blanks.empty() || blanks.back() != 'w')
        blanks += 'w';
    }
    return blanks;
  }

  bool is_close(std::string_view expected, std::string_view found) const {
    // So that a difference of just the tolerance is within it, though neither is exact in binary.
    const auto widened = [](double amount) { return amount > 0 ? amount + 1e-15 : 0; };
    const std::optional<double> right = number_in(std::string(expected));
    const std::optional<double> got = number_in(std::string(found));
    const double absolute = tolerance.value_or(0);
    const double relative = relative_tolerance.value_or(absolute);
    return right && got &&
           std::abs(*right - *got) <=
               std::max(widened(absolute), widened(relative) * std::abs(*right));
  }

  // The brackets, strings and other scalars of a value, in JSON's spelling or in Python's.
  // Truth values become 1 and 0, since the sites take those for them.
  static Words parts_of_value(std::string_view text) {
    Words parts;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n,", at)) < text.size();) {
      const char first = text[at++];
      std::string& part = parts.emplace_back(1, first == '\'' ? '"' : first);
      if (part == "\"") {
        for (; at < text.size() && text[at] != first; ++at) {
          if (text[at] == '\\' && at + 1 < text.size() &&
              std::ispunct(static_cast<unsigned char>(text[at + 1])) != 0)
            ++at;
          part += text[at];
        }
        ++at;
      } else if (first != '[' && first != ']') {
        while (at < text.size() && !contains(" \t\r\n,[]", text.substr(at, 1))) part += text[at++];
        if (part == "true" || part == "True") part = "1";
        if (part == "false" || part == "False") part = "0";
      }
    }
    return parts;
  }

  // Whole numbers must be equal. Decimals have LeetCode's tolerance, unless another is set.
  bool values_match(std::string_view expected, std::string_view output) const {
    Comparison decimals = *this;
    decimals.tolerance = tolerance.value_or(1e-5);
    const auto match = [&](const std::string& right, const std::string& got) {
      const std::optional<double> a = number_in(right);
      const std::optional<double> b = number_in(got);
      const auto is_integer = [](const std::string& part) {
        return part.find_first_of(".eE") == std::string::npos;
      };
      if (right == got || !a || !b || (is_integer(right) && is_integer(got))) return right == got;
      // A whole answer may be written as 3.0, but gets no relative tolerance for that. A double
      // cannot tell large whole numbers apart.
      if (tolerance || *a != std::floor(*a) || !(is_integer(right) || is_integer(got)))
        return decimals.is_close(right, got);
      return std::abs(std::strtold(right.c_str(), nullptr) - std::strtold(got.c_str(), nullptr)) <=
             decimals.greatest_tolerance();
    };
    return all_alike(parts_of_value(expected), parts_of_value(output), match);
  }

  bool words_match(std::string_view expected, std::string_view output) const {
    const auto in_any_case = [](unsigned char a, unsigned char b) {
      return std::tolower(a) == std::tolower(b);
    };
    return all_alike(
        words_of(expected), words_of(output), [&](std::string_view right, std::string_view got) {
          return right == got ||
                 (unit == Unit::words_any_case && all_alike(right, got, in_any_case)) ||
                 (tolerance && is_close(right, got));
        });
  }
};

}  // namespace sharkfuzz

#pragma once

// testlib's random numbers, for generators. This is the 48-bit generator of java.util.Random, used
// exactly as testlib uses it, so that a seed gives the test that its author saw.

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <set>
#include <vector>

#include "patterns.h"
#include "verdicts.h"

class random_t {
  template <class T>
  using IsWhole =
      std::integral_constant<bool, std::is_integral<T>::value || std::is_enum<T>::value>;
  // The type in which two such values are added. An enumerator is promoted, most often to an int.
  template <class A, class B = A>
  using Sum = decltype(+std::declval<A>() + +std::declval<B>());
  template <class A, class B = A>
  using Integer = std::enable_if_t<IsWhole<A>::value && IsWhole<B>::value, Sum<A, B>>;

 public:
  void setSeed(long long seed) { state_ = (static_cast<std::uint64_t>(seed) ^ kFactor) & kMask; }
  void setSeed(int count, char** arguments) {
    state_ = kFirstState;
    for (int i = 1; i < count; ++i) {
      for (const char* letter = arguments[i]; *letter != '\0'; ++letter)
        state_ = state_ * kFactor + static_cast<unsigned>(*letter) + kStep;
      state_ += kFactor / kStep;
    }
    state_ &= kMask;
  }
  void setVersion(int version) { low_bits_ = version == 0 ? 31 : 32; }

  // From 0 to count - 1.
  template <class T>
  Integer<T> next(T count) {
    const auto bound = static_cast<long long>(count);
    ensuref(bound > 0, "rnd.next was given an empty range");
    const bool is_wide = sizeof count > sizeof(int);
    if (!is_wide && (bound & (bound - 1)) == 0) return static_cast<Sum<T>>(bound * bits(31) >> 31);
    for (const long long fair = (is_wide ? LLONG_MAX : INT_MAX) / bound * bound;;) {
      long long drawn = bits(31);
      if (is_wide) drawn = drawn << 32 ^ bits(low_bits_);
      if (drawn < fair) return static_cast<Sum<T>>(drawn % bound);
    }
  }
  template <class A, class B>
  Integer<A, B> next(A low, B high) {
    using T = Integer<A, B>;
    return static_cast<T>(next(static_cast<long long>(high) - static_cast<long long>(low) + 1) +
                          static_cast<long long>(low));
  }
  double next() {
    const long long upper = bits(26) << 27;
    return std::ldexp(static_cast<double>(upper + bits(27)), -53);
  }
  double next(double end) { return end * next(); }
  double next(double low, double end) {
    ensuref(low < end, "rnd.next was given an empty range");
    return next(end - low) + low;
  }
  std::string next(const std::string& form) { return sharkfuzz_testlib::Pattern(form).next(*this); }
  std::string next(const char* form, ...) {
    SHARKFUZZ_FORMAT(filled, form, form);
    return next(filled);
  }

  // The greatest of `weight` + 1 draws, or the least if the weight is negative.
  template <class T>
  Sum<T> wnext(T count, int weight) {
    constexpr int kMostDraws = 25;
    if (std::abs(weight) >= kMostDraws) {
      const double root = std::pow(next(), 1.0 / (std::abs(weight) + 1));
      const auto drawn =
          static_cast<Sum<T>>(static_cast<double>(count) * (weight > 0 ? root : 1 - root));
      return drawn < count || !IsWhole<T>::value ? drawn : count - 1;
    }
    auto best = next(count);
    for (int draws = std::abs(weight); draws > 0; --draws)
      best = weight > 0 ? std::max(best, next(count)) : std::min(best, next(count));
    return best;
  }
  double wnext(int weight) { return wnext(1.0, weight); }
  template <class A, class B>
  Sum<A, B> wnext(A low, B high, int weight) {
    using T = Sum<A, B>;
    return wnext(static_cast<T>(high - low + (std::is_integral<T>::value ? 1 : 0)), weight) + low;
  }

  template <class Iterator>
  typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
    return *std::next(first, next(static_cast<int>(std::distance(first, last))));
  }
  template <class List>
  typename List::value_type any(const List& list) {
    return any(list.begin(), list.end());
  }
  template <class Iterator>
  typename std::iterator_traits<Iterator>::value_type wany(Iterator first, Iterator last,
                                                           int weight) {
    return *std::next(first, wnext(static_cast<int>(std::distance(first, last)), weight));
  }
  template <class List>
  typename List::value_type wany(const List& list, int weight) {
    return wany(list.begin(), list.end(), weight);
  }

  template <class Count, class T = Count>
  std::vector<T> perm(Count count, T first = T()) {
    std::vector<T> values(count);
    std::iota(values.begin(), values.end(), first);
    for (Count i = 1; i < count; ++i) std::swap(values[i], values[next(i + 1)]);
    return values;
  }

  template <class T>
  std::vector<T> distinct(int count, T low, T high) {
    const double room = static_cast<double>(high) - static_cast<double>(low) + 1;
    ensuref(count >= 0 && (count == 0 || count <= room), "rnd.distinct has too few values");
    double draws = 0;
    for (int taken = 0; taken < count; ++taken) draws += room / (room - taken);
    std::vector<T> values;
    if (count > 0 && draws >= room) values = perm(static_cast<int>(room), low);
    for (std::set<T> seen; static_cast<int>(values.size()) < count;) {
      const auto drawn = static_cast<T>(next(low, high));
      if (seen.insert(drawn).second) values.push_back(drawn);
    }
    values.resize(count);
    return values;
  }
  template <class T>
  std::vector<T> distinct(int count, T end) {
    return distinct(count, T(), static_cast<T>(end - 1));
  }

  // Returns `count` parts, none below `least`, that add up to `sum`.
  template <class T>
  std::vector<T> partition(int count, T sum, T least = 1) {
    ensuref(count > 0 ? least * count <= sum : count == 0 && sum == 0, "rnd.partition cannot");
    if (count == 0) return {};
    const T end = sum - least * count + count;
    std::vector<T> parts = distinct(count - 1, T(1), static_cast<T>(end - 1));
    std::sort(parts.begin(), parts.end());
    parts.push_back(end);
    std::adjacent_difference(parts.begin(), parts.end(), parts.begin());
    for (T& part : parts) part += least - 1;
    return parts;
  }

 private:
  static constexpr std::uint64_t kFactor = 0x5DEECE66D;
  static constexpr std::uint64_t kStep = 11;
  static constexpr std::uint64_t kMask = (std::uint64_t{1} << 48U) - 1;
  static constexpr std::uint64_t kFirstState = 3905348978240129619;

  long long bits(int count) {
    state_ = (state_ * kFactor + kStep) & kMask;
    return static_cast<long long>(state_ >> (48 - count));
  }

  std::uint64_t state_ = kFirstState;
  int low_bits_ = 32;
};

static random_t rnd;

template <class Iterator>
void shuffle(Iterator first, Iterator last) {
  for (int place = 1; place < last - first; ++place)
    std::iter_swap(first + place, first + rnd.next(place + 1));
}

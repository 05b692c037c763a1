#pragma once

// testlib's helpers for making and printing text.

#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

// Declares the string `result`, formatted from `form` and the variadic arguments after `last`.
#define SHARKFUZZ_FORMAT(result, last, form)                          \
  va_list arguments;                                                  \
  va_start(arguments, last);                                          \
  std::string result = sharkfuzz_testlib::formatted(form, arguments); \
  va_end(arguments)

namespace sharkfuzz_testlib {

inline std::string formatted(const char* form, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  std::string text(63, '\0');
  const int size = std::vsnprintf(&text[0], text.size() + 1, form, arguments);
  const bool fits = size <= static_cast<int>(text.size());
  text.resize(size < 0 ? 0 : size);
  if (!fits) std::vsnprintf(&text[0], text.size() + 1, form, again);
  va_end(again);
  return text;
}

template <class T, class = void>
struct IsList : std::false_type {};
template <class T>
struct IsList<T, decltype(void(std::begin(std::declval<const T&>())))>
    : std::integral_constant<bool, !std::is_convertible<T, std::string>::value> {};

template <class T, class = void>
struct IsIterator : std::false_type {};
template <class T>
struct IsIterator<T, decltype(void(*std::declval<T>()))>
    : std::integral_constant<bool, !std::is_convertible<T, std::string>::value> {};

template <class Iterator>
void print_range(Iterator first, Iterator last) {
  for (Iterator at = first; at != last; ++at) std::cout << (at == first ? "" : " ") << *at;
}

template <class T>
typename std::enable_if<IsList<T>::value>::type print_one(const T& list) {
  print_range(std::begin(list), std::end(list));
}
template <class T>
typename std::enable_if<!IsList<T>::value>::type print_one(const T& value) {
  std::cout << value;
}

}  // namespace sharkfuzz_testlib

inline std::string format(const char* form, ...) {
  SHARKFUZZ_FORMAT(text, form, form);
  return text;
}
// This is a template so that a string literal picks the overload above.
template <class Form, class... Values>
std::enable_if_t<std::is_same<Form, std::string>::value, std::string> format(const Form& form,
                                                                             Values... values) {
  return format(form.c_str(), values...);
}

// As in the real header, a char is written as its code.
template <class T>
std::string vtos(const T& value) {
  std::ostringstream text;
  text << static_cast<
      typename std::conditional_t<std::is_integral<T>::value, std::common_type<T, int>,
                                  std::add_lvalue_reference<const T>>::type>(value);
  return text.str();
}
template <class T>
std::string toString(const T& value) {
  return vtos(value);
}

template <class Letter>
bool isEoln(Letter letter) {
  return letter == '\n' || letter == '\r';
}
template <class Letter>
bool isBlanks(Letter letter) {
  return letter == ' ' || letter == '\t' || isEoln(letter);
}

inline std::string trim(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::string upperCase(std::string text) {
  for (char& letter : text) letter = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
  return text;
}
inline std::string lowerCase(std::string text) {
  for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  return text;
}

inline std::string compress(const std::string& text) {
  return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 31);
}

inline std::string englishEnding(int number) {
  const int last = number / 10 % 10 == 1 ? 0 : number % 10;
  return last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th";
}

template <class Iterator, class Separator = char>
typename std::enable_if<sharkfuzz_testlib::IsIterator<Iterator>::value, std::string>::type join(
    Iterator first, Iterator last, Separator separator = ' ') {
  std::ostringstream text;
  for (Iterator at = first; at != last; ++at) (at == first ? text : text << separator) << *at;
  return text.str();
}
template <class List, class Separator = char>
typename std::enable_if<!sharkfuzz_testlib::IsIterator<List>::value,
                        decltype(std::declval<List>().begin(), std::string())>::type
join(const List& list, Separator separator = ' ') {
  return join(list.begin(), list.end(), separator);
}

inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
  std::vector<std::string> pieces(1);
  for (const char letter : text) {
    if (separators.find(letter) == std::string::npos)
      pieces.back() += letter;
    else
      pieces.emplace_back();
  }
  return pieces;
}
inline std::vector<std::string> split(const std::string& text, char separator) {
  return split(text, std::string(1, separator));
}

// Like split, without the empty pieces.
template <class Separators>
std::vector<std::string> tokenize(const std::string& text, const Separators& separators) {
  std::vector<std::string> pieces;
  for (const std::string& piece : split(text, separators)) {
    if (!piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

template <class T>
void println(const T& value) {
  sharkfuzz_testlib::print_one(value);
  std::cout << '\n';
}
template <class Iterator>
typename std::enable_if<sharkfuzz_testlib::IsIterator<Iterator>::value>::type println(
    Iterator first, Iterator last) {
  sharkfuzz_testlib::print_range(first, last);
  std::cout << '\n';
}
template <class First, class Second, class... Rest>
typename std::enable_if<!sharkfuzz_testlib::IsIterator<Second>::value>::type println(
    const First& first, const Second& second, const Rest&... rest) {
  sharkfuzz_testlib::print_one(first);
  std::cout << ' ';
  println(second, rest...);
}

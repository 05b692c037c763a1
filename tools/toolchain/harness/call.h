#pragma once

// The driver of a C++ function. tools/toolchain/call_harness.h describes what it reads and prints.

#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace sharkfuzz_call {

// A probe must not take the driver's comparisons for the function's.
#if __has_attribute(no_sanitize_coverage)
#define SHARKFUZZ_UNWATCHED __attribute__((no_sanitize_coverage))
#else
#define SHARKFUZZ_UNWATCHED
#endif

// The first character of the next value, or the bracket that ends a list.
SHARKFUZZ_UNWATCHED inline int next_sign() {
  int sign = getchar_unlocked();
  while (sign == ',' || sign == '\n') sign = getchar_unlocked();
  return sign;
}

SHARKFUZZ_UNWATCHED inline std::string read_scalar() {
  std::string text;
  int sign = next_sign();
  if (sign == '"') {
    while ((sign = getchar_unlocked()) != '"' && sign != EOF)
      text += static_cast<char>(sign == '\\' ? getchar_unlocked() : sign);
    return text;
  }
  for (; sign != ',' && sign != ']' && sign != '\n' && sign != EOF; sign = getchar_unlocked())
    text += static_cast<char>(sign);
  std::ungetc(sign, stdin);
  return text;
}

// In strict C++, is_integral is false for __int128.
template <class T>
constexpr bool kIsNumber = !std::is_class_v<T> && !std::is_pointer_v<T>;

template <class T>
SHARKFUZZ_UNWATCHED T read() {
  if constexpr (std::is_same_v<T, std::string>) {
    return read_scalar();
  } else if constexpr (std::is_same_v<T, char>) {
    return read_scalar()[0];
  } else if constexpr (std::is_same_v<T, bool>) {
    const std::string word = read_scalar();
    return word != "false" && word != "0";
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(std::stold(read_scalar()));
  } else if constexpr (kIsNumber<T>) {
    const std::string word = read_scalar();
    return word[0] == '-' ? static_cast<T>(std::stoll(word)) : static_cast<T>(std::stoull(word));
  } else {
    T list;
    next_sign();
    for (int sign = next_sign(); sign != ']' && sign != EOF; sign = next_sign()) {
      std::ungetc(sign, stdin);
      list.push_back(read<typename T::value_type>());
    }
    // With room to spare, the sanitizers would miss an index just past the end.
    list.shrink_to_fit();
    return list;
  }
}

SHARKFUZZ_UNWATCHED inline void write_string(const std::string& text, std::string& json) {
  json += '"';
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '\n') json += '\\';
    json += letter == '\n' ? 'n' : letter;
  }
  json += '"';
}

template <class T>
SHARKFUZZ_UNWATCHED void write(const T& value, std::string& json) {
  if constexpr (std::is_convertible_v<T, std::string>) {
    write_string(value, json);
  } else if constexpr (std::is_same_v<T, char>) {
    write_string({value}, json);
  } else if constexpr (std::is_same_v<T, bool>) {
    json += value ? "true" : "false";
  } else if constexpr (std::is_floating_point_v<T>) {
    std::string digits(32, ' ');
    digits.resize(std::snprintf(digits.data(), digits.size(), "%.15g", static_cast<double>(value)));
    json += digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
  } else if constexpr (kIsNumber<T>) {
    // A copy with wider integers may return 128 bits, which to_string does not take.
    const __int128_t whole = value;
    if (whole / 10 != 0)
      write(whole / 10, json);
    else if (whole < 0)
      json += '-';
    json += static_cast<char>('0' + (whole < 0 ? -(whole % 10) : whole % 10));
  } else {
    const char* separator = "";
    json += '[';
    for (const auto& item : value) {
      json += std::exchange(separator, ", ");
      write<typename T::value_type>(item, json);
    }
    json += ']';
  }
}

template <class Result, class... Parameters, class Callable>
SHARKFUZZ_UNWATCHED void call_with_input(const Callable& callable) {
  // Braces make the compiler read the arguments from left to right.
  std::tuple<std::decay_t<Parameters>...> arguments{read<std::decay_t<Parameters>>()...};
  const auto call = [&](auto&... values) { return callable(std::forward<Parameters>(values)...); };
  std::string json = "\nsharkfuzz-answer ";
  if constexpr (std::is_void_v<Result>) {
    std::apply(call, arguments);
    write(std::get<0>(arguments), json);
  } else {
    write(std::apply(call, arguments), json);
  }
  json += '\n';
  std::fwrite(json.data(), 1, json.size(), stdout);
  std::fflush(stdout);
}

template <class Result, class... Parameters>
void run(Result (*function)(Parameters...)) {
  call_with_input<Result, Parameters...>(function);
}

// The object is static, since its arrays may be too large for the stack.
template <class Result, class Class, class... Parameters>
void run(Result (Class::*method)(Parameters...)) {
  static Class object;
  call_with_input<Result, Parameters...>([&](auto&&... values) {
    return (object.*method)(std::forward<decltype(values)>(values)...);
  });
}

template <class Result, class Class, class... Parameters>
void run(Result (Class::*method)(Parameters...) const) {
  static Class object;
  call_with_input<Result, Parameters...>([&](auto&&... values) {
    return (object.*method)(std::forward<decltype(values)>(values)...);
  });
}

// `Recursive() | lambda` is a function that passes itself to the lambda as its first argument.
struct Recursive {
  template <class Lambda>
  struct Function {
    mutable Lambda lambda;

    template <class... Arguments>
    decltype(auto) operator()(Arguments&&... arguments) const {
      return lambda(*this, std::forward<Arguments>(arguments)...);
    }
  };

  template <class Lambda>
  Function<Lambda> operator|(Lambda lambda) const {
    return {std::move(lambda)};
  }
};

}  // namespace sharkfuzz_call

#pragma once

// Parses a program's arguments, by position or by name: -n 5, --n=5, -n5, or -flag alone.

#include <cctype>
#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "verdicts.h"

namespace sharkfuzz_testlib {

struct Options {
  std::vector<std::string> by_place;
  std::map<std::string, std::string> by_name;
};

inline Options& options() {
  static Options given;
  return given;
}

// Returns an option without its dashes, or "" if the argument is not an option.
inline std::string option_in(const char* argument) {
  const std::size_t dashes = std::strspn(argument, "-");
  return (dashes == 1 || dashes == 2) && std::isalpha(argument[dashes]) != 0 ? argument + dashes
                                                                             : "";
}

inline void convert(const std::string& text, std::string& value) { value = text; }
inline void convert(const std::string& text, bool& value) { value = text == "true" || text == "1"; }
// An integer may be written as 1e9.
template <class T>
void convert(const std::string& text, T& value) {
  char* rest = nullptr;
  value = static_cast<T>(std::strtold(text.c_str(), &rest));
  ensuref(!text.empty() && *rest == '\0', "the argument '%s' is not a number", text.c_str());
}

template <class T>
T converted(const std::string& text) {
  T value;
  convert(text, value);
  return value;
}

}  // namespace sharkfuzz_testlib

inline void prepareOpts(int count, char** arguments) {
  sharkfuzz_testlib::Options& options = sharkfuzz_testlib::options();
  options.by_place.assign(arguments, arguments + count);
  for (int i = 1; i < count; ++i) {
    const std::string name = sharkfuzz_testlib::option_in(arguments[i]);
    const std::size_t equals = name.find('=');
    if (name.empty()) continue;
    if (equals != std::string::npos)
      options.by_name[name.substr(0, equals)] = name.substr(equals + 1);
    else if (i + 1 < count && sharkfuzz_testlib::option_in(arguments[i + 1]).empty())
      options.by_name[name] = arguments[++i];
    else if (name.size() > 1 && std::isdigit(name[1]) != 0)
      options.by_name[name.substr(0, 1)] = name.substr(1);
    else
      options.by_name[name] = "true";
  }
}

inline bool has_opt(const std::string& name) {
  return sharkfuzz_testlib::options().by_name.count(name) > 0;
}
inline bool has_opt(int place) {
  return place >= 0 && place < static_cast<int>(sharkfuzz_testlib::options().by_place.size());
}

template <class T = std::string>
T opt(const std::string& name) {
  // A flag that is left out is false.
  if (!has_opt(name) && std::is_same<T, bool>::value) return T();
  ensuref(has_opt(name), "the option '%s' is missing", name.c_str());
  return sharkfuzz_testlib::converted<T>(sharkfuzz_testlib::options().by_name[name]);
}
template <class T = std::string>
T opt(int place) {
  ensuref(has_opt(place), "argument %d is missing", place);
  return sharkfuzz_testlib::converted<T>(sharkfuzz_testlib::options().by_place[place]);
}
template <class T, class Key>
T opt(const Key& key, const T& otherwise) {
  return has_opt(key) ? opt<T>(key) : otherwise;
}
template <class Key>
std::string opt(const Key& key, const char* otherwise) {
  return opt<std::string, Key>(key, otherwise);
}

inline void ensureNoUnusedOpts() {}
inline void suppressEnsureNoUnusedOpts() {}

#pragma once

// Parses a program's arguments, by position or by name: -n 5, --n=5, -n5, or -flag alone.

#include <cctype>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "verdicts.h"

namespace sharkfuzz_testlib {

struct Options {
  std::vector<std::string> by_place;
  std::map<std::string, std::string> by_name;
  std::set<std::string> used;
  bool may_be_unused = false;

  // This does not count as a use of the option.
  std::string value_of(const std::string& name, const std::string& otherwise) const {
    return by_name.count(name) > 0 ? by_name.at(name) : otherwise;
  }
};

inline Options& options() {
  // It is never destroyed, since it is looked at while the program ends.
  static Options& given = *new Options;
  return given;
}

inline std::string unused_option() {
  for (const auto& option : options().by_name) {
    if (options().used.count(option.first) == 0)
      return "the option '" + option.first + "' is not used";
  }
  return "";
}

// Returns an option without its dashes, or "" if the argument is not an option.
inline std::string option_in(const char* argument) {
  const std::size_t dashes = std::strspn(argument, "-");
  return (dashes == 1 || dashes == 2) && std::isalpha(argument[dashes]) != 0 ? argument + dashes
                                                                             : "";
}

inline void convert(const std::string& text, std::string& value) { value = text; }
inline void convert(const std::string& text, bool& value) {
  value = text == "true" || text == "1";
  ensuref(value || text == "false" || text == "0", "the argument '%s' is not true or false",
          text.c_str());
}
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

// Once a program has asked this, a misspelt option would go unnoticed. So it must then use them
// all.
inline bool has_opt(const std::string& name) {
  using sharkfuzz_testlib::options;
  sharkfuzz_testlib::run().fault_in_arguments = [] {
    return options().may_be_unused ? "" : sharkfuzz_testlib::unused_option();
  };
  return sharkfuzz_testlib::options().by_name.count(name) > 0;
}
inline bool has_opt(int place) {
  return place >= 0 && place < static_cast<int>(sharkfuzz_testlib::options().by_place.size());
}

template <class T = std::string>
T opt(const std::string& name) {
  // A flag that is left out is false.
  if (std::is_same<T, bool>::value && !has_opt(name)) return T();
  ensuref(sharkfuzz_testlib::options().by_name.count(name) > 0, "the option '%s' is missing",
          name.c_str());
  sharkfuzz_testlib::options().used.insert(name);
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

inline void ensureNoUnusedOpts() {
  const std::string fault = sharkfuzz_testlib::unused_option();
  ensuref(fault.empty(), "%s", fault.c_str());
}
inline void suppressEnsureNoUnusedOpts() { sharkfuzz_testlib::options().may_be_unused = true; }

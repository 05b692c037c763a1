#pragma once

#include <array>
#include <string>

namespace sharkfuzz {

// What a file's name says that it is.
struct FileRole {
  enum class Kind {
    other,
    input,
    // An input only if some answer belongs to it, such as 1.txt.
    possible_input,
    answer
  };

  Kind kind = Kind::other;
  // An input and its answer share one of these keys. The strictest key comes first.
  std::array<std::string, 3> keys;
};

// `name` is a path within the folder or archive of tests.
FileRole role_of(const std::string& name);

std::string in_lower_case(std::string text);

}  // namespace sharkfuzz

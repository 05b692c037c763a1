#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sharkfuzz {

// Converts UTF-8, UTF-16 or CP949 text to UTF-8 with LF line ends.
std::string decoded_source(std::string_view bytes);

// Replaces the name of our copy with the user's `file` in a compiler's or runtime's messages.
std::string with_users_file(std::string_view messages, const std::string& copy_name,
                            const std::string& file);

// The first line number that messages give for `file`, as in "main.c:7" or '"main.py", line 7'.
std::optional<int> line_named_in(std::string_view messages, std::string_view file);

}  // namespace sharkfuzz

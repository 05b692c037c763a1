#include "tools/toolchain/source_copy.h"

#include <charconv>

#include "core/text.h"
#include "core/unicode.h"

namespace sharkfuzz {

std::string decoded_source(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  return with_lf_line_ends(is_utf8(text) ? text : from_cp949(text));
}

std::string with_users_file(std::string_view messages, const std::string& copy_name,
                            const std::string& file) {
  std::string text;
  for (std::size_t at = 0;
       !copy_name.empty() && (at = messages.find(copy_name)) != std::string::npos;) {
    const std::string_view before = messages.substr(0, at);
    const std::size_t start = before.find_last_of(" \t\n\"'(") + 1;
    // The match may be only the end of another name, as main.cpp is of domain.cpp.
    const bool is_copy = start == at || before.ends_with('/');
    text += is_copy ? std::string(before.substr(0, start)) + file : std::string(before) + copy_name;
    messages.remove_prefix(at + copy_name.size());
  }
  return text.append(messages);
}

std::optional<int> line_named_in(std::string_view messages, std::string_view file) {
  for (std::size_t at = 0; (at = messages.find(file, at)) != std::string_view::npos; ++at) {
    if (at > 0 && !contains(" \t\n\"'(/", messages.substr(at - 1, 1))) continue;
    const std::string_view rest = messages.substr(at + file.size());
    for (const std::string_view joint : {":", "\", line "}) {
      int line = 0;
      if (rest.starts_with(joint))
        std::from_chars(rest.data() + joint.size(), rest.data() + rest.size(), line);
      if (line > 0) return line;
    }
  }
  return std::nullopt;
}

}  // namespace sharkfuzz

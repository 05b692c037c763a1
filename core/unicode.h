#pragma once

#include <string>
#include <string_view>

namespace sharkfuzz {

struct Character {
  // The code point, which is negative for a byte that is not valid UTF-8.
  int code;
  std::string_view bytes;
};
// Takes the first character off a text that is not empty.
Character take_character(std::string_view& text);

bool is_utf8(std::string_view text);

// Drops a byte-order mark and converts UTF-16, marked or not. Other bytes pass through.
std::string to_utf8(std::string_view bytes);

// Converts Korean Windows text to UTF-8. A byte that is not CP949 becomes a question mark.
std::string from_cp949(std::string_view bytes);

// Converts the CP949 parts of a path to UTF-8, since archives from Korean Windows use such names. A
// part that is in neither encoding stays as it is.
std::string readable_name(std::string_view path);

// Normalises to NFC. This joins the letters of Hangul syllables, which macOS splits in file names.
std::string composed(std::string_view text);

// Turns CRLF and CR into LF.
std::string with_lf_line_ends(std::string_view text);

}  // namespace sharkfuzz

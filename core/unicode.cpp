#include "core/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "core/error.h"

namespace sharkfuzz {
namespace {

// Converts to UTF-8. Where the bytes are invalid, `unit` of them are replaced by `stand_in`.
std::string converted(std::string_view bytes, const char* encoding, std::size_t unit,
                      std::string_view stand_in) {
  std::string source(bytes);
  std::string text(3 * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw os_error(std::string("cannot convert text from ") + encoding);
  char* from = source.data();
  char* to = text.data();
  for (char* const end = from + source.size(); from < end;) {
    std::size_t from_left = end - from;
    std::size_t to_left = text.data() + text.size() - to;
    if (iconv(converter, &from, &from_left, &to, &to_left) != static_cast<std::size_t>(-1)) break;
    to = std::ranges::copy(stand_in, to).out;
    from += std::min(unit, from_left);
  }
  iconv_close(converter);
  text.resize(to - text.data());
  return text;
}

// `high_byte` is 0 for big-endian text and 1 for little-endian.
std::string from_utf16(std::string_view bytes, std::size_t high_byte) {
  return converted(bytes, high_byte == 0 ? "UTF-16BE" : "UTF-16LE", 2, "\uFFFD");
}

}  // namespace

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
  const Character character{code, text.substr(0, std::max<utf8proc_ssize_t>(length, 1))};
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text).code < 0) return false;
  }
  return true;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), 1);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), 0);
  // Unmarked UTF-16 that is mostly ASCII has a zero in every other byte.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
  const std::size_t high_byte = zeros[1] > zeros[0] ? 1 : 0;
  if (zeros[high_byte] * 4 > bytes.size()) return from_utf16(bytes, high_byte);
  return std::string(bytes);
}

std::string from_cp949(std::string_view bytes) { return converted(bytes, "CP949", 1, "?"); }

std::string readable_name(std::string_view path) {
  std::string name;
  while (!path.empty()) {
    // Convert each part separately, since a UTF-8 folder may hold files that were named on Windows.
    const std::string_view part = path.substr(0, std::min(path.find('/'), path.size() - 1) + 1);
    path.remove_prefix(part.size());
    const std::string text =
        is_utf8(part) ? std::string(part) : converted(part, "CP949", 1, "\xFF");
    name += is_utf8(text) ? text : part;
  }
  return name;
}

std::string composed(std::string_view text) {
  const std::string copy(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(copy.c_str())), &std::free);
  return result ? reinterpret_cast<const char*>(result.get()) : copy;
}

std::string with_lf_line_ends(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  char previous = '\0';
  for (const char c : text) {
    if (c != '\n' || previous != '\r') result += c == '\r' ? '\n' : c;
    previous = c;
  }
  return result;
}

}  // namespace sharkfuzz

#include "tools/edits/edit.h"

namespace sharkfuzz {
namespace {

std::string line_containing(std::string_view text, std::size_t offset) {
  const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
  return std::string(text.substr(start, text.find('\n', start) - start));
}

}  // namespace

std::string SourceEdit::applied_to(std::string_view source) const {
  return std::string(source).replace(begin, end - begin, text);
}

std::string SourceEdit::line_before(std::string_view source) const {
  return line_containing(source, begin);
}

std::string SourceEdit::line_after(std::string_view source) const {
  if (kind == Kind::deleted_line) return "";
  const std::size_t start = source.substr(0, begin).rfind('\n') + 1;
  return line_before(source).replace(begin - start, end - begin, text);
}

}  // namespace sharkfuzz

#include "tools/drafting/page.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "core/error.h"
#include "tools/drafting/html.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

// Markdown may hold HTML, so its fences and headings become HTML too, and one reader serves both.
// A Markdown library would take the _, * and \ of formulas for markup.
std::string markdown_as_html(std::string_view text) {
  static const Pattern kFence(R"(^ {0,3}(?:```+|~~~+) *([A-Za-z0-9]*)[^`]*$)");
  std::string html;
  bool is_in_fence = false;
  for (const std::string_view line : lines_of(text)) {
    if (const auto fence = kFence.first_in(line)) {
      is_in_fence = !is_in_fence;
      // Hydro labels a sample only by its fence, as in ```input1.
      if (is_in_fence && is_any_in(Table::headings, fence->groups[1]))
        html += "<h3>" + fence->groups[1] + "</h3>";
      html += is_in_fence ? "<pre>" : "</pre>";
    } else if (is_in_fence) {
      html += replaced(replaced(std::string(line), "&", "&amp;"), "<", "&lt;");
    } else {
      html += rewritten(Table::markdown, std::string(line));
    }
    html += '\n';
  }
  return html;
}

// A browser's copy breaks lines round its formulas. They are mended only above the samples, whose
// line ends are data.
std::string mended_copy(std::string_view text) {
  std::size_t end = 0;
  for (const std::string_view line : lines_of(text)) {
    const std::optional<Found> heading = look_up(Table::headings, trimmed(line));
    if (heading && heading->meaning.starts_with("example")) break;
    end = std::min(end + line.size() + 1, text.size());
  }
  return rewritten(Table::pasted, std::string(text.substr(0, end))) + std::string(text.substr(end));
}

}  // namespace

void check_length_of_text(std::size_t bytes) {
  // The longest real statements have about 30 KB.
  constexpr std::size_t kLongestText = std::size_t{256} << 10U;
  if (bytes > kLongestText)
    throw UserError(fmt::format("it has over {} KiB of text", kLongestText >> 10U));
}

Page read_page(std::string_view text) {
  static const Pattern kStartsAsHtml(R"((?i)^\s*<(?:!doctype|!--|html|head|body|div|span|h\d)\b)");
  static const Pattern kFence(R"((?m)^ {0,3}```)");
  static const Pattern kMarkup(
      R"((?m)^#{1,6} +\p{L}{2}|^\*\*\p{L}|</(?:p|pre|li|su[bp]|code|h\d)>)");
  static const Pattern kRaisedText(R"(\^|[²³¹⁰-⁹]|\$[^$\n]+\$|\b[A-Za-z]_[\w{]|</[a-z]+>)");
  const bool has_a_fence = kFence.is_in(text);
  if (kStartsAsHtml.is_in(text) && !has_a_fence) return read_html(std::string(text));
  if (has_a_fence || kMarkup.is_in(text)) {
    // Tags can make Markdown several times as long as its text.
    check_length_of_text(text.size() / 4);
    Page page = read_html(markdown_as_html(text));
    page.is_flattened = !kRaisedText.is_in(text);
    return page;
  }
  // Plain text goes past all markup, which could change a sample that happens to look like some.
  check_length_of_text(text.size());
  const std::string pasted = is_any_in(Table::copies, text) ? mended_copy(text) : std::string(text);
  Page page{.is_flattened = !kRaisedText.is_in(pasted)};
  for (const std::string_view line : lines_of(pasted)) page.lines.push_back({std::string(line)});
  return page;
}

std::string in_plain_notation(std::string_view line, bool is_flattened) {
  // NFKC turns mathematical italics and wide forms into ASCII, and also raised digits into plain
  // ones.
  const std::string scripted = rewritten(Table::scripts, std::string(line));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> compatible(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(scripted.c_str())), std::free);
  std::string text = rewritten(
      Table::formulas, compatible ? reinterpret_cast<const char*>(compatible.get()) : scripted);
  return is_flattened ? rewritten(Table::flattened, std::move(text)) : text;
}

}  // namespace sharkfuzz::drafting

#include "tools/drafting/page.h"

#include <fmt/core.h>
#include <gumbo.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "core/error.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

// Gumbo takes time in proportion to the depth for each tag. Real pages go about 50 deep.
constexpr int kDeepestPage = 500;
// What is left of a page without its markup. The longest real statements have about 30 KB.
constexpr std::size_t kLongestText = std::size_t{256} << 10U;

[[noreturn]] void refuse_depth() {
  throw UserError(fmt::format("its tags are nested over {} deep", kDeepestPage));
}

[[noreturn]] void refuse_length() {
  throw UserError(fmt::format("it has over {} KiB of text", kLongestText >> 10U));
}

void check_depth(std::string_view html) {
  static const Pattern kTag(
      R"((?i)<(/?)(?!(?:p|li|br|hr|img|input|meta|link|option|t[dhr]|d[dt])\b)[a-z][^<>]*+(?<!/)>)");
  int depth = 0;
  for (const Pattern::Match& tag : kTag.all_in(html)) {
    depth = std::max(0, depth + (tag.groups[1].empty() ? 1 : -1));
    if (depth > kDeepestPage) refuse_depth();
  }
}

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

std::vector<const GumboNode*> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboVector& children = node.v.element.children;
  const auto* const* first = reinterpret_cast<const GumboNode* const*>(children.data);
  return {first, first + children.length};
}

// An element as the table `markup` spells it, such as "span .katex" or "script .math/tex".
std::string description_of(const GumboElement& element) {
  GumboStringPiece written = element.original_tag;
  std::string text = gumbo_normalized_tagname(element.tag);
  if (element.tag == GUMBO_TAG_UNKNOWN && written.length >= 2) {
    gumbo_tag_from_original_text(&written);
    text.assign(written.data, written.length);
  }
  for (const char* name : {"class", "id", "type"}) {
    if (const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name))
      for_each_word(attribute->value, [&](auto word) { text += " ." + std::string(word); });
  }
  return text + " ";
}

class PageWriter {
 public:
  explicit PageWriter(const GumboNode& root) : has_english_(find(root, "english", 0) != nullptr) {
    page_.lines.emplace_back();
    write(root, 0);
  }

  Page page() && { return std::move(page_); }

 private:
  static std::string role_of(const GumboNode& node) {
    if (node.type != GUMBO_NODE_ELEMENT) return "";
    const std::optional<Found> found = look_up(Table::markup, description_of(node.v.element));
    return found ? found->meaning : "";
  }

  static const GumboNode* find(const GumboNode& node, std::string_view role, int depth) {
    if (depth > kDeepestPage) refuse_depth();
    if (role_of(node) == role) return &node;
    for (const GumboNode* child : children_of(node)) {
      if (const GumboNode* found = find(*child, role, depth + 1)) return found;
    }
    return nullptr;
  }

  std::string& line() { return page_.lines.back().text; }
  void start_line() { page_.lines.push_back({"", block_, 0}); }
  void end_line() {
    if (!trimmed(line()).empty()) return start_line();
    page_.lines.back() = {"", block_, 0};
  }

  void add(std::string_view text, bool keeps_lines) {
    if ((size_ += text.size()) > kLongestText) refuse_length();
    for (const char letter : text) {
      if (letter == '\n' && keeps_lines)
        start_line();
      else
        line() += !keeps_lines && contains(kBlanks, {&letter, 1}) ? ' ' : letter;
    }
  }

  void write(const GumboNode& node, int depth) {
    if (depth > kDeepestPage) refuse_depth();
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      // Text outside all tags is Markdown, whose line ends count.
      const bool keeps_lines = block_ > 0 || node.parent->v.element.tag == GUMBO_TAG_BODY;
      const bool is_indentation = node.type == GUMBO_NODE_WHITESPACE && line().empty();
      if (keeps_lines || !is_indentation) add(node.v.text.text, keeps_lines);
      return;
    }
    const std::string role = role_of(node);
    const auto write_children = [&](std::string_view before = "", std::string_view after = "") {
      add(before, true);
      for (const GumboNode* child : children_of(node)) write(*child, depth + 1);
      add(after, true);
    };
    const std::string_view dollar = block_ > 0 ? "" : "$";
    if (role == "hidden" || (role == "translation" && has_english_)) return;
    if (const GumboNode* tex = role == "typeset" ? find(node, "tex", depth) : nullptr)
      return write(*tex, depth + 1);
    if (role == "tex") return write_children(dollar, dollar);
    if (role == "lowered") return write_children("_{", "}");
    if (role == "raised") return write_children("^{", "}");
    if (role == "code" && block_ == 0) return write_children("`", "`");
    if (role == "cell") return write_children("", "\t");
    if (role == "break") return start_line();
    if (role != "block" && role != "preformatted" && role != "heading") return write_children();

    const int outer = block_;
    if (role == "preformatted") block_ = ++blocks_;
    end_line();
    if (role == "heading") page_.lines.back().heading = node.v.element.tag - GUMBO_TAG_H1 + 1;
    write_children();
    block_ = outer;
    end_line();
  }

  Page page_;
  bool has_english_;
  std::size_t size_ = 0;
  int block_ = 0;
  int blocks_ = 0;
};

Page read_html(const std::string& html) {
  check_depth(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  return PageWriter(*output->root).page();
}

}  // namespace

Page read_page(std::string_view text) {
  static const Pattern kStartsAsHtml(R"((?i)^\s*<(?:!doctype|!--|html|head|body|div|span|h\d)\b)");
  static const Pattern kFence(R"((?m)^ {0,3}```)");
  static const Pattern kMarkup(
      R"((?m)^#{1,6} +\p{L}{2}|^\*\*\p{L}|</(?:p|pre|li|su[bp]|code|h\d)>)");
  const bool has_a_fence = kFence.is_in(text);
  if (kStartsAsHtml.is_in(text) && !has_a_fence) return read_html(std::string(text));
  if (text.size() > 4 * kLongestText) refuse_length();
  if (has_a_fence || kMarkup.is_in(text)) return read_html(markdown_as_html(text));

  // Plain text goes past all markup, which could change a sample that happens to look like some.
  if (text.size() > kLongestText) refuse_length();
  static const Pattern kRaisedText(R"(\^|[²³¹⁰-⁹]|\$[^$\n]+\$)");
  const std::string pasted = rewritten(Table::pasted, std::string(text));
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

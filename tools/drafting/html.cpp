#include "tools/drafting/html.h"

#include <fmt/core.h>
#include <gumbo.h>

#include <csetjmp>
#include <memory_resource>

#include "core/error.h"
#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

// Gumbo takes time in proportion to the depth for each tag. Real pages go about 50 deep.
constexpr int kDeepestPage = 500;
// HTML5 repeats unclosed tags in each later paragraph, so a small page can make a huge tree.
constexpr std::size_t kLargestTree = std::size_t{256} << 20U;

[[noreturn]] void refuse_depth() {
  throw UserError(fmt::format("its tags are nested over {} deep", kDeepestPage));
}

void check_depth(std::string_view html) {
  static const Pattern kTag(
      R"((?i)<(/?)(?!(?:p|li|br|hr|img|input|meta|link|option|t[dhr]|d[dt])\b)([a-z][\w-]*+)[^<>]*?(/?)>)");
  Words open;
  for (std::size_t from = 0; const std::optional<Pattern::Match> tag = kTag.first_in(html, from);) {
    from = tag->end;
    const std::string& name = tag->groups[2];
    if (!tag->groups[1].empty()) {
      const auto start = std::find(open.rbegin(), open.rend(), name);
      if (start != open.rend()) open.erase(start.base() - 1, open.end());
    } else if (tag->groups[3].empty() || std::ranges::count(open, "svg") == 0) {
      // Outside a drawing, <span/> opens a span.
      open.push_back(name);
    }
    if (std::ssize(open) > kDeepestPage) refuse_depth();
  }
}

// Holds a parsed page. Gumbo has no way to fail, so its allocator jumps out of it when that is too
// large.
class Tree {
 public:
  const GumboNode& parse(const std::string& html) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* self, std::size_t size) {
      Tree& tree = *static_cast<Tree*>(self);
      if ((tree.size_ += size) > kLargestTree) std::longjmp(tree.escape_, 1);
      return tree.memory_.allocate(size);
    };
    options.deallocator = [](void* /*self*/, void* /*memory*/) {};
    if (setjmp(escape_) != 0) throw UserError("its HTML has far more elements than a page has");
    return *gumbo_parse_with_options(&options, html.data(), html.size())->root;
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t size_ = 0;
  std::jmp_buf escape_{};
};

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
    check_length_of_text(size_ += text.size());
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

}  // namespace

Page read_html(const std::string& html) {
  check_depth(html);
  Tree tree;
  return PageWriter(tree.parse(html)).page();
}

}  // namespace sharkfuzz::drafting

#include "tools/pack/statement_text.h"

#include <cmark.h>
#include <fmt/core.h>

#include <cctype>
#include <cstdlib>
#include <memory>

#include "tools/source/tokens.h"

namespace sharkfuzz {
namespace {

// A private-use character, which marks the place of a formula while the Markdown is parsed.
constexpr std::string_view kFormulaMark = "\uF8F0";

constexpr std::string_view kSafeCommands =
    "le leq ge geq ne neq lt gt approx equiv times cdot div pm ldots cdots dots sum prod min max "
    "log gcd bmod pmod frac sqrt binom lfloor rfloor lceil rceil in notin subset subseteq cup cap "
    "infty to rightarrow leftarrow oplus land lor neg mid text mathrm texttt alpha beta gamma "
    "delta epsilon varepsilon theta lambda mu pi sigma ell , ; { } %";

// Whether a command's arguments follow it in braces. Those of \text may hold no mathematics.
bool has_its_arguments(std::string_view command, std::string_view rest) {
  const bool is_text = is_among(command, "text texttt");
  int wanted = is_among(command, "frac binom")                    ? 2
               : is_text || is_among(command, "sqrt pmod mathrm") ? 1
                                                                  : 0;
  for (int depth = 0; wanted > 0 && !rest.empty(); rest.remove_prefix(1)) {
    if ((depth == 0 && rest[0] != '{') || (is_text && contains("^_\\", rest.substr(0, 1))))
      return false;
    depth += rest[0] == '{' ? 1 : rest[0] == '}' ? -1 : 0;
    wanted -= depth == 0 ? 1 : 0;
  }
  return wanted == 0;
}

// Whether a formula has only safe commands, and no error such as a lone brace or a double script.
bool is_safe_formula(std::string_view formula) {
  // For each open brace, which of ^ and _ the current atom already has.
  Words scripts(1);
  bool needs_argument = false;
  for (std::size_t at = 0; at < formula.size(); ++at) {
    const char c = formula[at];
    if (c == ' ') continue;
    if (c < ' ' || contains("%#&\"", {&c, 1}) || (needs_argument && contains("^_}", {&c, 1})))
      return false;
    if (c == '^' || c == '_') {
      if (contains(scripts.back(), {&c, 1})) return false;
      scripts.back() += c;
    } else if (c == '}') {
      scripts.pop_back();
      if (scripts.empty()) return false;
    } else if (!needs_argument) {
      scripts.back().clear();
    }
    if (c == '{') scripts.emplace_back();
    needs_argument = c == '^' || c == '_';
    if (c != '\\') continue;
    std::size_t end = at + 1;
    while (end < formula.size() && std::isalpha(static_cast<unsigned char>(formula[end])) != 0)
      ++end;
    const std::string_view command = formula.substr(at + 1, std::max<std::size_t>(end - at - 1, 1));
    if (command.empty() || !is_among(command, kSafeCommands)) return false;
    at += command.size();
    if (!has_its_arguments(command, formula.substr(at + 1))) return false;
  }
  return scripts.size() == 1 && !needs_argument;
}

// The length of the formula that starts a text, or 0. As in Pandoc, "$5 or $6" is not a formula.
std::size_t formula_length(std::string_view text) {
  const std::string_view fence = text.starts_with("$$") ? "$$" : "$";
  const std::size_t end = text.find('$', fence.size());
  if (end == std::string_view::npos || !text.substr(end).starts_with(fence)) return 0;
  const std::string formula =
      replaced(std::string(text.substr(fence.size(), end - fence.size())), "\n", " ");
  const std::size_t length = end + fence.size();
  const bool is_money =
      fence.size() == 1 &&
      (trimmed(formula) != formula ||
       (length < text.size() && std::isdigit(static_cast<unsigned char>(text[length])) != 0));
  return is_money || formula.empty() || contains(formula, "`") ||
                 contains(text.substr(0, end), "\n\n") || !is_safe_formula(formula)
             ? 0
             : length;
}

// Moves each formula to `formulas`, and leaves its index between two marks in the text.
std::string without_formulas(std::string_view text, Words& formulas) {
  std::string rest;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = text[at] == '$' ? formula_length(text.substr(at)) : 0;
    const std::string_view part = text.substr(at, length > 0 ? length : text[at] == '\\' ? 2 : 1);
    rest +=
        length > 0 ? fmt::format("{0}{1}{0}", kFormulaMark, formulas.size()) : std::string(part);
    if (length > 0) formulas.emplace_back(part);
    at += part.size();
  }
  return rest;
}

std::string with_formulas(std::string text, const Words& formulas) {
  for (std::size_t place = 0; place < formulas.size(); ++place)
    text = replaced(text, fmt::format("{0}{1}{0}", kFormulaMark, place), formulas[place]);
  return text;
}

void replace_node(cmark_node* node, cmark_node_type type, const char* text) {
  cmark_node* other = cmark_node_new(type);
  cmark_node_set_literal(other, text);
  cmark_node_replace(node, other);
  cmark_node_free(node);
}

// What cmark would drop, or would write as a command that a judge cannot run, becomes text.
void keep_as_text(cmark_node* root, const Words& formulas) {
  std::vector<cmark_node*> nodes = {root};
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    for (cmark_node* child = cmark_node_first_child(nodes[at]); child != nullptr;
         child = cmark_node_next(child))
      nodes.push_back(child);
  }
  for (; !nodes.empty(); nodes.pop_back()) {
    cmark_node* node = nodes.back();
    const char* literal = cmark_node_get_literal(node);
    const std::string text = with_formulas(literal != nullptr ? literal : "", formulas);
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_HTML_BLOCK:
      case CMARK_NODE_CODE_BLOCK:
        replace_node(node, CMARK_NODE_CODE_BLOCK,
                     replaced(text, "\\end{verbatim}", "\\end {verbatim}").c_str());
        break;
      case CMARK_NODE_HTML_INLINE:
        replace_node(node, CMARK_NODE_TEXT, text.c_str());
        break;
      case CMARK_NODE_CODE:
        cmark_node_set_literal(node, text.c_str());
        break;
      case CMARK_NODE_IMAGE:
      case CMARK_NODE_LINK:
        while (cmark_node* child = cmark_node_first_child(node))
          cmark_node_insert_before(node, child);
        cmark_node_free(node);
        break;
      default:
        break;
    }
  }
}

}  // namespace

std::string markdown_of(std::string_view text) {
  std::string markdown;
  for (const char c : text)
    markdown.append(contains("\\`*_[]<>&#$|~^", {&c, 1}) ? "\\" : "").push_back(c);
  return markdown;
}

std::string tex_of(std::string_view text) {
  // The "x" keeps the text from starting a line, where it could be taken for a list or a heading.
  const std::string tex =
      markdown_to_tex("x" + markdown_of(replaced(std::string(text), "\n", " ")));
  return std::string(trimmed(std::string_view(tex).substr(1)));
}

std::string markdown_to_tex(std::string_view markdown) {
  Words formulas;
  const std::string text =
      without_formulas(replaced(std::string(markdown), kFormulaMark, ""), formulas);
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_VALIDATE_UTF8), cmark_node_free);
  keep_as_text(document.get(), formulas);
  const std::unique_ptr<char, void (*)(void*)> rendered(
      cmark_render_latex(document.get(), CMARK_OPT_DEFAULT, 0), std::free);
  std::string tex = rendered.get();
  // The title is the only heading above the sections, so the top two levels become one.
  for (const char* heading : {"\\section{", "\\subsection{"})
    tex = replaced(tex, heading, "\\section*{");
  return with_formulas(replaced(tex, "\\subsubsection{", "\\subsection*{"), formulas);
}

std::string statement_markdown(const ProblemInfo& info) {
  const Statement& statement = info.statement;
  const auto part = [&](Wording wording) { return markdown_of(wording.in(Locale::en)); };
  Words limits;
  for (const FieldLimit& limit : info.shape ? limits_of(*info.shape) : std::vector<FieldLimit>{})
    limits.push_back(markdown_of(limit.name + " is " + replaced(limit.allowed, "..", " to ")));
  const std::string sentence = limits.empty() ? "" : "Limits: " + joined(limits, "; ") + ".";
  if (info.is_built_in)
    return fmt::format("{}\n\n## Input\n\n{}\n\n{}\n\n## Output\n\n{}\n",
                       markdown_of(statement.whole_story(Locale::en)), part(statement.input),
                       sentence, part(statement.output));

  std::string text(statement.story.in(Locale::en));
  // The limits are added only if the setter wrote no statement.
  if (text.empty()) text = sentence;
  if (!info.files.subtasks.empty()) text += "\n\n## Scoring\n";
  for (const Subtask& subtask : info.files.subtasks) {
    text += fmt::format("\n- Subtask {} ({} points): {}", markdown_of(subtask.name), subtask.points,
                        subtask.conditions.empty() ? "no further limits"
                                                   : markdown_of(joined(subtask.conditions, "; ")));
  }
  return text + "\n";
}

}  // namespace sharkfuzz

#include "tools/drafting/sections.h"

#include <array>
#include <cctype>
#include <utility>

#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

// What the lines under a heading are, by the names in the table `headings`. Those of the `site` are
// its buttons and its footer.
enum class Role {
  story,
  input,
  output,
  constraints,
  examples,
  example_input,
  example_output,
  other,
  site
};
constexpr std::array kRoleNames = {"story",          "input",    "output",
                                   "constraints",    "examples", "example input",
                                   "example output", "other",    "site"};

constexpr std::size_t kLongestParagraph = 4000;

Words cells_of(std::string_view row) {
  Words cells;
  const std::string lines = replaced(std::string(trimmed(row)), "\t", "\n");
  for (const std::string_view cell : lines_of(lines))
    cells.push_back(replaced(std::string(trimmed(cell)), "`", ""));
  return cells;
}

class Sorter {
 public:
  explicit Sorter(Sections& result) : result_(result) {}

  void add(const Page::Line& line) {
    const std::string text = replaced(std::string(trimmed_end(line.text)), "\u00A0", " ");
    const std::string plain = in_plain_notation(text, result_.is_flattened);
    const bool is_within_data = is_in_example() && (line.block > 0 || !example().empty());
    if (!is_within_data && is_any_in(Table::clutter, plain)) return;
    if (take_heading(text, line.block) || (is_in_example() && add_to_example(line, text))) {
      if (!is_in_example()) result_.all += plain + "\n";
      return;
    }
    if (role_ == Role::constraints && is_any_in(Table::code, plain)) start(Role::other);
    if (plain.empty()) return;
    result_.all += plain + "\n";
    if (role_ == Role::site || take_title((line.heading == 1 ? "# " : "") + plain)) return;
    result_.markdown +=
        line.block > 0 ? "    " + text + "\n" : "\n" + std::string(trimmed(text)) + "\n\n";
    if (role_ == Role::examples) add_row(cells_of(text));
    Words& lines = lines_for(role_);
    const std::string indent = result_.is_flattened && text.starts_with(' ') ? " " : "";
    if (!lines.empty() && line.block == 0 && lines.back().size() < kLongestParagraph &&
        is_any_in(Table::wrapped, lines.back() + "\n" + indent + plain))
      lines.back() += (contains(").,;-", plain.substr(0, 1)) && indent.empty() ? "" : " ") + plain;
    else
      lines.push_back(plain);
  }

  void finish() {
    start(Role::other);
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      if (!inputs_[i].empty())
        result_.examples.push_back({inputs_[i], i < answers_.size() ? answers_[i] : ""});
    }
    static const Pattern kBlankLines(R"(\n{3,})");
    result_.markdown = (result_.title ? "# " + *result_.title + "\n\n" : "") +
                       std::string(trimmed(kBlankLines.replaced_in(result_.markdown, "\n\n"))) +
                       "\n";
  }

 private:
  bool is_in_example() const {
    return role_ == Role::example_input || role_ == Role::example_output;
  }

  std::string& example() { return (role_ == Role::example_input ? inputs_ : answers_).back(); }
  bool is_above_the_sections() const {
    return role_ == Role::story && inputs_.empty() && result_.input.empty() &&
           result_.constraints.empty();
  }

  bool take_heading(const std::string& text, int block) {
    // LeetCode puts its labels inside the block of an example.
    if (block > 0 && is_in_example() && !is_labelled_inline_) return false;
    const std::optional<Found> heading = look_up(Table::headings, trimmed(text));
    if (!heading) return false;
    const auto role =
        static_cast<Role>(std::ranges::find(kRoleNames, heading->meaning) - kRoleNames.begin());
    // A word of an example can read like a heading, but it seldom has a capital.
    const bool may_be_data = is_in_example() && !is_labelled_inline_ && example_block_ == 0;
    if (may_be_data &&
        (std::islower(static_cast<unsigned char>(text[0])) != 0 ||
         (role_ == Role::example_input && role >= Role::other && !example().empty())))
      return false;
    // A site's menu has words such as "Hint" above the story.
    if (role >= Role::other && is_above_the_sections()) return true;

    start(role);
    const std::string rest = heading->match.groups.size() > 1 ? heading->match.groups[1] : "";
    if (role != Role::site)
      result_.markdown +=
          "\n## " + rewritten(Table::labels, text.substr(0, text.size() - rest.size())) + "\n\n";
    is_labelled_inline_ = !rest.empty();
    if (is_labelled_inline_) add_to_example({rest, block}, rest);
    return true;
  }

  bool take_title(const std::string& line) {
    const std::optional<Found> title =
        !result_.title && is_above_the_sections() ? look_up(Table::titles, line) : std::nullopt;
    if (!title) return false;
    result_.title = title->match.groups[1];
    // What stands above a statement is the site's menu.
    if (!has_story_heading_) result_.markdown.clear();
    return true;
  }

  Words& lines_for(Role role) {
    return role == Role::story         ? result_.story
           : role == Role::input       ? result_.input
           : role == Role::output      ? result_.output
           : role == Role::constraints ? result_.constraints
                                       : result_.notes;
  }

  void start(Role role) {
    if (is_in_example()) {
      std::string& data = example();
      data = trimmed_end(data);
      if (!data.empty()) data += '\n';
      result_.markdown += "```\n" + data + "```\n";
    }
    // Among the examples, or after the real sections, "Input" and "Output" label an example.
    const bool is_past_the_format = has_examples_ || !result_.output.empty();
    if (role == Role::input && is_past_the_format && (has_examples_ || !result_.input.empty()))
      role = Role::example_input;
    if (role == Role::output && inputs_.size() > answers_.size()) role = Role::example_output;
    if (role == Role::story && !has_story_heading_ && is_above_the_sections()) {
      result_.story.clear();
      result_.markdown.clear();
    }
    // BOJ's footer has the word for "problem" too.
    if (role == Role::story && !inputs_.empty()) role = Role::site;
    has_story_heading_ |= role == Role::story;
    has_examples_ |= role == Role::examples;
    role_ = role;
    example_block_ = 0;
    if (is_in_example()) (role == Role::example_input ? inputs_ : answers_).emplace_back();
  }

  // Returns false at the first line after the data, which starts the example's explanation.
  bool add_to_example(const Page::Line& line, const std::string& text) {
    std::string& data = example();
    // An answer that starts in words may go on in words.
    const bool is_explanation = is_any_in(Table::prose, line.text) &&
                                !is_any_in(Table::worded_answers, data.substr(0, data.find('\n')));
    const int block = line.block;
    const bool has_ended =
        !data.empty() && (block != example_block_ ||
                          (block == 0 && role_ == Role::example_output &&
                           (is_labelled_inline_ || is_explanation || data.ends_with("\n\n\n"))));
    if (has_ended) {
      start(Role::other);
      return false;
    }
    if (data.empty()) example_block_ = block;
    if (!data.empty() || !text.empty()) data += text + "\n";
    return true;
  }

  // Programmers gives its examples as a table, with the parameters' names at the top.
  void add_row(const Words& cells) {
    if (cells.size() < 2) return;
    if (columns_.empty()) {
      columns_ = cells;
    } else if (cells.size() == columns_.size()) {
      Words arguments;
      for (std::size_t i = 0; i + 1 < cells.size(); ++i)
        arguments.push_back(columns_[i] + " = " + cells[i]);
      inputs_.push_back(joined(arguments, ", ") + "\n");
      answers_.push_back(cells.back() + "\n");
    }
  }

  Sections& result_;
  Role role_ = Role::story;
  Words inputs_;
  Words answers_;
  Words columns_;
  int example_block_ = 0;
  bool is_labelled_inline_ = false;
  bool has_story_heading_ = false;
  bool has_examples_ = false;
};

}  // namespace

Sections::Sections(const Page& page) : is_flattened(page.is_flattened) {
  Sorter sorter(*this);
  for (const Page::Line& line : page.lines) sorter.add(line);
  sorter.finish();
}

Words sentences_of(const std::string& line) {
  const std::string text = replaced(rewritten(Table::sentence_ends, line), "\t", "\n");
  Words sentences;
  for (const std::string_view sentence : lines_of(text)) {
    if (!trimmed(sentence).empty()) sentences.emplace_back(trimmed(sentence));
  }
  return sentences;
}

}  // namespace sharkfuzz::drafting

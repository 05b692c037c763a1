#include "core/shape/parser.h"

#include <optional>
#include <utility>

#include "core/shape/analysis.h"
#include "core/shape/expression_parser.h"

namespace sharkfuzz {
namespace {

using Kind = Node::Kind;

constexpr const char* kLooseSpace = "in quotes, a space must stand alone between two items";

struct Line {
  Scanner in;
  int indent;
};

std::vector<Line> lines_with_text(std::string_view text) {
  if (text.size() > kLongestShape) throw ShapeError({}, "a shape may have up to 64 KiB");
  if (text.substr(0, 3) == "\xEF\xBB\xBF") text.remove_prefix(3);
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), whole.size() + 1));
    Line line{Scanner(without_comment(whole), number), 0};
    while (Scanner::is_blank(line.in.peek()))
      line.indent += line.in.take(1) == " " ? 1 : 8 - line.indent % 8;
    if (!line.in.at_end()) lines.push_back(line);
  }
  if (lines.empty()) throw ShapeError({}, "the shape is empty: expected a line such as N:1..100");
  return lines;
}

// How often something is repeated. If the input gives no count, the range is `count` to `most`.
struct RepeatCount {
  Position position;
  Expr count;
  std::optional<Expr> most;
  std::string index;
};

class ShapeParser {
 public:
  explicit ShapeParser(std::string_view text) : lines_(lines_with_text(text)) {}

  Shape run() {
    shape_.nodes.emplace_back();
    block(lines_[0].indent);
    if (next_ < lines_.size()) lines_[next_].in.fail("this line is indented less than the first");
    close();
    return std::move(shape_);
  }

 private:
  Node& add(Kind kind, Position position) {
    if (shape_.nodes.size() == kMostShapeNodes)
      throw ShapeError(position,
                       "a shape may have up to " + std::to_string(kMostShapeNodes) + " parts");
    Node& node = shape_.nodes.emplace_back();
    node.kind = kind;
    node.parent = block_;
    node.end = shape_.size();
    node.position = position;
    node.is_glued = std::exchange(glues_next_, false);
    return node;
  }

  Node& open(Kind kind, Position position) {
    if (++depth_ > kDeepestShape)
      throw ShapeError(position, "blocks and arrays may be nested up to " +
                                     std::to_string(kDeepestShape) + " deep");
    Node& node = add(kind, position);
    block_ = shape_.size() - 1;
    return node;
  }

  void close() {
    shape_.nodes[block_].end = shape_.size();
    block_ = shape_[block_].parent;
    --depth_;
  }

  Expr expression(Scanner& in, Spaces spaces) {
    return parse_expression(in, shape_, block_, spaces);
  }

  static bool keyword(Scanner& in, std::string_view name) {
    const char after = in.peek(name.size());
    return after != ':' && after != '[' && in.accept_name(name);
  }
  static void end_of_line(Scanner& in) {
    in.skip_blanks();
    if (!in.at_end()) in.expected("the end of the line");
  }

  // The indentation of the lines under the one that has just been read, if there are any.
  std::optional<int> deeper() const {
    if (next_ == lines_.size() || lines_[next_].indent <= lines_[next_ - 1].indent)
      return std::nullopt;
    return lines_[next_].indent;
  }
  int required_block(const Scanner& in) const {
    if (const std::optional<int> indent = deeper()) return *indent;
    in.fail("expected an indented block under this line");
  }

  bool has_line_at(int indent) const {
    if (next_ == lines_.size() || lines_[next_].indent < indent) return false;
    if (lines_[next_].indent > indent)
      lines_[next_].in.fail("this line's indentation matches no block above it");
    return true;
  }

  void block(int indent) {
    while (has_line_at(indent)) {
      Scanner in = lines_[next_++].in;
      const Position start = in.position();
      if (keyword(in, "where")) {
        condition(in);
      } else if (keyword(in, "repeat")) {
        open_repeat(dimension(in), Node::Rounds::lines, "the repeat");
        end_of_line(in);
        block(required_block(in));
        close();
      } else if (keyword(in, "either")) {
        end_of_line(in);
        open(Kind::either, start);
        branches(required_block(in));
        close();
      } else {
        data_line(in);
      }
    }
  }

  // A branch is a line, with the lines that are indented under it and the conditions that follow.
  void branches(int indent) {
    while (has_line_at(indent)) {
      Scanner in = lines_[next_++].in;
      if (Scanner look = in;
          keyword(look, "where") || keyword(look, "repeat") || keyword(look, "either"))
        in.expected("a line of the input");
      open(Kind::branch, in.position());
      data_line(in);
      if (const std::optional<int> inner = deeper()) block(*inner);
      for (; has_line_at(indent); ++next_) {
        Scanner look = lines_[next_].in;
        if (!keyword(look, "where")) break;
        condition(look);
      }
      close();
    }
  }

  void condition(Scanner& in) {
    in.skip_blanks();
    const Scanner start = in;
    Expr expr = expression(in, Spaces::allowed);
    end_of_line(in);
    if (!is_test(expr.op)) in.expected("a comparison such as <= or =");
    Node& node = add(Kind::condition, start.position());
    node.expr = std::move(expr);
    node.text = start.rest();
  }

  RepeatCount dimension(Scanner& in) {
    in.skip_blanks();
    RepeatCount result{in.position(), {}, std::nullopt, in.index_name()};
    result.count = expression(in, Spaces::allowed);
    if (in.accept("..")) result.most = expression(in, Spaces::allowed);
    if (result.count.places > 0 || (result.most && result.most->places > 0))
      throw ShapeError(result.position, "a count must be a whole number");
    return result;
  }

  // Opens a repeat for each pair of brackets. All but the last repeat whole lines.
  void open_dimensions(Scanner& in, const std::string& name) {
    while (in.accept("[")) {
      RepeatCount size = dimension(in);
      const Scanner quote = in;
      const std::optional<std::string> separator =
          in.peek() == '"' ? std::optional(in.quoted()) : std::nullopt;
      in.skip_blanks();
      in.expect("]");
      if (separator && in.peek() == '[')
        quote.fail("these are lines, so only the last brackets can have a separator");
      const bool is_string =
          !separator && in.peek() == ':' && (in.peek(1) == '"' || in.peek(1) == '\'');
      open_repeat(std::move(size),
                  in.peek() == '[' ? Node::Rounds::lines
                  : is_string      ? Node::Rounds::characters
                                   : Node::Rounds::words,
                  name);
      if (separator != " ") shape_.nodes[block_].separator = separator;
    }
  }

  void open_repeat(RepeatCount size, Node::Rounds rounds, const std::string& name) {
    if (size.most) {
      Node& length = add(Kind::field, size.position);
      glues_next_ = std::exchange(length.is_glued, false);
      length.type = Node::Type::length;
      length.text = "the length of " + name;
      length.bounds = {{apply_op(Op::max, {std::move(size.count), constant(0)}), *size.most}};
      size.count = field_seen_from(shape_, shape_.size() - 1, block_);
    }
    Node& node = open(Kind::repeat, size.position);
    node.expr = std::move(size.count);
    node.is_open = size.most.has_value();
    node.rounds = rounds;
    node.index = std::move(size.index);
  }

  void data_line(Scanner& in) {
    const int depth = depth_;
    const NodeId first = shape_.size();
    items(in, true);
    add(Kind::line_end, in.position());
    mark_glue_from(first);
    // A grid leaves the repeat of its rows open, so that the line end is inside it. Close it now.
    while (depth_ > depth) close();
  }

  void mark_glue_from(NodeId first) {
    if (std::none_of(shape_.nodes.begin() + first, shape_.nodes.end(),
                     [](const Node& node) { return node.is_glued || node.separator; }))
      return;
    for (NodeId id = first; id < shape_.size(); ++id) shape_.nodes[id].has_glue = true;
    for (NodeId id = block_; id != kNoNode; id = shape_[id].parent)
      shape_.nodes[id].has_glue = true;
  }

  // Two items touch if no space is between them. One of them must then have a quote at that end.
  void items(Scanner& in, bool is_line) {
    for (bool first = true; !in.at_end() && (is_line || in.peek() != ')');
         first = false, in.skip_blanks()) {
      const Scanner start = in;
      const int depth = depth_;
      const bool ends_in_a_space = item(in, is_line);
      const bool at_end = in.at_end() || (!is_line && in.peek() == ')');
      const bool touches = !at_end && !Scanner::is_blank(in.peek());
      if (touches && in.peek() != '"' && in.since(start).back() != '"')
        in.expected("a space or the end of the line");
      if (ends_in_a_space && !touches) start.fail(kLooseSpace);
      glues_next_ = touches && !ends_in_a_space;
      if (depth_ > depth && !(is_line && first && at_end))
        start.fail("a grid takes whole lines, so it must stand alone on its own");
    }
  }

  // Returns whether the item is a literal that ends in a space.
  bool item(Scanner& in, bool is_line) {
    if (in.peek() == '"') return quoted_literals(in);
    const std::string name(in.next_name());
    if (!name.empty() && (in.peek(name.size()) == ':' || in.peek(name.size()) == '[')) {
      field(in, name, is_line);
    } else if (in.peek() == '(' && in.next_word() != "(") {
      group(in);
    } else {
      const Scanner start = in;
      const std::string text(in.take(in.next_word(is_line ? " \t" : " \t)").size()));
      if (text.find("..") != std::string::npos || text.find(':') != std::string::npos)
        start.expected(
            "a field such as N:1..100, with no space in it. Put a literal like this in quotes");
      add(Kind::literal, start.position()).text = text;
    }
    return false;
  }

  // Adds a literal for each word of a quoted text, and returns whether the text ends in a space.
  bool quoted_literals(Scanner& in) {
    const Scanner start = in;
    const std::string text = in.quoted();
    if (text.find('\t') != std::string::npos || text.find("  ") != std::string::npos ||
        (text[0] == ' ' && !std::exchange(glues_next_, false)))
      start.fail(kLooseSpace);
    for (Scanner words(text, 0); words.skip_blanks(), !words.at_end();)
      add(Kind::literal, start.position()).text = words.take(words.next_word().size());
    return !text.empty() && text.back() == ' ';
  }

  // Parses (a b)[N]. The count is written last, but its repeat is the first node, so look ahead.
  void group(Scanner& in) {
    Scanner after = in;
    for (int open = 0; open > 0 || after.rest().size() == in.rest().size();) {
      if (after.at_end()) after.expected("')'");
      if (after.peek() == '"') {
        after.quoted();
      } else {
        const std::string_view part =
            after.take(after.peek() == '\'' && after.peek(2) == '\'' ? 3 : 1);
        open += part == "(" ? 1 : part == ")" ? -1 : 0;
      }
    }
    if (after.peek() != '[') after.expected("a count such as [N] after the group");
    open_dimensions(after, "the group");
    in.expect("(");
    in.skip_blanks();
    if (in.peek() == ')') in.expected("a field");
    items(in, false);
    in.expect(")");
    if (in.peek() != '[') in.expected("'['");
    close();
    in = after;
  }

  void field(Scanner& in, const std::string& name, bool is_line) {
    const Position start = in.position();
    in.take(name.size());
    const bool is_array = in.peek() == '[';
    open_dimensions(in, name);
    in.expect(":");
    for (NodeId id = 0; !is_array && id < shape_.size(); ++id) {
      const Node& other = shape_[id];
      if (other.is_field() && other.text == name &&
          shape_[shape_.is_big_digit(id) ? other.parent : id].parent == block_)
        throw ShapeError(start, "there is already a field called " + name);
    }

    Node node;
    const Scanner values = in;
    const bool is_text = in.peek() == '"' || in.peek() == '\'';
    const std::string_view word = in.next_word(is_line ? " \t\"" : " \t\")");
    if (is_text) node.type = Node::Type::character;
    if (in.peek() == '"') {
      alphabet(in, node);
    } else if (!is_text && word.find('|') != std::string_view::npos) {
      word_list(in, word, node);
    } else {
      ranges(in, node);
    }
    const std::optional<Number> length = node.type == Node::Type::number && node.places == 0
                                             ? length_if_big(shape_, node.bounds)
                                             : std::nullopt;
    if (length) {
      open_repeat({start, constant(1), constant(*length), ""}, Node::Rounds::characters, name);
      shape_.nodes[block_].text = in.since(values);
      shape_.nodes[block_].bounds = std::exchange(
          node.bounds, {{constant('-'), constant('-')}, {constant('0'), constant('9')}});
      node.type = Node::Type::character;
    }
    Node& added = add(Kind::field, start);
    added.text = name;
    added.type = node.type;
    added.bounds = std::move(node.bounds);
    added.words = std::move(node.words);
    added.places = node.places;
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (node.type == Node::Type::number && digits > 1 && word[0] == '0' &&
        word.substr(std::min(digits, word.size()), 2) == ".." && node.places == 0)
      added.padding = static_cast<int>(digits);
    if (length) close();
    if (is_array) close();
  }

  static void alphabet(Scanner& in, Node& node) {
    const Scanner start = in;
    const std::string letters = in.quoted();
    if (letters.empty()) start.fail("expected at least one character between the quotes");
    for (std::size_t at = 0; at < letters.size(); ++at) {
      const char low = letters[at];
      if (at + 2 < letters.size() && letters[at + 1] == '-') at += 2;
      if (letters[at] < low)
        start.fail(std::string("the range ") + low + "-" + letters[at] + " is backwards");
      node.bounds.push_back({constant(static_cast<unsigned char>(low)),
                             constant(static_cast<unsigned char>(letters[at]))});
    }
  }

  static void word_list(Scanner& in, std::string_view text, Node& node) {
    node.type = Node::Type::word;
    const std::size_t after = in.rest().size() - text.size();
    do {
      const std::string word(
          in.rest().substr(0, std::min(in.rest().size() - after, in.rest().find('|'))));
      if (word.empty() || std::count(node.words.begin(), node.words.end(), word) > 0)
        in.expected("another word");
      node.words.emplace_back(in.take(word.size()));
    } while (in.accept("|"));
    node.bounds = {{constant(0), constant(static_cast<Number>(node.words.size()) - 1)}};
  }

  void ranges(Scanner& in, Node& node) {
    do {
      const Expr low = expression(in, Spaces::end_it);
      node.bounds.push_back({low, in.accept("..") ? expression(in, Spaces::end_it) : low});
      node.places = std::max({node.places, low.places, node.bounds.back().high.places});
    } while (in.accept(","));
    for (Bounds& bounds : node.bounds)
      bounds = {with_places(std::move(bounds.low), node.places),
                with_places(std::move(bounds.high), node.places)};
  }

  std::vector<Line> lines_;
  std::size_t next_ = 0;
  Shape shape_;
  NodeId block_ = 0;
  int depth_ = 0;
  // Whether the next node that is added touches the item before it.
  bool glues_next_ = false;
};

}  // namespace

std::string_view without_comment(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '#' && !quoted)
      line = line.substr(0, at);
    else if (line[at] == '"')
      quoted = !quoted;
    else if (quoted ? line[at] == '\\'
                    : line[at] == '\'' && at + 2 < line.size() && line[at + 2] == '\'')
      at += quoted ? 1 : 2;
  }
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

Shape parse_nodes(std::string_view text) { return ShapeParser(text).run(); }

}  // namespace sharkfuzz

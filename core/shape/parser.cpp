#include "core/shape/parser.h"

#include <optional>

#include "core/shape/expression_parser.h"

namespace sharkfuzz {
namespace {

using Kind = Node::Kind;

// Strips a line's comment and its trailing blanks.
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
    const bool is_test =
        (expr.op >= Op::equal && expr.op <= Op::logical_not) || expr.op >= Op::distinct;
    if (!is_test) in.expected("a comparison such as <= or =");
    Node& node = add(Kind::condition, start.position());
    node.expr = std::move(expr);
    node.text = start.rest();
  }

  RepeatCount dimension(Scanner& in) {
    in.skip_blanks();
    RepeatCount result{in.position(), expression(in, Spaces::allowed), std::nullopt};
    if (in.accept("..")) result.most = expression(in, Spaces::allowed);
    if (result.count.places > 0 || (result.most && result.most->places > 0))
      throw ShapeError(result.position, "a count must be a whole number");
    return result;
  }

  std::vector<RepeatCount> dimensions(Scanner& in) {
    std::vector<RepeatCount> all;
    while (in.accept("[")) {
      all.push_back(dimension(in));
      in.expect("]");
    }
    return all;
  }

  void open_repeat(RepeatCount size, Node::Rounds rounds, const std::string& name) {
    if (size.most) {
      Node& length = add(Kind::field, size.position);
      length.type = Node::Type::length;
      length.text = "the length of " + name;
      length.bounds = {{apply_op(Op::max, {std::move(size.count), constant(0)}), *size.most}};
      size.count = field_seen_from(shape_, shape_.size() - 1, block_);
    }
    Node& node = open(Kind::repeat, size.position);
    node.expr = std::move(size.count);
    node.is_open = size.most.has_value();
    node.rounds = rounds;
  }

  void data_line(Scanner& in) {
    const int depth = depth_;
    items(in, true);
    add(Kind::line_end, in.position());
    // A grid leaves the repeat of its rows open, so that the line end is inside it. Close it now.
    while (depth_ > depth) close();
  }

  void items(Scanner& in, bool is_line) {
    for (bool first = true; !in.at_end() && (is_line || in.peek() != ')');
         first = false, in.skip_blanks()) {
      const Scanner start = in;
      const int depth = depth_;
      item(in, is_line);
      const bool at_end = in.at_end() || (!is_line && in.peek() == ')');
      if (!at_end && !Scanner::is_blank(in.peek())) in.expected("a space or the end of the line");
      if (depth_ > depth && !(is_line && first && at_end))
        start.fail("a grid takes whole lines, so it must stand alone on its own");
    }
  }

  void item(Scanner& in, bool is_line) {
    const std::string name(in.next_name());
    if (!name.empty() && (in.peek(name.size()) == ':' || in.peek(name.size()) == '['))
      return field(in, name, is_line);
    if (in.peek() == '(' && in.next_word() != "(") return group(in);
    const Scanner start = in;
    const bool is_quoted = in.peek() == '"';
    const std::string text =
        is_quoted ? quoted(in)
                  : std::string(in.take(in.next_word(is_line ? " \t" : " \t)").size()));
    if (!is_quoted && (text.find("..") != std::string::npos || text.find(':') != std::string::npos))
      start.expected(
          "a field such as N:1..100, with no space in it. Put a literal like this in quotes");
    if (text.empty() || text.find_first_of(" \t") != std::string::npos)
      start.fail("a literal is one word");
    add(Kind::literal, start.position()).text = text;
  }

  static std::string quoted(Scanner& in) {
    in.expect("\"");
    std::string text;
    while (!in.accept("\"")) {
      if (in.at_end()) in.expected("a closing quote");
      if (in.peek(1) == '"' || in.peek(1) == '\\') in.accept("\\");
      text += in.take(1);
    }
    return text;
  }

  // Opens a repeat for each dimension. All but the last repeat whole lines.
  void open_dimensions(std::vector<RepeatCount> sizes, Node::Rounds last, const std::string& name) {
    for (std::size_t i = 0; i < sizes.size(); ++i)
      open_repeat(std::move(sizes[i]), i + 1 == sizes.size() ? last : Node::Rounds::lines, name);
  }

  // Parses (a b)[N]. The count is written last, but its repeat is the first node, so look ahead.
  void group(Scanner& in) {
    Scanner after = in;
    for (int open = 0; open > 0 || after.rest().size() == in.rest().size();) {
      if (after.at_end()) after.expected("')'");
      if (after.peek() == '"') {
        quoted(after);
      } else {
        const std::string_view part =
            after.take(after.peek() == '\'' && after.peek(2) == '\'' ? 3 : 1);
        open += part == "(" ? 1 : part == ")" ? -1 : 0;
      }
    }
    if (after.peek() != '[') after.expected("a count such as [N] after the group");
    open_dimensions(dimensions(after), Node::Rounds::words, "the group");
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
    std::vector<RepeatCount> sizes = dimensions(in);
    in.expect(":");
    for (const Node& other : shape_.nodes) {
      if (sizes.empty() && other.is_field() && other.parent == block_ && other.text == name)
        throw ShapeError(start, "there is already a field called " + name);
    }
    const bool is_array = !sizes.empty();
    const bool is_text = in.peek() == '"' || in.peek() == '\'';
    open_dimensions(std::move(sizes), is_text ? Node::Rounds::characters : Node::Rounds::words,
                    name);

    Node node;
    const std::string_view word = in.next_word(is_line ? " \t" : " \t)");
    if (is_text) node.type = Node::Type::character;
    if (in.peek() == '"') {
      alphabet(in, node);
    } else if (!is_text && word.find('|') != std::string_view::npos) {
      word_list(in, word, node);
    } else {
      ranges(in, node);
    }
    Node& added = add(Kind::field, start);
    added.text = name;
    added.type = node.type;
    added.bounds = std::move(node.bounds);
    added.words = std::move(node.words);
    added.places = node.places;
    if (is_array) close();
  }

  static void alphabet(Scanner& in, Node& node) {
    const Scanner start = in;
    const std::string letters = quoted(in);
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
};

}  // namespace

Shape parse_nodes(std::string_view text) { return ShapeParser(text).run(); }

}  // namespace sharkfuzz

#include "core/shape/writer.h"

#include <charconv>

#include "core/shape/number_source.h"
#include "core/shape/reader.h"

namespace sharkfuzz {
namespace {

// Hands each part of a value to a sink, in the order of the input.
template <class Sink>
class Walker {
 public:
  Walker(const Shape& shape, const Value& value, Sink& sink) : shape_(shape), sink_(sink) {
    next_.reserve(value.columns.size());
    for (const Value::Column& column : value.columns) next_.push_back(column.data());
  }

  void run() { block(0); }

 private:
  void block(NodeId parent) {
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      const Node& node = shape_[id];
      if (node.is_glued && node.kind <= Node::Kind::literal) sink_.glue("");
      if (node.is_field()) {
        sink_.values(node, next_[id]++, 1);
      } else if (node.kind == Node::Kind::repeat) {
        repeat(id);
      } else if (node.kind == Node::Kind::either) {
        sink_.choice(*next_[id]);
        block(branch_of(shape_, id, *next_[id]++));
      } else {
        sink_.fixed_part(node);
      }
    }
  }

  void repeat(NodeId id) {
    const Number rounds = *next_[id]++;
    const std::optional<std::string>& separator = shape_[id].separator;
    if (shape_[id].is_glued && rounds > 0) sink_.glue("");
    if (shape_[id].end == id + 2 && shape_[id + 1].is_field() && !separator &&
        !shape_[id + 1].is_glued) {
      if (shape_[id].rounds == Node::Rounds::characters)
        sink_.string(next_[id + 1], rounds);
      else
        sink_.values(shape_[id + 1], next_[id + 1], rounds);
      next_[id + 1] += rounds;
      return;
    }
    for (Number round = 0; round < rounds; ++round) {
      if (separator && round > 0) sink_.glue(*separator);
      block(id);
    }
  }

  const Shape& shape_;
  Sink& sink_;
  std::vector<const Number*> next_;
};

// Every word is followed by a space, which glue or the end of a line replaces.
class TextSink {
 public:
  void values(const Node& field, const Number* first, Number count) {
    if (field.is_length() || count == 0) return;
    if (field.type != Node::Type::number || field.places > 0 || field.padding > 0) {
      for (Number i = 0; i < count; ++i) word(spelling(field, first[i]));
      return;
    }
    constexpr Number kBatch = 4096;
    constexpr std::size_t kWidest = 21;
    for (const Number* end = first + count; first != end;) {
      const Number batch = std::min<Number>(end - first, kBatch);
      char* at = room(batch * kWidest);
      for (const Number* stop = first + batch; first != stop; ++first) {
        at = std::to_chars(at, at + kWidest, *first).ptr;
        *at++ = ' ';
      }
      used_ = at - text_.data();
    }
    inside_line_ = true;
  }

  void string(const Number* first, Number count) {
    if (count == 0) return;
    *std::transform(first, first + count, room(count + 1),
                    [](Number code) { return static_cast<char>(code); }) = ' ';
    used_ += count + 1;
    inside_line_ = true;
  }

  void fixed_part(const Node& node) {
    if (node.kind == Node::Kind::literal) word(node.text);
    if (node.kind == Node::Kind::line_end) glue("\n");
  }

  void glue(std::string_view text) {
    if (inside_line_) --used_;
    std::copy(text.begin(), text.end(), room(text.size()));
    used_ += text.size();
    inside_line_ = false;
  }

  static void choice(Number /*branch*/) {}

  std::string finish() {
    text_.resize(used_);
    // Thousands of these texts may be kept, so give back spare capacity.
    if (text_.capacity() > 2 * used_ + 64) text_.shrink_to_fit();
    return std::move(text_);
  }

 private:
  char* room(std::size_t bytes) {
    if (used_ + bytes > text_.size()) text_.resize(used_ + bytes + 256);
    return text_.data() + used_;
  }

  void word(const std::string& text) {
    *std::copy(text.begin(), text.end(), room(text.size() + 1)) = ' ';
    used_ += text.size() + 1;
    inside_line_ = true;
  }

  std::string text_;
  std::size_t used_ = 0;
  bool inside_line_ = false;
};

struct NumberSink {
  Number* next;

  void values(const Node& /*field*/, const Number* first, Number count) {
    if (count == 1)
      *next++ = *first;
    else
      string(first, count);
  }
  void string(const Number* first, Number count) { next = std::copy(first, first + count, next); }
  void choice(Number branch) { *next++ = branch; }
  static void fixed_part(const Node& /*node*/) {}
  static void glue(std::string_view /*text*/) {}
};

}  // namespace

std::string write_text(const Shape& shape, const Value& value) {
  TextSink sink;
  Walker<TextSink>(shape, value, sink).run();
  return sink.finish();
}

Numbers to_numbers(const Shape& shape, const Value& value) {
  std::size_t count = 0;
  for (NodeId id = 0; id < shape.size(); ++id)
    count += shape[id].kind == Node::Kind::repeat ? 0 : value[id].size();
  Numbers numbers(count);
  NumberSink sink{numbers.data()};
  Walker<NumberSink>(shape, value, sink).run();
  return numbers;
}

Value from_numbers(const Shape& shape, const Numbers& numbers) {
  return read_value(shape, NumberSource{numbers});
}

}  // namespace sharkfuzz

#include "tools/folder/guessing/shape_draft.h"

#include <fmt/core.h>

#include <algorithm>

namespace sharkfuzz {
namespace {

// With more letters than this, a string is a word, and not a maze with a start.
constexpr std::size_t kMostLettersOfAMaze = 8;

using DraftKind = ShapeDraft::Field::Kind;

std::string field_name(SampleLayout::FieldId id) { return fmt::format("f{}", id); }

std::string count_text(SampleLayout::Count count) {
  return field_name(count.field) + (count.offset != 0 ? fmt::format("{:+}", count.offset) : "");
}

// `counts` is the text of the brackets that come before a string's own length.
std::string field_text(const ShapeDraft::Field& field, const std::string& name,
                       const std::string& counts) {
  if (field.kind == DraftKind::choice)
    return name + counts + ":" + joined(Words(field.choices.begin(), field.choices.end()), "|");
  const std::string point = field.decimals > 0 ? "." + std::string(field.decimals, '0') : "";
  const std::string range = fmt::format(
      "{}{}..{}", field.bounds.low, point,
      field.tied_to ? count_text(*field.tied_to) : std::to_string(field.bounds.high) + point);
  if (field.kind == DraftKind::number) return name + counts + ":" + range;
  std::string letters(field.letters.begin(), field.letters.end());
  if (std::erase(letters, '-') > 0) letters += '-';
  return fmt::format("{}{}[{}]:\"{}\"", name, counts,
                     field.tied_to ? count_text(*field.tied_to) : range, letters);
}

std::string row_text(const ShapeDraft& draft, const SampleLayout::Row& row) {
  Words items;
  if (!row.literal.empty()) items.push_back('"' + row.literal + '"');
  for (const SampleLayout::FieldId id : row.fields) {
    const std::optional<SampleLayout::Count> count = draft.layout.fields[id].count;
    const std::string counts = count ? "[" + count_text(*count) + "]" : "";
    const ShapeDraft::Field& field = draft.fields[id];
    items.push_back(count && field.kind == DraftKind::string
                        ? "(" + field_text(field, field_name(id), "") + ")" + counts
                        : field_text(field, field_name(id), counts));
  }
  return joined(items, " ");
}

// A block whose rows have one list or one string each is written as a grid, and so gets a grid's
// patterns.
std::string block_text(const ShapeDraft& draft, const SampleLayout::Block& block) {
  const SampleLayout::Row& first = block.kinds[0];
  if (!block.rows) return row_text(draft, first) + "\n";
  if (first.literal.empty() && first.fields.size() == 1) {
    const SampleLayout::FieldId id = first.fields[0];
    const std::optional<SampleLayout::Count> count = draft.layout.fields[id].count;
    const std::string counts =
        "[" + count_text(*block.rows) + "]" + (count ? "[" + count_text(*count) + "]" : "");
    if (count.has_value() != (draft.fields[id].kind == DraftKind::string))
      return field_text(draft.fields[id], field_name(id), counts) + "\n";
  }
  std::string text = "repeat " + count_text(*block.rows) + "\n";
  if (block.kinds.size() == 1) return text + "  " + row_text(draft, first) + "\n";
  text += "  either\n";
  for (const SampleLayout::Row& row : block.kinds) text += "    " + row_text(draft, row) + "\n";
  return text;
}

std::size_t block_with(const SampleLayout& layout, SampleLayout::FieldId id) {
  const auto has_it = [&](const SampleLayout::Block& block) {
    return std::ranges::count(block.kinds[0].fields, id) > 0;
  };
  return std::ranges::find_if(layout.blocks, has_it) - layout.blocks.begin();
}

class UsualConditions {
 public:
  explicit UsualConditions(const ShapeDraft& draft) : draft_(draft) {
    for (; block_ < draft.layout.blocks.size(); ++block_) {
      const SampleLayout::Block& block = draft.layout.blocks[block_];
      if (block.kinds.size() > 1) continue;
      const std::vector<SampleLayout::FieldId>& row = block.kinds[0].fields;
      for (std::size_t second = 1; second < row.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
          add_of_pair(row[first], row[second], block.rows.has_value());
      }
      for (const SampleLayout::FieldId id : row) add_of_field(id, block.rows.has_value());
    }
  }

  std::vector<ShapeDraft::Condition> all;

 private:
  bool is_plain_number(SampleLayout::FieldId id) const {
    return draft_.fields[id].kind == DraftKind::number && !draft_.layout.fields[id].count;
  }

  void add_of_pair(SampleLayout::FieldId a, SampleLayout::FieldId b, bool are_columns) {
    if (!is_plain_number(a) || !is_plain_number(b) || b > a + 2) return;
    const bool are_labels = draft_.fields[a].tied_to && draft_.fields[b].tied_to;
    for (const std::string_view name : {"tree", "connected", "acyclic", "simple", "distinct"}) {
      if (are_columns && b == a + 1 && (are_labels || name == "distinct"))
        all.push_back({block_, false, fmt::format("{}(f{}, f{})", name, a, b)});
    }
    for (const std::string_view relation : {"<", ">", "<=", ">=", "!="})
      all.push_back({block_, are_columns, fmt::format("f{} {} f{}", a, relation, b)});
  }

  void add_of_field(SampleLayout::FieldId id, bool is_in_rows) {
    const ShapeDraft::Field& field = draft_.fields[id];
    const bool is_one_list = is_in_rows != draft_.layout.fields[id].count.has_value();
    for (const std::string_view name : {"increasing", "sorted", "distinct"}) {
      if (is_one_list && field.kind != DraftKind::choice)
        all.push_back({block_, false, fmt::format("{}(f{})", name, id)});
    }
    if (field.letters.size() > kMostLettersOfAMaze) return;
    for (const char letter : field.letters) {
      for (const std::string_view relation : {"=", ">="})
        all.push_back({block_, false, fmt::format("count(f{}, '{}') {} 1", id, letter, relation)});
    }
  }

  const ShapeDraft& draft_;
  std::size_t block_ = 0;
};

}  // namespace

bool ShapeDraft::is_size(SampleLayout::FieldId id) const {
  return layout.is_a_count(id) || std::ranges::any_of(fields, [&](const Field& field) {
           return field.kind == Field::Kind::string && field.tied_to && field.tied_to->field == id;
         });
}

std::vector<ShapeDraft::Area> ShapeDraft::areas() const {
  std::vector<Area> all;
  for (SampleLayout::FieldId id = 0; id < fields.size(); ++id) {
    const std::size_t block = block_with(layout, id);
    if (block == layout.blocks.size()) continue;
    const std::optional<SampleLayout::Count>& rows = layout.blocks[block].rows;
    const bool is_string = fields[id].kind == Field::Kind::string;
    const std::optional<SampleLayout::Count>& width =
        is_string && fields[id].tied_to ? fields[id].tied_to : layout.fields[id].count;
    if (!rows || (!width && !is_string)) continue;
    Condition total{block, false, fmt::format("len(f{})", id)};
    if (width && block_with(layout, width->field) == block) {
      total.text = fmt::format("sum(f{})", width->field);
    } else if (width) {
      total = {block_with(layout, std::max(rows->field, width->field)), false,
               fmt::format("f{} * f{}", rows->field, width->field)};
    }
    all.push_back({fields[rows->field].bounds, fields[width ? width->field : id].bounds, total});
  }
  return all;
}

std::string ShapeDraft::text() const {
  std::string text;
  for (std::size_t block = 0; block < layout.blocks.size(); ++block) {
    text += block_text(*this, layout.blocks[block]);
    for (const bool of_each_row : {true, false}) {
      for (const Condition& each : conditions) {
        if (each.block == block && each.is_of_each_row == of_each_row)
          text += (of_each_row ? "  where " : "where ") + each.text + "\n";
      }
    }
  }
  return text;
}

std::vector<ShapeDraft::Condition> ShapeDraft::usual_conditions() const {
  return UsualConditions(*this).all;
}

}  // namespace sharkfuzz

#include "tools/drafting/format_block.h"

#include <set>

#include "tools/drafting/phrases.h"

namespace sharkfuzz::drafting {
namespace {

constexpr std::size_t kMostLinesInARow = 4;

struct PictureLine {
  std::string text;
  std::vector<Term> items;
  // Whether it is the dots that stand for the rows in between.
  bool is_dots = false;
};

bool are_alike(const PictureLine& a, const PictureLine& b) {
  const auto letters = [](const Term& item) { return first_name_of(item).text; };
  return !a.is_dots && !b.is_dots && std::ranges::equal(a.items, b.items, {}, letters, letters);
}

// The subscripts of a line's first name that has some.
std::vector<Term> subscripts_of(const PictureLine& line) {
  for (const Term& item : line.items) {
    if (!first_name_of(item).parts.empty()) return first_name_of(item).parts;
  }
  return {};
}

// Turns the first row's x_1 into x_i, and its a_{1,1} ... a_{1,k_1} into a_{i,1} ... a_{i,k_i}.
Term in_any_row(const Term& item, const Term& row, std::size_t subscript) {
  return item.with([&](const Term& part) -> std::optional<Term> {
    if (!part.is(Term::Kind::name) || part.parts.size() <= subscript ||
        part.parts[subscript] != row)
      return std::nullopt;
    Term name = part;
    for (Term& each : name.parts) each = in_any_row(each, row, 0);
    name.parts[subscript] = Term::name("i");
    return name;
  });
}

// A copy may have lost its subscripts. Beside N and A1, the name AN is then A_N.
Words with_subscripts(Words block) {
  static const Pattern kNumbered(R"(\b([A-Za-z]{1,2})[01]\b)");
  static const Pattern kAlone(R"(\b[A-Za-z]\b)");
  std::set<std::string> stems;
  std::set<std::string> sizes;
  const std::string all = joined(block, " ");
  for (const Pattern::Match& match : kNumbered.all_in(all)) stems.insert(match.groups[1]);
  for (const Pattern::Match& match : kAlone.all_in(all)) sizes.insert(match.groups[0]);
  if (stems.empty() || sizes.empty() || contains(all, "_")) return block;
  const Pattern last("\\b(" + joined({stems.begin(), stems.end()}, "|") + ")(2?[" +
                     joined({sizes.begin(), sizes.end()}, "") + "](?:[-+]1)?)\\b");
  for (std::string& line : block) line = last.replaced_in(line, "$1_{$2}");
  return block;
}

class BlockReader {
 public:
  BlockReader(std::vector<PictureLine> picture, Claims& claims)
      : picture_(std::move(picture)), claims_(claims) {}

  bool run() {
    for (std::size_t at = 0; at < picture_.size(); ++at) {
      if (picture_[at].is_dots && !read_rows(at)) return false;
    }
    add_single_lines(picture_.size());
    return true;
  }

 private:
  StatedLine& add(const PictureLine& line) {
    claims_.sentences.push_back({line.text});
    StatedLine& stated = claims_.lines.emplace_back();
    stated.sentence = claims_.sentences.size() - 1;
    stated.items = line.items;
    return stated;
  }

  void add_single_lines(std::size_t end) {
    for (; next_ < end; ++next_) add(picture_[next_]);
  }

  bool read_rows(std::size_t dots) {
    for (std::size_t size = 1; size <= kMostLinesInARow && dots + size < picture_.size(); ++size) {
      const auto last = picture_.begin() + static_cast<long>(dots) + 1;
      std::size_t first = dots;
      while (first >= next_ + size &&
             std::equal(last, last + size, picture_.begin() + (first - size), are_alike) &&
             subscripts_of(picture_[first - size]).size() == subscripts_of(*last).size())
        first -= size;
      if (first < dots && add_rows(first, dots + 1, size)) return true;
    }
    return false;
  }

  bool add_rows(std::size_t first, std::size_t last, std::size_t size) {
    const std::vector<Term> from = subscripts_of(picture_[first]);
    const std::vector<Term> to = subscripts_of(picture_[last]);
    const std::size_t moving = std::ranges::mismatch(from, to).in1 - from.begin();
    const std::optional<long long> start =
        moving < from.size() ? value_of(from[moving]) : std::nullopt;
    if (!start || *start > 9) return false;
    add_single_lines(first);
    next_ = last + size;
    for (std::size_t i = 0; i < size; ++i) {
      StatedLine& line = add(picture_[first + i]);
      claims_.sentences.back().text += " ... " + picture_[last + i].text;
      for (Term& item : line.items) item = in_any_row(item, from[moving], moving);
      line.first_row = *start;
      if (i > 0) continue;
      line.rows = to[moving].plus(1 - *start);
      line.lines_in_a_row = size;
      line.is_repeated = true;
      // A row such as query_i is not a field. It stands for lines that are described later.
      if (line.items.size() == 1 && is_any_in(Table::stand_ins, first_name_of(line.items[0]).text))
        line.items.clear();
    }
    return true;
  }

  std::vector<PictureLine> picture_;
  Claims& claims_;
  std::size_t next_ = 0;
};

}  // namespace

bool read_format_block(const Words& block, Claims& claims) {
  std::vector<PictureLine> picture;
  for (const std::string& text : with_subscripts(block)) {
    if (text.find_first_not_of(":. ") == std::string::npos) {
      if (picture.empty() || !picture.back().is_dots) picture.push_back({text, {}, true});
      continue;
    }
    const std::optional<std::vector<Term>> items = read_formulas(text);
    const auto is_item = [](const Term& term) {
      return term.is(Term::Kind::name) || term.is(Term::Kind::run);
    };
    if (!items || !std::ranges::all_of(*items, is_item)) return false;
    picture.push_back({text, *items});
  }
  return BlockReader(std::move(picture), claims).run();
}

}  // namespace sharkfuzz::drafting

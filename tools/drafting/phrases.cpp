#include "tools/drafting/phrases.h"

#include <array>
#include <map>
#include <stdexcept>

#include "tools/support/embedded.h"

namespace sharkfuzz::drafting {
namespace {

constexpr std::array kTableNames = {"copies",
                                    "pasted",
                                    "markdown",
                                    "markup",
                                    "scripts",
                                    "formulas",
                                    "flattened",
                                    "doubtful powers",
                                    "doubtful numbers",
                                    "headings",
                                    "code",
                                    "titles",
                                    "clutter",
                                    "labels",
                                    "prose",
                                    "worded answers",
                                    "wrapped",
                                    "settings",
                                    "precision",
                                    "signatures",
                                    "function names",
                                    "uncallable",
                                    "sentence ends",
                                    "format lines",
                                    "stand-ins",
                                    "forms",
                                    "names",
                                    "index fields",
                                    "renamed indexes",
                                    "spellings",
                                    "numerals",
                                    "alphabets",
                                    "rules",
                                    "hedges",
                                    "cues",
                                    "constraint cues",
                                    "explanations",
                                    "givens",
                                    "tasks",
                                    "promises",
                                    "story bounds",
                                    "story cues",
                                    "axes",
                                    "positions"};
static_assert(kTableNames.size() == static_cast<std::size_t>(Table::positions) + 1);

using Tables = std::array<std::vector<Entry>, kTableNames.size()>;

class TableReader {
 public:
  Tables run() {
    for (const std::string name : {"notation", "english", "korean"}) {
      const std::string path = "tools/drafting/phrases/" + name + ".txt";
      for (const std::string_view line : lines_of(embedded_file(path).value())) read(line);
    }
    return std::move(tables_);
  }

 private:
  void read(std::string_view line) {
    if (line.empty() || line.starts_with("# ") || line == "#") return;
    if (line.starts_with("== ")) {
      const auto* found = std::ranges::find(kTableNames, line.substr(3));
      if (found == kTableNames.end()) throw std::logic_error("no table " + std::string(line));
      table_ = static_cast<Table>(found - kTableNames.begin());
    } else if (const std::size_t sign = line.find("} := "); sign != std::string_view::npos) {
      macros_[std::string(line.substr(0, sign + 1))] =
          "(?:" + expanded(line.substr(sign + 5)) + ")";
    } else {
      add(line);
    }
  }

  void add(std::string_view line) {
    const std::size_t arrow = std::min(line.find("  =>"), line.size());
    std::string source = expanded(line.substr(0, arrow));
    if (table_ == Table::rules)
      source = "(?i)" + replaced(replaced(source, " ?", "[\\s\\x01]*"), " ", "[\\s\\x01]++");
    const std::string meaning(trimmed(line.substr(std::min(arrow + 4, line.size()))));
    tables_[static_cast<int>(table_)].push_back(
        {Pattern(source), replaced(replaced(meaning, "\\s", " "), "\\t", "\t")});
  }

  std::string expanded(std::string_view source) const {
    std::string text(source);
    for (const auto& [name, pattern] : macros_) text = replaced(std::move(text), name, pattern);
    return text;
  }

  Tables tables_;
  Table table_ = Table::pasted;
  std::map<std::string, std::string> macros_;
};

}  // namespace

const std::vector<Entry>& entries_of(Table table) {
  static const Tables tables = TableReader().run();
  return tables[static_cast<int>(table)];
}

std::string rewritten(Table table, std::string text) {
  for (const Entry& entry : entries_of(table))
    text = entry.pattern.replaced_in(text, entry.meaning);
  return text;
}

bool is_any_in(Table table, std::string_view text) { return look_up(table, text).has_value(); }

std::optional<Found> look_up(Table table, std::string_view text) {
  for (const Entry& entry : entries_of(table)) {
    if (std::optional<Pattern::Match> match = entry.pattern.first_in(text))
      return Found{std::move(*match), entry.meaning};
  }
  return std::nullopt;
}

}  // namespace sharkfuzz::drafting

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include "core/text.h"
#include "tools/edits/schema.h"
#include "tools/source/statements.h"

namespace sharkfuzz {
namespace {

// A statement is copied for each of its edits, so a long statement gets only the likeliest edits.
constexpr std::size_t kLongestForAnyEdit = 400;
constexpr std::size_t kLongestSwitched = 3000;

// A part of the source at which the schema can switch between edits at run time.
struct Site {
  enum class Kind { statement, condition, value };

  Kind kind;
  TokenRange range;
  std::vector<std::size_t> edits;
  // Whether an `auto` or `var` variable takes its type from this site.
  bool gives_type = false;
};

class Switcher {
 public:
  Switcher(const SourceOutline& code, const std::vector<SourceEdit>& edits)
      : code_(code), edits_(edits) {
    for (const CodeStatement& statement : code.statements) find_sites(statement);
    std::ranges::stable_sort(sites_, {}, [](const Site& s) { return s.range.end - s.range.begin; });
    for (std::size_t edit = 0; edit < edits.size(); ++edit) place(edit);
    std::erase_if(sites_, [](const Site& site) { return site.edits.empty(); });
  }

  Schema run() {
    // The sites are sorted innermost first, so each one's text goes outside that of earlier ones.
    std::map<int, std::vector<const Site*>> opening;
    std::map<int, std::string> closing;
    for (const Site& site : sites_) {
      opening[site.range.begin].insert(opening[site.range.begin].begin(), &site);
      closing[site.range.end - 1] += site.kind == Site::Kind::statement ? "}" : "))";
    }
    std::string plain;
    bool lacks_declaration = code_.is_native();
    // Declare the edit's number after <bits/stdc++.h>, which is precompiled only if it comes first.
    const int first_line = code_.size() > 0 ? code_.tokens[0].line : 0;
    const bool starts_with_library =
        code_.at(1) == "include" &&
        contains(lines_of(code_.source).at(first_line - 1), "bits/stdc++.h");
    for (int at = 0; at < code_.size(); ++at) {
      const Token& token = code_.tokens[at];
      plain += code_.gap_before(at);
      if (!(starts_with_library && token.line == first_line) && token.starts_line &&
          std::exchange(lacks_declaration, false))
        plain += "extern int sharkfuzz_edit;\n";
      for (const Site* site : opening[at]) {
        schema_.add_lines(std::exchange(plain, {}));
        add_choices(*site);
      }
      plain.append(token.text).append(closing[at]);
    }
    schema_.add_lines(plain);
    return std::move(schema_);
  }

 private:
  void add_site(Site::Kind kind, TokenRange range) {
    if (!range.is_empty() && !contains(code_.text_of(range), "\n#"))
      sites_.push_back({kind, range});
  }

  // A list in braces is not an expression, so each of its elements becomes a site instead.
  void add_values(TokenRange list) {
    for (std::vector<TokenRange> left = code_.split(list, ","); !left.empty();) {
      const TokenRange part = left.back();
      left.pop_back();
      if (part.is_empty()) continue;
      if (code_.at(part.begin) != "{") {
        add_site(Site::Kind::value, part);
        continue;
      }
      for (const TokenRange inner : code_.split(code_.inside(part.begin), ","))
        left.push_back(inner);
    }
  }

  void add_initial_values(TokenRange declaration) {
    const std::size_t first = sites_.size();
    for (const TokenRange part : code_.split(declaration, ",")) {
      const std::vector<TokenRange> sides = code_.split(part, "=");
      const int last = part.end - 1;
      if (sides.size() > 1)
        add_values({sides[1].begin, part.end});
      else if (code_.at(last) == ")")
        add_values({code_.partner[last] + 1, last});
      else if (code_.syntax == Syntax::java)
        unset_.insert(code_.at(last));
    }
    const bool is_deduced = is_among(code_.at(declaration.begin), "auto var") ||
                            code_.at(declaration.begin + 1) == "auto";
    for (std::size_t i = first; i < sites_.size(); ++i) sites_[i].gives_type = is_deduced;
  }

  void add_condition(TokenRange condition) {
    // Leave `while (true)` alone, or javac would no longer know that the loop has no end.
    if (code_.text_of(condition) != "true") add_site(Site::Kind::condition, condition);
  }

  void find_sites(const CodeStatement& statement) {
    using enum CodeStatement::Kind;
    const TokenRange whole = statement.whole;
    if (statement.kind == declaration) {
      const bool must_be_constant =
          !statement.is_in_function &&
          (code_.syntax == Syntax::c ||
           contains(code_.text_of({whole.begin, whole.begin + 2}), "const"));
      const bool is_field = !statement.is_in_function && !contains(code_.text_of(whole), "=");
      const bool is_of_a_type = is_among(code_.at(whole.begin), "using typedef");
      if (!must_be_constant && !statement.holds_block && !is_field && !is_of_a_type)
        add_initial_values({whole.begin, whole.end - 1});
      return;
    }
    add_site(Site::Kind::statement, whole);
    if (statement.kind == simple) return;
    const std::string_view keyword = code_.at(statement.header.begin - 2);
    const std::vector<TokenRange> parts = code_.split(statement.header, ";");
    if (keyword == "for" && parts.size() == 3) {
      if (is_declaration(code_, parts[0])) add_initial_values(parts[0]);
      add_condition(parts[1]);
    } else if (keyword == "if" || keyword == "while") {
      if (!is_declaration(code_, statement.header) ||
          contains(code_.text_of(statement.header), "&&"))
        add_condition(statement.header);
    } else if (keyword != "for") {
      add_values({code_.split(statement.header, ",")[0].end + 1, statement.header.end});
    }
  }

  // Whether javac may reject the edit on a distant line, as a missing return or an unset variable.
  bool upsets_flow(const Site& site, const SourceEdit& edit) const {
    const std::string_view first = code_.at(site.range.begin);
    return code_.syntax == Syntax::java && site.kind == Site::Kind::statement &&
           edit.begin <= code_.tokens[std::min(site.range.begin + 1, site.range.end - 1)].offset &&
           (is_among(first, "this super") ||
            (unset_.contains(first) && code_.at(site.range.begin + 1) == "=") ||
            (is_among(first, "return throw") &&
             edit.begin == code_.tokens[site.range.begin].offset));
  }

  void place(std::size_t number) {
    const SourceEdit& edit = edits_[number];
    const auto site = std::ranges::find_if(sites_, [&](const Site& each) {
      return code_.tokens[each.range.begin].offset <= edit.begin &&
             edit.end <= code_.tokens[each.range.end - 1].end();
    });
    if (site == sites_.end() || upsets_flow(*site, edit)) return;
    // An edit that changes a deduced type causes an error that hides later ones, and costs a build.
    using enum SourceEdit::Kind;
    if (site->gives_type && edit.kind != constant && edit.kind != arithmetic &&
        edit.kind != comparison)
      return;
    if (code_.text_of(site->range).size() <=
        (edit.rarity <= 1 ? kLongestSwitched : kLongestForAnyEdit))
      site->edits.push_back(number);
  }

  std::string edited_text(const Site& site, const SourceEdit& edit) const {
    return std::string(code_.text_of(site.range))
        .replace(edit.begin - code_.tokens[site.range.begin].offset, edit.end - edit.begin,
                 edit.text);
  }

  static std::string opening_of(const Site& site) {
    return site.kind == Site::Kind::condition ? "!!(" : "(";
  }

  // Switches by binary search, since GCC needs gigabytes for a long chain of ?: expressions.
  void add_tree(const Site& site, std::span<const int> numbers) {
    const bool is_statement = site.kind == Site::Kind::statement;
    const std::vector<int> owners(numbers.begin(), numbers.end());
    if (numbers.size() == 1) {
      const std::string text = edited_text(site, edits_[schema_.edits[numbers[0]]]);
      return schema_.add_lines(is_statement ? "{" + text + "}" : opening_of(site) + text + ")",
                               owners);
    }
    const std::size_t half = numbers.size() / 2;
    const std::string test = fmt::format("{} < {}", choice_in(code_.syntax), numbers[half]);
    schema_.add_lines(is_statement ? "if (" + test + ")" : "(" + test + " ?", owners);
    add_tree(site, numbers.first(half));
    schema_.add_lines(is_statement ? "else" : ":", owners);
    add_tree(site, numbers.subspan(half));
    if (!is_statement) schema_.add_lines(")", owners);
  }

  // Adds the edited versions of a site. The caller appends the original text as the last choice.
  void add_choices(const Site& site) {
    const bool is_statement = site.kind == Site::Kind::statement;
    std::vector<int> numbers(site.edits.size());
    std::iota(numbers.begin(), numbers.end(), static_cast<int>(schema_.edits.size()));
    schema_.edits.insert(schema_.edits.end(), site.edits.begin(), site.edits.end());
    const std::string is_here = fmt::format("{0} >= {1} && {0} <= {2}", choice_in(code_.syntax),
                                            numbers.front(), numbers.back());
    schema_.add_lines(is_statement ? "{if (" + is_here + ")" : "(" + is_here + " ?", numbers);
    add_tree(site, numbers);
    schema_.add_lines(is_statement ? "else" : ": " + opening_of(site), numbers);
  }

  const SourceOutline& code_;
  const std::vector<SourceEdit>& edits_;
  std::vector<Site> sites_;
  // The Java variables that are declared without a value.
  std::set<std::string_view> unset_;
  Schema schema_;
};

}  // namespace

Schema switching_schema(const SourceOutline& code, const std::vector<SourceEdit>& edits) {
  return Switcher(code, edits).run();
}

}  // namespace sharkfuzz

#include "tools/drafting/line_describer.h"

namespace sharkfuzz::drafting {
namespace {

using Kind = Term::Kind;

bool is_an_item(const Term& term) {
  return (term.is(Kind::name) && !term.is_index()) || term.is(Kind::run);
}

// Whether two mentions are of one field, as a_i and a_1, ..., a_n are. But x_1 and x_2 are two.
bool are_one_field(const Term& a, const Term& b) {
  const auto is_any = [](const Term& item) {
    return item.is(Kind::run) || std::ranges::all_of(item.parts, &Term::is_index);
  };
  return first_name_of(a).text == first_name_of(b).text && (is_any(a) || is_any(b) || a == b);
}

// "From line 2 to line n+1" is n lines, and not n+1-1.
Term simplified(const Term& count) { return count.plus(1).plus(-1); }

}  // namespace

void LineDescriber::start(SentenceId sentence, const std::vector<Term>& terms) {
  sentence_ = sentence;
  current_.reset();
  is_named_ = has_its_verb_ = is_explaining_ = false;
  const auto has = [&](std::string_view verb) {
    return std::ranges::any_of(terms, [&](const Term& term) { return term.calls(verb); });
  };
  const auto explanation =
      std::ranges::find_if(terms, [](const Term& term) { return term.calls("stop"); });
  const bool has_news = std::any_of(terms.begin(), explanation, [&](const Term& term) {
    return term.calls("count") || (is_an_item(term) && is_new(term));
  });
  const bool opens = has("line") || has("rows");
  is_describing_ = opens || has("each") || (has("given") && (has_news || lines_.empty()));
  // "Each of them holds ..." goes on about lines that the sentence before has only announced.
  if (is_describing_ && !opens && !lines_.empty() && lines_.back().items.empty() &&
      (has("each") ? lines_.back().is_repeated
                   : !lines_.back().count || lines_.back().is_repeated || !has("count"))) {
    current_ = lines_.size() - 1;
    line().sentence = sentence;
  }
}

void LineDescriber::take(const Term& term) {
  if (term.calls("cases")) {
    is_in_cases_ = true;
    if (current_ && !has_its_verb_) line().is_in_each_case = true;
  } else if (term.is(Kind::chain) && (is_describing_ || !lines_.empty())) {
    for (const Term& member : Term::list(term.parts).members())
      mention(without_measure(member), is_describing_ ? line() : lines_.back());
  } else if (!is_describing_) {
    return;
  } else if (term.calls("line") || term.calls("rows") || term.calls("each")) {
    open(term);
  } else if (term.calls("given")) {
    has_its_verb_ = true;
    line();
  } else if (term.calls("stop")) {
    is_explaining_ = true;
  } else if (term.calls("count")) {
    if (!is_explaining_ && !line().count) line().count = term.parts[0];
  } else if (term.calls("text")) {
    line().has_text |= !is_explaining_;
  } else {
    for (const Term& item : term.is(Kind::tuple) ? term.parts : std::vector{term}) add_item(item);
  }
}

std::optional<LineId> LineDescriber::line_in_mind() {
  if (is_describing_) line();
  return lines_.empty() ? std::nullopt : std::optional(lines_.size() - 1);
}

StatedLine& LineDescriber::line() {
  if (!current_) {
    current_ = lines_.size();
    lines_.push_back({.sentence = sentence_, .is_in_each_case = is_in_cases_});
  }
  return lines_[*current_];
}

// One sentence may describe several lines: "... contains n, and the next n lines ...".
void LineDescriber::open(const Term& verb) {
  if (current_) {
    const bool goes_on = verb.calls("each")
                             ? line().items.empty() || !has_its_verb_ || line().is_repeated
                             : !has_its_verb_ && !(is_named_ && verb.calls("line"));
    if (!goes_on) current_.reset();
  }
  // An "each" that follows an explanation is part of that.
  is_explaining_ &= current_ && verb.calls("each") && !line().items.empty();
  has_its_verb_ = false;
  is_named_ = verb.calls("line");
  line().is_repeated |= !verb.calls("line");
  if (verb.calls("rows") && !verb.parts.empty()) line().rows = simplified(verb.parts[0]);
}

// A statement may have both r and r_i.
bool LineDescriber::is_new(const Term& item) const {
  return std::ranges::none_of(lines_, [&](const StatedLine& other) {
    return std::ranges::any_of(other.items, [&](const Term& known) {
      return are_one_field(item, known) &&
             (item.parts.empty() || !known.parts.empty() || other.is_repeated || other.count);
    });
  });
}

void LineDescriber::mention(const Term& item, StatedLine& stated) const {
  const auto is_it = [&](const Term& other) { return are_one_field(item, other); };
  if (is_an_item(item) && is_new(item) && std::ranges::none_of(stated.items, is_it) &&
      std::ranges::none_of(stated.mentions, is_it))
    stated.mentions.push_back(item);
}

void LineDescriber::add_item(const Term& item) {
  if (!is_an_item(item)) return;
  StatedLine& stated = line();
  const auto is_it = [&](const Term& other) { return are_one_field(item, other); };
  for (std::vector<Term>* known : {&stated.items, &stated.mentions}) {
    // "The array a: a_1, ..., a_n" names one field twice, and the run says more.
    if (item.is(Kind::run)) std::ranges::replace_if(*known, is_it, item);
  }
  if (is_explaining_) return mention(item, stated);
  // Rows of edges and rows of queries may use the same names. A lone number's name is used once.
  const auto has_it_alone = [&](const StatedLine& other) {
    return !other.is_repeated &&
           std::ranges::any_of(other.items, [&](const Term& known) { return known == item; });
  };
  if (std::ranges::any_of(stated.items, is_it) || std::ranges::any_of(lines_, has_it_alone)) return;
  if (item.parts.empty() && !stated.is_repeated && !is_new(item) && !stated.count) return;
  std::erase_if(stated.mentions, is_it);
  stated.items.push_back(item);
}

}  // namespace sharkfuzz::drafting

#include "tools/drafting/layout_search.h"

#include <map>
#include <utility>

#include "tools/drafting/line_readings.h"

namespace sharkfuzz::drafting {
namespace {

// The search is bounded by its work and not by the clock, so that it ends alike on every machine.
// The work is the number of steps and of samples' lines in each layout that is tried.
constexpr long long kMostWork = 1'500'000;
constexpr std::size_t kMostSteps = 60;
constexpr std::size_t kMostBranches = 12;
constexpr std::size_t kDeepestBlocks = 2;
constexpr int kCostOfAnUnstatedLine = 7;

// The start of a layout, and how far it has got in the words.
struct Attempt {
  Layout layout;
  LineId next = 0;
  int cost = 0;
  // The line that comes next in some sample, if any has one.
  const Words* words = nullptr;
  bool is_at_the_end = false;
  // For a block whose lines the statement has counted, the stated line that follows it.
  std::optional<LineId> block_ends;
};

bool are_the_same(const Layout& a, const Layout& b, StepId id) {
  const auto is_the_same = [&](FieldId one, FieldId other) {
    return a.fields[one].form == b.fields[other].form &&
           a.fields[one].count == b.fields[other].count &&
           a.fields[one].name == b.fields[other].name;
  };
  return id < b.steps.size() && a.steps[id].kind == b.steps[id].kind &&
         a.steps[id].count == b.steps[id].count &&
         std::ranges::equal(a.steps[id].fields, b.steps[id].fields, is_the_same);
}

// Tries the cheapest attempt first, so the first that reads all of the samples is the best.
class LayoutSearch {
 public:
  LayoutSearch(const Claims& claims, const std::vector<SampleLines>& samples)
      : claims_(claims), lines_(claims.lines), samples_(samples) {
    for (const SampleLines& sample : samples) sample_lines_ += std::ssize(sample);
  }

  std::optional<Layout> run() {
    offer({});
    std::optional<Attempt> best;
    while (!queue_.empty() && work_ < kMostWork && (!best || queue_.begin()->first == best->cost)) {
      Attempt attempt = std::move(queue_.extract(queue_.begin()).mapped());
      if (!attempt.is_at_the_end || attempt.next < lines_.size() ||
          !attempt.layout.open_repeats().empty() || attempt.layout.fields.empty()) {
        extend(attempt);
      } else if (!fill_eithers(attempt.layout)) {
        continue;
      } else if (!best) {
        best = std::move(attempt);
      } else {
        mark_difference(best->layout, attempt.layout);
      }
    }
    if (!best) return std::nullopt;
    mark_coincidences(best->layout);
    return std::move(best->layout);
  }

 private:
  // Whether the last step opens a repeat, which thus holds nothing yet.
  static bool has_a_fresh_block(const Layout& layout) {
    const std::vector<StepId> open = layout.open_repeats();
    return !open.empty() && open.back() + 1 == layout.steps.size();
  }

  static void mark_difference(Layout& best, const Layout& other) {
    for (StepId id = 0; id < best.steps.size(); ++id) {
      if (are_the_same(best, other, id)) continue;
      best.steps[best.steps[id].kind == Layout::Kind::end ? id - 1 : id].is_guessed = true;
      return;
    }
  }

  // A line of two words fits a list of m values wherever m happens to be 2.
  void mark_coincidences(Layout& layout) const {
    constexpr std::size_t kMostByChance = 3;
    Observation seen(layout);
    for (const SampleLines& sample : samples_) read_sample(layout, sample, &seen);
    for (FieldId id = 0; id < layout.fields.size(); ++id) {
      Layout::Step& step = layout.steps[layout.fields[id].step];
      const std::vector<std::size_t>& lengths = seen.fields[id].lengths;
      if (layout.fields[id].form != Layout::Form::list || !step.line || lengths.empty()) continue;
      const StatedLine& line = lines_[*step.line];
      const bool is_stated = line.count || !layout.fields[id].name.parts.empty();
      step.is_guessed |= !is_stated && lengths[0] <= kMostByChance &&
                         std::ranges::count(lengths, lengths[0]) == std::ssize(lengths);
    }
  }

  // Holds an attempt against the samples, and notes where it stands in them.
  bool fits(Attempt& attempt) {
    work_ += std::ssize(attempt.layout.steps) + sample_lines_ / 4 + 4;
    attempt.words = nullptr;
    attempt.is_at_the_end = true;
    for (const SampleLines& sample : samples_) {
      const SampleReading reading = read_sample(attempt.layout, sample);
      if (!reading.fits) return false;
      if (!reading.next_line || *reading.next_line == sample.size()) continue;
      attempt.is_at_the_end = false;
      const Words& words = sample[*reading.next_line];
      if (attempt.words == nullptr || words.size() > attempt.words->size()) attempt.words = &words;
    }
    return true;
  }

  void offer(Attempt attempt) {
    if (work_ < kMostWork && fits(attempt)) queue_.emplace(attempt.cost, std::move(attempt));
  }

  void extend(const Attempt& attempt) {
    const std::vector<StepId> open = attempt.layout.open_repeats();
    const bool has_words = attempt.next < lines_.size();
    const bool is_fresh_block = has_a_fresh_block(attempt.layout);
    if (!open.empty() && !is_fresh_block) {
      const bool is_due = attempt.block_ends ? attempt.next == attempt.block_ends : !has_words;
      Attempt closed = attempt;
      closed.layout.steps.push_back({Layout::Kind::end});
      closed.cost += is_due ? 0 : 3;
      closed.block_ends.reset();
      offer(std::move(closed));
    }
    if (has_words) {
      const StatedLine& line = lines_[attempt.next];
      Attempt skipped = attempt;
      ++skipped.next;
      skipped.cost += !line.items.empty() ? 8 : line.count || line.has_text ? 4 : 2;
      offer(std::move(skipped));
    }
    if (attempt.layout.steps.size() > kMostSteps || (attempt.words == nullptr && !has_words))
      return;
    if (has_words) add_lines(attempt, attempt.next);
    if (attempt.words != nullptr) add_lines(attempt, std::nullopt);
    if (open.size() < kDeepestBlocks && !is_fresh_block) open_blocks(attempt, open.empty());
  }

  // The last line of the samples, if they all end in the same one.
  Words sentinel() const {
    const auto ends_alike = [&](const SampleLines& sample) {
      return sample.size() > 1 && sample.back() == samples_[0].back();
    };
    if (samples_.empty() || !std::ranges::all_of(samples_, ends_alike)) return {};
    const Words& last = samples_[0].back();
    const bool is_plain = std::ranges::count(last, last[0]) == std::ssize(last) &&
                          (!is_whole_number(last[0]) || last[0] == "0" || last[0] == "-1");
    return is_plain ? last : Words{};
  }

  void open_blocks(const Attempt& attempt, bool is_outermost) {
    const StatedLine* line = attempt.next < lines_.size() ? &lines_[attempt.next] : nullptr;
    const bool is_of_cases = is_outermost && (line == nullptr || line->is_in_each_case ||
                                              attempt.layout.fields.size() <= 1);
    const auto open = [&](Layout::Step step, int cost, std::optional<LineId> ends = std::nullopt) {
      Attempt next = attempt;
      step.kind = Layout::Kind::repeat;
      step.is_guessed = cost >= kCostOfAGuess;
      if (line != nullptr) step.line = attempt.next;
      next.layout.steps.push_back(std::move(step));
      next.cost += cost;
      next.block_ends = ends;
      offer(std::move(next));
    };
    const std::optional<Term> rows =
        line != nullptr && line->rows ? count_in_fields(*line->rows, attempt.layout) : std::nullopt;
    if (rows && line->lines_in_a_row > 1)
      return open({.count = rows, .first_index = line->first_row}, 0,
                  attempt.next + line->lines_in_a_row);
    const bool is_announced = is_outermost && line != nullptr && line->is_in_each_case;
    for (const CountReading& count : possible_counts(attempt.layout)) {
      if (!count.count.is(Term::Kind::field)) continue;
      const bool is_first = count.count == Term::of_field(0) && attempt.layout.fields.size() == 1;
      open({.count = count.count, .is_of_cases = is_of_cases && (is_first || is_announced)},
           is_announced ? (is_first ? 0 : 1)
           : is_first   ? 4
                        : kCostOfAGuess);
    }
    if (!attempt.layout.steps.empty() && !claims_.has_no_count) return;
    const int cost = claims_.has_no_count ? 0 : 10;
    if (const Words last = sentinel(); is_outermost && !last.empty())
      open({.literals = last, .is_of_cases = true}, cost);
    if (is_outermost) open({.is_of_cases = true}, cost + 1);
  }

  // The numbers of rows that a line may make, each with its cost. A line that is not repeated has
  // nullopt for its number.
  std::vector<std::pair<std::optional<Term>, int>> rows_for(const Attempt& attempt,
                                                            const StatedLine& line) const {
    const std::optional<Term> stated = line.rows && line.lines_in_a_row == 1
                                           ? count_in_fields(*line.rows, attempt.layout)
                                           : std::nullopt;
    // Lines that are said to be repeated may be so because their block is.
    const bool starts_a_block = has_a_fresh_block(attempt.layout);
    const int once = !line.is_repeated || line.lines_in_a_row > 1 ? 0
                     : starts_a_block                             ? 1
                     : stated                                     ? kCostOfAGuess
                                                                  : 3;
    std::vector<std::pair<std::optional<Term>, int>> rows = {{std::nullopt, once}};
    if (stated) rows.emplace_back(stated, 0);
    for (const CountReading& count : possible_counts(attempt.layout)) {
      if (count.count != stated)
        rows.emplace_back(count.count, count.cost + (stated             ? kCostOfAGuess
                                                     : line.is_repeated ? 1
                                                                        : 3));
    }
    // As for a grid of nine by nine.
    const Words* words = attempt.words;
    if (attempt.layout.steps.empty() && words != nullptr && samples_[0].size() > 2 &&
        (samples_[0].size() == words->size() || samples_[0].size() == words->front().size()))
      rows.emplace_back(Term::number(std::ssize(samples_[0])), 7);
    return rows;
  }

  void add_lines(const Attempt& attempt, std::optional<LineId> id) {
    static const StatedLine kUnstated;
    const StatedLine& line = id ? lines_[*id] : kUnstated;
    const std::vector<StepId> open = attempt.layout.open_repeats();
    const bool is_in_cases = !open.empty() && attempt.layout.steps[open[0]].is_of_cases;
    const auto rows = rows_for(attempt, line);
    const auto add = [&](const LineReading* reading, int cost) {
      for (const auto& [count, rows_cost] : rows) {
        if (reading == nullptr && !count) continue;
        const bool is_each_case = count && open.empty() && line.is_in_each_case;
        const int strays =
            cost + rows_cost + (line.is_in_each_case && !is_in_cases && !count ? 2 : 0);
        const Layout::Step step{.line = id, .is_guessed = !id || cost >= kCostOfAGuess};
        Attempt next = attempt;
        next.next += id ? 1 : 0;
        next.cost += strays + (id ? 0 : kCostOfAnUnstatedLine);
        if (count) {
          next.layout.steps.push_back({.kind = Layout::Kind::repeat,
                                       .count = count,
                                       .first_index = line.first_row,
                                       .is_of_cases = is_each_case,
                                       .line = id,
                                       .is_guessed = rows_cost >= kCostOfAGuess});
        }
        append(next.layout, step, reading);
        if (count) next.layout.steps.push_back({Layout::Kind::end});
        offer(std::move(next));
      }
    };
    for (const LineReading& reading : readings_of(line, attempt.layout, attempt.words)) {
      // Most readings fail on their first row, which spares trying each number of rows.
      Attempt one_row = attempt;
      append(one_row.layout, {}, &reading);
      if (fits_where_it_has_a_line(one_row.layout, attempt.words)) add(&reading, reading.cost);
    }
    if (attempt.words != nullptr)
      add(nullptr, claims_.forms.size() > 1 && line.is_repeated ? 1 : 9);
  }

  bool fits_where_it_has_a_line(const Layout& layout, const Words* words) {
    work_ += std::ssize(layout.steps) + sample_lines_ / 8 + 4;
    return words == nullptr || std::ranges::any_of(samples_, [&](const SampleLines& sample) {
             const bool has_it = std::less_equal()(sample.data(), words) &&
                                 std::less()(words, sample.data() + sample.size());
             return has_it && read_sample(layout, sample).fits;
           });
  }

  // A null `reading` adds an empty `either`, whose kinds of line fill_eithers() finds later.
  static void append(Layout& layout, Layout::Step step, const LineReading* reading) {
    if (reading == nullptr) {
      step.kind = Layout::Kind::either;
      layout.steps.insert(layout.steps.end(), {step, {Layout::Kind::end}});
    } else if (reading->is_one_to_a_line) {
      for (const Layout::Field& field : reading->fields) layout.add_line(step, {field});
    } else {
      layout.add_line(step, reading->fields);
    }
  }

  // Gives each `either` a line for each first word that the samples have there.
  bool fill_eithers(Layout& layout) const {
    if (std::ranges::count(layout.steps, Layout::Kind::either, &Layout::Step::kind) == 0)
      return true;
    Observation seen(layout);
    for (const SampleLines& sample : samples_) read_sample(layout, sample, &seen);
    Layout filled;
    std::vector<FieldId> moved(layout.fields.size());
    const auto move = [&](std::optional<Term>& count) {
      if (count)
        count = count->with([&](const Term& part) {
          return part.is(Term::Kind::field) ? std::optional(Term::of_field(moved[part.field]))
                                            : std::nullopt;
        });
    };
    for (StepId id = 0; id < layout.steps.size(); ++id) {
      Layout::Step step = layout.steps[id];
      std::vector<Layout::Field> fields;
      for (const FieldId field : std::exchange(step.fields, {})) {
        moved[field] = filled.fields.size() + fields.size();
        move(fields.emplace_back(layout.fields[field]).count);
      }
      move(step.count);
      filled.add_line(step, std::move(fields));
      if (step.kind == Layout::Kind::either && !add_branches(filled, seen.lines[id], step.line))
        return false;
    }
    layout = std::move(filled);
    return true;
  }

  bool add_branches(Layout& layout, const SampleLines& lines, std::optional<LineId> id) const {
    std::map<std::string, std::size_t> widths;
    for (const Words& words : lines) {
      if (widths.try_emplace(words[0], words.size()).first->second != words.size()) return false;
    }
    if (widths.size() < 2 || widths.size() > kMostBranches ||
        (widths.size() == lines.size() && widths.size() > 4))
      return false;
    for (const auto& [first, width] : widths) {
      if (is_whole_number(first) && first.size() > 1) return false;
      std::vector<Layout::Field> fields(width - 1);
      const auto form = claims_.forms.find({first, width - 1});
      for (std::size_t i = 0; form != claims_.forms.end() && i < fields.size(); ++i)
        fields[i].name = form->second[i];
      layout.add_line({.literals = {first}, .line = id}, std::move(fields));
    }
    return true;
  }

  const Claims& claims_;
  const std::vector<StatedLine>& lines_;
  const std::vector<SampleLines>& samples_;
  long long sample_lines_ = 0;
  std::multimap<int, Attempt> queue_;
  long long work_ = 0;
};

}  // namespace

std::optional<Layout> find_layout(const Claims& claims, const std::vector<SampleLines>& samples) {
  return LayoutSearch(claims, samples).run();
}

Layout any_lines() {
  Layout layout;
  layout.steps.push_back({.kind = Layout::Kind::repeat, .is_guessed = true});
  layout.add_line({}, {{.form = Layout::Form::list}});
  layout.steps.push_back({Layout::Kind::end});
  return layout;
}

}  // namespace sharkfuzz::drafting

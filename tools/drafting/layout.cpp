#include "tools/drafting/layout.h"

#include <charconv>

namespace sharkfuzz::drafting {
namespace {

class SampleReader {
 public:
  SampleReader(const Layout& layout, const SampleLines& sample, Observation* seen)
      : layout_(layout), sample_(sample), seen_(seen), values_(layout.fields.size()) {}

  SampleReading run() {
    const bool fits = read(0, layout_.steps.size());
    return {fits, is_silent_ ? std::nullopt : std::optional(line_)};
  }

 private:
  std::optional<std::size_t> value(const Term& count) const {
    const std::optional<long long> number = value_of(count, [&](const Term& leaf) {
      return leaf.is(Term::Kind::field) ? values_[leaf.field] : std::nullopt;
    });
    return number && *number >= 0 ? std::optional<std::size_t>(*number) : std::nullopt;
  }

  bool read(StepId from, StepId to) {
    for (StepId id = from; id < to; ++id) {
      const Layout::Step& step = layout_.steps[id];
      if (step.kind == Layout::Kind::line) {
        if (!read_line(step)) return false;
        continue;
      }
      const StepId end = layout_.end_of(id);
      if (!(step.kind == Layout::Kind::repeat ? read_repeat(id, end) : read_either(id, end)))
        return false;
      id = end;
    }
    return true;
  }

  bool read_repeat(StepId id, StepId end) {
    const Layout::Step& step = layout_.steps[id];
    const std::optional<std::size_t> count = step.count ? value(*step.count) : std::nullopt;
    if (step.count && (!count || *count > sample_.size() - line_)) return false;
    const auto goes_on = [&](std::size_t round) {
      return count ? round < *count : line_ < sample_.size() && sample_[line_] != step.literals;
    };
    if (end == layout_.steps.size()) {
      is_silent_ = !goes_on(0);
      return is_silent_ || read(id + 1, end);
    }
    std::size_t round = 0;
    for (; goes_on(round); ++round) {
      const std::size_t start = line_;
      if (!read(id + 1, end) || (!count && line_ == start)) return false;
    }
    if (seen_ != nullptr) seen_->rounds[id] = std::max(seen_->rounds[id], round);
    return step.literals.empty() || line_++ < sample_.size();
  }

  bool read_either(StepId id, StepId end) {
    if (line_ == sample_.size()) return false;
    if (end == id + 1) {
      if (seen_ != nullptr) seen_->lines[id].push_back(sample_[line_]);
      ++line_;
      return true;
    }
    for (StepId branch = id + 1; branch < end; ++branch) {
      if (layout_.steps[branch].literals[0] == sample_[line_][0])
        return read_line(layout_.steps[branch]);
    }
    return false;
  }

  bool read_line(const Layout::Step& step) {
    static const Words kNoWords;
    const Words& words = line_ < sample_.size() ? sample_[line_] : kNoWords;
    std::size_t at = step.literals.size();
    for (const FieldId id : step.fields) {
      const Layout::Field& field = layout_.fields[id];
      const std::optional<std::size_t> count =
          field.count ? value(*field.count) : words.size() - at;
      if (!count) return false;
      const std::size_t taken = field.form == Layout::Form::list ? *count
                                : field.form == Layout::Form::glued
                                    ? std::min<std::size_t>(*count, 1)
                                    : 1;
      if (taken > words.size() - at || (!field.count && taken == 0)) return false;
      if (field.form == Layout::Form::glued && taken > 0 && words[at].size() != *count)
        return false;
      if (field.form == Layout::Form::single) values_[id] = number_in(words[at]);
      if (seen_ != nullptr) observe(id, words, at, taken);
      at += taken;
    }
    // A list of no elements takes no line.
    if (at == 0) return true;
    ++line_;
    return at == words.size();
  }

  static std::optional<long long> number_in(const std::string& word) {
    long long number = 0;
    const bool is_read =
        is_whole_number(word) &&
        std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc{};
    return is_read ? std::optional(number) : std::nullopt;
  }

  void observe(FieldId id, const Words& words, std::size_t from, std::size_t count) {
    SeenValues& seen = seen_->fields[id];
    seen.lengths.push_back(count);
    for (std::size_t at = from; at < from + count; ++at) {
      for (FieldId other = 0; other < id && seen.words.empty(); ++other)
        seen.lengths_of_words.push_back(other);
      std::erase_if(seen.lengths_of_words,
                    [&](FieldId other) { return values_[other] != std::ssize(words[at]); });
      seen.words.push_back(words[at]);
    }
  }

  const Layout& layout_;
  const SampleLines& sample_;
  Observation* seen_;
  std::vector<std::optional<long long>> values_;
  std::size_t line_ = 0;
  bool is_silent_ = false;
};

}  // namespace

SampleLines lines_in(std::string_view sample) {
  SampleLines lines;
  for (const std::string_view line : lines_of(sample)) {
    const std::vector<std::string_view> words = words_of(line);
    if (!words.empty()) lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

void Layout::add_line(Step step, std::vector<Field> its_fields) {
  for (Field& field : its_fields) {
    field.step = steps.size();
    step.fields.push_back(fields.size());
    fields.push_back(std::move(field));
  }
  steps.push_back(std::move(step));
}

StepId Layout::end_of(StepId block) const {
  int depth = 0;
  for (StepId id = block; id < steps.size(); ++id) {
    depth += steps[id].kind == Kind::end ? -1 : steps[id].kind == Kind::line ? 0 : 1;
    if (depth == 0) return id;
  }
  return steps.size();
}

std::vector<StepId> Layout::repeats_round(StepId step) const {
  std::vector<StepId> repeats;
  for (StepId id = 0; id < step; ++id) {
    if (steps[id].kind == Kind::repeat && end_of(id) >= step) repeats.push_back(id);
  }
  return repeats;
}

SampleReading read_sample(const Layout& layout, const SampleLines& sample, Observation* seen) {
  return SampleReader(layout, sample, seen).run();
}

bool is_whole_number(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  return !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos &&
         (digits[0] != '0' || word == "0");
}

}  // namespace sharkfuzz::drafting

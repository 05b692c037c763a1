#include "tools/backwards/read_recorder.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace sharkfuzz::backwards {
namespace {

using sharkfuzz_testlib::Want;

constexpr std::string_view kSeparators = " \t\r\n";
// A pattern's part whose length can vary by more than this is drawn as a size, and not evenly.
constexpr int kShortPart = 8;
constexpr int kMostDecimals = 9;
// The largest magnitude that is drawn for a real number with no bounds.
constexpr double kFarthestReal = 1e9;
const Tape kNoScript;

// Identifies a read by its line, kind and name. Digits are ignored, so "a_1" and "a_17" match.
std::uint64_t key_of(const sharkfuzz_testlib::Read& read, ReadPlace::Kind kind) {
  std::uint64_t key = read.line * 8 + static_cast<int>(kind);
  for (const char* letter = read.name; *letter != '\0'; ++letter) {
    const bool is_index = *letter >= '0' && *letter <= '9';
    if (!is_index) key = key * 1'000'003 + static_cast<unsigned char>(*letter);
  }
  return key;
}

std::string word_at(const Tape& tape, std::size_t at) {
  std::string word;
  while (++at < tape.size() && tape[at].is_letter) word += static_cast<char>(tape[at].value);
  return word;
}

double power_of_ten(int exponent) {
  double power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

Span scaled_bounds(const sharkfuzz_testlib::Read& read, int decimals) {
  const double scale = power_of_ten(decimals);
  const auto scaled = [&](double bound) {
    const double finite = std::abs(bound) > 1e17 ? std::copysign(kFarthestReal, bound) : bound;
    return std::llround(std::clamp(finite * scale, -9e18, 9e18));
  };
  Span bounds{scaled(read.least), scaled(read.most)};
  if (static_cast<double>(bounds.low) / scale < read.least) ++bounds.low;
  if (static_cast<double>(bounds.high) / scale > read.most) --bounds.high;
  return bounds;
}

// Chooses how many decimals to draw. If the validator sets no limit, `example` decides.
int decimals_for(const sharkfuzz_testlib::Read& read, std::string_view example) {
  const auto shown = static_cast<int>(example.size() - 1 - example.find('.'));
  const int wanted = read.most_places < INT_MAX ? 6 : contains(example, ".") ? shown : 2;
  const int most = std::min(read.most_places, kMostDecimals);
  int decimals = std::min(std::max(wanted, read.fewest_places), most);
  while (decimals > 0 && gap(scaled_bounds(read, decimals).high, 0) >= 1e18) --decimals;
  while (decimals < most && scaled_bounds(read, decimals).low >= scaled_bounds(read, decimals).high)
    ++decimals;
  return decimals;
}

std::string real_text(Number value, int decimals, const sharkfuzz_testlib::Read& read) {
  std::string whole = fmt::format("{:0{}}", gap(value, 0), decimals + 1);
  std::string fraction = whole.substr(whole.size() - decimals);
  whole.resize(whole.size() - decimals);
  if (read.most_places < INT_MAX) fraction.erase(fraction.find_last_not_of('0') + 1);
  fraction.resize(std::max<std::size_t>(fraction.size(), read.fewest_places), '0');
  return (value < 0 ? "-" : "") + whole + (fraction.empty() ? "" : ".") + fraction;
}

Span lengths_from(const TextPattern& pattern, std::size_t place) {
  const TextPattern::Part& part = pattern.parts()[place];
  Span rest{part.next.empty() ? 0 : INT_MAX, 0};
  for (const std::size_t next : part.next) {
    const Span other = lengths_from(pattern, next);
    rest = {std::min(rest.low, other.low), std::max(rest.high, other.high)};
  }
  return {part.fewest + rest.low, std::min<Number>(part.most + rest.high, INT_MAX)};
}

}  // namespace

ReadRecorder::ReadRecorder(const Model& model, const ValidatorJob& job, RunRecord& shared)
    : model_(model),
      job_(job),
      shared_(shared),
      chooser_(model, job.strategy),
      script_(model, job.script != nullptr ? *job.script : kNoScript),
      is_closed_(job.text.has_value()) {
  const std::string_view text = job.text.value_or(std::string_view(shared.bytes.data(), 0));
  shared.text = {text.data(), text.size(), 0};
  // Entry 0 is an empty span, so that each place's first draw adds its own bounds.
  shared.bounds.add({1, 0});
}

void ReadRecorder::give_up(ValidatorRun::End end) const {
  shared_.end = end;
  _exit(1);
}

std::string_view ReadRecorder::unread() const {
  const sharkfuzz_testlib::Text& text = shared_.text;
  return std::string_view(text.data, text.size).substr(std::min(text.at, text.size));
}

void ReadRecorder::write(std::string_view text) {
  if (shared_.text.size + text.size() > shared_.bytes.size()) give_up(ValidatorRun::End::too_long);
  std::memcpy(&shared_.bytes[shared_.text.size], text.data(), text.size());
  shared_.text.size += text.size();
}

PlaceId ReadRecorder::place_of(const Read& read, ReadPlace::Kind kind) {
  const std::uint64_t key = key_of(read, kind);
  auto& places = shared_.places;
  for (std::size_t place = 1; place < places.size; ++place) {
    if (places.items[place].key == key) return place;
  }
  if (places.size + 2 > kMostPlaces) give_up(ValidatorRun::End::unsupported);
  const auto place = static_cast<PlaceId>(places.size);
  places.add({.key = key, .kind = kind, .widest = {1, 0}});
  if (kind == ReadPlace::Kind::length)
    places.add({.kind = ReadPlace::Kind::letter, .widest = {0, 255}});
  if (kind == ReadPlace::Kind::real)
    places.items[place].decimals =
        decimals_for(read, unread().substr(0, unread().find_first_of(kSeparators)));
  return place;
}

void ReadRecorder::begin_token(PlaceId place) {
  for (; scanned_ < std::min(shared_.text.at, shared_.text.size); ++scanned_)
    starts_line_ = starts_line_ || shared_.text.data[scanned_] == '\n';
  scripted_ = is_given() ? nullptr : script_.take(place, starts_line_);
  const bool starts_round =
      !is_given() && starts_line_ && !model_.ending.empty() && place == model_.ending[0].place;
  must_go_on_ = false;
  if (!starts_round) return;
  const bool has_had_enough = chooser_.has_had_enough_rounds();
  if (is_winding_down_ || (scripted_ != nullptr && scripted_->on_replay == OnReplay::keep)) return;
  must_go_on_ = scripted_ != nullptr || (!has_had_enough && job_.script == nullptr);
  if (must_go_on_) return;
  is_winding_down_ = true;
  script_ = Script(model_, model_.ending);
  scripted_ = script_.take(place, true);
}

void ReadRecorder::record(PlaceId place, Number value, Span bounds, bool is_letter) {
  if (shared_.draws.size >= job_.most_draws || shared_.bounds.is_full())
    give_up(ValidatorRun::End::too_long);
  if (const Span& last = shared_.bounds.items[last_bounds_[place]];
      last.low != bounds.low || last.high != bounds.high) {
    last_bounds_[place] = shared_.bounds.size;
    shared_.bounds.add(bounds);
    ReadPlace& seen = shared_.places.items[place];
    if (seen.widest.low > seen.widest.high) seen.widest = bounds;
    seen.has_fixed_bounds =
        seen.has_fixed_bounds && seen.widest.low == bounds.low && seen.widest.high == bounds.high;
    seen.widest = {std::min(seen.widest.low, bounds.low), std::max(seen.widest.high, bounds.high)};
  }
  shared_.draws.add(
      {value, last_bounds_[place], place, std::exchange(starts_line_, false), is_letter});
  chooser_.note(place, value);
}

Number ReadRecorder::draw_number(PlaceId place, const Allowed& allowed, Span bounds) {
  // Earlier draws have left this read with an empty range, so it is bound to fail.
  if (bounds.low > bounds.high) {
    on_breach({-1 - place, Relation::at_most, bounds.low, bounds.high});
    give_up(ValidatorRun::End::stopped);
  }
  if (scripted_ != nullptr && scripted_->on_replay == OnReplay::keep)
    return std::clamp(scripted_->value, bounds.low, bounds.high);
  const Number value =
      chooser_.choose(place, allowed, scripted_ != nullptr ? scripted_->on_replay : OnReplay::keep);
  if (!must_go_on_ || value != model_.ending[0].value) return value;
  return value < bounds.high ? value + 1 : std::max(bounds.low, value - 1);
}

void ReadRecorder::integer(const Read& read) {
  const PlaceId place = place_of(read, ReadPlace::Kind::integer);
  const Span bounds{read.low, read.high};
  begin_token(place);
  Number value = read.high;
  if (is_given()) {
    std::from_chars(unread().data(), unread().data() + unread().size(), value);
  } else {
    value = draw_number(place, chooser_.narrowed(place, bounds), bounds);
    const fmt::format_int digits(value);
    write({digits.data(), digits.size()});
  }
  record(place, value, bounds);
}

void ReadRecorder::real(const Read& read) {
  const PlaceId place = place_of(read, ReadPlace::Kind::real);
  const int decimals = shared_.places.items[place].decimals;
  const Span bounds = scaled_bounds(read, decimals);
  begin_token(place);
  if (is_given()) {
    double value = 0;
    std::from_chars(unread().data(), unread().data() + unread().size(), value);
    return record(place, std::llround(std::clamp(value * power_of_ten(decimals), -9e18, 9e18)),
                  bounds);
  }
  const Number value = draw_number(place, {bounds}, bounds);
  write(real_text(value, decimals, read));
  record(place, value, bounds);
}

void ReadRecorder::character(const Read& read) {
  const PlaceId place = place_of(read, ReadPlace::Kind::character);
  ReadPlace& seen = shared_.places.items[place];
  seen.is_vague = read.pattern == nullptr;
  if (seen.alphabet.none())
    seen.alphabet = seen.is_vague ? ~Letters() : TextPattern(read.pattern).parts()[0].has;
  if (!characters_[place]) characters_[place] = chooser_.narrowed(place, seen, seen.alphabet);
  const Allowed& allowed = characters_[place].value();
  const Span bounds{'\n', '~'};
  begin_token(place);
  if (!is_given()) {
    const Number code = draw_number(place, allowed, bounds);
    const auto letter = static_cast<char>(seen.alphabet[code] ? code : allowed.nearest(code));
    write({&letter, 1});
  }
  if (!unread().empty()) record(place, static_cast<unsigned char>(unread()[0]), bounds);
}

// Answers the validator's question of whether the file has ended, or whether a given letter comes
// next.
void ReadRecorder::question(const Read& read) {
  const PlaceId place = place_of(read, ReadPlace::Kind::goes_on);
  const bool is_of_file = read.want == Want::file_end;
  begin_token(place);
  const auto letter = static_cast<char>(read.low);
  bool goes_on = !unread().empty() && (is_of_file || unread()[0] != letter);
  if (!is_given()) {
    // Once the ending is learnt, the number of rounds decides where the file ends.
    const bool is_settled = is_of_file && !model_.ending.empty();
    goes_on = scripted_ != nullptr && scripted_->on_replay == OnReplay::keep ? scripted_->value > 0
              : is_settled                                                   ? !is_winding_down_
                           : chooser_.rng().percent(65);
    if (!goes_on && !is_of_file) write({&letter, 1});
    is_closed_ = !goes_on && is_of_file;
    if (is_of_file) shared_.text.goes_on = goes_on;
  }
  record(place, goes_on ? 1 : 0, {0, 1});
}

// A validator that skips any blanks does not say which blanks the problem has, and a wrong guess
// could fail a right program that reads by lines. So we give up, except at the end of the file,
// where a newline is safe.
void ReadRecorder::blanks(const Read& read) {
  const sharkfuzz_testlib::Text& text = shared_.text;
  if (is_given() || text.size == 0 || contains(kSeparators, {&text.data[text.size - 1], 1})) return;
  if (read.low != '\n') give_up(ValidatorRun::End::unsupported);
  write("\n");
}

const ReadRecorder::WordPattern& ReadRecorder::pattern_for(const Read& read, PlaceId place) {
  const std::string_view source = read.pattern != nullptr ? read.pattern : "[^]*";
  const auto known = patterns_[place].find(source);
  if (known != patterns_[place].end()) return known->second;
  WordPattern form{TextPattern(std::string(source))};
  form.lengths = lengths_from(form.pattern, 0);
  if (read.want == Want::word) form.lengths.low = std::max<Number>(form.lengths.low, 1);
  ReadPlace& seen = shared_.places.items[place + 1];
  for (const TextPattern::Part& part : form.pattern.parts()) {
    const Letters letters = part.has & ~letters_in(read.want == Want::word ? kSeparators : "\r\n");
    seen.is_vague = seen.is_vague || part.is_negated;
    seen.alphabet |= letters;
    form.letters.push_back(
        chooser_.narrowed(place + 1, seen, letters.any() ? letters : letters_in("a")));
  }
  return patterns_[place].emplace(source, std::move(form)).first->second;
}

std::string ReadRecorder::fresh_word(PlaceId place, const WordPattern& form, OnReplay on_replay) {
  if (std::optional<std::string> literal = chooser_.literal_word();
      literal && form.pattern.matches(*literal))
    return std::move(*literal);
  const Number longest = shared_.places.items[place].longest;
  const std::optional<Number> tied = chooser_.tied_length(place);
  std::string word;
  for (std::size_t at = 0;;) {
    const TextPattern::Part& part = form.pattern.parts()[at];
    const bool is_whole = form.pattern.parts().size() == 1;
    const Span range = is_whole ? form.lengths : Span{part.fewest, part.most};
    const Allowed lengths{
        {range.low, range.high == INT_MAX ? std::max(range.low, longest) : range.high}};
    Number length = range.low;
    if (tied && part.next.empty())
      length = std::clamp(*tied - std::ssize(word), range.low, range.high);
    else if (range.low < range.high)
      length = is_whole || range.high - range.low > kShortPart
                   ? chooser_.choose(place, lengths, on_replay)
                   : draw(Palette::even, lengths, chooser_.rng());
    if (word.size() + length > job_.most_draws) give_up(ValidatorRun::End::too_long);
    if (is_whole || length > kShortPart) chooser_.begin_word(place, length);
    const Allowed& letters = form.letters[at];
    while (length-- > 0)
      word += static_cast<char>(letters.low == letters.high
                                    ? letters.low
                                    : chooser_.choose(place + 1, letters, on_replay));
    if (part.next.empty()) return word;
    // A choice among alternatives is made evenly, or else with the habits of a list's values.
    const Allowed choices{{0, std::ssize(part.next) - 1}};
    at = part.next[choices.high == 0       ? 0
                   : chooser_.rng().coin() ? draw(Palette::even, choices, chooser_.rng())
                                           : chooser_.choose(place + 1, choices, on_replay)];
  }
}

std::string ReadRecorder::replayed_word(PlaceId place, const WordPattern& form, Number length) {
  length = std::clamp(chooser_.tied_length(place).value_or(length), form.lengths.low,
                      std::max(form.lengths.low, form.lengths.high));
  if (static_cast<std::size_t>(length) > job_.most_draws) give_up(ValidatorRun::End::too_long);
  const Allowed& letters = *std::ranges::max_element(form.letters, {}, &Allowed::last_index);
  std::string word;
  while (std::ssize(word) < length) {
    const Draw* letter = script_.take_letter();
    const OnReplay on_replay = letter != nullptr ? letter->on_replay : OnReplay::keep;
    Number code = letter != nullptr && on_replay == OnReplay::keep
                      ? letter->value
                      : chooser_.choose(place + 1, letters, on_replay);
    // A letter that was shrunk, or copied from another word, must still be an allowed one.
    const auto can_draw = [&](const Allowed& part) { return part.allows(code); };
    if (code < ' ' || code > UCHAR_MAX ||
        (shared_.places.items[place + 1].is_vague && code <= '~' &&
         std::ranges::none_of(form.letters, can_draw)))
      code = letters.nearest(code);
    word += static_cast<char>(code);
  }
  return fitted(word, form.pattern);
}

void ReadRecorder::word(const Read& read) {
  const PlaceId place = place_of(read, ReadPlace::Kind::length);
  const WordPattern& form = pattern_for(read, place);
  begin_token(place);
  if (!is_given()) {
    const OnReplay on_replay = scripted_ != nullptr ? scripted_->on_replay : OnReplay::keep;
    std::string word = scripted_ != nullptr && on_replay == OnReplay::keep
                           ? replayed_word(place, form, scripted_->value)
                           : fresh_word(place, form, on_replay);
    for (int tries = 0; must_go_on_ && tries < 40 && word == word_at(model_.ending, 0); ++tries)
      word = fresh_word(place, form, OnReplay::any);
    write(word);
  }
  const std::string_view text = unread().substr(
      0, read.length >= 0 ? read.length
                          : unread().find_first_of(read.want == Want::word ? kSeparators : "\n"));
  record(place, std::ssize(text), form.lengths);
  for (const char letter : text)
    record(place + 1, static_cast<unsigned char>(letter), {0, 255}, true);
}

void ReadRecorder::before_read(const Read& read) {
  const bool is_peek =
      read.want == Want::character || read.want == Want::file_end || read.want == Want::is_next;
  if (is_peek &&
      std::exchange(peeked_at_[{read.want, read.low}], shared_.text.at + 1) == shared_.text.at + 1)
    return;
  const auto letter = static_cast<char>(read.low);
  switch (read.want) {
    case Want::integer:
      return integer(read);
    case Want::real:
      return real(read);
    case Want::word:
    case Want::line:
      return word(read);
    case Want::character:
      return character(read);
    case Want::literal:
      if (!is_given()) write({&letter, 1});
      return;
    case Want::file_end:
    case Want::is_next:
      return question(read);
    case Want::blanks:
      return blanks(read);
    case Want::finish:
      is_closed_ = true;
      if (unread().empty()) shared_.end = ValidatorRun::End::finished;
  }
}

void ReadRecorder::on_breach(const Breach& breach) {
  shared_.failures.add({breach, shared_.draws.size, shared_.conditions_met});
  // With far more failures than draws, the validator is in a loop that this condition should end.
  const bool is_endless = shared_.failures.size > 1000 + 10 * shared_.draws.size;
  if (job_.text || is_endless || shared_.failures.is_full() ||
      std::ranges::count(model_.fatal_lines, breach.line) > 0)
    give_up(ValidatorRun::End::stopped);
}

}  // namespace sharkfuzz::backwards

#include "tools/backwards/moves.h"

#include <algorithm>

#include "core/shape/scope.h"
#include "tools/backwards/list_rules.h"

namespace sharkfuzz::backwards {
namespace {

constexpr unsigned kForms = 12;
// How many draws to search back for a value that equals a side of the condition.
constexpr std::size_t kFarthestLook = 3000;
constexpr std::size_t kLongTail = 50;

Tape token_at(const Tape& tape, std::size_t at) {
  return stretch_of(tape, at, end_of_token(tape, at));
}

}  // namespace

Move random_move(const ValidatorRun& run, const Rejection& failure, Rng& rng) {
  using enum Move::Kind;
  const bool has_sides = failure.breach.relation > Relation::unknown;
  const bool ends_in_text = failure.position > 0 && run.draws[failure.position - 1].is_letter;
  Move move{.kind = static_cast<Move::Kind>(rng.below(Move::kKinds)),
            .form = static_cast<unsigned>(rng.below(kForms))};
  if (rng.percent(20)) move.kind = rng.pick({small, any, ends_in_text ? letter : any});
  if (rng.percent(30) && has_sides) move.kind = close_the_gap;
  if (move.kind == close_the_gap && !has_sides) move.kind = swap;
  // A condition that is checked at the end of the input may be about any part of it.
  const bool is_last = failure.position == run.draws.size();
  move.back = rng.percent(is_last ? 50 : 15) ? Move::kAnywhere : rng.pick({0, 0, 0, 0, 1, 1, 2, 3});
  return move;
}

const Spots& TapeEditor::spots_of(PlaceId place) {
  const auto [entry, is_new] = spots_.try_emplace(place);
  for (std::size_t at = 0; is_new && at < tape_.size(); ++at) {
    if (tape_[at].place == place) entry->second.push_back(at);
  }
  return entry->second;
}

// Returns where the current test case starts. A size that is itself repeated marks each case.
std::size_t TapeEditor::start_of_case(std::size_t position) {
  for (std::size_t id = 1; id < model_.places.size(); ++id) {
    const ReadPlace& place = model_.places[id];
    if (!place.is_size || place.kind != ReadPlace::Kind::integer || !place.has_sizes()) continue;
    const Spots& starts = spots_of(id);
    const auto next = std::ranges::lower_bound(starts, position);
    return next == starts.begin() ? 0 : start_of_line(tape_, *(next - 1));
  }
  return 0;
}

std::size_t TapeEditor::token_before(std::size_t position, int back) {
  if (back == Move::kAnywhere) {
    const std::size_t first = rng_.percent(90) ? start_of_case(position) : 0;
    return start_of_token(tape_, first + rng_.up_to(position - 1 - first));
  }
  for (; back >= 0 && position > 0; --back) position = start_of_token(tape_, position - 1);
  return position;
}

void TapeEditor::add(std::size_t at, Wide amount) {
  tape_[at].value = to_number(run_.draws[at].value + amount);
}

void TapeEditor::replace_token(std::size_t at, Tape token) {
  for (Draw& draw : token) draw.place = tape_[at].place + (draw.is_letter ? 1 : 0);
  token[0].starts_line = tape_[at].starts_line;
  replacements_[at] = {end_of_token(tape_, at), std::move(token)};
}

void TapeEditor::swap(std::size_t at, std::size_t other) {
  if (model_.places[tape_[at].place].kind != model_.places[tape_[other].place].kind) return;
  replace_token(at, token_at(tape_, other));
  replace_token(other, token_at(tape_, at));
}

// Changes a draw by the amount that the condition misses by. It prefers a draw that equals one
// side. Otherwise it changes the draw at `at`, in case a side is a sum that includes it.
void TapeEditor::close_the_gap(std::size_t at, const Move& move, const Rejection& failure) {
  const auto [line, relation, left, right] = failure.breach;
  const Span wanted = satisfying(relation, right);
  const Wide lack = relation == Relation::unequal
                        ? rng_.pick({-1, 1})
                        : Wide{std::clamp(left, wanted.low, wanted.high)} - left;
  const bool is_of_left = move.form % 3 != 2;
  std::size_t spot = move.back == Move::kAnywhere ? end_of_token(tape_, at) : failure.position;
  for (const std::size_t end = spot - std::min(spot, kFarthestLook);
       spot-- > end && move.form < 9;) {
    // The match may be chance, so some forms skip it at random and look further back.
    if (tape_[spot].value == (is_of_left ? left : right) && (move.form < 6 || rng_.coin()))
      return add(spot, is_of_left ? lack : -lack);
  }
  add(at, is_of_left ? lack : -lack);
}

void TapeEditor::change_letter(std::size_t at, const Move& move) {
  const std::size_t length = end_of_token(tape_, at) - at - 1;
  if (length == 0) return;
  const auto any = [&] { return at + 1 + rng_.up_to(length - 1); };
  Draw& letter = tape_[move.form == 0 ? at + 1 : move.form == 1 ? at + length : any()];
  if (move.form < 8)
    letter.on_replay = OnReplay::any;
  else if (move.form < 10)
    std::swap(letter.value, tape_[any()].value);
  else
    letter.value = tape_[any()].value;
}

// Copies an earlier token, for a condition that a value must have appeared before.
void TapeEditor::copy(std::size_t at, unsigned form) {
  std::vector<PlaceId> sources;
  for (std::size_t place = 1; place < model_.places.size(); ++place) {
    if (model_.places[place].kind == model_.places[tape_[at].place].kind) sources.push_back(place);
  }
  const Spots& spots = spots_of(sources[form % sources.size()]);
  const auto end = std::ranges::lower_bound(spots, at);
  auto begin = std::lower_bound(spots.begin(), end, start_of_case(at + 1));
  if (begin == end) begin = spots.begin();
  if (begin != end) replace_token(at, token_at(tape_, begin[rng_.below(end - begin)]));
}

// Takes a token from a valid example, or from the literals in the validator's source.
void TapeEditor::borrow(std::size_t at, unsigned form) {
  const PlaceId place = tape_[at].place;
  if (model_.places[place].kind == ReadPlace::Kind::length && !model_.literals.empty() &&
      (form % 3 == 0 || model_.examples.empty())) {
    const std::string literal = rng_.pick(model_.literals);
    Tape token = {{.value = std::ssize(literal)}};
    for (const char letter : literal)
      token.push_back({.value = static_cast<unsigned char>(letter), .is_letter = true});
    return replace_token(at, token);
  }
  if (model_.examples.empty()) return;
  const Tape& example = model_.examples[rng_.below(model_.examples.size())];
  const std::vector<Spots> spots = lists_of(model_, example, place, Rule::Scope::input);
  if (!spots.empty()) replace_token(at, token_at(example, rng_.pick(spots[0])));
}

void TapeEditor::borrow_line(std::size_t at) {
  if (model_.examples.empty()) return;
  const std::size_t first = start_of_line(tape_, at);
  const Tape& example = model_.examples[rng_.below(model_.examples.size())];
  Spots lines;
  for (std::size_t spot = 0; spot < example.size(); ++spot) {
    if (example[spot].starts_line && example[spot].place == tape_[first].place)
      lines.push_back(spot);
  }
  if (lines.empty()) return;
  const std::size_t line = rng_.pick(lines);
  replacements_[first] = {end_of_line(tape_, first),
                          stretch_of(example, line, end_of_line(example, line))};
}

void TapeEditor::resize(std::size_t position, unsigned form) {
  Spots latest;
  for (std::size_t place = 1; place < model_.places.size(); ++place) {
    if (!model_.places[place].is_size && model_.places[place].is_examined) continue;
    const Spots& spots = spots_of(place);
    const auto next = std::ranges::lower_bound(spots, position);
    if (next != spots.begin() && !tape_[*(next - 1)].is_letter) latest.push_back(*(next - 1));
  }
  if (latest.empty()) return;
  const std::size_t at = latest[form / 3 % latest.size()];
  add(at, form % 3 == 0 ? 1 : form % 3 == 1 ? -1 : -run_.draws[at].value / 2);
}

void TapeEditor::make(const Move& move, const Rejection& failure) {
  if (failure.position == 0) return;
  const std::size_t at = token_before(failure.position, move.back);
  const ReadPlace& place = model_.places[tape_[at].place];
  // Changing a "does the input go on?" draw far from the end would cut off all the rest.
  if (place.kind == ReadPlace::Kind::goes_on && tape_.size() - at > kLongTail) return;
  const Span bounds = run_.bounds_of(at);
  const bool is_word = place.kind == ReadPlace::Kind::length;
  switch (move.kind) {
    case Move::Kind::small:
    case Move::Kind::any:
      tape_[at].on_replay = move.kind == Move::Kind::small ? OnReplay::small : OnReplay::any;
      return;
    case Move::Kind::whole_line:
      // A long line is a list, so only its last few values are drawn again.
      for (int back = 0; back < 6; ++back) {
        Draw& draw = tape_[token_before(at + 1, back)];
        draw.on_replay = move.form % 3 == 0 ? OnReplay::small : OnReplay::any;
        if (draw.starts_line) break;
      }
      return;
    case Move::Kind::swap:
      return swap(at, move.back == Move::kAnywhere ? token_before(failure.position, move.back)
                                                   : token_before(at, move.form / 8));
    case Move::Kind::close_the_gap:
      return close_the_gap(at, move, failure);
    case Move::Kind::step:
      return add(at, move.form % 2 == 0 ? 1 : -1);
    case Move::Kind::extreme: {
      const bool may_be_huge = is_word || place.is_size || !place.is_examined;
      tape_[at].value = move.form % 3 == 0                  ? bounds.low
                        : move.form % 3 == 1 || may_be_huge ? 0
                                                            : bounds.high;
      return;
    }
    case Move::Kind::letter:
      if (!is_word) tape_[at].on_replay = OnReplay::any;
      return change_letter(at, move);
    case Move::Kind::copy:
      return copy(at, move.form);
    case Move::Kind::borrow:
      return borrow(at, move.form);
    case Move::Kind::borrow_line:
      return borrow_line(at);
    case Move::Kind::resize:
      return resize(failure.position, move.form);
  }
}

Tape TapeEditor::script() const {
  Tape script;
  std::size_t done = 0;
  const auto copy_up_to = [&](std::size_t end) {
    script.insert(script.end(), tape_.data() + done, tape_.data() + end);
  };
  for (const auto& [begin, replacement] : replacements_) {
    if (begin < done) continue;
    copy_up_to(begin);
    script.insert(script.end(), replacement.draws.begin(), replacement.draws.end());
    done = replacement.end;
  }
  copy_up_to(tape_.size());
  return script;
}

}  // namespace sharkfuzz::backwards

#include "generators/blizzard_wizard/domain.h"

#include "generators/shape/tuning.h"
#include "reference/blizzard_wizard/promises.h"
#include "reference/blizzard_wizard/rules.h"

namespace sharkfuzz::blizzard_wizard {
namespace {

Chain chain_in(const Instance& instance) {
  Chain chain;
  for (const Point p : compass::spiral(instance.side())) {
    if (instance.marbles[p] != 0 && p != Point{instance.side() / 2, instance.side() / 2})
      chain.push_back(instance.marbles[p]);
  }
  return chain;
}

// As much of the chain as fits, with the fourth of each run changed.
Instance laid(int side, Chain chain, std::vector<Spell> spells) {
  Instance instance{Grid<int>(side, side), std::move(spells)};
  const std::vector<Point> spiral = compass::spiral(side);
  for (std::size_t i = 0; i < std::min(chain.size(), spiral.size() - 1); ++i) {
    if (i >= 3 && std::count(&chain[i - 3], &chain[i], chain[i]) == 3) chain[i] = chain[i] % 3 + 1;
    instance.marbles[spiral[i + 1]] = chain[i];
  }
  for (Spell& spell : instance.spells) spell.distance = std::min(spell.distance, side / 2);
  return instance;
}

Instance mended(const Instance& draft) { return laid(draft.side(), chain_in(draft), draft.spells); }

// Long runs of few kinds are the ones that meet and explode.
Instance runs(Rng& rng, int side, int length, int count) {
  const int kinds = rng.between(2, 3);
  const int shortest = rng.between(1, 2);
  Chain chain;
  for (int number = rng.below(kinds); std::ssize(chain) < length;
       number = (number + rng.between(1, kinds - 1)) % kinds)
    chain.insert(chain.end(), rng.between(shortest, 3), number + 1);
  std::vector<Spell> spells(count);
  for (Spell& spell : spells)
    spell = {rng.below(4), rng.coin() ? side / 2 : rng.between(1, side / 2)};
  return laid(side, chain, spells);
}

Instance cascades(Rng& rng, int recipe) {
  const int side = 2 * rng.between(1, 4) + 1;
  // A spell downwards takes the third marble, and the rest explode.
  if (recipe % 8 == 7)
    return laid(side, {1, 1, rng.between(2, 3), 1, 1}, {{1, 1}, {rng.below(4), 1}});
  const int length = recipe % 2 == 0 ? side * side : rng.between(4, side * side);
  return runs(rng, side, length, rng.between(1, 8));
}

// A spell to the right destroys marbles 5 and 18. What explodes there brings together two runs side
// by side. Exploding the first of those by itself would join the second to the marbles before them.
Instance together(Rng& rng, int /*recipe*/) {
  const auto other_than = [&](int number) { return (number + rng.below(2)) % 3 + 1; };
  const int first = rng.between(1, 3);
  const int second = other_than(first);
  const int near = other_than(first);
  const int far = other_than(second);
  Chain chain = {second, second, first, near, other_than(near)};
  for (const int number : {near, first, second, far}) chain.insert(chain.end(), 3, number);
  chain.insert(chain.end(), {other_than(far), far, second});
  for (int tail = rng.below(4); tail > 0; --tail) chain.push_back(other_than(chain.back()));
  std::vector<Spell> spells = {{3, 2}};
  if (rng.coin()) spells.push_back({rng.below(4), 2});
  return laid(rng.pick({5, 7}), chain, spells);
}

bool is_large(const Instance& instance) {
  return instance.marbles.cells().size() * instance.spells.size() > 8000;
}

Instance lighter(Instance instance) {
  instance.spells.resize((instance.spells.size() + 1) / 2);
  return instance;
}

Size size_of(const Instance& instance) {
  Size size{instance.side(), std::ssize(instance.spells)};
  for (const int marble : instance.marbles.cells()) size.weight += marble == 0 ? 0 : 8 + marble;
  for (const Spell spell : instance.spells) size.fine_weight += spell.way + spell.distance;
  return size;
}

// Cutting rows and columns would scramble the chain.
std::optional<Instance> smaller_board(const Instance& instance, int index) {
  const int side = index == 0 ? instance.side() / 2 | 1 : instance.side() - 2;
  return side < 3 ? std::nullopt : std::optional(laid(side, chain_in(instance), instance.spells));
}

// Starts from the chain that the first spells leave.
std::optional<Instance> skip_spells(const Instance& instance, int index) {
  const auto skipped = 64 >> index;
  if (skipped >= std::ssize(instance.spells)) return std::nullopt;
  Rules rules;
  rules.run({instance.marbles, {instance.spells.begin(), instance.spells.begin() + skipped}});
  return laid(instance.side(), rules.chain,
              {instance.spells.begin() + skipped, instance.spells.end()});
}

int chunks_of_chain(const Instance& instance) { return chunk_count(chain_in(instance).size()); }

std::optional<Instance> drop_marbles(const Instance& instance, int index) {
  Chain chain = chain_in(instance);
  const Chunk chunk = chunk_at(chain.size(), index);
  chain.erase(chain.begin() + chunk.begin, chain.begin() + chunk.end);
  return laid(instance.side(), chain, instance.spells);
}

Instance ring_at(std::uint64_t index) {
  Digits digits{index};
  Chain chain(8);
  for (int& marble : chain) marble = 1 + digits.take(3);
  return laid(3, chain, {{digits.take(4), 1}, {digits.take(4), 1}});
}

Domain<Case> domain_in(std::string_view shape, Edition edition) {
  const auto max = [side = most_side(edition)](Rng& rng, int /*recipe*/) {
    return runs(rng, side, side * side, kMostSpells);
  };
  return domain_of<Instance>(
      shape,
      {.more_profiles =
           {{{"cascades",
              Cost::small,
              {"long runs that set each other off", "긴 묶음이 잇달아 터짐"}},
             cascades},
            {{"together",
              Cost::small,
              {"runs that must explode at the same time", "동시에 터져야만 하는 묶음"}},
             together},
            {{"max",
              Cost::large,
              {"the largest board, full, and 100 spells", "가장 큰 격자가 가득하고 주문이 100번"}},
             max}},
       .early_passes = {pass_of(2, smaller_board), pass_of(7, skip_spells),
                        pass_of(chunks_of_chain, drop_marbles)},
       .size = size_of,
       .is_large = is_large,
       .lighter = lighter,
       .worlds = {{{"every full 3x3 board with two spells, some of them twice", 6561ULL * 16},
                   ring_at}},
       .objection = objection_to,
       .mended = mended,
       .out_of_reach = {edition == Edition::twin ? "destroyed-score" : "destroyed-do-not-score"}},
      edition);
}

}  // namespace

Domain<Case> domain() { return domain_in(kShape, Edition::original); }
Domain<Case> twin_domain() { return domain_in(kTwinShape, Edition::twin); }

}  // namespace sharkfuzz::blizzard_wizard

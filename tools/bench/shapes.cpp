// The shape engine against loops written by hand for one input, and against itself at a tenth of
// the size.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "generators/shape/domain.h"
#include "tools/bench/comparison.h"

namespace sharkfuzz {
namespace {

constexpr int kCount = 1'000'000;
constexpr int kGreatest = 1'000'000'000;
constexpr std::string_view kList = "N:1..1e6\na[N]:-1e9..1e9";

std::string list_by_hand(Rng& rng) {
  constexpr std::size_t kWidest = 12;
  std::string text((kCount + 1) * kWidest, '\0');
  char* next = std::to_chars(text.data(), text.data() + kWidest, kCount).ptr;
  for (int i = 0; i < kCount; ++i) {
    *next++ = i == 0 ? '\n' : ' ';
    next = std::to_chars(next, next + kWidest, rng.between(-kGreatest, kGreatest)).ptr;
  }
  *next++ = '\n';
  text.resize(next - text.data());
  return text;
}

std::vector<long long> read_by_hand(const std::string& text) {
  const char* end = text.data() + text.size();
  int count = 0;
  const char* next = std::from_chars(text.data(), end, count).ptr;
  std::vector<long long> values(count);
  for (long long& value : values) next = std::from_chars(next + 1, end, value).ptr;
  return values;
}

template <class Work>
Measurement repeating(Work work, int times = 1) {
  return [=](benchmark::State& state) {
    Rng rng(1);
    while (state.KeepRunning()) {
      for (int i = 0; i < times; ++i) benchmark::DoNotOptimize(work(rng));
    }
  };
}

auto largest_text(std::string_view shape) {
  return [domain = domain_of_shape(shape)](Rng& rng) {
    const auto max =
        std::ranges::find(domain.profiles, "max", [](const auto& each) { return each.info.name; });
    return write_text(*domain.shape, domain.make(*max, rng, 0));
  };
}

}  // namespace

void add_shape_comparisons() {
  compare("shape: make and write a million integers", repeating(list_by_hand),
          repeating(largest_text(kList)));
  Rng rng(1);
  const auto text = std::make_shared<const std::string>(list_by_hand(rng));
  compare(
      "shape: read a million integers", repeating([text](Rng&) { return read_by_hand(*text); }),
      repeating([text, shape = Shape::parse(kList)](Rng&) { return read_strictly(shape, *text); }));
  const std::string under_all = fmt::format("{}\nwhere all(i:2..N, a[i-1] != a[i])", kList);
  compare("shape: make a million integers under all, against without",
          repeating(largest_text(kList)), repeating(largest_text(under_all)));
  const auto valid = std::make_shared<const std::string>(largest_text(under_all)(rng));
  const auto reading = [valid](std::string_view source) {
    return repeating(
        [valid, shape = Shape::parse(source)](Rng&) { return read_strictly(shape, *valid); });
  };
  compare("shape: read a million integers under all, against without", reading(kList),
          reading(under_all));
  for (const auto& [name, rest] :
       {std::pair("integers", "a[N]:-1e9..1e9"),
        {"distinct values", "a[N]:1..1e9\nwhere distinct(a)"},
        {"vertices of a tree", "repeat N-1\n  u:1..N v:1..N\nwhere tree(u, v)"}}) {
    compare(fmt::format("shape: a million {} against ten times 100,000", name),
            repeating(largest_text(fmt::format("N:2..1e5\n{}", rest)), 10),
            repeating(largest_text(fmt::format("N:2..1e6\n{}", rest))));
  }
}

}  // namespace sharkfuzz

#include "tests/generators/shape/random_shape.h"

#include <fmt/core.h>

#include "core/text.h"

namespace sharkfuzz {
namespace {

// In each part, @ becomes a suffix of its own, $ a random type of field and ? a random greatest
// size.
const Words& parts() {
  static const Words kParts = {
      "x@:$ y@:$",
      "BEGIN x@:$ 7",
      "n@:0..?\na@[n@]:$",
      "n@:1..? a@[n@]:$ z@:$",
      "n@:1..? m@:1..?\ng@[n@][m@]:$",
      "n@:1..3\ng@[2^n@][2^n@]:$",
      "n@:2..?\ng@[n@][n@]:0..6,9\nwhere count(g@, 9) = 1",
      "n@:1..? m@:1..?\ng@[n@][m@]:\"SE.#\"\nwhere count(g@, 'S') = 1 and count(g@, 'E') = 1",
      "n@:1..?\ng@[n@][n@]:\".#\"\nwhere g@[1][1] = '.'\nwhere g@[n@][n@] = '.'",
      "s@[1..?]:\"a-z\" t@[0..?]:\"01-\"",
      "n@:1..?\ns@[n@][1..5]:\"ab\"\nwhere len(s@) <= 40",
      "a@[0..?]:-5..5",
      "n@:1..?\n(x@:$ y@:$)[n@]",
      "n@:1..?\np@[n@]:1..n@\nwhere distinct(p@)",
      "n@:1..? k@:1..9\na@[n@]:1..k@\nwhere distinct(a@)\nwhere sorted(a@)",
      "n@:1..?\na@[n@]:-1e18..1e18\nwhere increasing(a@)",
      "n@:1..? s@:0..100\na@[n@]:0..20\nwhere sum(a@) = s@",
      "n@:1..?\na@[n@]:1..1e9\nwhere sum(a@) <= 1e9\nk@:1..1e9\nwhere k@ <= max(a@)",
      "n@:1..?\na@[n@]:0..9\nwhere max(a@) = 9 and sum(a@) % 2 = 0",
      "n@:1..? m@:1..?\nwhere n@*m@ <= 12 and n@ % 2 = 1",
      "a@:1..5 b@:1..5 c@:1..5\nwhere distinct(a@, b@, c@)",
      R"(r@:2..? c@:2..5 m@:0..r@*c@
repeat m@
  i@:1..r@ j@:1..c@ z@:1..999
where distinct(i@, j@)
where distinct(z@))",
      "n@:1..? q@:0..?\nrepeat q@\n  l@:1..n@ r@:l@..n@\nwhere distinct(l@, r@)",
      "n@:1..? q@:1..?\nrepeat q@\n  l@:1..n@ r@:1..n@\n  where l@ < r@",
      R"(n@:1..? q@:1..?
a@[n@]:$
repeat q@
  either
    1 i@:1..n@ x@:$
    2 l@:1..n@ r@:l@..n@
    undo)",
      "n@:1..?\nrepeat n@-1\n  u@:1..n@ v@:1..n@ w@:$\nwhere tree(u@, v@)",
      "n@:2..?\nc@[n@]:$\nrepeat n@-1\n  u@:0..n@-2 v@:u@+1..n@-1\nwhere tree(u@, v@)",
      R"(n@:1..? m@:0..?
repeat m@
  u@:1..n@ v@:1..n@
where connected(u@, v@)
where simple(u@, v@))",
      "n@:1..? m@:0..?\nrepeat m@\n  u@:1..n@ v@:1..n@\nwhere acyclic(u@, v@) and simple(u@, v@)",
      "n@:1..? m@:1..?\nrepeat m@\n  u@:1..n@ v@:1..n@\n  where u@ != v@\nwhere connected(u@, v@)",
      "t@:1..?\nrepeat t@\n  n@:1..?\n  a@[n@]:$\nwhere sum(n@) <= 30",
      "t@:1..5\nrepeat t@\n  n@:1..9 m@:1..9\n  g@[n@][m@]:$\nwhere sum(n@*m@) <= 60",
      "repeat 0..?\n  a@:0..3 b@:0..3\n0 0",
      "repeat 1..?\n  s@[1..3]:\"DEN\"\nEND",
      "n@:1..?\np@[i:n@-1]:1..i",
      "n@:1..?\nrepeat i:n@\n  a@[i]:$",
      "n@:1..?\na@[n@]:1..9\nb@[i:n@]:a@[i]+1..9",
      "n@:1..?\ng@[r:n@][c:n@]:0..abs(r-c)\nwhere all(r:n@, c:r, g@[r][c] = g@[c][r])",
      "n@:1..?\na@[n@]:1..3\nwhere all(i:2..n@, a@[i-1] != a@[i]) and any(i:n@, a@[i] = 3)",
      "n@:1..?\na@[n@]:0..99\nwhere all(i:1..n@-1, a@[i] + 2 <= a@[i+1])",
      "n@:2..?\np@[n@]:1..n@\nwhere distinct(p@)\nwhere all(i:n@, p@[i] != i)",
      "n@:1..?\na@[n@]:1..1e9 p@:1..1e18\nwhere all(i:n@, prime(a@[i])) and prime(p@)",
      "a@:1..10^30 b@:a@..10^30\nwhere gcd(a@, b@) = 1",
      "n@:1..?\na@[n@]:-10^20..10^20\nwhere increasing(a@)",
      "n@:1..?\na@[n@]:1..99 b@[n@]:1..99\nwhere decreasing(a@) and disjoint(a@, b@)",
      "n@:1..?\nw@[n@][1..4]:\"ab\"\nwhere distinct(w@)\nq@[3][1..4]:\"ab\"\nwhere among(q@, w@)",
      "n@:1..?\nw@[n@][2..6]:\"ab-\"\nwhere matches(w@, \"a+(-b+|)\") and increasing(w@)",
      "s@[2..?]:\"()[]\" t@[1..?]:\"(){}x\"\nwhere balanced(s@) and balanced(t@)",
      "n@:3..?\n(x@:-50..50 y@:0..99)[n@]\nwhere convex(x@, y@)",
      "n@:3..?\nrepeat n@\n  x@:0..9 y@:-3..3\nwhere polygon(x@, y@)",
      R"(n@:1..? m@:0..?
repeat m@
  u@:1..n@ v@:1..n@
where bipartite(u@, v@) and simple(u@, v@) and connected(u@, v@))",
      R"(n@:1..? m@:0..?
repeat m@
  u@:1..n@ v@:1..n@
where acyclic(u@, v@) and reachable(u@, v@, 1, n@))",
      "n@:1..? m@:0..?\n(u@:1..n@ v@:1..n@)[m@]\nwhere reachable(u@, v@, 1)",
      "n@:1..?\n(l@:1..99 r@:l@..99)[n@]\nwhere all(i:2..n@, r@[i-1] < l@[i])",
      "n@:1..?\na@[n@]:1..10^30\nwhere all(i:n@, a@[i] % 2 = 1)",
      "t@:1..3\nrepeat t@\n  n@:1..?\n  repeat n@\n    s@[1..9]:\"ab\"\nwhere len(s@) <= 20",
      "(a@:0..2 b@:0..2)[0..?] 0 0",
      "n@:1..?\nd@[n@ \"\"]:0..9\nwhere gcd(d@) = 1",
      "n@:1..?\nrepeat n@\n  (u@:-1..n@ w@:$)[0..4] -1",
      R"(h@:00..23":"m@:00..59 "["a@[0..? ","]:$"]")",
  };
  return kParts;
}

std::string filled(const std::string& part, int suffix, Rng& rng) {
  std::string text;
  for (const char c : part) {
    if (c == '@') {
      text += std::to_string(suffix);
    } else if (c == '?') {
      text += rng.pick({"3", "6", "12", "40"});
    } else if (c == '$') {
      text += rng.pick({"0..1", "-9..9", "1..1e9", "-2^63..2^63-1", "-3,1..2,50..60", "-1.00..1.50",
                        "push|pop|-", "\"UDLR\"", "5", "-10^19..10^25"});
    } else {
      text += c;
    }
  }
  return text + "\n";
}

}  // namespace

std::string random_shape(Rng& rng) {
  std::string text;
  for (int part = rng.between(1, 3); part > 0; --part) {
    const std::string one = filled(rng.pick(parts()), part, rng);
    if (!rng.percent(25)) {
      text += one;
      continue;
    }
    text += fmt::format("cases{0}:{1}..3\nrepeat cases{0}\n", part, rng.below(2));
    for (const std::string_view line : lines_of(one)) text += fmt::format("  {}\n", line);
  }
  return rng.percent(10) ? text + "repeat 0..9\n  last:1..9\n" : text;
}

}  // namespace sharkfuzz

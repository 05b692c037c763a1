// textbook_solve PROBLEM FILE...: the textbook solutions behind a hand-written reader, as the
// baseline for `sharkfuzz solve`. It trusts its input.

#include <cstdio>
#include <string_view>
#include <vector>

#include "solvers/baby_shark/textbook.h"
#include "solvers/fishing_king/textbook.h"
#include "solvers/rain_wizard/textbook.h"

namespace sharkfuzz {
namespace {

struct Scanner {
  const char* next;

  int number() {
    while (*next < '0') ++next;
    int value = 0;
    while (*next >= '0') value = value * 10 + (*next++ - '0');
    return value;
  }
};

Answer solve_baby_shark(Scanner in) {
  const int side = in.number();
  baby_shark::Instance instance{Grid<int>(side, side)};
  for (const Point p : instance.sea.points()) {
    instance.sea[p] = in.number();
    if (instance.sea[p] == baby_shark::kSharkMark) instance.sea[instance.shark = p] = 0;
  }
  return solve_textbook(instance);
}

Answer solve_fishing_king(Scanner in) {
  fishing_king::Instance instance{in.number(), in.number(),
                                  std::vector<fishing_king::Shark>(in.number())};
  for (fishing_king::Shark& shark : instance.sharks) {
    shark = {{in.number() - 1, in.number() - 1},
             in.number(),
             static_cast<fishing_king::Direction>(in.number()),
             in.number()};
  }
  return solve_textbook(instance);
}

Answer solve_rain_wizard(Scanner in) {
  const int side = in.number();
  rain_wizard::Instance instance{Grid<int>(side, side),
                                 std::vector<rain_wizard::Move>(in.number())};
  for (int& cell : instance.water.cells()) cell = in.number();
  for (rain_wizard::Move& move : instance.moves) move = {in.number(), in.number()};
  return solve_textbook(instance);
}

}  // namespace
}  // namespace sharkfuzz

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const std::string_view problem = argv[1];
  auto* solve = sharkfuzz::solve_rain_wizard;
  if (problem == "baby-shark") solve = sharkfuzz::solve_baby_shark;
  if (problem == "fishing-king") solve = sharkfuzz::solve_fishing_king;
  std::vector<char> text(1 << 18);
  for (int i = 2; i < argc; ++i) {
    std::FILE* file = std::fopen(argv[i], "rb");
    if (file == nullptr) return 2;
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    std::fclose(file);
    std::printf("%lld\n", solve({text.data()}));
  }
}

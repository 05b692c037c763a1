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

struct IntegerReader {
  const char* next;
  Edition edition = Edition::original;

  int number() {
    while (*next < '0') ++next;
    int value = 0;
    while (*next >= '0') value = value * 10 + (*next++ - '0');
    return value;
  }
};

template <class Instance>
Answer solve(IntegerReader in) {
  return solve_textbook(Instance::read(in));
}

}  // namespace
}  // namespace sharkfuzz

int main(int argc, char** argv) {
  using namespace sharkfuzz;
  if (argc < 2) return 2;
  const std::string_view problem = argv[1];
  auto* solver = solve<rain_wizard::Instance>;
  if (problem == "baby-shark") solver = solve<baby_shark::Instance>;
  if (problem == "fishing-king") solver = solve<fishing_king::Instance>;
  std::vector<char> text(1 << 18);
  for (int i = 2; i < argc; ++i) {
    std::FILE* file = std::fopen(argv[i], "rb");
    if (file == nullptr) return 2;
    text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
    std::fclose(file);
    std::printf("%lld\n", solver({text.data()}));
  }
}

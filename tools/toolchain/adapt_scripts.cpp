#include "tools/toolchain/adapt_scripts.h"

#include <algorithm>

namespace sharkfuzz {

void adapt_python(Source& source) {
  // Python looks for the declaration only in the first two lines.
  const std::vector<std::string_view> lines = lines_of(source.text);
  for (std::size_t i = 0; i < std::min<std::size_t>(2, lines.size()); ++i) {
    if (!trimmed(lines[i]).starts_with('#') || !contains(lines[i], "coding")) continue;
    std::fill_n(source.text.begin() + (lines[i].data() - source.text.data()), lines[i].size(), '#');
  }
}

bool run_as_module(Source& source, std::string_view /*complaints*/) {
  if (source.file_name.ends_with(".mjs")) return false;
  source.file_name = "main.mjs";
  source.advice.push_back(
      phrase({"it runs only as an ES module: use require() in place of import before you submit",
              "ES 모듈로만 실행됩니다. 제출하기 전에 import 대신 require() 함수를 쓰세요"}));
  return true;
}

}  // namespace sharkfuzz

#include "tools/source/constants.h"

#include <cmath>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>

namespace sharkfuzz {
namespace {

constexpr long double kLeastConstant = 10;
constexpr long double kGreatestConstant = 9.2e18L;

// Works out arithmetic on literals. A long double holds every whole number of 64 bits.
class ConstantFolder {
 public:
  explicit ConstantFolder(const std::vector<Token>& tokens) : tokens_(tokens) {}

  std::set<long long> run() {
    while (at_ < tokens_.size()) {
      if (is_number(at_))
        fold(0);
      else
        ++at_;
    }
    return std::move(found_);
  }

 private:
  bool is_number(std::size_t at) const {
    return at < tokens_.size() && tokens_[at].kind == Token::Kind::number;
  }

  static int precedence_of(std::string_view symbol) {
    return symbol == "**" ? 4 : symbol == "*" ? 3 : is_among(symbol, "+ -") ? 2 : symbol == "<<";
  }

  long double kept(long double value) {
    if (value >= kLeastConstant && value <= kGreatestConstant && value == std::floor(value))
      found_.insert(static_cast<long long>(value));
    return value;
  }

  // Closing brackets are passed over, so that (1 << 20) + 5 and int(1e9) + 7 are read whole.
  long double fold(int above) {
    std::string digits(tokens_[at_++].text);
    std::erase_if(digits, [](char each) { return each == '\'' || each == '_'; });
    long double value = kept(std::strtold(digits.c_str(), nullptr));
    while (at_ < tokens_.size()) {
      const std::size_t place = at_ + (above == 0 && tokens_[at_].text == ")" ? 1 : 0);
      if (!is_number(place + 1) || precedence_of(tokens_[place].text) <= above) break;
      const std::string_view symbol = tokens_[place].text;
      at_ = place + 1;
      const long double right = fold(precedence_of(symbol));
      value = kept(symbol == "**"  ? std::pow(value, right)
                   : symbol == "*" ? value * right
                   : symbol == "+" ? value + right
                   : symbol == "-" ? value - right
                                   : value * std::exp2(right));
    }
    return value;
  }

  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::set<long long> found_;
};

}  // namespace

std::vector<long long> constants_in(std::string_view source, Syntax syntax) {
  const std::set<long long> found = ConstantFolder(tokens_of(source, syntax)).run();
  return {found.begin(), found.end()};
}

}  // namespace sharkfuzz

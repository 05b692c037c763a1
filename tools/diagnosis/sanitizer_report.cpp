#include "tools/diagnosis/sanitizer_report.h"

#include <algorithm>
#include <map>

#include "tools/diagnosis/crash_report.h"
#include "tools/toolchain/sanitizers.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

std::string_view text_after(std::string_view text, std::string_view mark) {
  text.remove_prefix(text.find(mark) + mark.size());
  return text.substr(0, text.find('\n'));
}

Cause undefined_cause(std::string_view what) {
  using enum Cause::Kind;
  if (contains(what, "cannot be represented") || contains(what, "outside the range") ||
      contains(what, "is too large for")) {
    const std::string sum = replaced(std::string(what), "signed integer overflow: ", "");
    return cause_of(overflow,
                    {"A number overflows its type: {0}.", "값이 자료형의 범위를 넘습니다: {0}."},
                    sum);
  }
  if (contains(what, "out of bounds"))
    return cause_of(
        out_of_bounds,
        {"An index is outside its array: {0}.", "인덱스가 배열 범위를 벗어납니다: {0}."}, what);
  if (contains(what, "division by zero"))
    return cause_of(division_by_zero, {"It divides by zero.", "0으로 나눕니다."});
  if (contains(what, "not a valid value for type 'bool'")) {
    return cause_of(uninitialised,
                    {"It reads a bool that was never set, or that something else overwrote.",
                     "값을 넣지 않았거나 다른 값으로 덮어쓴 bool 변수를 읽습니다."});
  }
  if (contains(what, "without returning a value")) {
    return cause_of(
        undefined_behaviour,
        {"This function ends without returning a value, after which anything may happen.",
         "이 함수가 값을 반환하지 않고 끝납니다. 그 뒤의 동작은 예측할 수 없습니다."});
  }
  return cause_of(undefined_behaviour,
                  {"Its behaviour is undefined: {0}.", "정의되지 않은 동작입니다: {0}."}, what);
}

// `before` is what was printed since the last report.
std::optional<Cause> address_cause(std::string_view what, std::string_view before) {
  using enum Cause::Kind;
  const std::string_view name = what.substr(0, what.find_first_of(" :"));
  if (name == "stack-overflow") {
    return cause_of(stack, {"It uses up the stack: a recursion goes too deep or never ends, or a "
                            "local array is too large.",
                            "스택을 다 썼습니다. 재귀가 너무 깊거나 끝나지 않는지, 지역 배열이 "
                            "너무 큰지 확인하세요."});
  }
  if (name.ends_with("-overflow") || name.ends_with("-underflow"))
    return cause_of(
        out_of_bounds,
        {"It reads or writes outside an array ({0}).", "배열 범위 밖을 읽거나 씁니다({0})."}, name);
  if (contains(name, "use-after"))
    return cause_of(
        undefined_behaviour,
        {"It uses memory that has been given back ({0}).", "이미 해제된 메모리를 씁니다({0})."},
        name);
  if (name == "SEGV")
    return cause_of(crash,
                    {"It touches memory that is not its own.", "잘못된 메모리에 접근합니다."});
  if (name != "ABRT") return std::nullopt;
  if (contains(before, ": Assertion '!") && contains(before, "empty()"))
    return cause_of(out_of_bounds, {"It takes from a container that is empty.",
                                    "비어 있는 컨테이너에서 값을 꺼냅니다."});
  if (contains(before, ": Assertion '__") && contains(before, "size()"))
    return cause_of(out_of_bounds, {"An index is outside its vector or string.",
                                    "인덱스가 벡터나 문자열의 범위를 벗어납니다."});
  const std::optional<LocatedCause> thrown = exception_in(before, "/");
  return thrown ? std::optional(thrown->cause) : std::nullopt;
}

// After a stack overflow, the deepest frame may be any helper, so take the line that recurs most.
std::optional<int> commonest_line(std::string_view report, std::string_view file) {
  std::map<int, int> counts;
  for (const std::string_view frame : lines_of(report)) {
    if (const std::optional<int> line = line_named_in(frame, file)) ++counts[*line];
  }
  const auto most =
      std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
  return most != counts.end() && most->second > 2 ? std::optional(most->first)
                                                  : line_named_in(report, file);
}

}  // namespace

std::vector<LocatedCause> sanitizer_causes(std::string_view errors, std::string_view file) {
  std::vector<LocatedCause> causes;
  std::size_t from = 0;
  for (const std::string_view report : sanitizer_reports(errors)) {
    const std::size_t start = report.data() - errors.data();
    const std::string_view before = errors.substr(from, start - from);
    from = start;
    const std::optional<Cause> cause = contains(report.substr(0, report.find('\n')), kAddressMark)
                                           ? address_cause(text_after(report, kAddressMark), before)
                                           : undefined_cause(text_after(report, kUndefinedMark));
    if (!cause) continue;
    causes.push_back({*cause, cause->kind == Cause::Kind::stack ? commonest_line(report, file)
                                                                : line_named_in(report, file)});
  }
  return causes;
}

}  // namespace sharkfuzz

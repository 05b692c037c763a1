#include "tools/toolchain/sanitizers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace sharkfuzz {
namespace {

// UBSan's "runtime error" follows a line and a column, unlike the runtime errors of Rust and Go.
bool reports_undefined(std::string_view line) {
  const std::size_t at = line.find(kUndefinedMark);
  return at != std::string_view::npos && at > 0 &&
         std::isdigit(static_cast<unsigned char>(line[at - 1])) != 0;
}

}  // namespace

std::optional<Remade> remake_sanitized(const Blueprint& blueprint, Alteration alteration, Fill fill,
                                       Listener& listener) {
  alteration.text = blueprint.source.text;
  alteration.links_statically = false;
  alteration.flags.insert(
      alteration.flags.begin(),
      {"-g1", "-pipe", "-fsanitize=address,undefined,float-cast-overflow", "-fsanitize-recover=all",
       "-fno-sanitize=shift-base,vptr,alignment,null,object-size,pointer-overflow",
       "-fno-sanitize=nonnull-attribute,vla-bound"});
  const std::string filling = "-ftrivial-auto-var-init";
  alteration.flags.push_back(filling + (fill == Fill::pattern ? "=pattern" : "=zero"));
  std::variant<Remade, Complaints> result = remake(blueprint, alteration, listener);
  if (const auto* refusal = std::get_if<Complaints>(&result);
      refusal != nullptr && contains(refusal->text, filling)) {
    alteration.flags.pop_back();
    result = remake(blueprint, alteration, listener);
  }
  auto* program = std::get_if<Remade>(&result);
  return program != nullptr ? std::optional(std::move(*program)) : std::nullopt;
}

Launch with_sanitizer_options(Launch launch, Fill fill, std::string_view for_addresses,
                              std::string_view for_undefined) {
  std::erase_if(launch.environment,
                [](const std::string& each) { return contains(each, "SAN_OPTIONS="); });
  launch.environment.push_back(fmt::format(
      "ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:print_legend=0:alloc_dealloc_mismatch=0:"
      "max_malloc_fill_size=1000000:malloc_fill_byte={}:{}",
      fill == Fill::pattern ? 190 : 0, for_addresses));
  launch.environment.push_back(fmt::format("UBSAN_OPTIONS=print_summary=0:{}", for_undefined));
  launch.memory_kilobytes *= 4;
  launch.error_bytes = std::size_t{1} << 20U;
  return launch;
}

std::vector<std::string_view> sanitizer_reports(std::string_view errors) {
  std::vector<std::string_view> reports;
  for (const std::string_view line : lines_of(errors)) {
    if (!reports_undefined(line) && !contains(line, kAddressMark)) continue;
    const std::string_view rest = errors.substr(line.data() - errors.data());
    if (!reports.empty()) reports.back().remove_suffix(rest.size());
    reports.push_back(rest);
  }
  return reports;
}

bool is_overflow(std::string_view report) {
  return contains(report.substr(0, report.find('\n')), "signed integer overflow");
}

bool is_memory_error(std::string_view report) {
  const std::string_view first = report.substr(0, report.find('\n'));
  if (contains(first, kAddressMark))
    return contains(first, "-buffer-") || contains(first, "-use-after-");
  constexpr std::string_view kIndex = "index ";
  const std::size_t end = first.find(kOutOfBoundsMark);
  if (end == std::string_view::npos) return false;
  // &a[n][0] is how people write the end of a[n][m], and it touches nothing. A real access there is
  // left to the address sanitizer.
  const std::size_t start = first.rfind(kIndex, end) + kIndex.size();
  const std::string_view bounds = first.substr(std::min(first.find('[', end), first.size()));
  return !bounds.starts_with(fmt::format("[{}][", first.substr(start, end - start)));
}

}  // namespace sharkfuzz

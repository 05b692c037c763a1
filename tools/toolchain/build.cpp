#include "tools/toolchain/build.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/unicode.h"
#include "tools/toolchain/atcoder_library.h"
#include "tools/toolchain/call_harness.h"
#include "tools/toolchain/clock_harness.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr int kMostRepairs = 3;

std::string_view first_error_in(std::string_view complaints) {
  constexpr std::string_view kError = "error: ";
  if (contains(complaints, kError))
    complaints.remove_prefix(complaints.find(kError) + kError.size());
  return complaints.substr(0, complaints.find('\n'));
}

class SourceBuilder {
 public:
  SourceBuilder(const Language& language, const TargetSpec& spec, Listener& listener)
      : language_(language),
        spec_(spec),
        saved_(spec.translation ? *spec.translation : read_file(spec.name)),
        compiler_(language, spec.name, spec.hidden, listener),
        source_{saved_, "", spec.exam ? "Solution" : "Main", {}, spec.companions} {
    source_.file_name = replaced(std::string(language.file_name), "Main", source_.entry);
    for (const std::string& flag : spec.flags) {
      const bool is_for_run = std::ranges::any_of(
          language.run_flags, [&](const std::string& start) { return flag.starts_with(start); });
      if (!is_for_run) build_flags_.push_back(flag);
      if (is_for_run || language.run_flags.empty()) run_flags_.push_back(flag);
    }
  }

  Build run() {
    source_.text = users_text();
    if (spec_.judge_finds_main_class && language_.syntax == Syntax::java) {
      // Finding the class changes no text, and such a judge has no rule to advise on.
      language_.adapt(source_);
      source_.advice.clear();
    } else if (language_.adapt != nullptr && !spec_.as_is) {
      language_.adapt(source_);
    }
    const bool recoded = spec_.replacements.empty() && spec_.companions.empty() &&
                         source_.text != with_lf_line_ends(saved_);
    if (spec_.is_a_solution && spec_.other_sources.empty())
      add_call_harness(source_, language_, spec_.call, spec_.name);
    if (spec_.has_seeded_clock) add_clock_harness(source_, language_);
    if (language_.is_c_or_cpp()) add_atcoder_library(source_, spec_);
    if (spec_.as_is) return built_as_is();
    const std::string first_name = source_.file_name;
    std::string first_complaints;
    for (int repairs = 0; repairs <= kMostRepairs; ++repairs) {
      std::string complaints;
      if (std::optional<Compiled> compiled = attempt(command_with({}), complaints)) {
        if (recoded && repairs == 0) check_encoding();
        return finished(std::move(*compiled));
      }
      if (repairs == 0) first_complaints = complaints;
      for (const Fallback& fallback : language_.fallbacks) {
        std::optional<Compiled> compiled = attempt(command_with(fallback), complaints);
        if (!compiled) continue;
        source_.advice.push_back(
            phrase({"{0} (the compiler said: {1})", "{0} (컴파일러 메시지: {1})"}, fallback.advice,
                   first_error_in(complaints)));
        return finished(std::move(*compiled));
      }
      if (language_.repair == nullptr || !language_.repair(source_, complaints)) break;
    }
    refuse(first_complaints, first_name);
  }

 private:
  std::string users_text() const {
    return with_replacements(spec_.as_is ? saved_ : decoded_source(saved_), spec_.replacements);
  }

  Words command_with(const std::optional<Fallback>& fallback) const {
    Words command = language_.build;
    const Harness& harness = source_.harness;
    for (std::size_t at = 1; at < command.size(); ++at) {
      if (harness.standard && command[at].starts_with("-std=")) command[at] = *harness.standard;
      // Python's build is a script that follows -c.
      if (command[at - 1] == "-c" && !harness.python_modules.empty())
        command[at] += "; import " + joined(harness.python_modules, ", ");
    }
    // A judge gets only the one file, so --as-is does not search the user's folder for headers.
    if (spec_.as_is)
      std::erase_if(command, [](const std::string& word) { return contains(word, "{home}"); });
    if (fallback) {
      std::erase(command, fallback->without);
      command.insert(command.end(), fallback->flags.begin(), fallback->flags.end());
    }
    if (spec_.sanitize) {
      std::erase(command, "-static");
      command.insert(command.end(), language_.sanitize.begin(), language_.sanitize.end());
    }
    if (std::ranges::count(command, "{flags}") == 0) command.emplace_back("{flags}");
    return command;
  }

  std::optional<Compiled> attempt(const Words& usual, std::string& complaints) {
    Words command = with_flags(usual, build_flags_);
    for (const std::string& name : language_.names_every_source ? spec_.other_sources : Words{})
      command = also_compiling(command, name);
    for (const std::string& name : source_.harness.sources) command = also_compiling(command, name);
    command.insert(command.end(), source_.harness.flags.begin(), source_.harness.flags.end());
    const bool is_library = std::ranges::count(command, "-shared") > 0;
    // The compiler refuses -shared together with -static.
    if (is_library) std::erase(command, "-static");
    has_native_server_ = language_.is_c_or_cpp() && !is_library && !spec_.as_is;
    std::variant<Compiled, Complaints> result = compiler_.compile(
        has_native_server_ ? also_compiling(command, kNativeServer) : command, source_);
    // The user's flags apply to the fork server too, and may be too strict for it.
    if (const auto* refusal = std::get_if<Complaints>(&result);
        refusal != nullptr && contains(refusal->text, kNativeServer) &&
        std::exchange(has_native_server_, false))
      result = compiler_.compile(command, source_);
    last_command_ = command;
    if (auto* compiled = std::get_if<Compiled>(&result)) return std::move(*compiled);
    complaints += std::get<Complaints>(result).text;
    return std::nullopt;
  }

  Build built_as_is() {
    std::string complaints;
    std::optional<Compiled> compiled = attempt(command_with({}), complaints);
    if (!compiled) refuse(complaints, source_.file_name);
    return finished(std::move(*compiled));
  }

  // Most compilers accept another encoding in comments, so we advise only if the raw file fails.
  void check_encoding() {
    Source raw = source_;
    raw.text = saved_;
    if (std::holds_alternative<Compiled>(compiler_.compile(last_command_, raw))) return;
    source_.advice.push_back(
        phrase({"it builds only after a change of encoding: save it as UTF-8 without a byte-order "
                "mark before you submit",
                "인코딩을 바꿔야 컴파일됩니다. 제출하기 전에 BOM 없는 UTF-8 형식으로 저장하세요"}));
  }

  Build finished(Compiled compiled) {
    if (!compiled.headers.empty()) {
      source_.advice.push_back(
          phrase({"it includes {0} from its own folder: a judge gets one file, so paste that in "
                  "before you submit",
                  "같은 폴더의 {0} 파일을 포함합니다. 채점 서버에는 파일 하나만 가니 제출하기 "
                  "전에 내용을 붙여 넣으세요"},
                 compiled.headers[0].string()));
    }
    return {std::move(compiled),
            source_,
            users_text(),
            last_command_,
            with_flags(compiler_.filled(language_.run, source_), run_flags_),
            language_.is_c_or_cpp() && !has_native_server_
                ? Words{}
                : with_flags(compiler_.filled(language_.warm_run, source_), run_flags_),
            compiler_.tools()};
  }

  [[noreturn]] void refuse(const std::string& complaints, const std::string& copy_name) const {
    constexpr std::size_t kMostLines = 40;
    compiler_.require_working(with_flags(command_with({}), {}));
    const std::string text = with_users_file(complaints, copy_name, spec_.name);
    const std::vector<std::string_view> all = lines_of(text);
    Words lines(all.begin(),
                all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), kMostLines)));
    if (all.size() > kMostLines)
      lines.push_back(fmt::format("... and {} more lines", all.size() - kMostLines));
    if (!language_.caveat.empty() && !language_.package.empty())
      lines.emplace_back(language_.caveat);
    throw CompileError(spec_.name + " does not build:\n" + joined(lines, "\n") +
                       advice_on_atcoder_library(complaints));
  }

  const Language& language_;
  const TargetSpec& spec_;
  const std::string saved_;
  const Compiler compiler_;
  Source source_;
  Words build_flags_;
  Words run_flags_;
  Words last_command_;
  bool has_native_server_ = false;
};

}  // namespace

Build build_source(const Language& language, const TargetSpec& spec, Listener& listener) {
  return SourceBuilder(language, spec, listener).run();
}

}  // namespace sharkfuzz

#include <fmt/core.h>

#include "core/terminal_text.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

constexpr int kEntryMargin = 26;

std::string entry_text(std::string_view name, const std::string& meaning, const Style& style) {
  return style.labelled("  " + printable(name), meaning, kEntryMargin);
}

std::string section_text(Wording title, const Style& style) {
  return "\n" + style.paint(style.say(title), Tone::cool) + "\n";
}

std::string files_text(const ProblemFiles& files, const Style& style) {
  std::string text = section_text({"Programs", "프로그램"}, style);
  const auto add = [&](Wording part, const std::optional<Path>& file) {
    if (file) text += entry_text(style.say(part), files.name_of(*file), style);
  };
  add({"reference", "기준 풀이"}, files.reference);
  add({"fast solver", "빠른 풀이"}, files.fast);
  add({"interactor", "인터랙터"}, files.interactor);
  for (const Path& file : files.checkers) add({"checker", "체커"}, file);
  for (const Path& file : files.validators) add({"validator", "검증기"}, file);
  for (const OwnFile& file : files.generators) add({"generator", "생성기"}, file.path);
  for (const OwnFile& file : files.accepted) add({"accepted", "맞는 풀이"}, file.path);
  if (const std::optional<Call>& call = files.submissions.call)
    text += entry_text(style.say({"call", "호출"}), call->text(), style);
  if (!files.subtasks.empty()) text += section_text({"Subtasks", "서브태스크"}, style);
  for (const auto& [name, points, conditions, passes] : files.subtasks) {
    text += entry_text(name,
                       style.say({"{0} points", "{0}점"}, fmt::format("{}", points)) +
                           (conditions.empty() ? "" : ": " + joined(conditions, ", ")),
                       style);
  }
  return text;
}

}  // namespace

std::string list_text(const Index& index, const Style& style) {
  std::string text;
  for (const Listing& listing : index) {
    const Statement& statement = listing.statement;
    text += fmt::format(
        "{:<21}{:<7}{}\n", statement.name, statement.number,
        style.say(statement.title) +
            (statement.edition == Edition::twin
                 ? style.say({" (CodeTree's {0})", " ({0} 문제의 코드트리 버전)"}, statement.twin)
                 : ""));
  }
  return text;
}

std::string show_text(const Problem& problem, const Style& style) {
  const ProblemInfo& info = problem.info;
  const Statement& statement = info.statement;
  const std::string names = statement.number.empty()
                                ? problem.name()
                                : fmt::format("{}, {}", statement.name, statement.number);
  std::string text =
      style.paint(printable(fmt::format("{} ({})", style.say(statement.title), names)),
                  Tone::strong) +
      "\n";
  const auto section = [&](Wording title) { text += section_text(title, style); };
  const auto entry = [&](std::string_view name, const std::string& meaning) {
    text += entry_text(name, meaning, style);
  };

  if (const std::string story = statement.whole_story(style.locale); !story.empty())
    text += "\n" + (info.is_built_in ? style.paragraph(story) : printable(story) + "\n");
  if (info.is_built_in) {
    section({"Input", "입력"});
    text += style.paragraph(style.say(statement.input));
    section({"Output", "출력"});
    text += style.paragraph(style.say(statement.output));
  } else if (info.shape) {
    section({"Shape", "입력 형식"});
    for (const std::string_view line : lines_of(trimmed_end(info.shape->source)))
      text += (line.empty() ? "" : "  ") + printable(line) + "\n";
  }
  if (!statement.aliases.empty() || !statement.twin.empty()) section({"Other names", "다른 이름"});
  if (!statement.aliases.empty())
    entry(style.say({"the same problem", "같은 문제"}),
          joined({statement.aliases.begin(), statement.aliases.end()}, ", "));
  if (!statement.twin.empty())
    entry(style.say({"a twin that differs", "조금 다른 버전"}), std::string(statement.twin));
  section({"Limits", "제한"});
  for (const FieldLimit& limit : info.shape ? limits_of(*info.shape) : std::vector<FieldLimit>{})
    entry(limit.name, limit.allowed);
  entry(style.say({"time", "시간"}),
        style.say(info.files.lacks_time_limit ? Wording{"derived from the accepted solutions",
                                                        "정답 코드의 실행 시간으로 정함"}
                                              : Wording{"{0} s", "{0}초"},
                  fmt::format("{}", Seconds(statement.time_limit).count())) +
            (statement.extra_time
                 ? ""
                 : style.say({", with no extra time for any language", ", 추가 시간 없음"})));
  entry(style.say({"memory", "메모리"}), fmt::format("{} MB", statement.memory_megabytes));
  if (info.files.comparison.tolerance)
    entry(style.say({"tolerance", "허용 오차"}),
          fmt::format("{}", info.files.comparison.greatest_tolerance()));
  if (!info.is_built_in) text += files_text(info.files, style);
  section({"Profiles", "프로필"});
  for (const ProfileInfo& profile : info.profiles) entry(profile.name, style.say(profile.purpose));
  if (!info.situations.events.empty()) section({"Situations: events", "상황: 사건"});
  for (const Situation& event : info.situations.events) entry(event.name, style.say(event.meaning));
  if (!info.situations.measures.empty()) section({"Situations: measures", "상황: 측정값"});
  for (const Situation& measure : info.situations.measures)
    entry(measure.name, style.say(measure.meaning));
  if (!info.mistakes.empty()) section({"Mistakes", "흔한 실수"});
  for (const MistakeInfo& mistake : info.mistakes) {
    Words verdicts;
    for (const Verdict verdict : mistake.verdicts)
      verdicts.emplace_back(problem.solvers->are_programs() ? style.say({"wrong", "틀림"})
                                                            : verdict_text(verdict, style));
    entry(mistake.name,
          fmt::format("({}) {}",
                      mistake.is_slow() ? style.say({"slow", "느림"}) : joined(verdicts, ", "),
                      mistake.is_explained ? style.say(mistake.summary) : ""));
  }
  return text;
}

}  // namespace sharkfuzz

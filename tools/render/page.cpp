#include "tools/render/page.h"

#include <fmt/core.h>

#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tools/diagnosis/difference.h"
#include "tools/render/page_parts.h"
#include "tools/render/report_facts.h"
#include "tools/render/text_views.h"
#include "tools/search/finding_json.h"
#include "tools/support/embedded.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kOwnMark = R"(<meta name="generator" content="sharkfuzz">)";

// Encodes the boards of a run compactly, since the largest run has two million cells. Each distinct
// cell is listed once in `palette`. A step is a string of numbers: an index into the palette
// counted from 1, or 0 and then a count of cells that are unchanged since the last step. A number
// is written five bits to a character, low bits first. page.js reads it back.
class StepEncoder {
 public:
  Json palette = Json::array();

  // The board must outlive the encoder.
  std::string encode(const Board& board, const Board* previous) {
    std::string text;
    const int cols = board.cols();
    const auto cell = [&](const Board& of, int i) { return of[{i / cols, i % cols}]; };
    for (int i = 0, size = board.rows() * cols; i < size;) {
      int same = 0;
      while (previous != nullptr && i + same < size &&
             cell(board, i + same) == cell(*previous, i + same))
        ++same;
      if (same > 1) put(text, 0);
      put(text, same > 1 ? same : place_of(cell(board, i)));
      i += std::max(same, 1);
    }
    return text;
  }

 private:
  static void put(std::string& text, std::size_t number) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    for (; number >= 32; number /= 32) text += kDigits[32 + number % 32];
    text += kDigits[number];
  }

  std::size_t place_of(const Cell& cell) {
    const auto [entry, is_new] = places_.try_emplace(cell, places_.size() + 1);
    if (is_new) {
      palette.push_back(Json::array({cell.mark}));
      for (const Thing& thing : cell.things)
        palette.back().push_back(
            {thing.figure, thing.number, thing.heading, thing.speed, thing.change});
    }
    return entry->second;
  }

  struct Hash {
    std::size_t operator()(const Cell& cell) const {
      std::size_t hash = cell.mark;
      for (const Thing& thing : cell.things)
        hash = (hash * 8191 + thing.number) * 67 + thing.heading + 9 * thing.change;
      return hash;
    }
  };
  std::unordered_map<Cell, std::size_t, Hash> places_;
};

Json run_data(const std::string& name, const Trace& trace, const Solution& solution,
              StepEncoder& encoder, Locale locale) {
  Json steps = Json::array();
  const Step* previous = nullptr;
  for (const Step& step : trace.steps) {
    Json boards = Json::array();
    for (std::size_t b = 0; b < step.boards.size(); ++b)
      boards.push_back(
          encoder.encode(step.boards[b], previous != nullptr ? &previous->boards[b] : nullptr));
    steps.push_back({{"caption", caption_of(step, locale)},
                     {"total", on_one_line(step.total)},
                     {"pointer", step.pointer},
                     {"boards", std::move(boards)}});
    previous = &step;
  }
  return {{"name", name}, {"ending", ending_of(solution).in(locale)}, {"steps", steps}};
}

Json legend_data(const Legend& legend, const Style& style) {
  Json json = {{"totalName", style.say(legend.total_name)},
               {"figures", Json::array()},
               {"headings", Json::array()},
               {"marks", Json::array()}};
  for (const FigureLook& look : legend.figures) {
    json["figures"].push_back({{"name", look.name},
                               {"text", look.text},
                               {"picture", look.picture},
                               {"colour", look.colour},
                               {"hasSpeed", look.has_speed},
                               {"isAmount", look.is_amount}});
  }
  for (const HeadingLook& look : legend.headings)
    json["headings"].push_back({{"name", look.name}, {"degrees", look.degrees}});
  for (const MarkLook& look : legend.marks) {
    json["marks"].push_back({{"name", look.name},
                             {"meaning", style.say(look.meaning)},
                             {"picture", look.picture},
                             {"outline", look.outline},
                             {"hatched", look.hatched},
                             {"colour", look.colour},
                             {"isState", look.is_state}});
  }
  return json;
}

Json player_data(const Explanation& explanation, std::optional<std::size_t> first_step,
                 const Style& style) {
  StepEncoder encoder;
  const Trace& right = explanation.right;
  Json json = {{"legend", legend_data(right.legend, style)},
               {"boards", Json::array()},
               {"runs", Json::array()},
               {"firstDifference", nullptr}};
  json["runs"].push_back(
      run_data(style.say(kRightRun), right, {.output = explanation.answer}, encoder, style.locale));
  if (const auto& mistaken = explanation.mistaken) {
    json["runs"].push_back(run_data(explanation.problem->exact_name_of(mistaken->solver),
                                    mistaken->trace, mistaken->solution, encoder, style.locale));
    if (mistaken->first_difference) json["firstDifference"] = *mistaken->first_difference;
    if (!first_step) first_step = mistaken->first_difference;
  }
  for (std::size_t b = 0; b < right.boards.size(); ++b) {
    const BoardInfo& board = right.boards[b];
    Json focus = Json::array();
    for (std::size_t step = 0; step < explanation.steps(); ++step) {
      const Point cell = explanation.focus(step, b);
      focus.push_back({cell.row, cell.col});
    }
    json["boards"].push_back({{"name", board.name ? style.say(*board.name) : ""},
                              {"rows", board.rows},
                              {"cols", board.cols},
                              {"focus", std::move(focus)}});
  }
  json["firstStep"] = first_step.value_or(0);
  json["palette"] = std::move(encoder.palette);
  return json;
}

// A longer input is left out, since a browser takes many seconds over it and it is in a file.
void add_input(Json& section, const std::string& label, const std::string& text) {
  constexpr std::size_t kLongestCopied = std::size_t{1} << 20U;
  if (text.size() <= kLongestCopied) add_copyable(section, label, text);
}

}  // namespace

Json section_data(const std::string& heading, const std::vector<Fact>& facts) {
  Json list = Json::array();
  for (const Fact& fact : facts)
    list.push_back(
        {{"label", fact.label}, {"text", printable(fact.text)}, {"verbatim", fact.verbatim}});
  return {{"heading", heading},
          {"facts", list},
          {"copyable", Json::array()},
          {"player", nullptr},
          {"fields", nullptr}};
}

void add_copyable(Json& section, const std::string& label, const std::string& text) {
  section["copyable"].push_back({{"label", label}, {"text", text}});
}

Json finding_section(const Problem& problem, const Finding& finding, const std::string& heading,
                     std::vector<Fact> facts, bool drawn, const Style& style) {
  if (!finding.file.empty())
    facts.push_back({style.say(kSavedLabel), finding.file, Tone::plain, true});
  Json section = section_data(heading, facts);
  add_input(section, style.say(kInputLabel), problem.inputs->write(finding.input));
  section["fields"] = fields_json(problem, finding.input);
  if (drawn && problem.info.has_trace)
    section["player"] = player_data(
        explain(problem, finding.input, solver_to_draw(problem, finding)), std::nullopt, style);
  return section;
}

std::string page_of(const std::string& title, const Json& sections, const Style& style) {
  const Json words = {{"play", style.say({"Play", "재생"})},
                      {"pause", style.say({"Pause", "일시 정지"})},
                      {"previous", style.say({"Previous step", "이전 단계"})},
                      {"next", style.say({"Next step", "다음 단계"})},
                      {"step", style.say({"Step", "단계"})},
                      {"copy", style.say({"Copy", "복사"})},
                      {"copied", style.say({"Copied", "복사됨"})},
                      {"difference", style.say({"First difference", "처음 달라지는 단계"})},
                      {"differs", style.say({"differs between the runs", "두 실행이 다른 칸"})},
                      {"overview", style.say({"Whole board: click to look closer",
                                              "전체 격자: 누르면 그곳을 확대합니다"})},
                      {"moreLines", style.say({"more lines", "줄 더 있음"})},
                      {"theme", style.say({"Light / dark", "밝게 / 어둡게"})}};
  const Json data = {{"locale", style.locale == Locale::ko ? "ko" : "en"},
                     {"title", title},
                     {"words", words},
                     {"sections", sections}};
  std::string page(embedded_file("tools/render/page/page.html").value());
  page = replaced(
      page, R"(<link rel="stylesheet" href="page.css">)",
      fmt::format("<style>\n{}</style>", embedded_file("tools/render/page/page.css").value()));
  page = replaced(page, R"(<script src="page.js">)",
                  fmt::format("<script>\n{}", embedded_file("tools/render/page/page.js").value()));
  // The data goes in last, so that nothing in it is taken for a placeholder. Each "<" is escaped,
  // so that the data cannot end its script element.
  return replaced(
      page, R"("DATA")",
      replaced(data.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c"));
}

std::string page_title(const Problem& problem, const Style& style) {
  return fmt::format("{} ({})", style.say(problem.info.statement.title),
                     problem.info.statement.number.empty() ? problem.info.statement.name
                                                           : problem.info.statement.number);
}

std::string explanation_page(const Explanation& explanation, const Path& file,
                             std::optional<std::size_t> first_step, const Style& style) {
  const Problem& problem = *explanation.problem;
  std::vector<Fact> facts = {
      {style.say({"Answer", "정답"}), explanation.answer, Tone::plain, true}};
  Words replay = explain_command(problem, file, style.program);
  if (const auto& mistaken = explanation.mistaken) {
    const MistakeInfo& mistake = problem.info.mistakes[mistaken->solver.mistake];
    facts.push_back({std::string(mistake.name), ending_of(mistaken->solution).in(style.locale)});
    facts.push_back({style.say(kWhyLabel), style.say(mistake.summary)});
    replay.insert(replay.end(), {"--solver", problem.exact_name_of(mistaken->solver)});
  }
  Json section = section_data("", facts);
  add_copyable(section, style.say({"Input", "입력"}), problem.inputs->write(explanation.input));
  add_copyable(section, style.say(kReplayLabel), quote_command(replay));
  section["player"] = player_data(explanation, first_step, style);
  return page_of(page_title(problem, style), Json::array({section}), style);
}

std::string solved_page(const Solved& solved, const Path& file, const Style& style) {
  const Problem& problem = *solved.problem;
  const std::string_view answer = trimmed_end(solved.answer.text);
  std::vector<Fact> facts = {
      {style.say({"Answer", "정답"}),
       solved.answer.solver ? excerpt(answer, answer.substr(0, 0)) : style.say(kNoAnswer),
       Tone::plain, true}};
  if (solved.answer.trust() == Trust::unconfirmed)
    facts.push_back({style.say(kNoteLabel), style.say(kUnconfirmedAnswer)});
  Words replay = explain_command(problem, file, style.program);
  if (const auto& mistaken = solved.mistaken) {
    const MistakeInfo& mistake = problem.info.mistakes[mistaken->first.mistake];
    facts.push_back({std::string(mistake.name), ending_of(mistaken->second).in(style.locale)});
    if (mistake.is_explained) facts.push_back({style.say(kWhyLabel), style.say(mistake.summary)});
    replay.insert(replay.end(), {"--solver", std::string(mistake.name)});
  }
  Json section = section_data("", facts);
  add_input(section, style.say({"Input", "입력"}), problem.inputs->write(solved.input));
  add_copyable(section, style.say(kReplayLabel), quote_command(replay));
  section["fields"] = fields_json(problem, solved.input);
  return page_of(page_title(problem, style), Json::array({section}), style);
}

std::string check_page(const Problem& problem, const CheckResult& result, const Style& style) {
  const std::string heading = headline_of(problem, result, style);
  const std::vector<Fact> facts = facts_of(problem, result, style);
  Json section = result.finding
                     ? finding_section(problem, *result.finding, heading, facts, true, style)
                     : section_data(heading, facts);
  if (result.finding)
    add_copyable(section, style.say(kReplayLabel), replay_command(result, style.program));
  return page_of(page_title(problem, style), Json::array({section}), style);
}

std::string report_page(const Report& report, const Style& style) {
  std::vector<Fact> totals = damage_facts(report, style);
  for (const ProblemReport& part : report.problems) {
    totals.push_back({part.problem->filed_name(),
                      style.say({"{0} {0|case|cases}", "케이스 {0}개"}, part.cases.total())});
    std::ranges::move(subject_facts(part, style), std::back_inserter(totals));
  }
  Json sections = Json::array({section_data(report_headline(report, style), totals)});
  for (const ProblemReport& part : report.problems) {
    const Problem& problem = *part.problem;
    for (const ReportedGroup& group : part.groups) {
      const bool drawn = group.is_open() && !problem.inputs->is_large(group.finding.input);
      std::vector<Fact> facts = facts_of(problem, group.finding, style);
      std::ranges::move(origin_facts(part, group, style), std::back_inserter(facts));
      Json section = finding_section(problem, group.finding, group_headline(problem, group, style),
                                     std::move(facts), drawn, style);
      add_copyable(section, style.say(kReplayLabel), replay_command(group, style.program));
      sections.push_back(std::move(section));
    }
  }
  return page_of(style.say({"Fuzzing report", "퍼징 보고서"}), sections, style);
}

void require_own_page(const Path& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  if (std::filesystem::is_regular_file(path) &&
      (std::filesystem::is_empty(path) || contains(read_file(path, 8 * kLargestFile), kOwnMark)))
    return;
  throw UserError(path.string() +
                  " exists and is not a page that sharkfuzz wrote: choose another name for --html");
}

}  // namespace sharkfuzz

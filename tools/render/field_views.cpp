#include "tools/render/field_views.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/terminal_text.h"
#include "tools/diagnosis/difference.h"
#include "tools/render/explanation.h"
#include "tools/render/json_parts.h"

namespace sharkfuzz {
namespace {

constexpr FieldLimits kOnATerminal = {60, 40, 70};
constexpr FieldLimits kOnAPage = {300, 60, 60};
// A longer line has its field names right after it, and not aligned with those of other lines.
constexpr std::size_t kWidestAligned = 32;

// Where a line has several values, "name=value" saves the reader from counting along it.
std::string label_of(const FieldLine& line, bool with_values) {
  Words parts;
  for (const Field& field : line.fields) {
    if (field.kind == Field::Kind::value)
      parts.push_back(with_values && line.fields.size() > 1 ? field.name + "=" + field.rows[0][0]
                                                            : field.name);
    if (field.kind == Field::Kind::list)
      parts.push_back(fmt::format("{}[{}]", field.name, field.column_count));
    if (field.kind == Field::Kind::grid)
      parts.push_back(fmt::format("{}[{}][{}]", field.name, field.row_count, field.column_count));
  }
  return joined(parts, " ");
}

std::string cut_to(std::string_view line, std::size_t width) {
  if (line.size() <= width) return std::string(line);
  const std::size_t blank = line.rfind(' ', width - 4);
  return std::string(line.substr(
             0, blank == std::string_view::npos || blank < width / 2 ? width - 4 : blank)) +
         " ...";
}

std::string grid_text(const Field& grid, const std::string& indent, const Style& style) {
  std::size_t cell = 1;
  std::size_t columns = 0;
  for (const Words& row : grid.rows) {
    columns = std::max(columns, row.size());
    for (const std::string& value : row) cell = std::max(cell, value.size());
  }
  const std::size_t margin = std::to_string(grid.rows.size()).size() + 2;
  // A wide grid of characters is drawn without gaps, with one digit of each column number.
  const bool is_tight = grid.has_characters && columns > 20;
  if (!is_tight) cell = std::max(cell, std::to_string(columns).size()) + 1;
  columns = std::min(columns,
                     (kScreenWidth - std::min<std::size_t>(indent.size(), 20) - margin - 6) / cell);
  std::string head = indent + std::string(margin + (is_tight ? 2 : 1), ' ');
  for (std::size_t col = 1; col <= columns; ++col)
    head += fmt::format("{:>{}}", is_tight ? col % 10 : col, cell);
  std::string text = style.paint(head, Tone::faint) + "\n";
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    text += indent + style.paint(fmt::format("{:>{}}|{}", row + 1, margin, is_tight ? " " : ""),
                                 Tone::faint);
    for (std::size_t col = 0; col < std::min(columns, grid.rows[row].size()); ++col)
      text += printable(fmt::format("{:>{}}", grid.rows[row][col], cell));
    text += columns < grid.column_count ? " ...\n" : "\n";
  }
  return grid.rows.size() < grid.row_count ? text + indent + "  ...\n" : text;
}

std::string field_text(const Field& field, const Style& style) {
  if (field.kind == Field::Kind::literal) return printable(field.rows[0][0]);
  const auto named = [&](const std::string& name) {
    return style.paint(printable(name), Tone::cool);
  };
  if (field.kind == Field::Kind::value)
    return named(field.name) + " = " + printable(field.rows[0][0]);
  if (field.kind == Field::Kind::grid)
    return named(fmt::format("{}[{}][{}]", field.name, field.row_count, field.column_count)) + " =";
  const std::string values =
      joined(field.rows[0], field.has_characters ? "" : " ") + (field.is_cut() ? " ..." : "");
  return named(fmt::format("{}[{}]", field.name, field.column_count)) + " = " +
         printable(cut_to(values, kScreenWidth - 16));
}

std::string left_out_text(std::size_t lines, const Style& style) {
  return style.say({"... and {0} more {0|line|lines}", "... 그 뒤로 {0}줄 더 있음"}, lines);
}

// The start of a text that may be long.
std::string opening_of(std::string_view text) {
  return printable(excerpt(trimmed_end(text), text.substr(0, 0)));
}

}  // namespace

Solved solve_to_show(const Problem& problem, const Case& input, Solver solver,
                     const Cancellation& cancellation) {
  Solved solved{&problem, input, make_oracle(problem, cancellation)->confirm(input)};
  if (solver.kind == Solver::Kind::mistake)
    solved.mistaken = {solver, problem.solvers->solve(solver, input)};
  return solved;
}

std::string labelled_input(const Problem& problem, const Case& input, std::size_t width,
                           std::size_t most_lines, const Style& style) {
  const std::string text = problem.inputs->write(input);
  std::vector<std::string_view> lines = lines_of(text);
  const std::size_t all = lines.size();
  if (all > most_lines) lines.resize(most_lines / 2);
  Words labels(lines.size());
  for (const FieldLine& line :
       fields_in(*problem.info.shape, *problem.inputs->fields_of(input), {lines.size() + 1, 1, 1})
           .lines) {
    if (line.line >= lines.size() || line.fields.empty() || line.fields[0].row_count == 0) continue;
    std::string label = label_of(line, true);
    labels[line.line] =
        label.size() + lines[line.line].size() + 3 <= width ? label : label_of(line, false);
  }
  std::size_t column = 0;
  for (const std::string_view line : lines)
    column = std::max(column, line.size() <= kWidestAligned ? line.size() : 0);
  std::string result;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string label = labels[i].empty() ? "" : "   # " + labels[i];
    const std::string shown =
        cut_to(lines[i], std::max(width - std::min(width, label.size()), kWidestAligned));
    result += (label.empty() ? shown : fmt::format("{:<{}}{}", shown, column, label)) + "\n";
  }
  return all > lines.size() ? result + left_out_text(all - lines.size(), style) : result;
}

std::string fields_text(const Fields& fields, const Style& style) {
  std::string text;
  for (const FieldLine& line : fields.lines) {
    const std::string indent(2 * line.rounds.size(), ' ');
    Words parts;
    for (const Field& field : line.fields) parts.push_back(field_text(field, style));
    const std::string round =
        line.rounds.empty() ? "" : fmt::format("{}: ", fmt::join(line.rounds, "."));
    text += indent + style.paint(round, Tone::faint) + joined(parts, "   ") + "\n";
    if (!line.fields.empty() && line.fields[0].kind == Field::Kind::grid &&
        line.fields[0].row_count > 0)
      text += grid_text(line.fields[0], indent, style);
  }
  return fields.lines_left_out > 0 ? text + left_out_text(fields.lines_left_out, style) + "\n"
                                   : text;
}

Json fields_json(const Problem& problem, const Case& input) {
  const Value* value = problem.inputs->fields_of(input);
  if (value == nullptr) return nullptr;
  const Fields fields = fields_in(*problem.info.shape, *value, kOnAPage);
  Json lines = Json::array();
  for (const FieldLine& line : fields.lines) {
    Json parts = Json::array();
    for (const Field& field : line.fields) {
      parts.push_back({{"kind", Field::kKindNames[static_cast<int>(field.kind)]},
                       {"name", field.name},
                       {"rows", field.row_count},
                       {"columns", field.column_count},
                       {"characters", field.has_characters},
                       {"values", field.rows}});
    }
    lines.push_back({{"line", line.line + 1}, {"rounds", line.rounds}, {"fields", parts}});
  }
  return {{"lines", lines}, {"lines_left_out", fields.lines_left_out}};
}

std::string solved_text(const Solved& solved, const Style& style) {
  const Problem& problem = *solved.problem;
  const Value* value = problem.inputs->fields_of(solved.input);
  std::string text = value != nullptr
                         ? fields_text(fields_in(*problem.info.shape, *value, kOnATerminal), style)
                         : opening_of(problem.inputs->write(solved.input)) + "\n";
  const std::string answer =
      solved.answer.solver ? opening_of(solved.answer.text) : style.say(kNoAnswer);
  text += "\n" +
          style.paint(style.say({"Answer: {0}", "정답: {0}"},
                                contains(answer, "\n") ? "\n" + answer : answer),
                      Tone::strong) +
          "\n";
  if (solved.answer.trust() == Trust::unconfirmed)
    text += style.paragraph(style.say(kUnconfirmedAnswer));
  if (!solved.mistaken) return text;
  auto [solver, solution] = *solved.mistaken;
  solution.output = opening_of(solution.output);
  const MistakeInfo& mistake = problem.info.mistakes[solver.mistake];
  return text + style.paragraph(
                    fmt::format("{}: {}. {}", mistake.name, ending_of(solution).in(style.locale),
                                mistake.is_explained ? style.say(mistake.summary) : ""));
}

std::string solved_json(const Solved& solved) {
  const Problem& problem = *solved.problem;
  Json json = result_for(problem);
  json.update({{"answer", solved.answer.solver ? Json(trimmed_end(solved.answer.text)) : Json()},
               {"trust", kTrustNames[static_cast<int>(solved.answer.trust())]},
               {"fields", fields_json(problem, solved.input)},
               {"steps", Json::array()},
               {"mistaken", nullptr}});
  if (const auto& mistaken = solved.mistaken) {
    const bool has_answer = mistaken->second.ending == Ending::answered;
    json["mistaken"] = {
        {"mistake", problem.name_of(mistaken->first)},
        {"answer", has_answer ? Json(trimmed_end(mistaken->second.output)) : Json()}};
  }
  return json_text(json);
}

}  // namespace sharkfuzz

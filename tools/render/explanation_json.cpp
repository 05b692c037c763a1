#include "tools/render/json_parts.h"
#include "tools/render/json_views.h"

namespace sharkfuzz {
namespace {

// A run with more cells than this in all gives boards only for the steps that are asked for.
constexpr std::size_t kMostCellsUnasked = 100'000;

Json thing_json(const Thing& thing, const Legend& legend) {
  return {{"figure", name_in(legend.figures, thing.figure)},
          {"number", thing.number},
          {"heading", name_in(legend.headings, thing.heading)},
          {"change", thing.change},
          {"speed", thing.speed}};
}

// A cell has the fields of its first thing, and a list of the others if there are any.
Json cells_json(const Board& board, const Legend& legend) {
  Json cells = Json::array();
  for (const Point p : board.points()) {
    const Cell cell = board[p];
    if (cell == Cell{}) continue;
    Json json = {{"row", p.row + 1}, {"column", p.col + 1}};
    json.update(thing_json(cell.things.empty() ? Thing{} : cell.things[0], legend));
    json["mark"] = name_in(legend.marks, cell.mark);
    for (std::size_t i = 1; i < cell.things.size(); ++i)
      json["others"].push_back(thing_json(cell.things[i], legend));
    cells.push_back(std::move(json));
  }
  return cells;
}

// The total is written as a number if it is an integer, and otherwise as text.
Json total_json(const std::string& total) {
  const Json number = Json::parse(total, nullptr, false);
  return number.is_number_integer() ? number : Json(total);
}

Json steps_json(const Trace& trace, std::optional<StepRange> range, Locale locale) {
  std::size_t cells = 0;
  for (const BoardInfo& board : trace.boards) cells += trace.steps.size() * board.rows * board.cols;
  const auto board_json = [&](const Board& board) {
    return range || cells <= kMostCellsUnasked ? cells_json(board, trace.legend) : Json();
  };
  Json steps = Json::array();
  for (std::size_t i = range ? range->first : 0;
       i < trace.steps.size() && (!range || i <= range->last); ++i) {
    const Step& step = trace.steps[i];
    steps.push_back({{"step", i},
                     {"caption", caption_of(step, locale)},
                     {"total", total_json(step.total)},
                     {"cells", board_json(step.boards[0])}});
    for (std::size_t b = 1; b < step.boards.size(); ++b)
      steps.back()["other_boards"].push_back(board_json(step.boards[b]));
  }
  return steps;
}

}  // namespace

std::string explanation_json(const Explanation& explanation, std::optional<StepRange> range,
                             Locale locale) {
  const Problem& problem = *explanation.problem;
  const std::vector<BoardInfo>& boards = explanation.right.boards;
  Json json = result_for(problem);
  json.update({{"answer", explanation.answer},
               {"rows", boards[0].rows},
               {"columns", boards[0].cols},
               {"boards", Json::array()},
               {"steps", steps_json(explanation.right, range, locale)},
               {"mistaken", nullptr}});
  for (const auto& [rows, cols, name] : boards) {
    json["boards"].push_back(
        {{"name", name ? Json(name->in(locale)) : Json()}, {"rows", rows}, {"columns", cols}});
  }
  if (const auto& mistaken = explanation.mistaken) {
    json["mistaken"] = {
        {"mistake", problem.name_of(mistaken->solver)},
        {"answer",
         mistaken->solution.ending == Ending::answered ? Json(mistaken->solution.output) : Json()},
        {"parts_at", mistaken->first_difference ? Json(*mistaken->first_difference) : Json()},
        {"steps", steps_json(mistaken->trace, range, locale)}};
  }
  return json_text(json);
}

}  // namespace sharkfuzz

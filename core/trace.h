#pragma once

// A trace records the steps of a run as plain data. Its Legend says how to draw them.

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid.h"
#include "core/legend.h"
#include "core/wording.h"

namespace sharkfuzz {

struct Thing {
  Figure figure = 0;
  int number = 0;
  Heading heading = 0;
  int speed = 0;
  // How much the number changed in this step.
  int change = 0;

  friend bool operator==(const Thing&, const Thing&) = default;
};

// A view of one cell of a board.
struct Cell {
  std::span<const Thing> things;
  Mark mark = 0;

  friend bool operator==(const Cell& a, const Cell& b) {
    return a.mark == b.mark && std::ranges::equal(a.things, b.things);
  }
};

// Things and marks outside the board are ignored, since a mistaken run can stray there.
class Board {
 public:
  Board(int rows, int cols) : firsts_(rows, cols), marks_(rows, cols) {}

  int rows() const { return marks_.rows(); }
  int cols() const { return marks_.cols(); }
  Points points() const { return marks_.points(); }
  bool contains(Point p) const { return marks_.contains(p); }
  Cell operator[](Point p) const;

  void add(Point p, const Thing& thing);
  // Replaces everything in the cell.
  void put(Point p, const Thing& thing);
  void mark(Point p, Mark mark);
  void mark(const std::vector<Point>& cells, Mark mark);
  // Adds a thing for each number that is not 0.
  void add_numbers(const Grid<int>& numbers, Figure figure);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  // A trace can have millions of cells, so only a cell with several things gets a vector.
  Grid<Thing> firsts_;
  std::map<Point, std::vector<Thing>> crowds_;
  Grid<Mark> marks_;
};

struct Step {
  // The clauses of the caption, which are shown together on one line.
  std::vector<Phrase> caption;
  std::vector<Board> boards;
  // The answer so far.
  std::string total;
  // The column of the first board that has a pointer drawn above it, or -1 for none.
  int pointer = -1;
};

struct BoardInfo {
  int rows = 0;
  int cols = 0;
  // The name is needed only if the problem has several boards.
  std::optional<Wording> name;
};

struct Trace {
  Legend legend;
  // The boards that every step has.
  std::vector<BoardInfo> boards;
  // Step 0 is the input.
  std::vector<Step> steps;

  // Appends a step whose boards are empty.
  Step& add_step(std::string total);
};

// "(row,column)", counted from 1 as in the statements.
std::string place(Point p);

// The name of the direction of a step to one of the eight neighbouring cells.
Wording way_of(Point step);

// Whether to draw this round, counted from 1. To bound a trace's size, a long run draws only every
// k-th round and the last. `cells` is the number of cells that one round draws.
bool is_drawn(long long round, long long rounds, long long cells);

}  // namespace sharkfuzz

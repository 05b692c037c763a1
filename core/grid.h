#pragma once

#include <cstddef>
#include <cstdlib>
#include <vector>

namespace sharkfuzz {

// A cell or a step, counted from 0 at the top left.
struct Point {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Point a, Point b) { return a.row == b.row && a.col == b.col; }
  friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
  // Reading order: upper first, then left.
  friend constexpr bool operator<(Point a, Point b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
  }
  friend constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Point operator*(Point a, int times) { return {a.row * times, a.col * times}; }
};

// The Manhattan distance, which ignores obstacles.
inline int straight_distance(Point a, Point b) {
  return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

// Every cell of a rectangle in reading order, for a range-based loop.
struct Points {
  struct Iterator {
    Point at;
    int cols;

    Point operator*() const { return at; }
    bool operator!=(const Iterator& other) const { return at.row != other.at.row; }
    void operator++() { at = at.col + 1 < cols ? Point{at.row, at.col + 1} : Point{at.row + 1, 0}; }
  };

  int rows;
  int cols;

  Iterator begin() const { return {{0, 0}, cols}; }
  Iterator end() const { return {{rows, 0}, cols}; }
};

template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int cols, T fill = T{})
      : rows_(rows), cols_(cols), cells_(static_cast<std::size_t>(rows) * cols, fill) {}

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Points points() const { return {rows_, cols_}; }
  bool contains(Point p) const {
    return p.row >= 0 && p.row < rows_ && p.col >= 0 && p.col < cols_;
  }
  bool on_edge(Point p) const {
    return p.row == 0 || p.col == 0 || p.row == rows_ - 1 || p.col == cols_ - 1;
  }

  T& operator[](Point p) { return cells_[p.row * cols_ + p.col]; }
  const T& operator[](Point p) const { return cells_[p.row * cols_ + p.col]; }

  // Checks the bounds and throws std::out_of_range, since a mistaken solver may step off the grid.
  T& at(Point p) { return contains(p) ? (*this)[p] : cells_.at(cells_.size()); }

  // In reading order.
  std::vector<T>& cells() { return cells_; }
  const std::vector<T>& cells() const { return cells_; }

  friend bool operator==(const Grid& a, const Grid& b) {
    return a.cols_ == b.cols_ && a.cells_ == b.cells_;
  }

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<T> cells_;
};

}  // namespace sharkfuzz

#pragma once

// The statement, line by line.

#include <algorithm>

#include "reference/fishing_king/instance.h"
#include "reference/fishing_king/observer.h"

namespace sharkfuzz::fishing_king {

// One cell at a time, turning round where the next step would leave the board.
inline Shark after_swimming(Shark shark, const Instance& board) {
  const int last = board.span(shark);
  int position = shark.along();
  int step = is_forward(shark.direction) ? 1 : -1;
  for (int left = shark.speed; left > 0; --left) {
    if (position + step < 0 || position + step > last) {
      step = -step;
      shark.direction = reversed(shark.direction);
    }
    position += step;
  }
  shark.along() = position;
  return shark;
}

inline Sharks biggest_of_each_cell(const Sharks& arrived, const Instance& board) {
  Grid<int> biggest(board.rows, board.cols);
  for (const Shark& shark : arrived) biggest[shark.at] = std::max(biggest[shark.at], shark.size);
  Sharks survivors;
  for (const Shark& shark : arrived) {
    if (shark.size == biggest[shark.at]) survivors.push_back(shark);
  }
  return survivors;
}

inline Answer solve_reference(const Instance& instance, Observer* observer = nullptr) {
  Sharks sharks = instance.sharks;
  Answer total = 0;
  for (int column = 0; column < instance.cols; ++column) {
    const Shark* topmost = nullptr;
    for (const Shark& shark : sharks) {
      if (shark.at.col != column) continue;
      if (topmost == nullptr || shark.at.row < topmost->at.row) topmost = &shark;
    }
    if (topmost != nullptr) total += topmost->size;
    if (observer != nullptr) observer->fished(column, sharks, topmost, total);
    if (topmost != nullptr) sharks.erase(sharks.begin() + (topmost - sharks.data()));

    Sharks arrived;
    for (const Shark& shark : sharks) arrived.push_back(after_swimming(shark, instance));
    const Sharks survivors = biggest_of_each_cell(arrived, instance);
    if (observer != nullptr) observer->swam(sharks, arrived, survivors);
    sharks = survivors;
  }
  return total;
}

}  // namespace sharkfuzz::fishing_king

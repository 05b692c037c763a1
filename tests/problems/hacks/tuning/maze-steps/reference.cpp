#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  int rows, columns;
  std::cin >> rows >> columns;
  int width = columns + 1;
  std::string maze(width, '#');
  for (int r = 0; r < rows; r++) {
    std::string row;
    std::cin >> row;
    maze += row;
    maze += '#';
  }
  maze.append(width, '#');
  std::vector<int> steps(maze.size(), -1);
  std::queue<int> queue;
  queue.push(maze.find('S'));
  steps[queue.front()] = 0;
  for (; !queue.empty(); queue.pop()) {
    int here = queue.front();
    for (int next : {here - 1, here + 1, here - width, here + width}) {
      if (maze[next] == '#' || steps[next] >= 0) continue;
      steps[next] = steps[here] + 1;
      queue.push(next);
    }
  }
  std::cout << steps[maze.find('E')] << '\n';
}

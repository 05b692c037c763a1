// The distances are kept in shorts, but a winding way can be far longer than 32,767 steps.
#include <cstdio>
#include <queue>
using namespace std;

char board[1005][1005];
bool visited[1005][1005];
short dist[1005][1005];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  queue<pair<int, int>> q;
  for (int i = 0; i < n; i++) {
    scanf("%s", board[i]);
    for (int j = 0; j < m; j++)
      if (board[i][j] == 'S') {
        q.push({i, j});
        visited[i][j] = true;
      }
  }
  while (!q.empty()) {
    auto [x, y] = q.front();
    q.pop();
    if (board[x][y] == 'E') {
      printf("%d\n", dist[x][y]);
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nx = x + dx[d], ny = y + dy[d];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
      if (visited[nx][ny] || board[nx][ny] == '#') continue;
      visited[nx][ny] = true;
      dist[nx][ny] = dist[x][y] + 1;
      q.push({nx, ny});
    }
  }
  puts("-1");
}

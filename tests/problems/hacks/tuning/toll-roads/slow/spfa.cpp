// SPFA is quick on random graphs, but a graph can make it improve each town about N times.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int N = 200005, M = 600005;
int head[N], nxt[M], to[M], w[M], tot;
long long dis[N];
bool inq[N];

void add(int u, int v, int c) {
  to[++tot] = v;
  w[tot] = c;
  nxt[tot] = head[u];
  head[u] = tot;
}

int main() {
  int n, m;
  scanf("%d%d", &n, &m);
  for (int i = 0; i < m; i++) {
    int u, v, c;
    scanf("%d%d%d", &u, &v, &c);
    add(u, v, c);
    add(v, u, c);
  }
  memset(dis, 0x3f, sizeof dis);
  queue<int> q;
  dis[1] = 0;
  q.push(1);
  while (!q.empty()) {
    int u = q.front();
    q.pop();
    inq[u] = false;
    for (int e = head[u]; e; e = nxt[e]) {
      int v = to[e];
      if (dis[u] + w[e] < dis[v]) {
        dis[v] = dis[u] + w[e];
        if (!inq[v]) inq[v] = true, q.push(v);
      }
    }
  }
  printf("%lld\n", dis[n] == dis[0] ? -1 : dis[n]);
}

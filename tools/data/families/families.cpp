#include <array>

#include "tools/data/families/detectors.h"

namespace sharkfuzz {
namespace {

// Indexed by HardFamily.
constexpr auto kFamilyWordings = std::to_array<Wording>({
    {"a large square, or a number beside one", "큰 제곱수나 그 바로 옆의 수"},
    {"a large cube, or a number beside one", "큰 세제곱수나 그 바로 옆의 수"},
    {"a large power of a small base, or a number beside one",
     "작은 수의 큰 거듭제곱이나 그 바로 옆의 수"},
    {"a product of two large primes", "큰 소수 두 개의 곱"},
    {"a composite number that passes for a prime", "소수 판정을 속이는 합성수"},
    {"distant points that are nearly in line", "멀리 떨어져 있고 거의 한 직선 위에 있는 점"},
    {"points on one circle", "한 원 위의 점"},
    {"a Thue-Morse word, on which hashes collide", "해시가 충돌하는 투에-모스 문자열"},
    {"large primes", "큰 소수"},
    {"numbers with the most divisors", "약수가 가장 많은 수"},
    {"Fibonacci numbers", "피보나치 수"},
    {"a rising list", "오름차순 목록"},
    {"a falling list", "내림차순 목록"},
    {"a list of equal values", "값이 모두 같은 목록"},
    {"all queries of one kind before the others", "한 종류의 쿼리가 모두 먼저 나오는 순서"},
    {"keys that share a bucket of unordered_map", "unordered_map 버킷 하나에 몰리는 키"},
    {"running sums that share a bucket of unordered_map",
     "unordered_map 버킷 하나에 몰리는 누적 합"},
    {"keys that collide in Python's dict", "파이썬 딕셔너리에서 충돌하는 키"},
    {"keys that collide in Python's set", "파이썬 집합에서 충돌하는 키"},
    {"keys that collide in Java's HashMap", "자바 해시맵에서 충돌하는 키"},
    {"the worst order for a middle pivot", "가운데 값을 피벗으로 쓸 때 최악인 순서"},
    {"the worst order for a median-of-three pivot", "세 값의 중앙값을 피벗으로 쓸 때 최악인 순서"},
    {"a Fibonacci word", "피보나치 문자열"},
    {"a long path from the first vertex", "첫 정점에서 시작하는 긴 경로"},
    {"two long paths from the first vertex", "첫 정점에서 갈라지는 긴 경로 두 개"},
    {"a vertex with very many edges", "간선이 아주 많은 정점"},
    {"a long path with very many edges at one vertex", "긴 경로와 간선이 아주 많은 정점"},
    {"a long path with many short branches", "짧은 가지가 많이 달린 긴 경로"},
    {"a deep tree with many long branches", "깊고 긴 가지가 많은 트리"},
    {"two large parts that the last edge joins", "마지막 간선으로 이어지는 큰 덩어리 두 개"},
    {"a graph that makes SPFA slow", "SPFA 알고리즘이 느려지는 그래프"},
    {"a graph that makes Dijkstra slow without its stale check",
     "낡은 항목을 거르지 않는 다익스트라가 느려지는 그래프"},
    {"queries about vertices that are far apart", "멀리 떨어진 정점을 묻는 쿼리"},
    {"a long winding corridor", "길고 구불구불한 통로"},
    {"a long path of falling or rising cells", "값이 계속 내려가거나 올라가는 긴 길"},
    {"points in convex position", "볼록 다각형을 이루는 점"},
});
static_assert(kFamilyWordings.size() == kHardFamilyCount);

}  // namespace

Wording wording_of(HardFamily family) { return kFamilyWordings[static_cast<std::size_t>(family)]; }

HardFamilies families_of(const InputColumns& columns) {
  HardFamilies families;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const InputColumn& column = columns[place];
    if (column.values.empty() || column.kind == InputColumn::Kind::size) continue;
    add_list_families(column, families);
    if (column.kind != InputColumn::Kind::number) continue;
    add_number_families(column, families);
    if (place > 0 && columns[place - 1].kind == column.kind &&
        columns[place - 1].values.size() == column.values.size())
      add_point_families(columns[place - 1], column, families);
  }
  add_graph_families(columns, families);
  add_grid_families(columns, families);
  return families;
}

}  // namespace sharkfuzz

#include "reference/rain_wizard/surveyor.h"

#include <algorithm>
#include <numeric>

namespace sharkfuzz::rain_wizard {
namespace {

// In the order of situations().
enum Event : std::size_t {
  kLeastSide,
  kGreatestSide,
  kOneMove,
  kMostMoves,
  kAllDry,
  kAllFull,
  kNearlyEmpty,
  kFirstDirection,
  kLastDirection,
  kLeastDistance,
  kGreatestDistance,
  kWrapsBack,
  kWrapsForward,
  kWrapsCorner,
  kManyWraps,
  kMostWraps,
  kWholeLaps,
  kRainOnDry,
  kRainOnEdge,
  kNoWetDiagonal,
  kFourWetDiagonals,
  kFreshDiagonal,
  kOneIsTooLittle,
  kDriesOut,
  kNoClouds,
  kCloudsReturn,
  kOneCloud,
  kSkyFull,
  kBrimming,
};
enum Measure : std::size_t {
  kTotal,
  kMostWater,
  kMostClouds,
  kCloudsInAll,
  kCloudSteps,
  kDryCells,
  kCloudlessMoves,
};

}  // namespace

Situations Surveyor::situations() {
  return {
      {{"least-side", {"the board is 2 by 2", "2 x 2 격자"}},
       {"greatest-side", {"the board is 50 by 50", "50 x 50 격자"}},
       {"one-move", {"there is one move", "이동이 한 번"}},
       {"most-moves", {"there are 100 moves", "이동이 100번"}},
       {"all-dry", {"every cell starts at 0", "모든 칸이 0에서 시작"}},
       {"all-full", {"every cell starts at 100", "모든 칸이 100에서 시작"}},
       {"nearly-empty",
        {"a board of side 30 or more has 1 to 20 wet cells",
         "한 변이 30 이상인 격자에 물 있는 칸이 1~20개"}},
       {"first-direction", {"clouds move in direction 1", "구름이 1번 방향으로 이동"}},
       {"last-direction", {"clouds move in direction 8", "구름이 8번 방향으로 이동"}},
       {"least-distance", {"clouds move 1 cell", "구름이 1칸 이동"}},
       {"greatest-distance", {"clouds move 50 cells", "구름이 50칸 이동"}},
       {"wraps-back", {"a cloud crosses the top or left edge", "구름이 위나 왼쪽 끝을 넘음"}},
       {"wraps-forward",
        {"a cloud crosses the bottom or right edge", "구름이 아래나 오른쪽 끝을 넘음"}},
       {"wraps-corner",
        {"a cloud crosses two edges in one move", "구름이 한 번에 두 방향의 끝을 넘음"}},
       {"many-wraps", {"a move is over twice the side", "이동 거리가 한 변의 두 배를 넘음"}},
       {"most-wraps",
        {"clouds go up or left 16 laps or more on side 3",
         "한 변이 3일 때 위나 왼쪽으로 16바퀴 이상 이동"}},
       {"whole-laps", {"a move ends where it began", "구름이 제자리로 돌아옴"}},
       {"rain-on-dry", {"it rains on an empty cell", "빈 칸에 비가 내림"}},
       {"rain-on-edge", {"it rains on the edge of the board", "가장자리에 비가 내림"}},
       {"no-wet-diagonal",
        {"a rained cell has no wet diagonal", "비 맞은 칸의 대각선에 물이 없음"}},
       {"four-wet-diagonals",
        {"a rained cell has four wet diagonals", "비 맞은 칸의 대각선 네 곳에 물이 있음"}},
       {"fresh-diagonal",
        {"a diagonal is wet only from this move's rain", "대각선 칸의 물이 방금 내린 비뿐임"}},
       {"one-is-too-little", {"a cell holds 1 when clouds form", "구름이 생길 때 물이 1인 칸"}},
       {"dries-out", {"a cloud takes a cell's last 2", "구름이 생기며 칸의 물이 0이 됨"}},
       {"no-clouds", {"a move has no clouds", "구름 없이 이동"}},
       {"clouds-return", {"clouds form again after a move with none", "구름이 없다가 다시 생김"}},
       {"one-cloud", {"a move has a single cloud", "구름 하나만 이동"}},
       {"sky-full", {"2496 clouds or more move at once", "구름 2496개 이상이 한 번에 이동"}},
       {"brimming", {"a cell reaches 600", "한 칸의 물이 600에 이름"}}},
      {{"total", {"the answer", "정답"}},
       {"most-water", {"most water in a cell", "한 칸의 물의 최댓값"}},
       {"most-clouds", {"most clouds in one move", "한 번에 이동한 구름의 최대 수"}},
       {"clouds-in-all", {"clouds moved, over all moves", "이동한 구름 수의 합"}},
       {"cloud-steps", {"work of moving clouds cell by cell", "구름을 한 칸씩 옮길 때의 작업량"}},
       {"cells-dried", {"most cells emptied by one move", "한 번에 물이 0이 된 칸의 최대 수"}},
       {"cloudless-moves", {"moves with no clouds", "구름이 없던 이동의 수"}}},
  };
}

Surveyor::Surveyor(const Instance& instance) {
  const std::vector<int>& cells = instance.water.cells();
  const auto wet = std::ssize(cells) - std::ranges::count(cells, 0);
  survey.meet_decisively(events_where({
      {kLeastSide, instance.side() == kSide.least},
      {kGreatestSide, instance.side() == kSide.most},
      {kOneMove, std::ssize(instance.moves) == kMoves.least},
      {kMostMoves, std::ssize(instance.moves) == kMoves.most},
      {kAllDry, wet == 0},
      {kAllFull, std::ranges::count(cells, kWater.most) == std::ssize(cells)},
      {kNearlyEmpty, instance.side() >= 30 && wet >= 1 && wet <= 20},
  }));
}

void Surveyor::rained(Move move, const Grid<int>& water, const Clouds& clouds) {
  const int side = water.rows();
  const int step = moves_++;
  if (clouds.empty()) {
    survey.meet_decisively(Events().set(kNoClouds));
    survey.raise(kCloudlessMoves, ++moves_without_clouds_);
    return;
  }
  const bool backwards = move.step().row < 0 || move.step().col < 0;
  Events motion = events_where({
      {kFirstDirection, move.direction == kDirection.least},
      {kLastDirection, move.direction == kDirection.most},
      {kLeastDistance, move.distance == kDistance.least},
      {kGreatestDistance, move.distance == kDistance.most},
      {kManyWraps, move.distance > 2 * side},
      {kMostWraps, backwards && side == 3 && move.distance >= 49},
      {kWholeLaps, move.distance % side == 0},
  });
  Events rain = events_where({{kOneCloud, clouds.size() == 1},
                              {kCloudsReturn, moves_without_clouds_ > 0},
                              {kSkyFull, std::ssize(clouds) >= kSide.most * kSide.most - 4}});
  Grid<int> under_cloud(side, side);
  for (const Point cloud : clouds) under_cloud[cloud] = 1;
  for (const Point cloud : clouds) {
    const Point from = cloud + move.step() * -move.distance;
    const bool row_wraps = from.row < 0 || from.row >= side;
    const bool col_wraps = from.col < 0 || from.col >= side;
    motion |= events_where({{kWrapsBack, from.row >= side || from.col >= side},
                            {kWrapsForward, from.row < 0 || from.col < 0},
                            {kWrapsCorner, row_wraps && col_wraps}});
    int wet = 0;
    for (const Point diagonal : kDiagonals) {
      const Point p = cloud + diagonal;
      if (!water.contains(p) || water[p] == 0) continue;
      ++wet;
      if (water[p] == 1 && under_cloud[p] != 0) rain.set(kFreshDiagonal);
    }
    rain |= events_where({{kRainOnDry, water[cloud] == 1},
                          {kRainOnEdge, water.on_edge(cloud)},
                          {kNoWetDiagonal, wet == 0},
                          {kFourWetDiagonals, wet == 4}});
  }
  survey.meet_at({step, {1, 1}, motion});
  survey.meet_decisively(rain);
  survey.raise(kMostClouds, std::ssize(clouds));
  survey.measures[kCloudsInAll] += std::ssize(clouds);
  survey.measures[kCloudSteps] += std::ssize(clouds) * move.distance;
}

void Surveyor::gained(const Grid<int>& water, const Clouds& /*clouds*/) {
  const int most = std::ranges::max(water.cells());
  survey.raise(kMostWater, most);
  survey.meet_decisively(Events().set(kBrimming, most == 600));
}

void Surveyor::formed(const Grid<int>& water, const Clouds& clouds) {
  const auto dried = std::ranges::count_if(clouds, [&](Point p) { return water[p] == 0; });
  survey.meet_decisively(events_where(
      {{kDriesOut, dried > 0}, {kOneIsTooLittle, std::ranges::count(water.cells(), 1) > 0}}));
  survey.raise(kDryCells, dried);
  survey.measures[kTotal] = std::accumulate(water.cells().begin(), water.cells().end(), Answer{0});
}

}  // namespace sharkfuzz::rain_wizard

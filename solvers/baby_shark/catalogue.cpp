#include "solvers/baby_shark/catalogue.h"

#include "solvers/baby_shark/mistakes.h"

namespace sharkfuzz::baby_shark {

std::vector<Mistake<Instance, Observer>> mistakes() {
  using M = Mistake<Instance, Observer>;
  using enum Verdict;
  return {
      M::of<TiesBySearchOrder>(
          "ties-by-search-order", {wrong_answer},
          {"You take the first fish that the search meets, and no order of directions breaks ties "
           "rightly: collect all fish at the least distance, then pick the topmost, then the "
           "leftmost.",
           "탐색에서 처음 만난 물고기를 먹고 있습니다. 방향 순서로는 동점을 가릴 수 없으니, 최소 "
           "거리의 물고기를 모두 모은 뒤 가장 위, 가장 왼쪽 순으로 고르세요."}),
      M::of<ColumnBeforeRow>("column-before-row", {wrong_answer},
                             {"Among the nearest fish you prefer the leftmost: compare rows first, "
                              "and columns only within a row.",
                              "거리가 같을 때 열을 먼저 비교하고 있습니다. 행을 먼저 비교하고, "
                              "행이 같을 때만 열을 비교하세요."}),
      M::of<TieOrderReversed>("tie-order-reversed", {wrong_answer},
                              {"A tie goes to a lower or a right-hand fish: the smallest row wins, "
                               "then the smallest column.",
                               "거리가 같을 때 아래쪽이나 오른쪽 물고기를 고르고 있습니다. 행이 "
                               "가장 작은 것, 그다음 열이 가장 작은 것을 고르세요."}),
      M::of<ColumnIgnored>(
          "column-ignored", {wrong_answer},
          {"A tie within one row goes to the first fish that the search meets: compare columns "
           "too.",
           "거리와 행이 같으면 먼저 만난 물고기를 고르고 있습니다. 열도 비교하세요."}),
      M::of<StraightLineDistance>("straight-line-distance", {wrong_answer},
                                  {"You rank fish by row and column difference: use the length of "
                                   "the path round bigger fish.",
                                   "행과 열의 차이로 거리를 재고 있습니다. 큰 물고기를 피해 가는 "
                                   "실제 경로의 길이를 쓰세요."}),
      M::of<SwimsThroughBigger>(
          "swims-through-bigger", {wrong_answer},
          {"Your shark swims through bigger fish: keep their cells out of the search.",
           "상어가 더 큰 물고기를 통과하고 있습니다. 그 칸은 탐색에서 빼세요."}),
      M::of<StartCellBlocks>(
          "start-cell-blocks", {wrong_answer},
          {"The 9 stays on the board and acts as a wall: set the starting cell to 0 when you read "
           "it.",
           "9가 격자에 남아 벽이 되고 있습니다. 입력을 읽을 때 시작 칸을 0으로 바꾸세요."}),
      M::of<EqualFishBlock>("equal-fish-block", {wrong_answer},
                            {"A fish of the shark's own size blocks it: let it enter any cell "
                             "whose fish is not bigger.",
                             "크기가 같은 물고기에 막히고 있습니다. 상어보다 크지 않은 물고기의 "
                             "칸은 지나가게 하세요."}),
      M::of<EqualFishEaten>(
          "equal-fish-eaten", {wrong_answer},
          {"Your shark eats fish of its own size: only strictly smaller ones are food.",
           "크기가 같은 물고기를 먹고 있습니다. 상어보다 작은 물고기만 먹게 하세요."}),
      M::of<EatenFishStays>(
          "eaten-fish-stays", {time_limit, wrong_answer},
          {"An eaten fish stays on the board and is eaten again: set its cell to 0.",
           "먹은 물고기가 격자에 남아 다시 먹히고 있습니다. 먹은 칸을 0으로 바꾸세요."}),
      M::of<CountNotReset>("count-not-reset", {wrong_answer},
                           {"The count of meals runs on after the shark grows: set it back to 0.",
                            "상어가 커진 뒤에도 먹은 수가 이어집니다. 커질 때 0으로 되돌리세요."}),
      M::of<GrowsAtWrongCount>(
          "grows-at-wrong-count", {wrong_answer},
          {"Your shark grows after the wrong number of meals: it takes exactly as many as its "
           "present size.",
           "상어가 커지는 시점이 틀렸습니다. 지금 크기와 같은 수만큼 먹었을 때 커지게 하세요."}),
      M::of<OutgrowsTheNine>("outgrows-the-nine", {time_limit},
                             {"At size 10 the shark takes its own 9 for food, for ever: keep its "
                              "position off the board.",
                              "크기가 10이 되면 자기 자신인 9를 끝없이 먹습니다. 상어의 위치는 "
                              "격자에 적지 말고 따로 두세요."}),
      M::of<EatsOwnStart>(
          "eats-own-start", {wrong_answer},
          {"At size 10 the shark eats the 9 left where it started: set that cell to 0 when you "
           "read it.",
           "크기가 10이 되면 시작 칸에 남은 9를 먹습니다. 입력을 읽을 때 그 칸을 0으로 바꾸세요."}),
      M::of<FarSentinel>("far-sentinel", {wrong_answer},
                         {"Your shark gives up on distant fish: a path round walls can pass 200 "
                          "steps, so let 'too far' be at least N times N.",
                          "멀리 있는 물고기를 포기하고 있습니다. 돌아가는 경로는 200칸을 넘을 수 "
                          "있으니 거리의 초깃값을 N x N 이상으로 잡으세요."}),
      M::of<PackedKey>(
          "packed-key", {wrong_answer},
          {"Distance, row and column overlap in your one-number sort key: compare them as a tuple.",
           "거리, 행, 열을 한 수로 합친 정렬 키에서 자릿수가 겹칩니다. 튜플로 비교하세요."}),
      M::of<FarTiesMisordered>("far-ties-misordered", {wrong_answer},
                               {"Ties are broken rightly nearby but not far away: compare row and "
                                "then column at every distance.",
                                "가까운 동점은 맞게 고르지만 먼 동점에서는 틀립니다. 거리와 "
                                "상관없이 행, 열 순으로 비교하세요."}),
      M::of<CappedTieList>(
          "capped-tie-list", {wrong_answer},
          {"You keep only the first few fish of a tie, and dozens can tie: compare them all.",
           "거리가 같은 물고기를 몇 마리만 저장하고 있습니다. 수십 마리일 수 있으니 모두 "
           "비교하세요."}),
      M::of<SizeCapped>("size-capped", {wrong_answer},
                        {"Your shark stops growing at 6, so it never eats a 6: let it grow on.",
                         "상어가 크기 6에서 더 크지 않아 6을 먹지 못합니다. 계속 커지게 하세요."}),
      M::of<NarrowTotal>(
          "narrow-total", {wrong_answer},
          {"The total time overflows its type: it can pass 1000, so keep it in an int.",
           "걸린 시간이 자료형의 범위를 넘습니다. 1000을 넘을 수 있으니 int에 담으세요."}),
      M::of<MealLimit>("meal-limit", {wrong_answer},
                       {"Your run ends after a fixed number of meals: there can be 399, so check "
                        "loop bounds and visit stamps.",
                        "일정한 수만큼 먹으면 멈춥니다. 399마리까지 먹을 수 있으니 반복 횟수와 "
                        "방문 표시의 범위를 확인하세요."}),
      M::of<AssumesFoodInReach>("assumes-food-in-reach", {runtime_error},
                                {"You crash when a smaller fish exists but is walled off: stop "
                                 "when the search finds none.",
                                 "작은 물고기가 있지만 닿을 수 없을 때 런타임 에러가 납니다. 탐색 "
                                 "결과가 비어 있으면 멈추세요."}),
      M::of<LastRowMissed>("last-row-missed", {wrong_answer},
                           {"A fish in row or column 20 is never chosen: check your array sizes "
                            "and the start value of your best position.",
                            "20번째 행이나 열의 물고기를 고르지 못합니다. 배열 크기와 최적 위치의 "
                            "초깃값을 확인하세요."}),
      M::of<SearchPerFish>("search-per-fish", {},
                           {"You search the board once for every fish: one search from the shark "
                            "gives all distances.",
                            "물고기마다 탐색을 새로 하고 있습니다. 상어에서 한 번만 탐색하면 모든 "
                            "거리를 알 수 있습니다."}),
  };
}

Answer simulate(const Instance& instance, Observer* observer) {
  return Simulation().run(instance, observer);
}

Answer simulate_fork(const Instance& instance, const Fork& fork) {
  struct Forked : Simulation {
    Fork fork;
    std::optional<Point> choose() override {
      return meals == fork.step ? fork.other : Simulation::choose();
    }
  } simulation;
  simulation.fork = fork;
  return simulation.run(instance);
}

}  // namespace sharkfuzz::baby_shark

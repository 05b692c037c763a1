#include "solvers/fishing_king/catalogue.h"

#include "solvers/fishing_king/mistakes.h"

namespace sharkfuzz::fishing_king {

std::vector<Mistake<Instance, Observer>> mistakes() {
  using M = Mistake<Instance, Observer>;
  using enum Verdict;
  return {
      M::of<LeftRightSwapped>("left-right-swapped", {wrong_answer},
                              {"Directions 3 and 4 are swapped: 3 is right and 4 is left.",
                               "방향 3과 4가 바뀌었습니다. 3이 오른쪽, 4가 왼쪽입니다."}),
      M::of<UpDownSwapped>(
          "up-down-swapped", {wrong_answer},
          {"Directions 1 and 2 are swapped: 1 is up, towards row 1, and 2 is down.",
           "방향 1과 2가 바뀌었습니다. 1이 위(1행 쪽), 2가 아래입니다."}),
      M::of<CaughtSharkStays>(
          "caught-shark-stays", {wrong_answer},
          {"A caught shark swims on: remove it from the board and from your list.",
           "잡은 상어가 계속 헤엄칩니다. 격자와 목록 모두에서 지우세요."}),
      M::of<EarlyCollisions>(
          "early-collisions", {wrong_answer},
          {"A shark fights one that has yet to move: move all sharks onto a second, empty board.",
           "아직 움직이지 않은 상어와 충돌하고 있습니다. 모든 상어를 비어 있는 새 격자로 "
           "옮기세요."}),
      M::of<MovesTwice>("moves-twice", {wrong_answer},
                        {"A shark that lands ahead of your scan moves again: move all sharks onto "
                         "a second, empty board.",
                         "아직 훑지 않은 칸에 도착한 상어가 또 움직입니다. 모든 상어를 비어 있는 "
                         "새 격자로 옮기세요."}),
      M::of<WrongPeriod>(
          "wrong-period", {wrong_answer},
          {"You reduce the speed by the wrong period: a lap is 2(R-1) or 2(C-1) steps.",
           "속력을 잘못된 주기로 나누고 있습니다. 왕복은 2(R-1) 또는 2(C-1)칸입니다."}),
      M::of<PeriodOfOtherSide>(
          "period-of-other-side", {wrong_answer},
          {"You take the period from the wrong side: 2(R-1) for up and down, 2(C-1) for left and "
           "right.",
           "주기에 다른 쪽 변을 쓰고 있습니다. 위아래는 2(R-1), 좌우는 2(C-1)입니다."}),
      M::of<DirectionNotKept>(
          "direction-not-kept", {wrong_answer},
          {"A shark forgets that it turned round: store its new direction after the move.",
           "바뀐 방향을 저장하지 않고 있습니다. 이동한 뒤의 방향을 저장하세요."}),
      M::of<OneBounce>("one-bounce", {runtime_error, wrong_answer},
                       {"You reflect a shark once at most: it can hit two walls even within one "
                        "lap, so repeat until it is inside.",
                        "방향을 한 번만 바꾸고 있습니다. 한 번 왕복하는 동안에도 벽을 두 번 만날 "
                        "수 있으니 격자 안에 들 때까지 반복하세요."}),
      M::of<BounceCostsStep>(
          "bounce-costs-step", {wrong_answer},
          {"Turning round uses up a step: turn and take the step in the new direction.",
           "방향을 바꾸는 데 한 칸을 쓰고 있습니다. 방향을 바꾼 뒤 바로 한 칸 가게 하세요."}),
      M::of<SmallerWins>("smaller-wins", {wrong_answer},
                         {"The smaller shark survives a fight: keep the biggest.",
                          "충돌에서 작은 상어가 남고 있습니다. 가장 큰 상어를 남기세요."}),
      M::of<ArrivalOrderWins>(
          "arrival-order-wins", {wrong_answer},
          {"The first or last shark to land keeps the cell: compare sizes before you overwrite it.",
           "먼저 또는 나중에 도착한 상어가 남고 있습니다. 덮어쓰기 전에 크기를 비교하세요."}),
      M::of<WinnerGrows>("winner-grows", {wrong_answer},
                         {"The winner of a fight grows: its size must stay as it is.",
                          "이긴 상어가 커지고 있습니다. 크기는 그대로 두세요."}),
      M::of<WinnerKeepsLosersMotion>(
          "winner-keeps-losers-motion", {wrong_answer},
          {"After a fight you update only the size: the winner keeps its own speed and direction "
           "too.",
           "충돌 뒤 크기만 바꾸고 있습니다. 속력과 방향도 이긴 상어의 것으로 바꾸세요."}),
      M::of<CatchesWrongShark>(
          "catches-wrong-shark", {wrong_answer},
          {"The angler takes the wrong shark of the column: take the one with the smallest row.",
           "그 열에서 엉뚱한 상어를 잡고 있습니다. 행 번호가 가장 작은 상어를 잡으세요."}),
      M::of<SwimsBeforeCatch>(
          "swims-before-catch", {wrong_answer},
          {"The sharks move before the first catch: in each column, catch first and move after.",
           "잡기 전에 상어가 먼저 움직입니다. 열마다 먼저 잡고 그다음에 움직이세요."}),
      M::of<LastColumnSkipped>("last-column-skipped", {wrong_answer},
                               {"The angler never fishes the last column: loop over all C columns.",
                                "마지막 열에서 낚시하지 않습니다. C개의 열을 모두 도세요."}),
      M::of<NarrowTotal>(
          "narrow-total", {wrong_answer},
          {"The total overflows its type: it can reach 995050, so keep it in an int.",
           "합이 자료형의 범위를 넘습니다. 995050까지 커지니 int에 담으세요."}),
      M::of<NarrowSpeed>("narrow-speed", {wrong_answer},
                         {"A high speed loses its top digits: leave room for 1000.",
                          "큰 속력의 윗자리가 잘립니다. 1000까지 담을 수 있게 하세요."}),
      M::of<NarrowSize>("narrow-size", {wrong_answer},
                        {"A large size loses its top digits: leave room for 10000 itself.",
                         "큰 크기의 윗자리가 잘립니다. 10000까지 담을 수 있게 하세요."}),
      M::of<SharkArrayTooSmall>(
          "shark-array-too-small", {runtime_error},
          {"You crash when there are many sharks: make room for 10000, and one more if you count "
           "from 1.",
           "상어가 많으면 런타임 에러가 납니다. 10000마리, 1부터 센다면 한 칸을 더 잡으세요."}),
      M::of<CappedPileUp>("capped-pile-up", {wrong_answer},
                          {"Only the first few sharks in a cell are compared, and 199 can land "
                           "there: compare them all.",
                           "한 칸의 상어를 몇 마리만 비교하고 있습니다. 199마리까지 모일 수 있으니 "
                           "모두 비교하세요."}),
      M::of<StillSharkVanishes>(
          "still-shark-vanishes", {wrong_answer},
          {"A shark of speed 0 is lost: copy it to the new board like any other.",
           "속력이 0인 상어가 사라집니다. 다른 상어처럼 새 격자로 옮기세요."}),
      M::of<StillSharkNeverFights>(
          "still-shark-never-fights", {wrong_answer},
          {"A shark of speed 0 is overwritten by any visitor: it fights by size like the rest.",
           "속력이 0인 상어가 도착한 상어에 덮어쓰입니다. 똑같이 크기를 비교하세요."}),
      M::of<StartsFacingOut>(
          "starts-facing-out", {wrong_answer},
          {"A shark that starts on a wall facing out loses a step: turn it before it steps.",
           "벽에서 바깥을 보고 출발한 상어가 한 칸을 덜 갑니다. 움직이기 전에 방향을 바꾸세요."}),
      M::of<AssumesAShark>(
          "assumes-a-shark", {runtime_error},
          {"You crash when M is 0: an empty pond is allowed, and its answer is 0.",
           "M이 0이면 런타임 에러가 납니다. 상어가 없을 수 있고 그때의 답은 0입니다."}),
      M::of<RowSentinel>(
          "row-sentinel", {wrong_answer},
          {"A shark in row 100 is never caught: start your search for the topmost from a row above "
           "100.",
           "100행의 상어를 잡지 못합니다. 최소 행의 초깃값을 100보다 크게 잡으세요."}),
      M::of<PackedCell>(
          "packed-cell", {wrong_answer},
          {"Different cells share one number, so their sharks fight: number a cell as row times C "
           "plus column.",
           "서로 다른 칸이 같은 번호가 되어 충돌합니다. 칸 번호는 행 x C + 열로 매기세요."}),
      M::of<CellByCell>("cell-by-cell", {},
                        {"You move each shark cell by cell, up to 985 million steps: take whole "
                         "laps off the speed, or compute the landing cell.",
                         "상어를 한 칸씩 옮겨 최대 9억 8500만 번 움직입니다. 속력에서 왕복을 "
                         "빼거나 도착할 칸을 바로 계산하세요."}),
  };
}

Answer simulate(const Instance& instance, Observer* observer) {
  return Simulation().run(instance, observer);
}

}  // namespace sharkfuzz::fishing_king

#pragma once

// The statement, with one function for each rule.

#include <algorithm>
#include <string>
#include <vector>

#include "core/rules.h"
#include "reference/blizzard_wizard/instance.h"

namespace sharkfuzz::blizzard_wizard {

using Chain = std::vector<int>;

// A stretch of equal marbles in a chain.
struct Run {
  int first = 0;
  int length = 0;
  int number = 0;
};

inline std::vector<Run> runs_of(const Chain& chain) {
  std::vector<Run> runs;
  runs.reserve(chain.size());
  for (int i = 0; i < static_cast<int>(chain.size()); ++i) {
    if (i == 0 || chain[i] != chain[i - 1]) runs.push_back({i, 0, chain[i]});
    ++runs.back().length;
  }
  return runs;
}

struct Rules : RulesBase {
  Edition edition = Edition::original;
  // The cells along the spiral, without the centre.
  std::vector<Point> spiral;
  // Each cell's index in `spiral`.
  Grid<std::size_t> places;
  // A marble that has gone is 0 until the rest close up.
  Chain chain;
  Answer score = 0;

  virtual Point direction(Spell spell) const { return compass::kSides[spell.way]; }
  virtual bool do_destroyed_score() const { return edition == Edition::twin; }
  virtual void close_up() { chain.erase(std::remove(chain.begin(), chain.end(), 0), chain.end()); }

  void destroy(Spell spell) {
    const Point centre{places.rows() / 2, places.cols() / 2};
    for (int distance = 1; distance <= spell.distance; ++distance) {
      const std::size_t place = places[centre + direction(spell) * distance];
      if (place >= chain.size()) break;
      score += do_destroyed_score() ? chain[place] : 0;
      chain[place] = 0;
    }
  }

  virtual int least_to_explode() const { return 4; }
  // Those that explode together, in a wave that is counted from 0.
  virtual std::vector<Run> exploding(int /*wave*/) const {
    std::vector<Run> runs = runs_of(chain);
    const int least = least_to_explode();
    runs.erase(
        std::remove_if(runs.begin(), runs.end(), [&](Run run) { return run.length < least; }),
        runs.end());
    return runs;
  }
  virtual int worth(Run run) const { return run.length * run.number; }

  virtual std::vector<Run> runs_to_change() const { return runs_of(chain); }
  virtual void add_pair(Chain& next, Run run) const {
    next.insert(next.end(), {run.length, run.number});
  }
  virtual void lay(Chain next) {
    next.resize(std::min(next.size(), spiral.size()));
    chain.swap(next);
  }

  void cast(Spell spell) {
    if (survey || trace) before_ = chain;
    destroy(spell);
    if (trace) draw_spell(spell);
    close_up();
    std::vector<Run> runs;
    for (int wave = 0; !(runs = exploding(wave)).empty(); ++wave) {
      if (survey) note_wave(wave, runs);
      if (trace) before_ = chain;
      for (const Run run : runs) {
        score += worth(run);
        std::fill_n(chain.begin() + run.first, run.length, 0);
      }
      if (trace) draw_wave(runs);
      close_up();
    }
    Chain next;
    for (const Run run : runs_to_change()) add_pair(next, run);
    if (survey) note_change(next);
    lay(next);
    if (trace)
      draw(chain,
           phrase({"each run becomes its length and its number", "묶음마다 개수와 번호로 바뀜"}));
  }

  std::string run(const Instance& instance) {
    edition = instance.edition;
    spiral = compass::spiral(instance.side());
    spiral.erase(spiral.begin());
    places = Grid<std::size_t>(instance.side(), instance.side());
    for (const Point p : spiral) {
      places[p] = chain.size();
      chain.push_back(instance.marbles[p]);
    }
    Rules::close_up();
    if (survey) note_start(instance);
    if (trace) draw_start();
    for (const Spell spell : instance.spells) cast(spell);
    if (survey) MEASURE_MAX(0, "total", score, "the answer", "정답");
    return answer_text(score);
  }

#ifndef EXPORTED
 private:
  void note_start(const Instance& instance) {
    Events& events = survey->decisive;
    EVENT(events, 0, "no-marbles", chain.empty(), "there is no marble", "구슬이 없음");
    EVENT(events, 1, "greatest",
          instance.side() == most_side(edition) && instance.spells.size() == kMostSpells &&
              chain.size() == spiral.size(),
          "the largest board is full, and there are 100 spells",
          "가장 큰 격자가 가득하고 주문이 100번");
  }

  // What has changed the chain reaches the answer with the next explosion.
  void note_wave(int wave, const std::vector<Run>& runs) {
    Events& events = survey->decisive;
    events |= survey->met;
    EVENT(events, 2, "second-wave", wave == 1, "an explosion sets off another",
          "폭발이 다른 폭발을 일으킴");
    EVENT(events, 3, "runs-together", runs.size() > 1, "several runs explode at once",
          "여러 곳이 동시에 터짐");
    EVENT(events, 4, "last-run-explodes",
          runs.back().first + runs.back().length == std::ssize(chain),
          "the end of the chain explodes", "줄의 맨 끝이 터짐");
    EVENT(events, 5, "first-run-explodes", runs[0].first == 0, "the start of the chain explodes",
          "줄의 맨 앞이 터짐");
    for (std::size_t i = 1; i < runs.size(); ++i) {
      const Run left = runs[i - 1];
      EVENT(events, 6, "order-matters",
            left.first > 0 && left.first + left.length == runs[i].first &&
                chain[left.first - 1] == runs[i].number,
            "taking one run at a time would take more", "한 곳씩 터뜨리면 더 많이 터지는 배치");
    }
    MEASURE_MAX(1, "waves", wave + 1, "most waves after one spell",
                "주문 한 번에 이어진 폭발의 최대 횟수");
    MEASURE_SUM(2, "runs", std::ssize(runs), "runs that explode", "터진 묶음의 수");
  }

  void note_change(const Chain& next) {
    EVENT(survey->met, 7, "overflows", next.size() > spiral.size(), "the chain outgrows the board",
          "줄이 격자보다 길어짐");
    EVENT(survey->met, 8, "shortens", next.size() < chain.size(),
          "the chain gets shorter as it changes", "바뀌면서 줄이 짧아짐");
    EVENT(survey->decisive, 9, "emptied", next.empty() && !before_.empty(),
          "a spell leaves no marble", "주문 뒤에 구슬이 남지 않음");
  }

  // Each marble's figure is its number, and all above 3 share one.
  enum : Figure { kOtherMarble = 4, kWizard };
  enum : Mark { kHit = 1, kExplodes };

  void draw_start() {
    trace->boards = {{places.rows(), places.cols()}};
    trace->legend = {{"score", "점수"},
                     {},
                     {looks::shaded("hit", {"destroyed", "부서지는 구슬"}, true),
                      looks::chosen("explodes", {"explodes", "터지는 구슬"})}};
    for (const char* colour : {"fish", "leaf", "rose", "plum"})
      trace->legend.figures.push_back(
          {.name = "marble", .picture = pictures::kDisc, .colour = colour});
    trace->legend.figures.push_back(looks::shark("S", {"S wizard", "S 마법사"}));
    draw(chain, phrase({"{0} {0|marble|marbles} at the start", "처음 구슬 {0}개"}, chain.size()));
  }

  // Marks those of `shown` that have gone.
  void draw(const Chain& shown, const Phrase& caption, Mark mark = 0) {
    Step& step = trace->add_step(answer_text(score));
    step.boards[0].add({places.rows() / 2, places.cols() / 2}, {kWizard});
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (shown[i] != 0)
        step.boards[0].add(spiral[i],
                           {static_cast<Figure>(std::min<int>(shown[i], kOtherMarble)), shown[i]});
      if (chain[i] == 0) step.boards[0].mark(spiral[i], mark);
    }
    step.caption = {caption};
  }

  void draw_spell(Spell spell) {
    draw(before_,
         phrase({"spell {0} goes {1} by {2}", "{0}번째 주문: {1} 방향으로 {2}칸"}, ++spells_,
                way_of(direction(spell)), spell.distance),
         kHit);
  }

  void draw_wave(const std::vector<Run>& runs) {
    // A cascade can have hundreds of waves.
    if (trace->steps.size() * spiral.size() > 1'500'000) return;
    draw(before_,
         phrase({"they close up, and {0} {0|run explodes|runs explode}",
                 "구슬이 당겨지고 {0}곳이 터짐"},
                runs.size()),
         kExplodes);
  }

  Chain before_;
  int spells_ = 0;
#endif
};

using QuickRules = Rules;

}  // namespace sharkfuzz::blizzard_wizard

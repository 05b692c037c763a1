#include "generators/shape/profile_plans.h"

namespace sharkfuzz {

std::vector<ProfilePlan> profile_plans(const Extent& extent) {
  const auto [has_lists, has_grids, sizes, bytes] = extent;
  const Cost full = bytes > 16e6 ? Cost::huge : has_lists ? Cost::large : Cost::medium;

  std::vector<ProfilePlan> plans;
  const auto add = [&](bool suits, ProfileInfo info, Manner manner) {
    if (suits) plans.push_back({info, [manner](Rng& /*rng*/, int /*recipe*/) { return manner; }});
  };
  // These profiles fill the gaps between the others' sizes, so that some cases are always near the
  // limit of a naive reference. The recipe scales the volume from `least` up to 16 times that.
  const auto add_between = [&](bool suits, ProfileInfo info, std::uint64_t least) {
    if (suits)
      plans.push_back({info, [least, extent](Rng& rng, int recipe) {
                         using enum Theme;
                         const Theme theme =
                             rng.pick({any, any, extreme, extreme, ordered, repetitive, sparse,
                                       extent.has_grids ? pictures : any});
                         const std::uint64_t floor = least << static_cast<unsigned>(recipe / 6);
                         return Manner{Scale::medium, theme, floor + rng.up_to(floor)};
                       }});
  };
  add(true,
      {"tiny",
       Cost::small,
       {"every size at or near its least", "모든 크기가 최솟값이거나 그 근처"}},
      {Scale::tiny});
  add(true,
      {"small",
       Cost::small,
       {"sizes up to about ten, each field with a habit of its own",
        "크기가 10 안팎이고 값의 경향은 필드마다 다름"}},
      {Scale::small});
  add_between(has_lists,
              {"dozens",
               Cost::small,
               {"dozens of values, in every kind of pattern", "값이 수십 개이고 경향은 여러 가지"}},
              10);
  plans.push_back({{"hard",
                    Cost::small,
                    {"special numbers such as primes and squares, and short inputs of hard forms",
                     "소수나 제곱수 같은 특별한 수와 까다로운 꼴의 짧은 입력"},
                    2,
                    true},
                   [](Rng& rng, int /*recipe*/) {
                     const Scale scale = rng.coin() ? Scale::small : Scale::medium;
                     return Manner{scale, Theme::hard, 10 + rng.up_to(50)};
                   }});
  add(has_lists,
      {"mixed",
       Cost::medium,
       {"middling sizes, each field with a habit of its own",
        "중간 크기이고 값의 경향은 필드마다 다름"}},
      {Scale::medium});
  add(true,
      {"extremes",
       Cost::medium,
       {"values at their limits, and around powers of two and ten",
        "한계에 가까운 값과 2나 10의 거듭제곱 근처의 값"}},
      {Scale::medium, Theme::extreme});
  add(has_lists,
      {"ordered",
       Cost::medium,
       {"lists that are sorted, reversed, mirrored or nested",
        "정렬되거나 뒤집히거나 대칭이거나 중첩된 목록"}},
      {Scale::medium, Theme::ordered});
  add(has_lists,
      {"repetitive",
       Cost::medium,
       {"lists that are constant, periodic or of two values",
        "값이 모두 같거나 주기적이거나 두 가지뿐인 목록"}},
      {Scale::medium, Theme::repetitive});
  add(has_lists,
      {"sparse",
       Cost::medium,
       {"lists and grids that are nearly empty or nearly full",
        "거의 비었거나 거의 찬 목록과 격자"}},
      {Scale::medium, Theme::sparse});
  add(has_grids,
      {"patterns",
       Cost::medium,
       {"grids that are striped, chequered, walled or winding",
        "줄무늬, 체크무늬, 벽, 구불구불한 길이 있는 격자"}},
      {Scale::medium, Theme::pictures});
  // Two Thue-Morse words need 1024 letters each to collide, and a naive reference can manage that.
  add(has_lists,
      {"hard-medium",
       Cost::medium,
       {"middling sizes, in the forms that problem setters use against wrong programs",
        "중간 크기이고 출제자가 틀린 풀이를 잡을 때 쓰는 꼴"},
       1,
       true},
      {Scale::medium, Theme::hard});
  add_between(
      bytes > 100'000,
      {"thousands",
       Cost::large,
       {"thousands of values, in every kind of pattern", "값이 수천 개이고 경향은 여러 가지"}},
      4000);
  add(true,
      {"uniform",
       bytes > 20'000 ? full : Cost::medium,
       {"every field drawn evenly", "모든 값을 고르게 뽑음"}},
      {Scale::uniform, Theme::even});
  add(sizes > 1,
      {"narrow",
       full,
       {"one size alone at its greatest, or alone at its least",
        "크기 하나만 최댓값이거나 하나만 최솟값"}},
      {Scale::narrow});
  add(has_lists,
      {"max-repetitive",
       full,
       {"the greatest sizes, with values that repeat", "최대 크기이고 값이 반복됨"}},
      {Scale::greatest, Theme::repetitive});
  add(has_lists,
      {"max-ordered",
       full,
       {"the greatest sizes, with values in order", "최대 크기이고 값에 순서가 있음"}},
      {Scale::greatest, Theme::ordered});
  add(has_lists,
      {"max-extremes",
       full,
       {"the greatest sizes, with values at their limits", "최대 크기이고 값이 한계에 가까움"}},
      {Scale::greatest, Theme::extreme});
  add(true,
      {"max-hard",
       full,
       {"the greatest sizes, in the forms that problem setters use against wrong programs",
        "최대 크기이고 출제자가 틀린 풀이를 잡을 때 쓰는 꼴"},
       4,
       true},
      {Scale::greatest, Theme::hard});
  add(true, {"max", full, {"every size at its greatest", "모든 크기가 최댓값"}},
      {Scale::greatest, has_lists ? Theme::any : Theme::extreme});
  return plans;
}

}  // namespace sharkfuzz

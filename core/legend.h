#pragma once

// A legend lists the figures, headings and marks with which one problem's traces are drawn.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/wording.h"

namespace sharkfuzz {

// Each of these is an index into one of the legend's lists, counted from 1. 0 means none.
using Figure = std::uint8_t;
using Heading = std::uint8_t;
using Mark = std::uint8_t;

// In the looks below, a `text` is ASCII, and its letter n stands for the cell's contents. A
// `picture` is an SVG path in a 40 by 40 box, facing right. A `colour` is from page.css or CSS.

// A kind of thing that stands in a cell.
struct FigureLook {
  std::string_view name;
  // Without an n, the thing's number is not shown.
  std::string_view text = "n";
  // A line of the key under a text board, if the figure needs one.
  std::optional<Wording> key;
  std::string_view picture;
  std::string_view colour = "sea";
  bool has_speed = false;
  // Whether the thing's number is drawn as the level in a bucket.
  bool is_amount = false;
  // If a board is too large to show whole, the part around the cell of highest interest is shown.
  int interest = 0;
};

struct HeadingLook {
  std::string_view name;
  std::string_view text;
  // Clockwise from right.
  int degrees = 0;
};

// A colour in a terminal.
enum class Ink : std::uint8_t { plain, faint, cool, good, warning, bad };

// A mark shows why a cell matters in a step. Give each its own shape as well as its own colour.
struct MarkLook {
  std::string_view name;
  Wording meaning;
  // Writing "n+k" in place of n shows a number as its old value plus its gain.
  std::string_view text;
  // If given, this replaces `text` in an empty cell.
  std::string_view text_alone;
  Ink ink = Ink::plain;
  std::string_view picture;
  // A CSS width and style.
  std::string_view outline;
  bool hatched = false;
  std::string_view colour = "accent";
  // Whether the mark counts when two runs are compared. Other marks are only illustration.
  bool is_state = false;
  int interest = 0;
};

inline std::vector<HeadingLook> compass_headings() {
  return {{"up-left", "^<", 225}, {"up", "^", 270},        {"up-right", "^>", 315},
          {"left", "<", 180},     {"right", ">", 0},       {"down-left", "v<", 135},
          {"down", "v", 90},      {"down-right", "v>", 45}};
}

// The heading, among compass_headings(), of a step to one of the eight neighbouring cells.
constexpr Heading heading_of(Point step) {
  const int place = 3 * (step.row + 1) + step.col + 1;
  return static_cast<Heading>(place < 4 ? place + 1 : place);
}

struct Legend {
  // What the answer so far is called.
  Wording total_name = {"answer so far", "지금까지의 답"};
  std::vector<FigureLook> figures;
  std::vector<MarkLook> marks;
  std::vector<HeadingLook> headings = compass_headings();
};

// The name of a figure, heading or mark, given its index in the legend's list.
template <class Look>
std::string_view name_in(const std::vector<Look>& looks, std::uint8_t place) {
  return place == 0 ? "none" : looks.at(place - 1).name;
}

namespace pictures {

inline constexpr std::string_view kFish = "M38 20C33 9 17 7 9 17L2 11V29L9 23C17 33 33 31 38 20Z";
inline constexpr std::string_view kShark =
    "M40 22C36 15 30 12 25 11L16 1V11C12 12 9 15 7 17L0 9L2 21L0 31L7 26C9 29 12 30 16 31L13 39"
    "L23 32C31 32 37 28 40 22Z";
inline constexpr std::string_view kCloud =
    "M10 32A8 8 0 0 1 8 16A12 12 0 0 1 31 14A9 9 0 0 1 30 32Z";
inline constexpr std::string_view kDrop =
    "M20 2C25 11 33 18 33 26A13 13 0 0 1 7 26C7 18 15 11 20 2Z";
inline constexpr std::string_view kDisc = "M3 20A17 17 0 0 0 37 20A17 17 0 0 0 3 20Z";
inline constexpr std::string_view kSquare = "M2 2H38V38H2Z";
inline constexpr std::string_view kDiamond = "M20 0L40 20L20 40L0 20Z";
inline constexpr std::string_view kFlame =
    "M39 22C39 6 20 4 2 8L10 15L0 21L10 26L3 34C20 38 39 36 39 22Z";
inline constexpr std::string_view kDot = "M15 20A5 5 0 0 0 25 20A5 5 0 0 0 15 20Z";
inline constexpr std::string_view kRing =
    "M11 20A9 9 0 0 0 29 20A9 9 0 0 0 11 20ZM13 20A7 7 0 0 1 27 20A7 7 0 0 1 13 20Z";

}  // namespace pictures

// Ready-made looks that many problems share.
namespace looks {

inline FigureLook fish() { return {.name = "fish", .picture = pictures::kFish, .colour = "fish"}; }

inline FigureLook shark(std::string_view text, Wording key) {
  return {"shark", text, key, pictures::kShark, "shark", false, false, 2};
}

inline MarkLook chosen(std::string_view name, Wording meaning) {
  return {name, meaning, "[n]", "", Ink::good, "", "3px solid", false, "good", false, 3};
}

inline MarkLook noted(std::string_view name, Wording meaning) {
  return {name, meaning, "(n)", "", Ink::warning, "", "2px dashed", false, "warning", false, 1};
}

inline MarkLook shaded(std::string_view name, Wording meaning, bool is_state = false) {
  return {name, meaning, "~n~", "", Ink::bad, "", "", true, "cloud", is_state, 1};
}

}  // namespace looks
}  // namespace sharkfuzz

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "core/verdict_title.h"
#include "core/wording.h"

namespace sharkfuzz {

inline constexpr int kScreenWidth = 80;

enum class Tone { plain, strong, faint, good, bad, warning, cool };

// How text is shown to one reader.
struct Style {
  Locale locale = Locale::en;
  bool colour = false;
  // How the user starts this program, for commands that they will copy.
  std::string program = "sharkfuzz";

  template <class... Arguments>
  std::string say(Wording wording, const Arguments&... arguments) const {
    return phrase(wording, arguments...).in(locale);
  }

  std::string paint(std::string_view text, Tone tone) const;
  // Escapes the text and wraps it to the screen, with `label` in a margin of its own.
  std::string labelled(std::string_view label, std::string_view text, int margin,
                       Tone tone = Tone::plain) const;
  std::string paragraph(std::string_view text) const { return labelled("", text, 0); }
};

Words sentences(const std::vector<Phrase>& phrases, Locale locale);

// A verdict for a table or a list. The English is its JSON name, and the Korean is a judge's term.
std::string verdict_text(Verdict verdict, const Style& style);

}  // namespace sharkfuzz

#pragma once

// What every layout does with the files that it finds.

#include "tools/folder/description.h"

namespace sharkfuzz {

std::string text_of(const Path& file);
std::string lowered(std::string text);

// By its stem, unless that is taken. Gives the name.
std::string add_named(std::vector<OwnFile>& list, const Path& file);
void add_mistake(Description& description, const Path& file, bool is_slow);
void read_shape(Description& description, const Path& file);

// Whether its first validator may be run backwards.
bool can_draw_inputs(const ProblemFiles& files);

Phrase note_of_unknown_language(const Path& file);

}  // namespace sharkfuzz

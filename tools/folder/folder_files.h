#pragma once

// Helpers that the readers of all layouts share.

#include "tools/folder/description.h"

namespace sharkfuzz {

std::string text_of(const Path& file);
std::string lowered(std::string text);

// The text of a source file, or of a script that starts with #!. It is empty for any other file.
std::string source_text_of(const Path& program);
// Whether the executable was probably built from one of the files: a source with the same stem.
bool has_source_among(const Path& executable, const std::vector<Path>& files);

// Adds a file under its stem, or under a longer name if that is taken. Returns the name.
std::string add_named(std::vector<OwnFile>& list, const Path& file);
void add_mistake(Description& description, const Path& file, bool is_slow, std::string advice);
void read_shape(Description& description, const Path& file);

// Whether inputs may be made by running the first validator backwards.
bool can_draw_inputs(const ProblemFiles& files);

Phrase note_of_unknown_language(const Path& file);

}  // namespace sharkfuzz

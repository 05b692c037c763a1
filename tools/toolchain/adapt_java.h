#pragma once

#include "tools/toolchain/language.h"

namespace sharkfuzz {

// Finds the class to run and the name that its file needs, and advises if a judge would object.
void adapt_java(Source& source);

}  // namespace sharkfuzz

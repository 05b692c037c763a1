#pragma once

#include <string>

#include "tools/drafting/page.h"

namespace sharkfuzz::drafting {

// Throws UserError for a page that is far larger or deeper than a real one.
Page read_html(const std::string& html);

}  // namespace sharkfuzz::drafting

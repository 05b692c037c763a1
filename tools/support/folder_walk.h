#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/wording.h"

namespace sharkfuzz {

// A file or folder that the user gave and that is ignored. The user must be told about it.
struct UnusedFile {
  std::string name;
  Wording why;
};

inline constexpr Wording kHiddenFile = {"hidden", "숨김 파일이나 폴더"};
inline constexpr Wording kBrokenLink = {"a broken link", "끊어진 링크"};
inline constexpr Wording kCircularLink = {"a link back to a folder that holds it",
                                          "상위 폴더로 되돌아가는 링크"};
inline constexpr Wording kSpecialFile = {"not an ordinary file", "일반 파일이 아님"};

// Lists the files and reasons, one a line, for an error that says that nothing was usable.
std::string unused_lines(const std::vector<UnusedFile>& unused);

// Throws UserError if `count`, the number of entries seen under `place`, is over our limit.
void limit_file_count(std::size_t count, const Path& place);

// Lists the ordinary files under a folder in natural order, following links. Every entry that is
// skipped is added to `unused`. Throws UserError.
std::vector<Path> walk_folder(const Path& folder, std::vector<UnusedFile>& unused);

}  // namespace sharkfuzz

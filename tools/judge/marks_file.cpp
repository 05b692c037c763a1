#include "tools/judge/marks_file.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/sha256.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

Path checksum_file_of(const Path& table) {
  return table.parent_path() / fmt::format(".{}.sharkfuzz", table.filename().string());
}

// The checksum of the table that is there, or an empty string if there is nothing to lose.
std::string checksum_if_replaceable(const Path& path) {
  if (!exists(symlink_status(path)) || (is_regular_file(path) && is_empty(path))) return "";
  const auto refusal = [&](std::string_view why) {
    return UserError(fmt::format("{} {}, so it is kept: move it, or choose another name for --csv",
                                 path.string(), why));
  };
  const Path record = checksum_file_of(path);
  if (!is_regular_file(path) || !is_regular_file(record))
    throw refusal("exists and is not a table that sharkfuzz can show to be its own and unchanged");
  std::string checksum = sha256(read_file(path));
  if (!contains(read_file(record), checksum))
    throw refusal("has been changed since sharkfuzz wrote it");
  return checksum;
}

}  // namespace

void require_replaceable_marks(const Path& path) { checksum_if_replaceable(path); }

void write_marks(const Path& path, std::string_view table) {
  // Keep the old checksum too, in case the run is killed between the two writes.
  const std::string checksums = sha256(table) + "\n" + checksum_if_replaceable(path);
  write_file(checksum_file_of(path), checksums, Durability::disk);
  write_file(path, table, Durability::disk);
}

}  // namespace sharkfuzz

#include "tools/process/stand_ins.h"

#include <utility>

#include "tools/support/paths.h"

namespace sharkfuzz {

void StandIns::clear() {
  if (!std::exchange(are_in_use_, false)) return;
  removed_.clear();
  if (folder_.value().was_removed())
    folder_.reset();
  else
    folder_->reset();
}

std::optional<Path> StandIns::find(const Path& file) const {
  if (!are_in_use_) return std::nullopt;
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(inside(file), ignored);
  // A folder that is here only to hold stand-ins must not hide the real one.
  const bool is_only_a_holder = std::filesystem::is_directory(status) && !was_removed(file) &&
                                std::filesystem::exists(file, ignored);
  return std::filesystem::exists(status) && !is_only_a_holder ? std::optional(inside(file))
                                                              : std::nullopt;
}

bool StandIns::was_removed(const Path& file) const {
  for (Path above = file; !removed_.empty() && above.has_relative_path();
       above = above.parent_path()) {
    if (removed_.contains(above)) return true;
  }
  return false;
}

bool StandIns::exists(const Path& file) const {
  std::error_code ignored;
  return find(file) || (!was_removed(file) &&
                        std::filesystem::exists(std::filesystem::symlink_status(file, ignored)));
}

bool StandIns::is_folder(const Path& file) const {
  std::error_code ignored;
  return std::filesystem::is_directory(
      std::filesystem::symlink_status(find(file).value_or(file), ignored));
}

bool StandIns::is_empty(const Path& folder) const {
  std::error_code ignored;
  for (const Path& place : {folder, are_in_use_ ? inside(folder) : Path()}) {
    for (const auto& entry : std::filesystem::directory_iterator(place, ignored)) {
      if (exists(folder / entry.path().filename())) return false;
    }
  }
  return true;
}

Path StandIns::original_of(const Path& file) const {
  if (!folder_ || !is_under(file, folder_->path())) return file;
  return file == folder_->path() ? "/" : "/" / file.lexically_relative(folder_->path());
}

Path StandIns::place_for(const Path& file) {
  if (!folder_) folder_.emplace(std::vector<NamedFile>{});
  are_in_use_ = true;
  std::error_code ignored;
  std::filesystem::create_directories(inside(file).parent_path(), ignored);
  return inside(file);
}

void StandIns::remove(const Path& file) {
  std::error_code ignored;
  std::filesystem::remove(place_for(file), ignored);
  if (std::filesystem::exists(std::filesystem::symlink_status(file, ignored)))
    removed_.insert(file);
}

}  // namespace sharkfuzz

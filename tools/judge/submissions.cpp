#include "tools/judge/submissions.h"

#include <set>

#include "core/error.h"
#include "core/terminal_text.h"
#include "core/unicode.h"
#include "tools/data/zip_reader.h"
#include "tools/toolchain/program_files.h"

namespace sharkfuzz {

Submissions::Submissions(const Words& given)
    : given_(given.begin(), given.end()), is_a_class_(given.size() > 1) {
  for (const Path& path : given_) {
    // A mistyped path is the teacher's error, and must not become a pupil's failing row.
    if (!exists(path)) throw UserError("cannot read " + path.string() + ": there is no such file");
    is_a_class_ = is_a_class_ || is_directory(path) || is_zip(path);
    if (is_zip(path) && !is_directory(path)) {
      add_archive(path);
      continue;
    }
    for (const Path& file : programs_in({path}, unused_)) files_.push_back({file, file});
  }
  make_names_readable();
}

std::vector<Path> Submissions::places() const {
  std::set<Path> places(given_.begin(), given_.end());
  for (const TemporaryFolder& folder : unpacked_) places.insert(folder.path());
  for (const SubmittedFile& file : files_) places.insert(from_anywhere(file.path).parent_path());
  return {places.begin(), places.end()};
}

void Submissions::add_archive(const Path& archive) {
  const Path& folder = unpacked_.emplace_back().path();
  const auto as_in_archive = [&](const std::string& text) {
    return replaced(text, folder.native(), archive.native());
  };
  try {
    unpack_zip(archive, folder, unused_);
    for (const Path& file : programs_in({folder}, unused_))
      files_.push_back({file, as_in_archive(file)});
  } catch (const UserError& error) {
    throw UserError(as_in_archive(error.what()));
  }
  for (UnusedFile& file : unused_) file.name = as_in_archive(file.name);
}

// Converts names to UTF-8, unless that would give two pupils' rows the same name.
void Submissions::make_names_readable() {
  std::set<std::string> taken;
  for (const SubmittedFile& file : files_) taken.insert(file.name);
  for (SubmittedFile& file : files_) {
    if (is_utf8(file.name)) continue;
    const std::string readable = readable_name(file.name);
    file.name = is_utf8(readable) && !taken.contains(readable) ? readable : printable(file.name);
  }
}

}  // namespace sharkfuzz

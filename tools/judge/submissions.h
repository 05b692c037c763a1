#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/text.h"
#include "tools/support/folder_walk.h"
#include "tools/support/temporary_folder.h"

namespace sharkfuzz {

struct SubmittedFile {
  Path path;
  // The name in reports, in UTF-8 if possible. A file from an archive is like class.zip/kim.py.
  std::string name;
};

// Finds the programs in files, folders and zip archives. Archives stay unpacked while this lives.
class Submissions {
 public:
  // Throws UserError.
  explicit Submissions(const Words& given);

  const std::vector<SubmittedFile>& files() const { return files_; }
  const std::vector<UnusedFile>& unused() const { return unused_; }
  // Every path that was given, and every folder that holds a program.
  std::vector<Path> places() const;
  // True unless a single program was named directly.
  bool is_a_class() const { return is_a_class_; }

 private:
  void add_archive(const Path& archive);
  void make_names_readable();

  std::vector<Path> given_;
  std::deque<TemporaryFolder> unpacked_;
  std::vector<SubmittedFile> files_;
  std::vector<UnusedFile> unused_;
  bool is_a_class_;
};

}  // namespace sharkfuzz

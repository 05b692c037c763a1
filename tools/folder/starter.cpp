#include "tools/folder/starter.h"

#include "tools/folder/description.h"
#include "tools/folder/new_folder.h"
#include "tools/support/embedded.h"

namespace sharkfuzz {

void write_starter(const Path& folder) {
  if (std::filesystem::is_directory(folder)) {
    for (const Path& file : files_in(folder)) {
      if (file.stem() == "reference" || file.stem() == "brute") refuse_to_overwrite(file);
    }
  }
  std::vector<NamedFile> files;
  for (const std::string name : {kShapeFile, "reference.py", kSettingsFile, kStarterMistake})
    files.push_back({name, std::string(embedded_file("tools/folder/starter/" + name).value())});
  write_new_files(folder, files);
}

}  // namespace sharkfuzz

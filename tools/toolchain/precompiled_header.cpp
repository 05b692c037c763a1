#include "tools/toolchain/precompiled_header.h"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "core/sha256.h"
#include "tools/process/keeper.h"
#include "tools/support/durations.h"
#include "tools/toolchain/atcoder_library.h"
#include "tools/toolchain/dependencies.h"

namespace sharkfuzz {
namespace {

constexpr const char* kStandardLibrary = "bits/stdc++.h";
constexpr const char* kTestlibHeader = "testlib.h";
// The subfolder of a build's scratch folder that holds our testlib.h.
constexpr const char* kTestlibFolder = "testlib";
// GCC's precompiled headers begin with this. Clang's do not, and it would not look for them.
constexpr std::string_view kGccMark = "gpch";
// A header has about 100 MB, which must not be what fills a disk.
constexpr std::uintmax_t kLeastFreeBytes = std::uintmax_t{1} << 30U;

bool has_prefix_among(std::string_view word, std::string_view prefixes) {
  return std::ranges::any_of(words_of(prefixes),
                             [&](std::string_view prefix) { return word.starts_with(prefix); });
}

bool has_room(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  return access(folder.c_str(), W_OK) == 0 &&
         std::filesystem::space(folder, error).available >= kLeastFreeBytes && !error;
}

// PATH is left out of the key, or each Python environment would get its own headers. If PATH leads
// a wrapper to another GCC, that GCC just rejects the header.
std::string header_key(Launch launch) {
  std::erase_if(launch.environment,
                [](const std::string& each) { return each.starts_with("PATH="); });
  return sha256(Message().put(launch, stamp_of(launch.command[0])).bytes());
}

// A header that could not be made or kept is not tried again that day, or every command would wait
// for it in vain.
std::string key_of_todays_failure(const std::string& key) {
  const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  return sha256(key + std::to_string(today.time_since_epoch().count()));
}

// The state that every build of this process shares with the HeaderMaker.
struct HeaderRequest {
  std::mutex mutex;
  std::condition_variable changed;
  // The first header that was requested.
  std::optional<PrecompiledHeader> header;
  bool has_a_maker = false;
  bool is_made = false;
  bool is_closing = false;
};

HeaderRequest& header_request() {
  static HeaderRequest request;
  return request;
}

void make_requested_header(const Cancellation& cancellation) {
  HeaderRequest& request = header_request();
  std::unique_lock lock(request.mutex);
  request.changed.wait(lock, [&] { return request.is_closing || request.header; });
  const std::optional<PrecompiledHeader> header = request.header;
  lock.unlock();
  try {
    if (header) header->make(cancellation);
  } catch (const std::exception&) {
    // Builds work without the header.
  }
  lock.lock();
  request.is_made = true;
  request.changed.notify_all();
}

}  // namespace

std::optional<std::string> leading_header(std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source, Syntax::cpp);
  if (tokens.size() < 3 || tokens[0].text != "#" || tokens[1].text != "include")
    return std::nullopt;
  const std::string_view rest = source.substr(tokens[2].offset);
  for (const std::string name : {kStandardLibrary, kTestlibHeader}) {
    if (rest.starts_with('<' + name + '>') || rest.starts_with('"' + name + '"')) return name;
  }
  return std::nullopt;
}

std::optional<Words> header_flags(const Words& command) {
  Words flags;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const std::string& word = command[at];
    const std::string_view next = at + 1 < command.size() ? command[at + 1].c_str() : "";
    if ((word == "-o" && next == kNativeProgram) || (word == "-MF" && next == kDependencyFile) ||
        (word == "-idirafter" && (next == kTestlibFolder || next == kLibraryFolder))) {
      ++at;
    } else if (is_among(word, "{tool} {source} -iquote{home} -MD -static -static-pie -pipe") ||
               has_prefix_among(word, "warm/ -l -Wl,")) {
      continue;
    } else if (has_prefix_among(word, "-O -std= -D -U -f -g -m -W -w -pedantic -pthread") &&
               !has_prefix_among(word, "-Wp, -fplugin -fprofile -fmodule -fpch -fno-pch")) {
      flags.push_back(word);
    } else {
      return std::nullopt;
    }
  }
  return flags;
}

PrecompiledHeader::PrecompiledHeader(std::string name, Launch launch)
    : name_(std::move(name)), launch_(std::move(launch)), key_(header_key(launch_)) {}

std::optional<PrecompiledHeader> PrecompiledHeader::for_build(const Words& command,
                                                              const Launch& launch,
                                                              const Source& source) {
  if (source.file_name != language_named("cpp").file_name) return std::nullopt;
  const std::optional<std::string> name =
      leading_header(source.harness.main_file ? source.harness.main_file->bytes : source.text);
  const std::optional<Words> flags = header_flags(command);
  // With these variables set, a user's file could take the place of a standard header.
  const bool has_own_folders = std::ranges::any_of(launch.environment, [](const std::string& each) {
    return has_prefix_among(each, "CPATH= CPLUS_INCLUDE_PATH=");
  });
  if (!name || !flags || has_own_folders) return std::nullopt;

  Launch making = launch;
  making.readable.clear();
  // The usual source name is used, since compiler messages name the file that included a header.
  making.command = {launch.command[0], "-x",  "c++-header", source.file_name, "-o",
                    kNativeProgram,    "-MD", "-MF",        kDependencyFile};
  making.command.insert(making.command.end(), flags->begin(), flags->end());
  making.files = {{source.file_name, "#include <" + *name + ">\n"}};
  if (name == kTestlibHeader) {
    for (const NamedFile& file : source.companions) {
      if (Path(file.name).parent_path() == kTestlibFolder) making.files.push_back(file);
    }
    if (making.files.size() == 1) return std::nullopt;
    making.command.insert(making.command.end(), {"-idirafter", kTestlibFolder});
  }
  return PrecompiledHeader(*name, std::move(making));
}

std::optional<Path> PrecompiledHeader::find() const {
  const std::optional<Products> products = cache_.load(key_);
  if (!products) return std::nullopt;
  std::error_code error;
  Path folder = std::filesystem::canonical(cache_.entry_of(key_), error);
  return error ? std::nullopt : std::optional(std::move(folder));
}

Launch PrecompiledHeader::offered_to(Launch build, const Path& folder) const {
  // The folder is searched just before the plain header's, so a real testlib.h still wins. With
  // -fpch-deps, the headers inside the precompiled one are still listed as dependencies.
  build.command.insert(build.command.begin() + 1,
                       {name_ == kTestlibHeader ? "-idirafter" : "-isystem", folder, "-fpch-deps"});
  if (!build.readable.empty()) build.readable.push_back(folder);
  return build;
}

void PrecompiledHeader::request() const {
  HeaderRequest& request = header_request();
  const std::lock_guard lock(request.mutex);
  if (request.header || cache_.load(key_of_todays_failure(key_))) return;
  request.header = *this;
  request.changed.notify_all();
}

// Returns no products if this compiler cannot precompile the header.
Products PrecompiledHeader::compiled(const Cancellation& cancellation) const {
  const Keeper keeper(launch_);
  const Outcome outcome =
      keeper.run({.time_limit = durations::kBuild}, Keeper::Start::cold, cancellation).value();
  if (outcome.verdict != Verdict::passed) return {};
  Products products;
  for (NamedFile& file : keeper.files_left()) {
    if (file.name == kNativeProgram && file.bytes.starts_with(kGccMark))
      products.left_in_place.push_back({name_ + ".gch", std::move(file.bytes)});
    if (file.name != kDependencyFile) continue;
    for (const Path& read : prerequisites_in(file.bytes)) {
      if (read.is_absolute()) products.dependencies.push_back(Dependency::on(read));
    }
  }
  if (products.left_in_place.empty()) return {};
  // GCC reads this file if it rejects the precompiled one, or on a second #include.
  products.files = {{name_, "#include_next <" + name_ + ">\n"}};
  return products;
}

void PrecompiledHeader::make(const Cancellation& cancellation) const {
  if (cache_.load(key_) || !has_room(cache_.folder()) || !has_room(temporary_folder())) return;
  const timespec start = time_of_day();
  try {
    const Products products = compiled(cancellation);
    const auto is_stale = [&](const Dependency& read) {
      return has_changed_since(read.file, start);
    };
    if (!products.files.empty() && std::ranges::none_of(products.dependencies, is_stale))
      cache_.store(key_, products);
  } catch (const std::exception&) {
    // The machine is short of something, and builds work without the header.
  }
  if (!cancellation.requested() && !cache_.load(key_))
    cache_.store(key_of_todays_failure(key_), {});
}

HeaderMaker::HeaderMaker(Listener& listener)
    : listener_(listener),
      thread_(make_requested_header,
              listener.cancellation.or_when([this] { return is_dropped_.load(); })) {
  const std::lock_guard lock(header_request().mutex);
  header_request().has_a_maker = true;
}

void HeaderMaker::wait_if_busy(const Cancellation& cancellation) {
  HeaderRequest& request = header_request();
  std::unique_lock lock(request.mutex);
  while (request.has_a_maker && request.header && !request.is_made && !cancellation.requested())
    request.changed.wait_for(lock, std::chrono::milliseconds(50));
}

HeaderMaker::~HeaderMaker() {
  // If an exception is on its way to the user, cancel the header so as not to delay it.
  is_dropped_ = std::uncaught_exceptions() > 0;
  HeaderRequest& request = header_request();
  std::unique_lock lock(request.mutex);
  request.is_closing = true;
  request.changed.notify_all();
  const std::string name = request.header && !request.is_made ? request.header->name() : "";
  lock.unlock();
  if (!name.empty() && !is_dropped_) {
    listener_.progress(phrase({"precompiling {0}, so that later builds are quicker",
                               "다음 컴파일이 빨라지도록 {0} 헤더를 미리 컴파일하는 중"},
                              name),
                       -1);
  }
  thread_.join();
  lock.lock();
  request.header.reset();
  request.has_a_maker = false;
  request.is_made = false;
  request.is_closing = false;
}

}  // namespace sharkfuzz

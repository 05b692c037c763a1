#include "tools/toolchain/as_saved.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "reference/common/unicode.h"
#include "tools/toolchain/tokens.h"

namespace sharkfuzz {
namespace {

// A byte that is not CP949 either is in some comment's own encoding, and becomes a question mark.
std::string from_cp949(std::string bytes) {
  iconv_t converter = iconv_open("UTF-8", "CP949");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return bytes;
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t from_left = bytes.size();
  std::size_t to_left = text.size();
  while (from_left > 0 &&
         iconv(converter, &from, &from_left, &to, &to_left) == static_cast<std::size_t>(-1))
    *from = '?';
  iconv_close(converter);
  text.resize(text.size() - to_left);
  return text;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}

bool has_data_extension(std::string_view name) {
  return is_one_of(Path(name).extension().native(),
                   {".txt", ".in", ".inp", ".dat", ".out", ".input"}) &&
         !contains(name, "%") && !contains(name, "{");
}

bool leaves_folder(const Path& path) {
  return path.is_absolute() || std::ranges::count(path, Path("..")) > 0;
}

// Reads a source's tokens around one literal.
struct LiteralUse {
  const std::vector<Token>& tokens;
  std::size_t at;

  std::string_view near(int offset) const {
    return at + offset < tokens.size() ? tokens[at + offset].text : "";
  }

  bool is_opened() const {
    return near(-1) == "(" &&
           (is_one_of(near(-2), {"open", "fopen", "freopen", "readFileSync", "createReadStream",
                                 "FileInputStream", "FileReader", "File", "read_to_string"}) ||
            is_one_of(near(-3), {"ifstream", "ofstream"}));
  }

  bool is_written() const {
    return (near(1) == "," && is_one_of(near(2), {"w", "wt", "wb", "w+", "a"})) ||
           near(-3) == "ofstream" ||
           is_one_of(near(-2), {"FileOutputStream", "FileWriter", "PrintStream", "PrintWriter",
                                "writeFileSync"});
  }

  // `sys.stdout = open("out.txt", "w")` or `freopen("out.txt", "w", stdout)`, as against a log
  // file.
  bool replaces_standard_output() const {
    return is_written() && (near(4) == "stdout" || near(-4) == "stdout");
  }

  // `__dirname + "/input.txt"`
  bool is_appended() const { return near(-1) == "+"; }
};

}  // namespace

std::string decoded_source(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  return with_lf_line_ends(is_utf8(text) ? text : from_cp949(text));
}

Words adopt_fixed_files(Source& source, std::string_view line_comment) {
  const std::string original = source.text;
  const std::vector<Token> tokens = tokens_of(original, line_comment);
  const auto mentions = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(tokens,
                               [&](const Token& token) { return is_one_of(token.text, words); });
  };
  const bool prints = mentions({"printf", "puts", "cout", "print", "println", "stdout", "console"});
  // Such a source chooses by itself, and needs no change for a judge.
  const bool knows_the_judge = mentions({"ONLINE_JUDGE", "BOJ", "/dev/stdin"});
  std::set<std::string> files;
  // From the end, so that a rewrite leaves earlier offsets true.
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const Token& token = tokens[at];
    const LiteralUse use{tokens, at};
    if (token.kind != Token::Kind::literal || token.text.empty() || token.text.starts_with("/dev/"))
      continue;
    if (!(has_data_extension(token.text) || use.is_opened()) || token.text.size() > 200) continue;
    const auto rewrite = [&](std::string_view text) {
      source.text.replace(token.offset, token.text.size(), text);
    };
    if (use.replaces_standard_output() || (use.is_written() && !prints)) {
      rewrite("/dev/stdout");
      if (!knows_the_judge)
        source.advice.push_back(
            phrase({"it sends its output to {0}: print to standard output before you submit",
                    "출력을 {0} 파일에 씁니다. 제출할 때는 표준 출력에 쓰세요"},
                   token.text));
    }
    if (use.is_written()) continue;

    std::string name(token.text);
    if (const std::size_t variable_end = name.rfind("}/"); variable_end != std::string::npos)
      name.erase(0, variable_end + 2);
    const bool appended = use.is_appended() && name.starts_with('/');
    if (appended) name.erase(0, 1);
    if (leaves_folder(name) || contains(name, "\\") || !Path(name).has_filename()) {
      name = "input.txt";
      rewrite(appended ? "/input.txt" : name);
    }
    if (files.insert(name).second && !knows_the_judge)
      source.advice.push_back(fixed_file_advice(name));
  }
  return {files.begin(), files.end()};
}

Phrase fixed_file_advice(std::string_view name) {
  return phrase(
      {"it names the file {0}, which gets the case here: a judge gives standard input only",
       "{0} 파일에도 입력을 넣어 줍니다. 채점 서버는 표준 입력만 주니 제출 전에 확인하세요"},
      name);
}

std::optional<std::string> missing_file_in(std::string_view errors) {
  // As Python, Node and Java's two libraries put it.
  for (const auto& [before, after] :
       {std::pair<std::string_view, std::string_view>("No such file or directory: '", "'"),
        {"no such file or directory, open '", "'"},
        {"FileNotFoundException: ", " ("},
        {"NoSuchFileException: ", "\n"}}) {
    if (!contains(errors, before)) continue;
    std::string_view name = errors.substr(errors.find(before) + before.size());
    name = name.substr(0, name.find(after));
    // A path made from the script's own is in the scratch folder or the build folder.
    for (const std::string_view home : {"/sharkfuzz-scratch-", "/sharkfuzz/builds/"}) {
      if (contains(name, home))
        name = name.substr(name.find('/', name.find(home) + home.size()) + 1);
    }
    if (!name.empty() && !leaves_folder(name)) return std::string(name);
  }
  return std::nullopt;
}

Words fixed_files_in_binary(std::string_view bytes) {
  std::set<std::string> files;
  const auto in_name = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-' || c == '.' ||
           c == '/';
  };
  for (const std::string_view extension : {".txt", ".in"}) {
    for (std::size_t at = bytes.find(extension); at != std::string_view::npos && files.size() < 8;
         at = bytes.find(extension, at + 1)) {
      const std::size_t end = at + extension.size();
      std::size_t start = at;
      while (start > 0 && in_name(bytes[start - 1])) --start;
      const std::string_view name = bytes.substr(start, end - start);
      const bool whole = end == bytes.size() || !in_name(bytes[end]);
      if (whole && start < at && name.size() < 100 && !leaves_folder(name)) files.emplace(name);
    }
  }
  return {files.begin(), files.end()};
}

void adapt_python(Source& source) {
  // Our copy is UTF-8, whatever its first two lines declare.
  const std::vector<std::string_view> lines = lines_of(source.text);
  for (std::size_t i = 0; i < std::min<std::size_t>(2, lines.size()); ++i) {
    if (!trimmed(lines[i]).starts_with('#') || !contains(lines[i], "coding")) continue;
    std::fill_n(source.text.begin() + (lines[i].data() - source.text.data()), lines[i].size(), '#');
  }
}

void adapt_javascript(Source& source) {
  // A package.json above the cache must not decide how the file is read.
  const bool is_module = std::ranges::any_of(
      lines_of(source.text), [](std::string_view line) { return line.starts_with("import "); });
  source.file_name = is_module ? "main.mjs" : "main.cjs";
}

void adapt_java(Source& source) {
  const std::vector<Token> tokens = tokens_of(source.text);
  const auto word = [&](std::size_t at) {
    return at < tokens.size() && tokens[at].kind != Token::Kind::literal ? tokens[at].text : "";
  };
  std::string package;
  std::string public_class;
  std::string declared;
  // The class that each open brace belongs to, or nothing for a block.
  Words nesting;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (word(at) == "package" && nesting.empty()) {
      while (++at < tokens.size() && word(at) != ";") package += word(at);
    } else if (is_one_of(word(at), {"class", "interface", "enum"}) && word(at - 1) != ".") {
      declared = word(at + 1);
      if (nesting.empty() && (word(at - 1) == "public" || word(at - 2) == "public"))
        public_class = declared;
    } else if (word(at) == "{") {
      nesting.push_back(std::exchange(declared, {}));
    } else if (word(at) == "}" && !nesting.empty()) {
      nesting.pop_back();
    } else if (word(at) == "void" && word(at + 1) == "main" && !nesting.empty()) {
      if (source.entry.empty() || (source.entry != "Main" &&
                                   (nesting.back() == "Main" || nesting.back() == public_class))) {
        source.entry = joined(nesting, "$");
      }
    }
  }
  if (source.entry.empty()) source.entry = "Main";
  source.file_name = (public_class.empty() ? "Main" : public_class) + ".java";
  if (source.entry != "Main" || source.file_name != "Main.java") {
    source.advice.push_back(phrase({"a judge wants main in a class called Main, and no other "
                                    "public class: rename {0} before you submit",
                                    "채점 서버는 main이 Main 클래스에 있고 다른 public 클래스가 "
                                    "없어야 합니다. 제출 전에 {0}의 이름을 바꾸세요"},
                                   source.entry != "Main" ? source.entry : public_class));
  }
  if (!package.empty()) {
    source.entry = package + "." + source.entry;
    source.advice.push_back(phrase({"remove the line 'package {0};' before you submit",
                                    "제출 전에 'package {0};' 줄을 지우세요"},
                                   package));
  }
}

bool rename_clashing_globals(Source& source, std::string_view complaints) {
  std::set<std::string> names;
  for (const std::string_view line : lines_of(complaints)) {
    if (!contains(line, "redeclared as different kind") &&
        !(contains(line, "reference to") && contains(line, "is ambiguous")))
      continue;
    // The name is the last word in the quotes, before any array bounds: 'int time [101]'.
    const std::size_t open = line.find('\'');
    const std::string_view quoted =
        line.substr(open + 1, line.find_first_of("'[(", open + 1) - open - 1);
    if (const std::vector<Token> words = tokens_of(quoted); !words.empty())
      names.emplace(words.back().text);
  }

  const std::string original = source.text;
  const std::vector<Token> tokens = tokens_of(original);
  std::set<std::string> renamed;
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const LiteralUse use{tokens, at};
    if (tokens[at].kind != Token::Kind::word || !names.contains(std::string(tokens[at].text)))
      continue;
    const bool library_call =
        use.near(1) == "(" && (use.near(-1) == "." || (use.near(-1) == ">" && use.near(-2) == "-"));
    const bool library_name =
        use.near(-3) == "std" || (use.near(-1) == "<" && use.near(-2) == "include");
    if (library_call || library_name) continue;
    source.text.insert(tokens[at].offset + tokens[at].text.size(), "_renamed");
    renamed.emplace(tokens[at].text);
  }
  for (const std::string& name : renamed) {
    source.advice.push_back(
        phrase({"the global '{0}' clashes with the standard library: rename it before you submit",
                "전역 이름 '{0}'이(가) 표준 라이브러리와 겹칩니다. 제출 전에 이름을 바꾸세요"},
               name));
  }
  return !renamed.empty();
}

}  // namespace sharkfuzz

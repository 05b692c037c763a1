#include "tools/toolchain/call_harness.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/source/functions.h"
#include "tools/toolchain/precompiled_header.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kAnswerMark = "\nsharkfuzz-answer ";
// The classes and libraries that LeetCode supplies, and that come with neither language.
constexpr std::string_view kPythonExtras = "SortedList SortedDict SortedSet SortedKeyList";
constexpr std::string_view kScriptExtras =
    "MinPriorityQueue MaxPriorityQueue PriorityQueue Queue Deque MinHeap MaxHeap Heap";

Words parameter_names_of(const Function& function) {
  Words names;
  for (const Function::Parameter& parameter : function.parameters) names.push_back(parameter.name);
  return names;
}

class CallTranslator final : public Translator {
 public:
  CallTranslator(Call call, ParameterTypes types)
      : call_(std::move(call)), types_(std::move(types)) {}

  std::string input_for(const std::string& input) const override {
    return joined(call_.values_in(input, types_), "\n") + "\n";
  }
  std::string answer_in(std::string_view output) const override {
    const std::size_t mark = output.rfind(kAnswerMark);
    if (mark == std::string_view::npos) return "";
    output.remove_prefix(mark + kAnswerMark.size());
    return std::string(output.substr(0, output.find('\n'))) + "\n";
  }
  std::string call_for(const std::string& input) const override {
    return call_.with(call_.values_in(input, types_));
  }

 private:
  const Call call_;
  const ParameterTypes types_;
};

class CallHarnessMaker {
 public:
  CallHarnessMaker(Source& source, const Language& language, std::string file)
      : source_(source),
        language_(language),
        file_(std::move(file)),
        code_(text_, language.syntax.value()) {}

  void run(const std::optional<Call>& call) {
    const auto is_the_one = [&](const Function& function) {
      return call && function.name == call->name && function.takes(call->arguments.size());
    };
    const auto function = std::ranges::find_if(functions_, is_the_one);
    const bool is_found = call && function != functions_.end();
    if (is_a_whole_program(code_) && (!is_found || calls_it_at_once(*function))) return;
    const std::optional<std::string> design = designed_class_in(code_);
    if (design &&
        (is_found ? design == "Solution" || design == call->name : call || is_from_a_site()))
      refuse(
          fmt::format("is a design problem, with a class {} whose methods are called in turn. "
                      "sharkfuzz can call only one function",
                      *design));
    if (is_found)
      wrap(*function, *call);
    else if (const Function* meant = likeliest_function(call))
      say_what_to_add(*meant, call);
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const { throw CompileError(file_ + " " + why); }

  bool mentions(std::string_view word) const {
    return std::ranges::count(code_.tokens, word, &Token::text) > 0;
  }

  // Whether a script that reads input also calls the function, and so does the driver's work
  // itself. A recursive call does not count, nor does a test with fixed arguments.
  bool calls_it_at_once(const Function& function) const {
    if ((!code_.is_python() && code_.syntax != Syntax::javascript) || mentions("__name__"))
      return false;
    for (int at = 0; at < code_.size(); ++at) {
      if ((at >= function.whole.begin && at < function.whole.end) ||
          code_.at(at) != function.name || code_.at(at + 1) != "(")
        continue;
      for (int inside = at + 2; inside < code_.partner[at + 1]; ++inside) {
        if (code_.is_name(inside) && !is_among(code_.at(inside), "True False true false"))
          return true;
      }
    }
    return false;
  }

  // A script that reads nothing may still be a whole program, so it must look like a site's.
  bool is_from_a_site() const {
    if (code_.is_python())
      return contains(text_, "def solution") || contains(text_, "class Solution") ||
             (!mentions("print") && !mentions("write"));
    if (code_.syntax == Syntax::javascript)
      return contains(text_, "@param") || mentions("solution");
    return mentions("Solution") || mentions("solution") || mentions("public");
  }

  // The function that the site calls is the one that no other does.
  const Function* likeliest_function(const std::optional<Call>& call) const {
    if (functions_.empty() || (!call && !is_from_a_site())) return nullptr;
    const Function& best = *std::ranges::max_element(functions_, {}, [&](const Function& each) {
      return std::tuple(each.name == (call ? call->name : "solution"), each.is_a_method,
                        !each.parameters.empty(),
                        std::ranges::count(code_.tokens, each.name, &Token::text) == 1);
    });
    return best.parameters.empty() ? nullptr : &best;
  }

  [[noreturn]] void say_what_to_add(const Function& function,
                                    const std::optional<Call>& call) const {
    require_callable(function);
    const std::string own = Call{function.name}.with(parameter_names_of(function));
    if (call)
      refuse(fmt::format("has the function {}, but the setting is 'call: {}'", own, call->text()));
    refuse(fmt::format(
        "has no main program, only a function. To have that called, put this line into "
        "sharkfuzz.yaml in the problem's folder, with the names of the fields in input.shape:\n\n"
        "    call: {}",
        own));
  }

  void require_callable(const Function& function) const {
    if (code_.syntax == Syntax::c)
      refuse("is a function in C, and only those in Python, C++, Java and JavaScript are called");
    std::string types = function.result_type;
    for (const Function::Parameter& parameter : function.parameters) types += " " + parameter.type;
    // Python may put a type in quotes.
    types = with_replacements(types, {{"'", " "}, {"\"", " "}});
    for (const Token& token : tokens_of(types, Syntax::c)) {
      if (!token.text.ends_with("Node")) continue;
      refuse(fmt::format("works on {} ({}), which sharkfuzz cannot pass to a function",
                         token.text == "ListNode"   ? "a linked list"
                         : token.text == "TreeNode" ? "a tree of nodes"
                                                    : "linked nodes",
                         token.text));
    }
  }

  ParameterTypes types_for(const Function& function, const Call& call) const {
    ParameterTypes types;
    for (const Call::Argument& argument : call.arguments) {
      const Function::Parameter& parameter = function.parameters[types.size()];
      std::optional<ValueType>& type = types.emplace_back(value_type_of(parameter.type));
      if (type && (code_.is_python() || contains(text_, "#define int"))) type->is_wide = true;
      // Java has no aliases, so its driver does not know the type either.
      if (type ? !call.fits(argument, *type) : code_.syntax == Syntax::java)
        refuse(fmt::format(
            "takes {} as {}, which does not fit what input.shape says of {}. The setting is "
            "'call: {}'",
            parameter.name, parameter.type, argument.text, call.text()));
    }
    return types;
  }

  void wrap(const Function& function, const Call& call) {
    require_callable(function);
    harness_.translator = std::make_shared<const CallTranslator>(call, types_for(function, call));
    if (code_.is_python())
      wrap_python(function);
    else if (code_.syntax == Syntax::cpp)
      wrap_cpp(function);
    else if (code_.syntax == Syntax::java)
      wrap_java(function, call);
    else
      wrap_script(function);
  }

  // The first of these names that the source uses and does not define.
  std::optional<std::string_view> undefined_among(std::string_view names) const {
    for (const std::string_view name : words_of(names)) {
      bool is_defined = false;
      for (int at = 0; at < code_.size(); ++at) {
        is_defined = is_defined ||
                     (code_.at(at) == name && (is_among(code_.at(at - 1), "class def function") ||
                                               is_among(code_.at(at + 1), "= =>")));
      }
      if (mentions(name) && !is_defined) return name;
    }
    return std::nullopt;
  }

  void wrap_python(const Function& function) {
    harness_.run_before_python(harness_file("call.py"));
    // A site imports the file, so what stands under `if __name__ == "__main__"` does not run. The
    // replacement has the same length, since edits are made by byte offsets.
    harness_.replacements = {{"__main__", "__call__"}};
    harness_.epilogue =
        fmt::format("\n__import__('sitecustomize').call(globals(), '{}', {:d}, {:d})\n",
                    function.name, function.is_a_method, function.works_in_place());
    if (undefined_among(kPythonExtras)) harness_.python_modules = {"sortedcontainers"};
  }

  void wrap_cpp(const Function& function) {
    // Programmers' templates have their own includes, and LeetCode's have none.
    const bool needs_includes = function.is_a_method || !mentions("include");
    if (function.is_a_method) harness_.standard = "-std=gnu++20";
    std::string callee = (function.is_a_method ? "&Solution::" : "&::") + function.name;
    if (std::ranges::count(functions_, function.name, &Function::name) > 1) {
      callee = fmt::format("+[]({}\n) {{ return {}{}({}); }}", function.parameter_text,
                           function.is_a_method ? "(new Solution())->" : "::", function.name,
                           joined(parameter_names_of(function), ", "));
    }
    // A lambda that names itself with `this` is C++23, which needs GCC 14.
    for (const std::string captures : {"[&]", "[]", "[=]"})
      harness_.replacements.emplace_back(captures + "(this auto",
                                         "sharkfuzz_call::Recursive() | " + captures + "(auto");
    const NamedFile driver = harness_file("call.h");
    // The driver comes before the source, whose macros may redefine even `int`.
    harness_.main_file = {
        "call.cpp",
        fmt::format("{}#include \"{}\"\n{}#define main sharkfuzz_unused_main\n#include \"{}\"\n"
                    "#undef main\nsigned main() {{ sharkfuzz_call::run({}); }}\n",
                    needs_includes || leading_header(text_) ? "#include <bits/stdc++.h>\n" : "",
                    driver.name, needs_includes ? "using namespace std;\n" : "", source_.file_name,
                    callee)};
    source_.companions.insert(source_.companions.end(), {driver, *harness_.main_file});
  }

  void wrap_java(const Function& function, const Call& call) {
    // This finds the name that the file must have. Its advice is for judges that want a main().
    source_.entry = "Solution";
    language_.adapt(source_);
    source_.advice.clear();
    source_.entry = "SharkfuzzCall";
    if (code_.at(0) == "package")
      harness_.replacements = {
          {std::string(code_.text_of({0, code_.split({0, code_.size()}, ";")[0].end + 1})), ""}};
    harness_.prologue =
        "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; "
        "import java.util.concurrent.atomic.*; import java.util.function.*; "
        "import java.util.regex.*; import java.util.stream.*; import javafx.util.*; ";
    harness_.epilogue = fmt::format(
        "\nclass {} {{ public static void main(java.lang.String[] words) throws "
        "java.lang.Throwable {{ sharkfuzz.Call.run(Solution.class, \"{}\", {}); }} }}\n",
        source_.entry, function.name, call.arguments.size());
    source_.add_harness_source("Call.java");
    source_.add_harness_source("Pair.java");
  }

  void wrap_script(const Function& function) {
    std::optional<std::string_view> extra = undefined_among(kScriptExtras);
    for (int at = 0; at < code_.size() && !extra; ++at) {
      if (code_.at(at) == "_" && code_.at(at + 1) == "." && undefined_among("_")) extra = "lodash";
    }
    if (extra)
      refuse(
          fmt::format("uses {}, which LeetCode supplies and Node.js does not. Put your own into "
                      "the file",
                      *extra));
    harness_.epilogue =
        fmt::format("\n;{}\nsharkfuzzCall((...values) => {}{}(...values), {});\n",
                    harness_file("call.cjs").bytes, function.is_a_method ? "new Solution()." : "",
                    function.name, function.works_in_place());
  }

  Source& source_;
  Harness& harness_ = source_.harness;
  const Language& language_;
  const std::string file_;
  const std::string text_ = source_.text;
  const SourceOutline code_;
  const std::vector<Function> functions_ = functions_in(code_);
};

}  // namespace

void add_call_harness(Source& source, const Language& language, const std::optional<Call>& call,
                      const std::string& file) {
  if (language.syntax) CallHarnessMaker(source, language, file).run(call);
}

}  // namespace sharkfuzz

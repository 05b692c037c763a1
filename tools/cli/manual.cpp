#include "tools/cli/manual.h"

#include <fmt/core.h>

#include <array>

namespace sharkfuzz {
namespace {

constexpr std::string_view kPurpose =
    "find, shrink and explain counterexamples to solutions of judge problems";

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kExits = {{
    {"0", "Done, and nothing failed"},
    {"1",
     "The target failed a case, a file is invalid, an audit found a gap, or a campaign holds a "
     "failure that is not fixed"},
    {"2",
     "Bad usage, a target that does not build, or trouble with the machine or the data, such as a "
     "missing compiler, a damaged file or a failed write"},
    {"3",
     "The problem is at fault, and not the target: its solvers disagreed, or one of its own "
     "programs failed"},
    {"4", "Inconclusive: nothing failed, but too little was checked to call it a pass"},
    {"128+N",
     "Stopped by signal N (SIGINT, SIGTERM or SIGHUP). What was found is saved and printed"},
}};

std::string usage_of(const Command& command) {
  return std::string(trimmed(fmt::format("sharkfuzz {} {}", command.name, command.operands)));
}

std::string flag_of(const Option& option) {
  return std::string(trimmed(fmt::format("--{} {}", option.name, option.value))) +
         (option.repeats ? " ..." : "");
}

std::string roff(std::string_view text) {
  return "\\&" +
         replaced(replaced(replaced(std::string(text), "-", "\\-"), "'", "\\(aq"), "^", "\\(ha");
}

std::string table_text(std::string_view text) { return replaced(std::string(text), "|", "\\|"); }

}  // namespace

std::string program_help() {
  const Style plain;
  std::string text = plain.paragraph(fmt::format("sharkfuzz: {}", kPurpose)) +
                     "\nUsage: sharkfuzz COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const Command& command : commands())
    text += plain.labelled(fmt::format("  {}", command.name), command.summary, 12);
  text += "\nExamples:\n";
  for (std::size_t i = 0; i < 4; ++i)
    text += fmt::format("  sharkfuzz {}\n", commands()[i].examples[0]);
  return text + "\n'sharkfuzz COMMAND --help' tells more, and 'sharkfuzz --version' the version.\n";
}

std::string command_help(const Command& command) {
  const Style plain;
  std::string text =
      fmt::format("Usage: {} [OPTIONS]\n\n{}\nOptions:\n", usage_of(command),
                  plain.paragraph(fmt::format("{}. {}", command.summary, command.description)));
  for (const Option& option : command.options)
    text += plain.labelled("  " + flag_of(option), option.help, 22);
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples)
    text += fmt::format("  sharkfuzz {}\n", example);
  return text;
}

std::string man_page() {
  std::string text = fmt::format(
      ".TH SHARKFUZZ 1 \"\" \"sharkfuzz {}\"\n"
      ".SH NAME\nsharkfuzz \\- {}\n"
      ".SH SYNOPSIS\n.B sharkfuzz\n.I COMMAND\n[ARGUMENTS]\n"
      ".SH COMMANDS\n",
      SHARKFUZZ_VERSION, kPurpose);
  for (const Command& command : commands()) {
    text += fmt::format(".SS \"{}\"\n{}.\n{}\n", roff(usage_of(command)), roff(command.summary),
                        roff(command.description));
    for (const Option& option : command.options)
      text += fmt::format(".TP\n.B {}\n{}.\n", roff(flag_of(option)), roff(option.help));
    text += ".PP\n.EX\n";
    for (const std::string_view example : command.examples)
      text += fmt::format("sharkfuzz {}\n", roff(example));
    text += ".EE\n";
  }
  text += ".SH \"EXIT STATUS\"\n";
  for (const auto& [status, meaning] : kExits)
    text += fmt::format(".TP\n.B {}\n{}.\n", status, meaning);
  return text;
}

std::string bash_completion(const Catalog& catalog) {
  Words names;
  std::string flag_cases;
  for (const Command& command : commands()) {
    Words flags;
    for (const Option& option : command.options) flags.push_back(fmt::format("--{}", option.name));
    names.emplace_back(command.name);
    flag_cases += fmt::format("    {}) flags='{}' ;;\n", command.name, joined(flags, " "));
  }
  Words problems;
  std::string problem_cases;
  for (const auto& problem : catalog) {
    Words profiles;
    Words solvers = {"fast", "reference"};
    for (const ProfileInfo& profile : problem->info.profiles) profiles.emplace_back(profile.name);
    for (const MistakeInfo& mistake : problem->info.mistakes) solvers.emplace_back(mistake.name);
    problems.push_back(problem->name());
    problem_cases +=
        fmt::format("    {}|{}) profiles='{}' solvers='{}' ;;\n", problem->name(),
                    problem->info.statement.number.empty() ? problem->info.statement.name
                                                           : problem->info.statement.number,
                    joined(profiles, " "), joined(solvers, " "));
  }
  return fmt::format(R"(_sharkfuzz() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} flags='' profiles='' solvers='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  case ${{COMP_WORDS[2]-}} in
{}  esac
  case $COMP_CWORD:${{COMP_WORDS[COMP_CWORD - 1]}}:$word in
    1:*) choices='{} --help --version' ;;
    *:--profile:*) choices=$profiles ;;
    *:--solver:*) choices=$solvers ;;
    *:--locale:*) choices='en ko' ;;
    *:--format:*) choices='flat dmoj hydro kattis kattis-2025 domjudge' ;;
    *:*:-*) choices=$flags ;;
    2:report:* | 2:list:* | 2:init:*) ;;
    2:manual:*) choices='man bash markdown' ;;
    2:*) choices='{}' ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _sharkfuzz sharkfuzz
)",
                     flag_cases, problem_cases, joined(names, " "), joined(problems, " "));
}

std::string markdown_reference() {
  std::string text =
      "# Commands\n\n`sharkfuzz manual markdown` makes this page. Inputs and JSON results are "
      "described in [formats](formats.md).\n\n"
      "Every command also takes `--help` and `--locale en|ko`. Flags cannot be abbreviated.\n";
  for (const Command& command : commands()) {
    text += fmt::format("\n## {}\n\n`{}`\n\n{}. {}\n\n", command.name, usage_of(command),
                        command.summary, command.description);
    std::string rows;
    for (const Option& option : command.options) {
      if (option.name != kHelp.name && option.name != kLocale.name)
        rows +=
            fmt::format("| `{}` | {} |\n", table_text(flag_of(option)), table_text(option.help));
    }
    if (!rows.empty()) text += "| Option | Meaning |\n|---|---|\n" + rows + "\n";
    for (const std::string_view example : command.examples)
      text += fmt::format("    sharkfuzz {}\n", example);
  }
  text += "\n## Exit status\n\n| Status | Meaning |\n|---|---|\n";
  for (const auto& [status, meaning] : kExits)
    text += fmt::format("| {} | {} |\n", status, meaning);
  return text;
}

}  // namespace sharkfuzz

#include "tools/cli/commands.h"

namespace sharkfuzz {

const std::vector<Command>& commands() {
  static const std::vector<Command> kAll = [] {
    std::vector<Command> all;
    for (const auto group : {debugging_commands, folder_commands, judging_commands,
                             campaign_commands, test_data_commands, basic_commands}) {
      for (Command& command : group()) {
        // Any command that takes a problem may run that problem's programs.
        if (contains(command.operands, "PROBLEM")) command.options.push_back(kUnconfined);
        command.options.insert(command.options.end(), {kLocale, kHelp});
        all.push_back(std::move(command));
      }
    }
    return all;
  }();
  return kAll;
}

}  // namespace sharkfuzz

// sharkfuzz with a catalog of its own: the toy problem, and copies of it whose fast solver is
// broken.

#include <cstdlib>

#include "tests/toy/row_sums.h"
#include "tools/cli/cli.h"

namespace sharkfuzz {
namespace {

// The fault shows on one small table in a hundred or so.
std::shared_ptr<const Problem> broken(std::string_view name, std::string (*fault)()) {
  BuiltInParts parts = row_sums::parts();
  parts.statement.name = name;
  parts.fast = [fault](const Case& input) {
    return instance_in<row_sums::Instance>(input).table.cells()[0] == 42 ? fault()
                                                                         : row_sums::solve(input);
  };
  return bind_problem(std::move(parts));
}

std::string hang() {
  for (volatile bool forever = true; forever;) {
  }
  return "";
}

Catalog toy_problems() {
  return {bind_problem(row_sums::parts()), broken("wrong-sums", [] { return std::string("0"); }),
          broken("crashing-sums", []() -> std::string { std::abort(); }),
          broken("hanging-sums", hang)};
}

}  // namespace
}  // namespace sharkfuzz

int main(int argc, char** argv) {
  return sharkfuzz::run_cli(argc, argv,
                            [] { return sharkfuzz::index_of(sharkfuzz::toy_problems()); });
}

// Running the command line in this process.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command_line.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

class CommandTest : public OnBackend {
 protected:
  static Outcome run(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--backend", std::string(name_of(GetParam()))});
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_command_line(arguments, out, err);
    return {status, out.str(), err.str()};
  }

  static nlohmann::json json(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  static nlohmann::json frontiers(const nlohmann::json& search) {
    nlohmann::json sizes;
    for (const auto& level : search.at("levels")) sizes.push_back(level.at("frontier"));
    return sizes;
  }

  Scratch scratch;
};

}  // namespace wavecut::test

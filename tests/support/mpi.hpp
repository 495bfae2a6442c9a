// Running wavecut-mpi under its launcher.
#pragma once

#include "core/process.hpp"
#include "tests/support/command.hpp"

namespace wavecut::test {

using ::testing::ContainsRegex;

// A shell's lines, after which `mpirun` starts any number of ranks on this computer.
inline const std::string kMpiSetUp = fmt::format(
    "export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,sm PATH=\"{}:$PATH\"\n", WAVECUT_KAHIP_TOOLS);
inline constexpr const char* kMpirun = "mpirun --allow-run-as-root --oversubscribe";

inline std::string mpi_program() {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename("wavecut-mpi");
}

class MpiTest : public CommandTest {
 protected:
  using Words = std::vector<std::string>;

  // `launch` goes to the launcher as it is, with "$0" for the program and "$@" for `arguments`.
  Outcome run_job(const std::string& launch, const Words& arguments) {
    Words command{"bash", "-c",
                  fmt::format(R"({}errors=$1; shift; timeout 100 {} {} 2>"$errors")", kMpiSetUp,
                              kMpirun, launch),
                  mpi_program(), scratch.path("errors")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    Progress progress;
    const auto [status, out] = Process(command, "mpirun", progress).finish();
    return {status, out, contents(scratch.path("errors"))};
  }

  Outcome on_ranks(int ranks, const Words& arguments) {
    return run_job(fmt::format(R"(-n {} "$0" "$@" --backend {})", ranks, name_of(GetParam())),
                   arguments);
  }

  nlohmann::json json_on(int ranks, Words arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = on_ranks(ranks, arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  std::string converted(const std::string& source, const std::string& name) {
    json({"convert", source, scratch.path(name)});
    return scratch.path(name);
  }
};

}  // namespace wavecut::test

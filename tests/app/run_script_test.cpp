// ./run, with stand-ins for the card and the build tools.
#include "core/process.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

class RunScript : public testing::Test {
 protected:
  RunScript() {
    for (const char* folder : {"scripts", "bin", ".env/cpu/bin", ".env/cuda/bin"})
      std::filesystem::create_directories(root.path(folder));
    root.write("run", contents(data_file("../../run")));
    root.write("scripts/environment.sh",
               "envs=$root/.env; say() { echo \"wavecut: $*\" >&2; }; die() { say \"$@\"; exit 1; "
               "}\ninstall_environment() { :; }\n");
    root.write("bin/nvidia-smi", "#!/bin/sh\nprintf \"$CARDS\"\n");
    for (const std::string flavour : {"cpu", "cuda"}) {
      root.write(".env/" + flavour + "/bin/cmake",
                 "#!/bin/sh\nmkdir -p \"$4\"; echo \"$@\" >\"$4/build.ninja\"\n");
      root.write(
          ".env/" + flavour + "/bin/ninja",
          fmt::format("#!/bin/sh\ncase \"$FAILS\" in *{0}*) echo nvcc fatal; exit 1;; esac\n"
                      "echo 'echo ran {0} \"$@\"' >\"$2/wavecut\"; chmod +x \"$2/wavecut\"\n",
                      flavour));
    }
  }

  std::string shell(const std::string& script) {
    Progress progress;
    return Process({"bash", "-c",
                    "cd \"$0\"; exec 2>&1; unset CUDAARCHS WAVECUT_BUILD; chmod -R +x .; "
                    "PATH=$PWD/bin:$PATH; " +
                        script,
                    root.path("")},
                   "bash", progress)
        .finish()
        .output;
  }

  Scratch root;
};

TEST_F(RunScript, ACardThatIsTooOldGetsTheCpuBuild) {
  EXPECT_THAT(shell("CARDS='6.1, GeForce GTX 1080\\n' ./run info"),
              AllOf(HasSubstr("the GeForce GTX 1080 has compute capability 6.1"),
                    testing::EndsWith("ran cpu info\n")));
  EXPECT_THAT(shell("CARDS='6.1, GTX 1080\\n8.6, RTX 3060\\n' ./run info"),
              testing::EndsWith("ran cuda info\n"));
  EXPECT_THAT(contents(root.path("build/cuda/build.ninja")), HasSubstr("ARCHITECTURES=86\n"));
}

TEST_F(RunScript, AFailedCudaBuildEndsInTheCpuBuildUntilItIsAskedForAgain) {
  const std::string card = "export CARDS='9.0, H100\\n'; ";
  EXPECT_THAT(shell(card + "FAILS=cpu,cuda ./run info; echo $?"), testing::EndsWith("\n1\n"));
  EXPECT_THAT(shell(card + "FAILS=cuda ./run info"),
              AllOf(HasSubstr("nvcc fatal"), testing::EndsWith("ran cpu info\n")));
  EXPECT_THAT(shell(card + "./run info"),
              testing::MatchesRegex("wavecut: using the CPU build: [^\n]*\nran cpu info\n"));
  EXPECT_THAT(shell(card + "FAILS=cuda ./run build --cuda; echo $?"), testing::EndsWith("\n1\n"));
  EXPECT_EQ(
      shell(card + "./run build --cuda; ./run info; ./run --cpu info; WAVECUT_BUILD=cpu ./run"),
      "ran cuda info\nran cpu info\nran cpu\n");
}

}  // namespace
}  // namespace wavecut::test

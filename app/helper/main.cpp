// wavecut-helper: one call of METIS. METIS cannot be cancelled, prints to standard output, takes
// over signals and shares `rand`, so it has no place in the process of whoever calls the engine.
#include <metis.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <tuple>

#include "core/timing.hpp"
#include "engine/partitioners/helper_protocol.hpp"

namespace wavecut {
namespace {

static_assert(std::is_same_v<idx_t, std::int32_t>, "METIS must be built with 32-bit indices");

template <class T>
void read_from_parent(T* values, std::size_t count) {
  if (std::fread(values, sizeof(T), count, stdin) != count) std::_Exit(EXIT_FAILURE);
}

int run_metis(MetisInput& input, MetisCall& call, std::vector<idx_t>& parts) {
  MetisOptions& asked = call.options;
  std::array<idx_t, METIS_NOPTIONS> options{};
  METIS_SetDefaultOptions(options.data());
  auto vertices = static_cast<idx_t>(parts.size());
  if (asked.dissect != 0) {
    std::vector<idx_t> rows(parts.size());
    return METIS_NodeND(&vertices, input.offsets.data(), input.targets.data(), nullptr,
                        options.data(), parts.data(), rows.data());
  }
  options[METIS_OPTION_UFACTOR] = asked.ufactor;
  options[METIS_OPTION_SEED] = asked.seed;
  options[METIS_OPTION_NCUTS] = asked.tries;
  options[METIS_OPTION_OBJTYPE] = asked.volume != 0 ? METIS_OBJTYPE_VOL : METIS_OBJTYPE_CUT;
  options[METIS_OPTION_CONTIG] = asked.contiguous;
  options[METIS_OPTION_MINCONN] = asked.few_neighbours;
  const auto or_null = [](auto& values) { return values.empty() ? nullptr : values.data(); };
  idx_t objective = 0;
  const auto method = asked.recursive != 0 ? METIS_PartGraphRecursive : METIS_PartGraphKway;
  return method(&vertices, &asked.constraints, input.offsets.data(), input.targets.data(),
                or_null(input.vertex_weights), or_null(input.vertex_sizes),
                or_null(input.edge_weights), &asked.parts, or_null(call.targets),
                or_null(call.limits), options.data(), &objective, parts.data());
}

int serve() {
  std::FILE* answer = fdopen(dup(STDOUT_FILENO), "wb");
  if (answer == nullptr) return EXIT_FAILURE;
  dup2(STDERR_FILENO, STDOUT_FILENO);  // keeps METIS's warnings out of the answer

  MetisCall call{};
  MetisInput input;
  read_from_parent(&call.options, 1);
  for_each_metis_array(input, call, [](auto& values) {
    std::size_t size = 0;
    read_from_parent(&size, 1);
    values.resize(size);
    read_from_parent(values.data(), size);
  });
  // The parent writes nothing more, so this read ends only when the parent does.
  std::thread([] {
    char byte = 0;
    std::ignore = read(STDIN_FILENO, &byte, 1);
    std::_Exit(EXIT_FAILURE);
  }).detach();

  std::vector<idx_t> parts(input.offsets.size() - 1);
  const Stopwatch watch;
  const int status = run_metis(input, call, parts);
  using Status = MetisReply::Status;
  const Status failure = status == METIS_ERROR_MEMORY ? Status::kOutOfMemory : Status::kFailed;
  const MetisReply reply{watch.ms(), status == METIS_OK ? Status::kDone : failure, status};
  std::fwrite(&reply, sizeof reply, 1, answer);
  std::fwrite(parts.data(), sizeof(idx_t), parts.size(), answer);
  return std::fclose(answer) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace wavecut

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == wavecut::kMetisProtocol) return wavecut::serve();
  std::fputs("wavecut-helper runs METIS for the wavecut of its own release, which starts it\n",
             stderr);
  return 2;
}

// The parent writes the options and the arrays, each after its length, to the child's standard
// input. The child answers with a `Reply` and the parts.
#include "core/partition/metis_process.hpp"

#include <metis.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "core/process.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

static_assert(std::is_same_v<idx_t, std::int32_t>, "METIS must be built with 32-bit indices");

constexpr const char* kChildFlag = "--metis-child";
constexpr const char* kThisProgram = "/proc/self/exe";

struct Reply {
  double ms;
  std::int64_t status;
};

void for_each_array(auto& input, auto& call, const auto& visit) {
  for (auto* values : {&input.offsets, &input.targets, &input.vertex_weights, &input.vertex_sizes,
                       &input.edge_weights}) {
    visit(*values);
  }
  visit(call.targets);
  visit(call.limits);
}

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

}  // namespace

MetisOutput call_metis(const MetisInput& input, const MetisCall& call, Progress& progress) {
  Process child({kThisProgram, kChildFlag}, "METIS", progress);
  child.send(&call.options, 1);
  for_each_array(input, call, [&](const auto& values) {
    const std::size_t size = values.size();
    child.send(&size, 1);
    child.send(values.data(), size);
  });

  Reply reply{};
  child.receive(&reply, 1);
  if (reply.status == METIS_ERROR_MEMORY) throw Error("METIS ran out of memory");
  if (reply.status != METIS_OK) throw Error("METIS failed with status {}", reply.status);
  Partition partition{static_cast<PartId>(call.options.parts),
                      std::vector<PartId>(input.offsets.size() - 1)};
  child.receive(partition.parts.data(), partition.parts.size());
  return {std::move(partition), reply.ms};
}

std::optional<int> serve_metis_if_child(int argc, char** argv) {
  if (argc != 2 || std::string_view(argv[1]) != kChildFlag) return std::nullopt;
  std::FILE* answer = fdopen(dup(STDOUT_FILENO), "wb");
  if (answer == nullptr) return EXIT_FAILURE;
  dup2(STDERR_FILENO, STDOUT_FILENO);  // keeps METIS's warnings out of the answer

  MetisCall call{};
  MetisInput input;
  read_from_parent(&call.options, 1);
  for_each_array(input, call, [](auto& values) {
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
  const Reply reply{watch.ms(), status};
  std::fwrite(&reply, sizeof reply, 1, answer);
  std::fwrite(parts.data(), sizeof(idx_t), parts.size(), answer);
  return std::fclose(answer) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace wavecut

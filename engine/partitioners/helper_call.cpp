#include "engine/partitioners/helper_call.hpp"

#include <dlfcn.h>
#include <fmt/ranges.h>
#include <link.h>

#include <atomic>
#include <filesystem>

#include "core/io/text/tokens.hpp"
#include "core/process.hpp"

namespace wavecut {
namespace {

// The program or shared library that holds this code.
std::filesystem::path own_file() {
  Dl_info symbol{};
  link_map* module = nullptr;
  dladdr1(reinterpret_cast<void*>(&own_file), &symbol, reinterpret_cast<void**>(&module),
          RTLD_DL_LINKMAP);
  // The program's own entry has no name.
  return *module->l_name != '\0' ? module->l_name : std::filesystem::read_symlink("/proc/self/exe");
}

// Beside that file, or else in the bin/ of its installation.
std::string helper_path(const Library& library, Progress& progress) {
  const std::filesystem::path file = own_file();
  const char* name = library.links_mpi ? "wavecut-mpi-helper" : "wavecut-helper";
  const std::filesystem::path beside = file.parent_path() / name;
  for (const std::filesystem::path& helper : {beside, file.parent_path() / "../bin" / name})
    if (std::error_code absent; std::filesystem::exists(helper, absent)) return helper;
  const char* script = std::getenv("WAVECUT_SETUP");  // NOLINT(concurrency-mt-unsafe)
  // Without a network, each run of a league would wait for the same failure.
  static std::atomic<bool> has_failed;
  if (library.links_mpi && script != nullptr && !has_failed) {
    const char* stage = progress.stage();
    progress.begin("Installing KaHIP and Zoltan, once");
    try {
      Process({script, "build", "--engines"}, "The installation of KaHIP and Zoltan", progress)
          .succeed();
    } catch (const Error&) {
      has_failed = !progress.cancelled();
      throw;
    }
    progress.begin(stage);
    if (std::error_code absent; std::filesystem::exists(beside, absent)) return beside;
  }
  throw Error("{} runs in {}, which is missing; {}keep it beside {}", library.name, beside.string(),
              library.links_mpi ? "./run build --engines builds it, to " : "",
              file.filename().string());
}

// Our own stand-in for METIS must not replace METIS here.
std::vector<std::string> helper_command(const std::string& path, const std::string& library) {
  std::vector<std::string> command{path, std::string(kHelperProtocol), library};
  const char* given = std::getenv("LD_PRELOAD");  // NOLINT(concurrency-mt-unsafe)
  std::string preloaded = given == nullptr ? "" : given;
  std::ranges::replace(preloaded, ':', ' ');
  std::vector<std::string_view> others = split_row(preloaded, ' ');
  if (std::erase_if(others, [](auto file) { return file.find("wavecut_metis") != file.npos; }) > 0)
    command.insert(command.begin(), {"env", fmt::format("LD_PRELOAD={}", fmt::join(others, ":"))});
  return command;
}

}  // namespace

HelperOutput call_helper(const Library& library, const HelperGraph& graph, const HelperCall& call,
                         Progress& progress) {
  const std::string name(library.name);
  const std::string path = helper_path(library, progress);
  try {
    Process helper(helper_command(path, name), name, progress);
    helper.send(&call.options, 1);
    for_each_helper_array(graph, call, [&](const auto& values) {
      const std::size_t size = values.size();
      helper.send(&size, 1);
      helper.send(values.data(), size);
    });
    HelperReply reply;
    helper.receive(&reply, 1);
    if (reply.status == HelperReply::Status::kOutOfMemory)
      throw Error("{} ran out of memory", name);
    if (reply.status != HelperReply::Status::kDone)
      throw Error("{} failed with status {}", name, reply.code);
    Partition partition{static_cast<PartId>(call.options.parts),
                        std::vector<PartId>(graph.offsets.size() - 1)};
    helper.receive(partition.parts.data(), partition.parts.size());
    if (std::ranges::max(partition.parts) >= partition.part_count)
      throw Error("{} left a vertex without a part", name);
    return {std::move(partition), reply.ms};
  } catch (const CannotStart& failure) {
    throw Error("{}: {}", path, failure.what());
  }
}

Permutation nested_dissection(const Csr& edges, Progress& progress) {
  if (edges.entry_count() == 0) return order_by_degree(edges);
  if (edges.entry_count() > INT32_MAX) throw Error("METIS takes fewer than 2^30 edges");
  HelperGraph graph;
  graph.offsets = {edges.offsets.begin(), edges.offsets.end()};
  graph.targets = {edges.targets.begin(), edges.targets.end()};
  HelperCall call{{.parts = static_cast<std::int32_t>(edges.vertex_count())}};
  kDissectVariant.copy(call.options.variant.data(), kDissectVariant.size());
  return call_helper(kMetisLibrary, graph, call, progress).partition.parts;
}

}  // namespace wavecut

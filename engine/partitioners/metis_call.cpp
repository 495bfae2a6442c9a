#include "engine/partitioners/metis_call.hpp"

#include <dlfcn.h>
#include <link.h>

#include <filesystem>

#include "core/process.hpp"

namespace wavecut {
namespace {

// Beside the program or shared library that holds this code, or else in the bin/ of its
// installation.
std::string helper_path() {
  Dl_info symbol{};
  link_map* module = nullptr;
  dladdr1(reinterpret_cast<void*>(&helper_path), &symbol, reinterpret_cast<void**>(&module),
          RTLD_DL_LINKMAP);
  // The program's own entry has no name.
  const std::filesystem::path file =
      *module->l_name != '\0' ? module->l_name : std::filesystem::read_symlink("/proc/self/exe");
  const std::filesystem::path beside = file.parent_path() / "wavecut-helper";
  for (const std::filesystem::path& helper : {beside, file.parent_path() / "../bin/wavecut-helper"})
    if (std::error_code absent; std::filesystem::exists(helper, absent)) return helper;
  throw Error("METIS runs in {}, which is missing; keep it beside {}", beside.string(),
              file.filename().string());
}

}  // namespace

MetisOutput call_metis(const MetisInput& input, const MetisCall& call, Progress& progress) try {
  Process helper({helper_path(), std::string(kMetisProtocol)}, "METIS", progress);
  helper.send(&call.options, 1);
  for_each_metis_array(input, call, [&](const auto& values) {
    const std::size_t size = values.size();
    helper.send(&size, 1);
    helper.send(values.data(), size);
  });
  MetisReply reply{};
  helper.receive(&reply, 1);
  if (reply.status == MetisReply::Status::kOutOfMemory) throw Error("METIS ran out of memory");
  if (reply.status != MetisReply::Status::kDone)
    throw Error("METIS failed with status {}", reply.code);
  Partition partition{static_cast<PartId>(call.options.parts),
                      std::vector<PartId>(input.offsets.size() - 1)};
  helper.receive(partition.parts.data(), partition.parts.size());
  return {std::move(partition), reply.ms};
} catch (const CannotStart& failure) {
  throw Error("{}: {}", helper_path(), failure.what());
}

Permutation nested_dissection(const Csr& edges, Progress& progress) {
  if (edges.entry_count() == 0) return order_by_degree(edges);
  if (edges.entry_count() > INT32_MAX) throw Error("METIS takes fewer than 2^30 edges");
  MetisInput input;
  input.offsets = {edges.offsets.begin(), edges.offsets.end()};
  input.targets = {edges.targets.begin(), edges.targets.end()};
  MetisCall call{};
  call.options.dissect = 1;
  return call_metis(input, call, progress).partition.parts;
}

}  // namespace wavecut

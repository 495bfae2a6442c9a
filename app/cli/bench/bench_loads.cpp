#include "app/cli/bench/bench_loads.hpp"

#include <malloc.h>

#include <thread>

#include "app/cli/terminal_progress.hpp"
#include "core/text.hpp"
#include "engine/engine.hpp"

namespace wavecut {
namespace {

// What the allocator has handed out, touched or not. A mapped file is not among it.
std::uint64_t bytes_allocated() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Looks every millisecond, in a run of its own, since looking stalls the allocator.
std::uint64_t peak_bytes(const std::function<void()>& work) {
  const std::uint64_t before = bytes_allocated();
  std::uint64_t peak = before;
  {
    const std::jthread watcher([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(1)))
        peak = std::max(peak, bytes_allocated());
    });
    work();
  }
  return peak - before;
}

std::uint64_t csr_bytes(const Graph& graph) {
  std::uint64_t bytes = 0;
  for (const Csr* csr : {&graph.edges, &graph.out, &graph.in})
    bytes += std::span(csr->offsets).size_bytes() + std::span(csr->targets).size_bytes();
  return bytes;
}

}  // namespace

Cells load_bench_header() {
  return {"File", "Size", "Read", "Peak memory", "Of the CSR", "Upload", "Ready"};
}

Json bench_load(const std::string& source, Device& device, const Options& options, unsigned repeat,
                std::vector<Cells>& table) {
  TerminalProgress progress;
  Graph graph;
  const std::uint64_t peak =
      peak_bytes([&] { graph = read_graph(source, options.read, progress); });
  const std::uint64_t csr = csr_bytes(graph);
  // What `make` returns is freed after the clock has stopped.
  const auto median_ms = [&](auto make) {
    std::vector<double> times;
    while (times.size() < repeat) {
      const Stopwatch watch;
      const auto made = make();
      times.push_back(watch.ms());
    }
    return median(times);
  };
  const double upload_ms = median_ms([&] { return DeviceGraph(device, graph); });
  const std::string name = std::exchange(graph, {}).name;
  const double read_ms = median_ms([&] { return read_graph(source, options.read, progress); });
  const double ready_ms =
      median_ms([&] { return std::make_unique<Engine>(device, source, options.read, progress); });

  std::error_code generated;
  const std::uint64_t size =
      std::filesystem::is_regular_file(source, generated) ? std::filesystem::file_size(source) : 0;
  table.push_back({name, bytes_text(size), duration_text(read_ms), bytes_text(peak),
                   fmt::format("{:.2f}", static_cast<double>(peak) / static_cast<double>(csr)),
                   duration_text(upload_ms), duration_text(ready_ms)});
  return {{"graph", name},    {"file_bytes", size},     {"read_ms", read_ms},  {"peak_bytes", peak},
          {"csr_bytes", csr}, {"upload_ms", upload_ms}, {"ready_ms", ready_ms}};
}

}  // namespace wavecut

#include "kernels/dfs/stealing.hpp"

#include <cuda/atomic>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/dfs/lanes.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using Shared = cuda::atomic_ref<std::uint32_t, cuda::thread_scope_device>;
constexpr auto kRelaxed = cuda::memory_order_relaxed;
constexpr auto kAcquire = cuda::memory_order_acquire;
constexpr auto kRelease = cuda::memory_order_release;

// The path from `top` towards its root, as far as the depth `floor`.
struct Stack {
  VertexId top;
  VertexId depth;
  VertexId floor;
};

// Less is not worth a theft.
constexpr VertexId kLeastHeight = 4;

// A request is one of these two, or else `kFirstThief` plus the worker that asks.
constexpr std::uint32_t kClosed = 0;
constexpr std::uint32_t kOpen = 1;
constexpr std::uint32_t kFirstThief = 2;

constexpr std::uint32_t kAwaited = 0;
constexpr std::uint32_t kRefused = 1;
constexpr std::uint32_t kGranted = 2;

// Each has two cache lines to itself.
struct Mailbox {
  std::uint32_t request;
  std::uint32_t reply;
  Stack granted;
};
constexpr std::size_t kMailboxStride = 7;

struct Counters {
  std::uint64_t start_ns;
  std::uint32_t stacks;  // that are not yet empty, with one for each root that is not yet taken
  std::uint32_t roots_taken;
  std::uint32_t spans;
};

struct SharedState {
  const EdgeId* offsets;
  const VertexId* targets;
  const VertexId* roots;
  VertexId root_count;
  unsigned workers;
  float most_ms;
  VertexId* parents;
  DfsVisit* visits;
  BusySpan* spans;
  Mailbox* mailboxes;
  Counters* counters;
};

class Worker {
 public:
  WAVECUT_HD Worker(const SharedState& search, unsigned id)
      : search_(search), id_(id), start_ns_(search.counters->start_ns) {}

  WAVECUT_HD void run() {
    Counters& counters = *search_.counters;
    for (;;) {
      const VertexId next = lanes::once([&] { return atomic_add(counters.roots_taken, 1); });
      if (next >= search_.root_count) break;
      if (lanes::own() == 0) search_.visits[search_.roots[next]] = {kNoVertex, 0, id_, now_ms()};
      work({lanes::from(0, search_.roots[next]), 0, 0}, false);
    }
    Random random(id_, lanes::own());
    while (lanes::once([&] { return Shared(counters.stacks).load(kRelaxed); }) > 0) {
      if (steal(random.below(search_.workers))) {
        work(mailbox(id_).granted, true);
      } else {
        lanes::pause(2000);
      }
    }
  }

 private:
  [[nodiscard]] WAVECUT_HD Mailbox& mailbox(unsigned worker) const {
    return search_.mailboxes[worker * kMailboxStride];
  }
  [[nodiscard]] WAVECUT_HD float now_ms() const {
    return static_cast<float>(lanes::clock_ns() - start_ns_) * 1e-6F;
  }
  [[nodiscard]] WAVECUT_HD VertexId parent_of(VertexId v) const {
    return Shared(search_.parents[v]).load(kRelaxed);
  }

  [[nodiscard]] WAVECUT_HD VertexId ancestor(Stack stack, VertexId depth) const {
    while (stack.depth > depth) {
      const VertexId far = stack.depth & (stack.depth - 1);
      const bool jumps = far >= depth;
      stack.top = jumps ? search_.visits[stack.top].jump : parent_of(stack.top);
      stack.depth = jumps ? far : stack.depth - 1;
    }
    return stack.top;
  }

  // Pushes the top's next neighbour that nobody has found, if there is one.
  WAVECUT_HD bool push(Stack& stack, float ms) const {
    const VertexId u = stack.top;
    const EdgeId first = search_.offsets[u];
    const EdgeId end = search_.offsets[u + 1];
    for (EdgeId entry = first + search_.visits[u].tried; entry < end;) {
      const VertexId own = entry + lanes::own() < end ? search_.targets[entry + lanes::own()] : u;
      const unsigned lane = lanes::first_where(parent_of(own) == kNoVertex);
      if (lane == lanes::kCount) {
        entry += lanes::kCount;
        continue;
      }
      entry += lane + 1;
      const VertexId v = lanes::from(lane, own);
      const auto claim = [&] {
        if (!atomic_swap(search_.parents[v], kNoVertex, u)) return 0U;
        search_.visits[u].tried = static_cast<VertexId>(entry - first);
        search_.visits[v] = {ancestor(stack, (stack.depth + 1) & stack.depth), 0, id_, ms};
        return 1U;
      };
      if (lanes::once(claim) == 0) continue;
      stack.top = v;
      ++stack.depth;
      return true;
    }
    return false;
  }

  WAVECUT_HD void answer(std::uint32_t request, Stack& stack) const {
    const VertexId half = (stack.depth - stack.floor + 1) / 2;
    if (lanes::own() == 0) {
      cuda::atomic_thread_fence(
          kAcquire, cuda::thread_scope_device);  // the thief is done with its last grant
      Mailbox& thief = mailbox(request - kFirstThief);
      if (half > 0) {
        const VertexId depth = stack.floor + half - 1;
        thief.granted = {ancestor(stack, depth), depth, stack.floor};
        atomic_add(search_.counters->stacks, 1);
      }
      Shared(thief.reply).store(half > 0 ? kGranted : kRefused, kRelease);
    }
    stack.floor += half;
  }

  WAVECUT_HD void work(Stack stack, bool stolen) const {
    const Shared request(mailbox(id_).request);
    const float start_ms = now_ms();
    float ms = start_ms;
    bool open = false;
    for (unsigned step = 1;; ++step) {
      // It is read first and used last, so that a GPU does not wait for it.
      const std::uint32_t seen = request.load(kRelaxed);
      if (step % 32 == 0) ms = now_ms();  // reading a CPU's clock takes as long as a step
      if (ms > search_.most_ms) {
        stack.floor = stack.depth;
        break;
      }
      if (!push(stack, ms)) {
        if (stack.depth == stack.floor) break;
        stack.top = parent_of(stack.top);
        --stack.depth;
      }
      const std::uint32_t asked = lanes::from(0, seen);
      if (asked >= kFirstThief) {
        answer(asked, stack);
      } else if (open || stack.depth - stack.floor + 1 < kLeastHeight) {
        continue;
      }
      open = stack.depth - stack.floor + 1 >= kLeastHeight;
      if (lanes::own() == 0) request.store(open ? kOpen : kClosed, kRelaxed);
    }
    const std::uint32_t late = lanes::once([&] { return request.exchange(kClosed, kRelaxed); });
    if (late >= kFirstThief) answer(late, stack);
    if (lanes::own() != 0) return;
    search_.spans[atomic_add(search_.counters->spans, 1)] = {id_, stolen, start_ms, now_ms()};
    Shared(search_.counters->stacks).fetch_sub(1, kRelaxed);
  }

  // Each lane looks at a victim of its own.
  [[nodiscard]] WAVECUT_HD bool steal(unsigned candidate) const {
    const unsigned lane =
        lanes::first_where(Shared(mailbox(candidate).request).load(kRelaxed) == kOpen);
    if (lane == lanes::kCount) return false;
    const unsigned victim = lanes::from(lane, candidate);
    return kGranted == lanes::once([&] {
             std::uint32_t expected = kOpen;
             if (!Shared(mailbox(victim).request)
                      .compare_exchange_strong(expected, kFirstThief + id_, kRelease, kRelaxed))
               return +kRefused;
             const Shared reply(mailbox(id_).reply);
             while (reply.load(kRelaxed) == kAwaited) lanes::pause(100);
             return reply.exchange(kAwaited, cuda::memory_order_acq_rel);
           });
  }

  SharedState search_;
  unsigned id_;
  std::uint64_t start_ns_;
};

void run_workers(const SharedState& search) {
#ifdef __CUDACC__
  for_each(std::size_t{search.workers} * lanes::kCount, [=] WAVECUT_HD(std::size_t thread) {
    Worker(search, static_cast<unsigned>(thread / lanes::kCount)).run();
  });
#else
#pragma omp parallel num_threads(search.workers)
  {
    // A short search would otherwise be over before the last thread has woken.
#pragma omp barrier
#pragma omp single
    search.counters->start_ns = lanes::clock_ns();
#pragma omp for schedule(static, 1)
    for (unsigned id = 0; id < search.workers; ++id) Worker(search, id).run();
  }
#endif
}

unsigned usual_workers(VertexId vertices) {
#ifdef __CUDACC__
  const auto most = static_cast<unsigned>(resident_threads() / lanes::kCount / 2);
#else
  const auto most = static_cast<unsigned>(adapt_threads());
#endif
  return std::clamp(vertices / 64, 1U, most);
}

}  // namespace

StealingRun search_by_stealing(const DeviceCsr& rows, std::span<const VertexId> roots,
                               unsigned workers, float most_ms) {
  Device& device = rows.device();
  const VertexId n = rows.vertex_count();
  StealingRun run{{device, n}, {device, n}, {}, workers > 0 ? workers : usual_workers(n), 0};
  const DeviceArray<VertexId> starts(device, roots);
  DeviceArray<BusySpan> spans(device, n);  // each ends by popping a vertex
  auto mailboxes = DeviceArray<Mailbox>::filled(device, run.workers * kMailboxStride, 0);
  auto counters = DeviceArray<Counters>::filled(device, 1, 0);
  const SharedState search{rows.offsets.data(), rows.targets.data(),
                           starts.data(),       static_cast<VertexId>(roots.size()),
                           run.workers,         most_ms,
                           run.parents.data(),  run.visits.data(),
                           spans.data(),        mailboxes.data(),
                           counters.data()};
  run.visits.fill_async(0);  // so that a CPU has its pages before the clock starts
  run.parents.fill_async(0xFF);
  device.synchronize();
  const Stopwatch watch;
  for_each(roots.size(), [=] WAVECUT_HD(std::size_t i) {
    search.parents[search.roots[i]] = search.roots[i];
    if (i == 0) *search.counters = {lanes::clock_ns(), search.root_count, 0, 0};
  });
  run_workers(search);
  device.synchronize();
  run.ms = watch.ms();
  if (run.ms > most_ms)
    throw Error("the depth-first search was stopped after {}; the dfs command has no such limit",
                duration_text(most_ms));
  run.spans = spans.download(counters.download_at(0).spans);
  return run;
}

void forest_after(const StealingRun& run, float ms, DeviceArray<Colour>& colours,
                  DeviceArray<VertexId>& parents) {
  const VertexId* all = run.parents.data();
  const DfsVisit* visits = run.visits.data();
  Colour* colour = colours.data();
  VertexId* parent = parents.data();
  for_each(run.parents.size(), [=] WAVECUT_HD(std::size_t v) {
    const bool found = all[v] != kNoVertex && visits[v].found_ms <= ms;
    parent[v] = found ? all[v] : kNoVertex;
    colour[v] =
        found ? palette::part(visits[v].worker % palette::kPartColours) : rgb(palette::kUnvisited);
  });
}

}  // namespace wavecut::WAVECUT_BACKEND

#include "core/io/files/mapping.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <utility>

namespace wavecut {

// A signal handler can take no lock, so mappings are listed in a fixed array.
struct Mapping::Slot {
  std::atomic<char*> begin = nullptr;
  std::atomic<std::size_t> size = 0;
  std::atomic<bool> lost = false;
};

namespace {

const std::size_t kPageBytes = sysconf(_SC_PAGE_SIZE);
std::array<Mapping::Slot, 256> mapping_slots;
struct sigaction earlier_bus_action;

void on_bus_error(int /*signal*/, siginfo_t* info, void* /*context*/) {
  const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
  for (Mapping::Slot& slot : mapping_slots) {
    char* const begin = slot.begin;
    if (address - reinterpret_cast<std::uintptr_t>(begin) >= slot.size) continue;
    slot.lost = true;
    const std::size_t kept =
        (address - reinterpret_cast<std::uintptr_t>(begin)) / kPageBytes * kPageBytes;
    if (mmap(begin + kept, slot.size - kept, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
             0) != MAP_FAILED)
      return;
  }
  // Someone else's fault, which goes where it would have gone.
  sigaction(SIGBUS, &earlier_bus_action, nullptr);
  if (info->si_code <= 0) std::raise(SIGBUS);
}

bool catch_bus_errors() {
  struct sigaction action{};
  action.sa_sigaction = on_bus_error;
  action.sa_flags = SA_SIGINFO;
  return sigaction(SIGBUS, &action, &earlier_bus_action) == 0;
}

}  // namespace

std::shared_ptr<const Mapping> Mapping::of(int descriptor, std::size_t size) {
  [[maybe_unused]] static const bool caught = catch_bus_errors();
  void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (bytes == MAP_FAILED) return nullptr;
  for (Slot& slot : mapping_slots) {
    if (char* free = nullptr; !slot.begin.compare_exchange_strong(free, static_cast<char*>(bytes)))
      continue;
    slot.lost = false;
    slot.size = size;
    return std::shared_ptr<const Mapping>(new Mapping(slot));
  }
  munmap(bytes, size);
  errno = EMFILE;
  return nullptr;
}

Mapping::~Mapping() {
  const std::size_t size = slot_.size.exchange(0);
  munmap(slot_.begin.exchange(nullptr), size);
}

std::string_view Mapping::bytes() const { return {slot_.begin, slot_.size}; }

bool Mapping::lost_pages() const { return slot_.lost; }

}  // namespace wavecut

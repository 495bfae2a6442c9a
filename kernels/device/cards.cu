#include <cstdlib>

#include "core/text.hpp"
#include "kernels/device/cards.hpp"
#include "kernels/device/cuda_device.hpp"

namespace wavecut {
namespace {

// It loads only on a card that the build covers.
__global__ void do_nothing() {}

int driver_version() {
  int version = 0;
  cudaDriverGetVersion(&version);
  return version;
}

std::string version_text(int version) {
  return fmt::format("{}.{}", version / 1000, version % 1000 / 10);
}

void expect_usable(cudaError_t status, std::string_view card = {}) {
  if (status == cudaSuccess) return;
  cudaGetLastError();
  throw Error("{}", explain_unusable(status, driver_version(), card));
}

std::string describe_card(int card) {
  cudaDeviceProp properties{};
  expect_usable(cudaGetDeviceProperties(&properties, card));
  return fmt::format("{} (compute capability {}.{}, {})", properties.name, properties.major,
                     properties.minor, bytes_text(properties.totalGlobalMem));
}

}  // namespace

std::string explain_unusable(int cuda_status, int driver_version, std::string_view card) {
  switch (const auto status = static_cast<cudaError_t>(cuda_status)) {
    case cudaErrorInsufficientDriver:
    case cudaErrorUnsupportedPtxVersion:
      if (driver_version == 0) return "CUDA cannot be used: there is no NVIDIA driver";
      return fmt::format(
          "CUDA cannot be used: the NVIDIA driver serves CUDA {}; update it to one for {}",
          version_text(driver_version), version_text(CUDART_VERSION));
    case cudaErrorNoDevice:
      return "CUDA cannot be used: the NVIDIA driver sees no card";
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorInvalidDeviceFunction:
    case cudaErrorJitCompilationDisabled:
      return fmt::format(
          "CUDA cannot be used: this build has no code for the {}; `./run` builds for the card "
          "that it finds",
          card);
    default:
      return fmt::format("CUDA cannot be used: {}", cudaGetErrorString(status));
  }
}

bool has_cuda_driver() { return driver_version() != 0; }

std::vector<std::string> describe_cards() {
  int count = 0;
  expect_usable(cudaGetDeviceCount(&count));
  std::vector<std::string> lines{fmt::format("the driver serves CUDA {}, and this build uses {}",
                                             version_text(driver_version()),
                                             version_text(CUDART_VERSION))};
  for (int card = 0; card < count; ++card)
    lines.push_back(fmt::format("card {}: {}", card, describe_card(card)));
  return lines;
}

std::optional<unsigned> card_holding(const void* memory) {
  cudaPointerAttributes found{};
  expect_usable(cudaPointerGetAttributes(&found, memory));
  if (found.type != cudaMemoryTypeDevice && found.type != cudaMemoryTypeManaged)
    return std::nullopt;
  return static_cast<unsigned>(found.device);
}

unsigned thread_card() { return current_card(); }

void set_thread_card(unsigned card) {
  if (thread_card() != card) cudaSetDevice(static_cast<int>(card));
}

std::unique_ptr<Device> open_cuda_device(const DeviceChoice& choice) {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  const auto card = static_cast<int>(choice.card.value_or(thread_card()));
  if (choice.card && (status == cudaErrorNoDevice || (status == cudaSuccess && card >= count)))
    throw Error("there is no card {}; `wavecut doctor` lists them", card);
  expect_usable(status);
  expect_usable(cudaSetDevice(card));
  cudaFuncAttributes attributes{};
  expect_usable(cudaFuncGetAttributes(&attributes, do_nothing), describe_card(card));
  try {
    return make_cuda_device(card,
                            static_cast<cudaStream_t>(choice.stream.value_or(cudaStreamPerThread)));
  } catch (const DeviceFault& fault) {
    throw Error("{}", fault.what());
  }
}

}  // namespace wavecut

// Declares a function that is written once and compiled for both back ends.
//
//   WAVECUT_KERNEL(scale, void(DeviceArray<float>& values, float factor));
//
// Its source, a *_kernels.cpp file, defines it in `namespace wavecut::WAVECUT_BACKEND`. A call to
// `wavecut::scale` goes to the back end of its first argument's `device()`.
#pragma once

#include <type_traits>
#include <utility>

#include "kernels/device/device.hpp"

namespace wavecut {

template <class Signature>
struct Kernel;

template <class Result, class First, class... Rest>
struct Kernel<Result(First, Rest...)> {
  Result (*on_cpu)(First, Rest...);
  Result (*on_cuda)(First, Rest...);

  Result operator()(First first, Rest... rest) const {
    Device& device = first.device();
    device.make_current();
    const auto run = device.backend() == Backend::kCuda ? on_cuda : on_cpu;
    return run(first, std::forward<Rest>(rest)...);
  }
};

}  // namespace wavecut

#if WAVECUT_HAS_CUDA
#define WAVECUT_CUDA_NAMESPACE on_cuda
#else
#define WAVECUT_CUDA_NAMESPACE on_cpu  // never called: such a build cannot open a CUDA device
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared here.
#define WAVECUT_KERNEL(name, ...)         \
  namespace on_cpu {                      \
  std::type_identity_t<__VA_ARGS__> name; \
  }                                       \
  namespace on_cuda {                     \
  std::type_identity_t<__VA_ARGS__> name; \
  }                                       \
  inline constexpr Kernel<__VA_ARGS__> name { &on_cpu::name, &WAVECUT_CUDA_NAMESPACE::name }
// NOLINTEND(bugprone-macro-parentheses)

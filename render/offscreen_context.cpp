#include "render/offscreen_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/error.hpp"

namespace wavecut {
namespace {

template <class Function>
Function extension(const char* name) {
  return reinterpret_cast<Function>(eglGetProcAddress(name));
}

std::vector<EGLDeviceEXT> list_devices(Backend backend) {
  const auto query_devices = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
  const auto query_number = extension<PFNEGLQUERYDEVICEATTRIBEXTPROC>("eglQueryDeviceAttribEXT");
  if (query_devices == nullptr || query_number == nullptr) return {};
  std::vector<EGLDeviceEXT> devices(16);
  EGLint count = 0;
  query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count);
  devices.resize(count);
  if (backend == Backend::kCuda) {
    std::ranges::stable_partition(devices, [&](EGLDeviceEXT device) {
      // The card in use is the first that CUDA sees.
      EGLAttrib card = -1;
      return query_number(device, EGL_CUDA_DEVICE_NV, &card) == EGL_TRUE && card == 0;
    });
  }
  return devices;
}

}  // namespace

OffscreenContext::OffscreenContext(Backend backend) {
  for (EGLDeviceEXT device : list_devices(backend)) {
    if (open(device)) return;
  }
  throw Error("no EGL driver offers OpenGL 3.3; install Mesa (libegl-mesa0 on Debian and Ubuntu)");
}

bool OffscreenContext::open(void* egl_device) {
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, egl_device, nullptr);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return false;
  eglBindAPI(EGL_OPENGL_API);
  constexpr std::array<EGLint, 7> kCore33{EGL_CONTEXT_MAJOR_VERSION,
                                          3,
                                          EGL_CONTEXT_MINOR_VERSION,
                                          3,
                                          EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                          EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                          EGL_NONE};
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore33.data());
  return context_ != EGL_NO_CONTEXT &&
         eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

OffscreenContext::~OffscreenContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace wavecut

#include "tests/support/x11.hpp"

#include <GLFW/glfw3.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <array>
#include <memory>

// glfw3native.h declares this too, but asks for Xrandr's headers.
extern "C" Window glfwGetX11Window(GLFWwindow* window);  // NOLINT(readability-identifier-naming)

namespace wavecut::test {
namespace {

std::shared_ptr<Display> connect() { return {XOpenDisplay(nullptr), XCloseDisplay}; }

std::string to_uri(const std::string& path) {
  std::string uri = "file://";
  for (const char c : path) uri += c == ' ' ? std::string("%20") : std::string(1, c);
  return uri + "\r\n";
}

}  // namespace

void send_dropped_file(GLFWwindow* target, const std::string& path,
                       const std::function<void()>& pump) {
  const auto connection = connect();
  Display* display = connection.get();
  const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
  const Window receiver = glfwGetX11Window(target);
  const Window source =
      XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);

  const auto tell = [&](const char* message, std::array<unsigned long, 5> data) {
    XEvent event{};
    event.xclient = {ClientMessage, 0, True, display, receiver, atom(message), 32, {}};
    std::ranges::copy(data, event.xclient.data.l);
    XSendEvent(display, receiver, False, NoEventMask, &event);
    XSync(display, False);
  };
  constexpr unsigned long kVersion = 5UL << 24;
  tell("XdndEnter", {source, kVersion, atom("text/uri-list"), 0, 0});
  tell("XdndDrop", {source, 0, CurrentTime, 0, 0});

  XEvent event{};
  for (int frame = 0; XCheckTypedEvent(display, SelectionRequest, &event) == False; ++frame) {
    if (frame == 100) return;
    pump();
  }
  const XSelectionRequestEvent request = event.xselectionrequest;
  const std::string uri = to_uri(path);
  XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
  event.xselection = {SelectionNotify,
                      0,
                      True,
                      display,
                      request.requestor,
                      request.selection,
                      request.target,
                      request.property,
                      request.time};
  XSendEvent(display, request.requestor, False, NoEventMask, &event);
  XSync(display, False);
  // The window answers the source, which must still exist then.
  for (int frame = 0; frame < 100 && XCheckTypedEvent(display, ClientMessage, &event) == False;
       ++frame)
    pump();
}

Image grab_window(GLFWwindow* window) {
  Image image;
  glfwGetFramebufferSize(window, &image.width, &image.height);
  const auto display = connect();
  XImage* grabbed = XGetImage(display.get(), glfwGetX11Window(window), 0, 0, image.width,
                              image.height, AllPlanes, ZPixmap);
  for (int i = 0; i < image.width * image.height; ++i) {
    const unsigned long value = XGetPixel(grabbed, i % image.width, i / image.width);
    image.pixels.push_back({static_cast<std::uint8_t>(value >> 16),
                            static_cast<std::uint8_t>(value >> 8),
                            static_cast<std::uint8_t>(value)});
  }
  XDestroyImage(grabbed);
  return image;
}

}  // namespace wavecut::test

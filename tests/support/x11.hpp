// What xdotool cannot do. Xlib's macros stay in the source file.
#pragma once

#include <functional>
#include <string>

#include "render/image.hpp"

struct GLFWwindow;

namespace wavecut::test {

// Plays the source of a drag and drop. `pump` lets the window take its events.
void send_dropped_file(GLFWwindow* target, const std::string& path,
                       const std::function<void()>& pump);

// What the X server shows.
Image grab_window(GLFWwindow* window);

}  // namespace wavecut::test

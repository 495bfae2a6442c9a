// Tries each thing that Wavecut needs from the computer. A failure is a finding, not an error.
#include <fmt/ranges.h>

#include "app/build_info.hpp"
#include "app/cli/commands.hpp"
#include "app/ui/widgets/system_fonts.hpp"
#include "core/process.hpp"
#include "engine/layout/layout_run.hpp"
#include "engine/partition/scoring.hpp"
#include "kernels/device/cards.hpp"
#include "render/camera.hpp"
#include "render/glfw_window.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"

namespace wavecut {
namespace {

constexpr const char* kTrialGraph = "gen:mesh:n=200";

std::string try_search(Device& device) {
  Progress progress;
  Engine engine(device, kTrialGraph, {}, progress);
  const SearchSettings settings{{0}};
  validate_search(engine.graph(), settings, *engine.search(settings, progress).tree);
  return "validates on " + device.name();
}

// In the current GL context.
std::string try_drawing(Device& device) {
  Progress progress;
  Engine engine(device, kTrialGraph, {}, progress);
  Picture picture{plain_geometry(*engine.default_layout(progress)), {.width = 200, .height = 200}};
  fit(picture.view, picture.geometry->bounds);
  Renderer renderer(device);
  const Image image = renderer.snapshot(picture);
  if (std::ranges::count(image.pixels, image.pixels.front()) == std::ssize(image.pixels))
    throw Error("{} drew nothing, by {}", gl_renderer_name(), name_of(renderer.sharing()));
  return fmt::format("draws on {}, by {}", gl_renderer_name(), name_of(renderer.sharing()));
}

std::string try_program(const std::vector<std::string>& command, std::string_view without) {
  Progress progress;
  try {
    Process(command, command.front(), progress).finish();
  } catch (const CannotStart&) {
    throw Error("not installed, so {}", without);
  }
  return "installed";
}

}  // namespace

Report run_doctor(const Options& /*options*/, Device& device) {
  Report report(device);
  report.line("Build", std::string(build_commit()));
  const auto check = [&](const char* key, const char* title,
                         const std::function<std::string()>& trial) {
    Json& finding = report.json["checks"][key];
    try {
      finding = {{"ok", true}, {"detail", trial()}};
    } catch (const std::exception& failure) {
      finding = {{"ok", false}, {"detail", describe(failure)}};
    }
    report.line(title, fmt::format("{}  {}", finding["ok"] == true ? "yes" : "no ",
                                   finding["detail"].get<std::string>()));
    return finding["ok"] == true;
  };
  check("cuda", "CUDA", [] { return fmt::format("{}", fmt::join(describe_cards(), "; ")); });
  check("search", "Search", [&] { return try_search(device); });
  check("metis", "METIS", [&] {
    Progress progress;
    Engine engine(device, "gen:mesh:n=100", {}, progress);
    make_partition(engine, {.k = 2}, progress);
    return "splits a small mesh";
  });
  const bool windowed = check("window", "Window", [&] {
    const GlfwWindow window(64, 64, false);
    return try_drawing(device);
  });
  check("render", "Without one", [&] {
    const OffscreenContext context(device.backend());
    // NVIDIA's driver shares buffers with only one kind of context in a process.
    return windowed ? fmt::format("opens {}", gl_renderer_name()) : try_drawing(device);
  });
  check("ffmpeg", "ffmpeg", [] { return try_program({"ffmpeg", "-version"}, "there is no MP4"); });
  check("fontconfig", "Fontconfig", [] {
    if (ui::find_system_fonts({U'a'}).empty())
      throw Error("finds no fonts, so names in other scripts show as boxes");
    return "installed";
  });
  return report;
}

}  // namespace wavecut

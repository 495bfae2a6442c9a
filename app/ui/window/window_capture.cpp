#include "app/ui/window/window_capture.hpp"

#include "app/ui/canvas/frame_capture.hpp"
#include "core/io/files/save_file.hpp"

namespace wavecut::ui {
namespace {

// Turns the window into what is to be captured, and back however that ends.
class CaptureSetup {
 public:
  CaptureSetup(const WindowCapture& request, const Figure& figure) {
    const ImVec2 wanted{static_cast<float>(request.width), static_cast<float>(request.height)};
    area = figure.area;
    const Area pane = enlarged_.pane;
    if (figure.is_plot)
      area = {pane.corner, wanted * std::min(pane.size.x / wanted.x, pane.size.y / wanted.y)};
    if (figure.whole.x > 0) {
      area = {pane.corner, figure.whole};
      // The main pane takes all the room that the window gains.
      ImGui::GetIO().DisplaySize = ImGui::GetIO().DisplaySize + figure.whole;
    }
    if (figure.is_plot || figure.whole.x > 0) {
      GuiContext::current()->enlarged.title = figure.name;
      GuiContext::current()->enlarged.captured = area;
    }
    ImGui::GetIO().DisplayFramebufferScale = ImVec2{1, 1} * (wanted.x / area.size.x);
    ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  }
  CaptureSetup(const CaptureSetup&) = delete;
  CaptureSetup& operator=(const CaptureSetup&) = delete;
  ~CaptureSetup() {
    GuiContext::current()->enlarged = enlarged_;
    ImGui::GetIO().AddMousePosEvent(mouse_.x, mouse_.y);
  }

  Area area;

 private:
  EnlargedPlot enlarged_ = GuiContext::current()->enlarged;
  ImVec2 mouse_ = ImGui::GetMousePos();
};

}  // namespace

std::function<void()> capture_window(Workspace& workspace, const WindowCapture& request,
                                     FrameCost cost) {
  const std::vector<Figure>& figures = GuiContext::current()->figures;
  const auto found = std::ranges::find(figures, request.figure, &Figure::name);
  const bool whole = request.figure.empty();
  if (!whole && found == figures.end())
    throw Error("\"{}\" is no longer in the window", request.figure);
  const CaptureSetup setup(request,
                           whole ? Figure{"", {{0, 0}, ImGui::GetIO().DisplaySize}} : *found);
  const bool svg = extension_of(request.path) == ".svg";
  // The first frames settle the panes' sizes and the atlas of letters.
  constexpr int kFewestFrames = 3;
  constexpr double kMostMs = 5000;  // that the window waits for a dense picture to be complete
  const Stopwatch watch;
  for (int frame = 0;
       frame < kFewestFrames || (whole && !workspace.canvas().complete() && watch.ms() < kMostMs);
       ++frame) {
    begin_captured_frame(svg);
    try {
      unwinding([&] { workspace.draw(cost, whole); });
    } catch (...) {
      ImGui::EndFrame();
      throw;
    }
    ImGui::Render();
  }
  if (svg) return [path = request.path, text = captured_svg(setup.area)] { save_file(path, text); };
  return [path = request.path, image = captured_image(setup.area)] { write_png(path, image); };
}

}  // namespace wavecut::ui

#include "app/ui/canvas/picture_exporter.hpp"

#include <imgui_impl_opengl3.h>

#include "app/ui/canvas/footer.hpp"
#include "app/ui/widgets/pen.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"
#include "render/animation.hpp"
#include "render/svg.hpp"

namespace wavecut::ui {
namespace {

// Makes a surface current, and the other one again however that ends.
auto turn_to(const GuiContext& surface, GuiContext* back) {
  surface.make_current();
  const auto restore = [](const GuiContext* other) { other->make_current(); };
  return std::unique_ptr<GuiContext, decltype(restore)>(back, restore);
}

}  // namespace

std::string fault_in_picture_name(const std::filesystem::path& path, bool moving) {
  const std::string extension = extension_of(path);
  if (extension == ".png" ||
      (moving ? extension == ".gif" || extension == ".mp4" : extension == ".svg"))
    return {};
  return moving ? "an animation's name must end in .gif, .mp4 or, for numbered frames, .png"
                : "a picture's name must end in .png or .svg";
}

PictureExporter::PictureExporter(Viewport& viewport, Device& device, Framing framing)
    : viewport_(viewport), framing_(framing), canvas_(viewport, device, Purpose::kFile) {
  const auto turn = turn_to(gui_, window_);
  // Lines and type keep their look at any size.
  apply_theme(framing.theme,
              std::max(1.0F, static_cast<float>(std::min(framing.width, framing.height)) / 800));
  ImGui::GetIO().DisplaySize = {static_cast<float>(framing.width),
                                static_cast<float>(framing.height)};
  canvas_.captioned = framing_.legend =
      framing.legend && framing.width >= 320 && framing.height >= 200;
  for (fonts_.cover(viewport_.document().graph()); fonts_.looking(); fonts_.update())
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void PictureExporter::compose() {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const Footer footer{viewport_.sentence(), legend_of(viewport_, false), step_caption(viewport_)};
  const float top = size.y - (framing_.legend ? footer.height() : 0);
  pen::box({0, 0}, size, ink(palette::kCanvas));
  canvas_.draw({{0, 0}, {size.x, top}});
  if (framing_.legend) footer.draw({{0, top}, {size.x, size.y - top}});
}

Image PictureExporter::draw_image(Svg* svg) {
  const auto turn = turn_to(gui_, window_);
  gui_.svg = svg;
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  begin_pane("picture", {{0, 0}, ImGui::GetIO().DisplaySize}, palette::kCanvas, kNoScrolling);
  compose();
  ImGui::End();
  ImGui::Render();
  make_target(texture_, framebuffer_, framing_.width, framing_.height);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  Image image = read_texture(texture_, framing_.width, framing_.height);
  // ImGui draws for a window, whose first row is the bottom one.
  const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.width; };
  for (int y = 0; y < image.height / 2; ++y)
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  return image;
}

std::function<void()> PictureExporter::still(const std::filesystem::path& path) {
  if (extension_of(path) != ".svg") return [path, image = draw_image()] { write_png(path, image); };
  Svg svg(framing_.width, framing_.height);
  draw_image(&svg);
  return [path, text = svg.str()] { save_file(path, text); };
}

std::size_t PictureExporter::start_animation() {
  if (viewport_.timeline() == nullptr)
    throw Error("nothing here plays; a search, a method's steps or the Inside tab would");
  animation_ = *viewport_.timeline();
  animation_.loop = false;
  animation_.seek(0);
  animation_.play();
  return static_cast<std::size_t>((animation_.seconds() + 1) * kFramesPerSecond);
}

Image PictureExporter::next_frame() {
  Timeline* run = viewport_.timeline();
  if (run == nullptr || run->size() != animation_.size())
    throw Error("the run has changed while it was being filmed");
  const Timeline own = std::exchange(*run, animation_);
  Image image = draw_image();
  *run = own;
  animation_.advance(1.0 / kFramesPerSecond);
  return image;
}

}  // namespace wavecut::ui

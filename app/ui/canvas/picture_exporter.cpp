#include "app/ui/canvas/picture_exporter.hpp"

#include "app/ui/canvas/footer.hpp"
#include "app/ui/canvas/frame_capture.hpp"
#include "app/ui/widgets/pen.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"
#include "render/animation.hpp"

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

PictureExporter::PictureExporter(Viewport& viewport, Device& device, Framing framing,
                                 Surround surround)
    : viewport_(viewport),
      framing_(std::move(framing)),
      surround_(std::move(surround)),
      canvas_(viewport, device, Purpose::kFile) {
  const auto turn = turn_to(gui_, window_);
  // Lines and type keep their look at any size.
  const auto shorter = static_cast<float>(std::min(framing_.width, framing_.height));
  apply_theme(framing_.theme,
              std::max(framing_.scale.value_or(std::max(1.0F, shorter / 800)), 0.2F));
  ImGui::GetIO().DisplaySize = {static_cast<float>(framing_.width),
                                static_cast<float>(framing_.height)};
  canvas_.captioned = framing_.legend =
      framing_.legend && framing_.width >= 320 && framing_.height >= 200;
  canvas_.captioned &= !surround_;
  for (fonts_.cover(viewport_.document().graph(), framing_.title + framing_.other_text);
       fonts_.looking(); fonts_.update())
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void PictureExporter::compose(Area area) {
  const auto [corner, size] = area;
  const Footer footer{viewport_.sentence(), legend_of(viewport_, false),
                      framing_.counts_steps ? step_caption(viewport_) : ""};
  const float top = framing_.title.empty() ? 0 : std::floor(std::min(em(3.4F), size.y / 4));
  const float bottom = size.y - (framing_.legend ? footer.height() : 0);
  pen::box(corner, corner + size, ink(palette::kCanvas));
  if (top > 0) {
    const Emphasis type(clamp((size.x - em(2)) / (1.06F * size_of(framing_.title).x), 0.7F, 1.9F));
    pen::centred_text(corner + ImVec2{size.x / 2, top * 0.58F}, ink(kText),
                      elided(framing_.title, size.x - em(1)));
  }
  canvas_.draw({corner + ImVec2{0, top}, {size.x, bottom - top}});
  if (framing_.legend) footer.draw({corner + ImVec2{0, bottom}, {size.x, size.y - bottom}});
}

void PictureExporter::draw_frame(bool for_svg) {
  begin_captured_frame(for_svg);
  const Area whole{{0, 0}, ImGui::GetIO().DisplaySize};
  const Area area = surround_ ? surround_(whole) : whole;
  begin_pane("picture", area, palette::kCanvas, kNoScrolling);
  compose(area);
  ImGui::End();
  ImGui::Render();
}

Image PictureExporter::draw_image() {
  const auto turn = turn_to(gui_, window_);
  // Tables and scrolling follow a frame late.
  const int early = surround_ ? (std::exchange(panes_settled_, true) ? 1 : 3) : 0;
  for (int i = 0; i <= early; ++i) draw_frame(false);
  return captured_image({{0, 0}, ImGui::GetIO().DisplaySize});
}

std::string PictureExporter::words_in(Area area) {
  const auto turn = turn_to(gui_, window_);
  return captured_words(area);
}

void PictureExporter::in_context(const std::function<void()>& measure) {
  const auto turn = turn_to(gui_, window_);
  measure();
}

std::function<void()> PictureExporter::still(const std::filesystem::path& path) {
  Image image = draw_image();
  if (extension_of(path) != ".svg")
    return [path, image = std::move(image)] { write_png(path, image); };
  const auto turn = turn_to(gui_, window_);
  draw_frame(true);
  return
      [path, text = captured_svg({{0, 0}, ImGui::GetIO().DisplaySize})] { save_file(path, text); };
}

std::size_t PictureExporter::start_animation(const VideoSettings& video) {
  const Timeline* run = viewport_.timeline();
  if (video.turn != 0 && !viewport_.arranger.orbits())
    throw Error("only a layout in 3D can be orbited, and this picture is flat");
  if (run == nullptr && (video.turn == 0 || video.first_step || video.last_step))
    throw Error("nothing here plays; a search, a method's steps or the Inside tab would");
  video_ = video;
  steps_ = run != nullptr ? run->size() : 0;
  if (run != nullptr) {
    const unsigned first = video_.first_step.emplace(video.first_step.value_or(0));
    const unsigned last = video_.last_step.emplace(video.last_step.value_or(steps_ - 1));
    if (std::max(first, last) >= steps_)
      throw Error("there is no {0} {1}; this run has {0}s 0 to {2}", run->noun(),
                  std::max(first, last), steps_ - 1);
    if (first > last)
      throw Error("the animation would end at {} {}, before its start at {}", run->noun(), last,
                  first);
  }
  frames_ = static_cast<std::size_t>(
      video.seconds.value_or(usual_seconds(run, video)) * kFramesPerSecond + 1e-6);
  drawn_ = 0;
  return frames_;
}

Image PictureExporter::next_frame() {
  Timeline* run = viewport_.timeline();
  if ((run != nullptr ? run->size() : 0) != steps_)
    throw Error("the run has changed while it was being filmed");
  const auto frame = static_cast<double>(drawn_++);
  const auto frames = static_cast<double>(frames_);
  const ViewportSettings settings = viewport_.settings;
  const auto put_back = [&, own = run != nullptr ? *run : Timeline()](Viewport* shown) {
    if (run != nullptr) *run = own;
    shown->settings = settings;
  };
  const std::unique_ptr<Viewport, decltype(put_back)> however_it_ends(&viewport_, put_back);
  if (run != nullptr) {
    // It rests on its last step for a second, or for less of a short video.
    const double played = frame / (frames - std::min<double>(kFramesPerSecond, frames / 4));
    const unsigned first = video_.first_step.value_or(0);
    const unsigned last = video_.last_step.value_or(0);
    run->seek(last);
    if (played < 1) run->play_from(first + played * (last + 1 - first));
  }
  if (video_.turn != 0) {
    // Fitted to each frame, the picture would swell and shrink.
    const double width = 2.1 * length(viewport_.layout.placement()->half);
    viewport_.settings.camera = settings.camera.value_or(Camera{.span = width});
    viewport_.settings.view.orbit.yaw +=
        static_cast<float>(video_.turn / 360 * kTau * frame / frames);
    viewport_.update(0);
  }
  return draw_image();
}

double usual_seconds(const Timeline* run, const VideoSettings& video) {
  constexpr double kDegreesASecond = 45;
  const double turning = std::max(std::abs(video.turn) / kDegreesASecond, 1.0);
  if (run == nullptr) return turning;
  const double steps =
      1.0 + video.last_step.value_or(run->size() - 1) - video.first_step.value_or(0);
  return std::max(run->seconds() * steps / static_cast<double>(run->size()) + 1, turning);
}

}  // namespace wavecut::ui

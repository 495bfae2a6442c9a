#include "app/ui/files/picture_dialog.hpp"

#include "app/ui/widgets/controls.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"
#include "render/animation.hpp"
#include "render/svg.hpp"

namespace wavecut::ui {
namespace {

constexpr const char* kSettingsId = "picture";
constexpr const char* kAnimationId = "filming";
constexpr std::array kFormatTitles{"PNG", "SVG", "GIF", "MP4", "Frames"};
constexpr std::array kFormatFiles{"picture.png", "picture.svg", "run.gif", "run.mp4", "frame.png"};
constexpr std::array kFormatNotes{
    "The picture of the graph, at any size.",
    "Shapes and text that stay sharp, for up to 50,000 vertices and edges.",
    "The whole timeline, at the speed that it is set to.",
    "The whole timeline as a video. It needs ffmpeg.",
    "The whole timeline as frame-0001.png and so on, 25 a second."};
constexpr int kFirstMoving = 2;
constexpr int kNumberedFrames = 4;
static_assert(kMostSvgShapes == 50000 && kFramesPerSecond == 25);

void edit_side(const char* label, int& pixels) {
  if (double value = pixels; slider(label, value, {16, 16384, "%.0f"}, "In pixels."))
    pixels = static_cast<int>(value);
}

}  // namespace

void PictureDialog::draw_settings(FileDialog& files) {
  heading("Export a picture or a video");
  segmented(kFormatTitles, format_);
  const bool possible =
      viewport_.document().engine() && (format_ < kFirstMoving || viewport_.timeline() != nullptr);
  paragraph(possible ? kFormatNotes[format_] : "Nothing plays in this tab.",
            possible ? kMuted : kWarning);
  edit_side("Width", framing_.width);
  edit_side("Height", framing_.height);
  checkbox("With the legend", framing_.legend, "And the step, with its sentence if it has one.");
  const float half = half_row();
  if (button("Cancel", half) || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::SameLine();
  ImGui::BeginDisabled(!possible);
  if (main_button("Save…", half)) {
    ImGui::CloseCurrentPopup();
    files.save("Export", kFormatFiles[format_],
               [this, frames = format_ == kNumberedFrames](const std::string& path) {
                 start(path, frames);
               });
  }
  ImGui::EndDisabled();
}

void PictureDialog::start(const std::filesystem::path& path, bool frames) try {
  const bool moving = frames || !fault_in_picture_name(path, false).empty();
  if (!fault_in_picture_name(path, moving).empty()) {
    throw Error("{}: {}", path.string(), fault_in_picture_name(path, format_ >= kFirstMoving));
  }
  framing_.theme = GuiContext::current()->theme;
  Device& device = viewport_.document().engine()->device();
  if (!moving) return saver_.save(path, PictureExporter(viewport_, device, framing_).still(path));

  messages_.clear();
  // NOLINTNEXTLINE(modernize-make-unique): an exporter cannot be moved
  std::unique_ptr<Animation> animation(new Animation{{viewport_, device, framing_}});
  animation->frames.resize(animation->exporter.start_animation());
  const auto images = std::make_shared<std::vector<std::future<Image>>>();
  for (std::promise<Image>& frame : animation->frames) images->push_back(frame.get_future());
  writer_.start([this, path, images](Progress& progress) {
    write_animation(
        path, images->size(), [&](std::size_t i) { return (*images)[i].get(); }, progress);
    return [this, path, count = images->size()] {
      animation_.reset();
      messages_.notice =
          extension_of(path) != ".png"
              ? "Saved " + path.string()
              : fmt::format("Saved {} and {} more", frame_path(path, 0).string(), count - 1);
    };
  });
  animation_ = std::move(animation);
} catch (const std::exception& failure) {
  jobs_.fail(failure);
}

void PictureDialog::draw_next_frames() {
  constexpr float kMostAhead = 4;  // frames that wait for the writer
  constexpr double kMostMs = 40;   // before the window gets a turn
  const auto count = static_cast<float>(animation_->frames.size());
  for (const Stopwatch watch; watch.ms() < kMostMs &&
                              animation_->drawn < animation_->frames.size() &&
                              static_cast<float>(animation_->drawn) <
                                  writer_.progress()->fraction() * count + kMostAhead;) {
    // The promise is let go, so that the image lives only until it is written.
    std::exchange(animation_->frames[animation_->drawn++], {})
        .set_value(animation_->exporter.next_frame());
  }
}

void PictureDialog::draw_progress() {
  if (!animating()) return ImGui::CloseCurrentPopup();
  heading("Exporting", fmt::format("frame {} of {}", animation_->drawn, animation_->frames.size()));
  ImGui::ProgressBar(writer_.progress()->fraction(), {-1, em(0.25F)}, "");
  if (!button("Cancel", -1) && !ImGui::IsKeyPressed(ImGuiKey_Escape)) return;
  if (format_ == kNumberedFrames) messages_.notice = "Stopped. The frames so far are kept.";
  writer_.cancel();
  animation_.reset();
}

void PictureDialog::draw(FileDialog& files, bool device_free) {
  try {
    writer_.collect();
    if (animating() && device_free) draw_next_frames();
  } catch (const std::exception& failure) {
    jobs_.fail(failure);
    writer_.cancel();
    animation_.reset();
  }
  if (std::exchange(opening_, false)) ImGui::OpenPopup(kSettingsId);
  if (animating() && !ImGui::IsPopupOpen(kAnimationId)) ImGui::OpenPopup(kAnimationId);
  modal(kSettingsId, {em(32), 0}, [&] { draw_settings(files); });
  modal(kAnimationId, {em(24), 0}, [&] { draw_progress(); });
}

}  // namespace wavecut::ui

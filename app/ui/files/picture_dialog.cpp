#include "app/ui/files/picture_dialog.hpp"

#include "app/ui/widgets/setting_controls.hpp"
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
    "A picture, at any size.",
    "Shapes and text that stay sharp. A graph of over 50,000 vertices and edges goes in as pixels.",
    "The timeline, as an animation that loops.", "The timeline as a video. It needs ffmpeg.",
    "The timeline as frame-0001.png and so on, 25 a second."};
constexpr int kFirstMoving = 2;
constexpr int kNumberedFrames = 4;
static_assert(kMostSvgShapes == 50000 && kFramesPerSecond == 25);

void edit_side(const char* label, int& pixels) {
  if (double value = pixels; slider(label, value, {16, 16384, "%.0f"}, "In pixels."))
    pixels = static_cast<int>(value);
}

}  // namespace

// Returns it, if it is a figure.
const Figure* PictureDialog::choose_subject() {
  const std::vector<Figure>& figures = GuiContext::current()->figures;
  std::vector<DropdownItem> items{{"The graph", "With its legend, and without the panes."},
                                  {"The whole window", "As it is on screen."}};
  int chosen = figure_ == "" ? 1 : 0;
  for (const Figure& figure : figures) {
    if (figure.name == figure_) chosen = static_cast<int>(items.size());
    items.push_back({terms()(figure.name), ""});
  }
  dropdown("Export", items, chosen);
  const Figure* figure = chosen > 1 ? &figures[chosen - 2] : nullptr;
  figure_ = chosen == 0 ? std::nullopt : std::optional(figure != nullptr ? figure->name : "");
  return figure;
}

void PictureDialog::draw_video_settings() {
  const Timeline* run = viewport_.timeline();
  const auto last = static_cast<unsigned>(run != nullptr ? run->size() - 1 : 0);
  if (video_.last_step >= last) video_.last_step.reset();
  if (video_.first_step > video_.last_step.value_or(last) || video_.first_step == 0U)
    video_.first_step.reset();
  if (!viewport_.arranger.orbits()) video_.turn = 0;
  Settings declared = settings_of(video_);
  edit(take(declared, "seconds").showing(std::round(10 * usual_seconds(run, video_)) / 10));
  for (const auto& [key, usual] : {std::pair("first_step", 0U), std::pair("last_step", last)}) {
    Setting step = take(declared, key).showing(usual);
    step.limits = {0, static_cast<double>(last)};
    if (last > 0) edit(step);
  }
  if (viewport_.arranger.orbits()) edit(declared);
}

void PictureDialog::draw_settings(FileDialog& files) {
  heading("Export a picture or a video");
  if (!viewport_.document().engine()) return ImGui::CloseCurrentPopup();
  const Figure* figure = choose_subject();
  if (figure_ && format_ >= kFirstMoving) format_ = 0;
  segmented(std::span(kFormatTitles).first(figure_ ? kFirstMoving : kFormatTitles.size()), format_);
  const bool possible =
      format_ < kFirstMoving || viewport_.timeline() != nullptr || video_.turn != 0;
  paragraph(possible ? kFormatNotes[format_]
                     : (viewport_.arranger.orbits()
                            ? "Nothing plays in this tab, but the camera can orbit."
                            : "Nothing plays in this tab."),
            possible ? kMuted : kWarning);
  edit_side("Width", framing_.width);
  if (!figure_ || (figure != nullptr && figure->is_plot)) edit_side("Height", framing_.height);
  if (!figure_) {
    if (const auto typed =
            text_input("Title", framing_.title, "none", "Written above the picture."))
      framing_.title = *typed;
    if (format_ >= kFirstMoving) draw_video_settings();
    checkbox("With the legend", framing_.legend, "And the step, with its sentence if it has one.");
  }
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
  if (figure_) {
    if (moving) throw Error("{}: {}", path.string(), fault_in_picture_name(path, false));
    messages_.clear();
    capture_ = {path, *figure_, framing_.width, framing_.height};
    return;
  }
  framing_.theme = GuiContext::current()->theme;
  Device& device = viewport_.document().engine()->device();
  if (!moving) return saver_.save(path, PictureExporter(viewport_, device, framing_).still(path));

  messages_.clear();
  // NOLINTNEXTLINE(modernize-make-unique): an exporter cannot be moved
  std::unique_ptr<Animation> animation(new Animation{{viewport_, device, framing_}});
  animation->frames.resize(animation->exporter.start_animation(video_));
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

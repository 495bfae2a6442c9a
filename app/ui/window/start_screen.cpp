#include "app/ui/window/start_screen.hpp"

#include "app/model/lesson/library.hpp"

#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

GlObject texture_of(const Image& image) {
  GlObject texture = GlObject::texture();
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, image.width, image.height, 0, GL_RGB, GL_UNSIGNED_BYTE,
               image.pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return texture;
}

void list_lessons(Opener& opener) {
  const std::vector<BuiltIn>& lessons = built_in_lessons();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float pitch = std::floor(std::min(room.y / static_cast<float>(lessons.size()), em(3.4F)));
  const bool summaries = pitch >= em(2.5F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    const ImVec2 at = corner + ImVec2{0, pitch * static_cast<float>(i)};
    ImGui::SetCursorScreenPos(at);
    if (ImGui::InvisibleButton(lessons[i].name.c_str(), {room.x, pitch}))
      opener.open(lessons[i].name);
    mark(lessons[i].name);
    if (ImGui::IsItemHovered()) pen::box(at, at + ImVec2{room.x, pitch}, ink(kControl), em(0.4F));
    pen::centred_text(at + ImVec2{em(1), pitch / 2}, ink(palette::kPlain), std::to_string(i + 1));
    const ImVec2 line = at + ImVec2{em(2.2F), (pitch - em(summaries ? 2.05F : 1)) / 2};
    pen::text(line, ink(kText), lessons[i].title);
    if (!summaries) {
      explain(lessons[i].summary);
      continue;
    }
    const TypeSize small(0.87F);
    pen::text(line + ImVec2{0, em(1.15F)}, ink(kMuted),
              elided(lessons[i].summary, room.x - em(2.4F)));
  }
}

void draw_welcome(Opener& opener, DrawingEditor& drawing, FileDialog& dialog) {
  {
    const Emphasis type(2.1F);
    text("Wavecut");
  }
  text("Breadth-first search and partitioning, as they happen.", kMuted);
  ImGui::Dummy({0, em(0.2F)});
  const float third = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
  if (main_button("Open a file…", third)) ask_for_graph(opener, dialog);
  ImGui::SameLine();
  if (button("Draw a graph", third)) drawing.start_new();
  ImGui::SameLine();
  if (button("Play the tour", third)) opener.start_tour();
  heading("Lessons");
  list_lessons(opener);
}

}  // namespace

void ask_for_graph(Opener& opener, FileDialog& dialog) {
  dialog.open("Open a graph, a scene or a lesson",
              [&opener](const std::string& path) { opener.open_any(path); });
}

void StartScreen::draw_gallery(Opener& opener) {
  constexpr std::size_t kColumns = 4;
  constexpr float kAspect = 1.5F;  // of the pictures
  const std::vector<BuiltIn>& scenes = built_in_scenes();
  while (pictures_.size() < scenes.size())
    pictures_.push_back(texture_of(decode_png(scenes[pictures_.size()].picture)));
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const auto rows = static_cast<float>(ceil_div(scenes.size(), kColumns));
  const ImVec2 gap{em(1), em(2.9F)};
  const float width = std::floor(std::max(
      std::min((room.x + gap.x) / kColumns - gap.x, (room.y / rows - gap.y) * kAspect), 1.0F));
  const ImVec2 size{width, std::ceil(width / kAspect)};
  const ImVec2 pitch = size + gap;
  const ImVec2 corner =
      ImGui::GetCursorScreenPos() +
      (room + ImVec2{gap.x, em(1)} - ImVec2{pitch.x * kColumns, pitch.y * rows}) * 0.5F;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (std::size_t i = 0; i < scenes.size(); ++i) {
    const std::size_t row = i / kColumns;
    const ImVec2 at{std::floor(corner.x + pitch.x * static_cast<float>(i % kColumns)),
                    std::floor(corner.y + pitch.y * static_cast<float>(row))};
    ImGui::SetCursorScreenPos(at);
    if (ImGui::InvisibleButton(scenes[i].name.c_str(), size + ImVec2{0, em(1.6F)}))
      opener.open(scenes[i].name);
    mark(scenes[i].name);
    const bool lit = ImGui::IsItemHovered();
    draw.AddImageRounded(pictures_[i].id(), at, at + size, {0, 0}, {1, 1}, IM_COL32_WHITE,
                         em(0.5F));
    draw.AddRect(at, at + size, ink(lit ? kAccent : kRule), em(0.5F), 0, lit ? em(0.13F) : 1);
    pen::text(at + ImVec2{em(0.2F), size.y + em(0.45F)}, ink(lit ? kText : kMuted),
              elided(scenes[i].title, width));
  }
}

void StartScreen::draw(Opener& opener, DrawingEditor& drawing, FileDialog& dialog, Area area) {
  const float left = em(28);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.6F), em(1.3F)});
  begin_pane("welcome", {area.corner, {left, area.size.y}}, kPanel, kNoScrolling);
  ImGui::PopStyleVar();
  draw_welcome(opener, drawing, dialog);
  ImGui::End();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.6F), em(1.3F)});
  begin_pane("gallery", {area.corner + ImVec2{left, 0}, area.size - ImVec2{left, 0}}, kBar,
             kNoScrolling);
  ImGui::PopStyleVar();
  draw_gallery(opener);
  ImGui::End();
}

}  // namespace wavecut::ui

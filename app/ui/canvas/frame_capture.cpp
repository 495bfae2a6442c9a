#include "app/ui/canvas/frame_capture.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "app/ui/canvas/tile.hpp"
#include "render/renderer.hpp"
#include "render/svg.hpp"

namespace wavecut::ui {
namespace {

int whole_pixels(float units) { return static_cast<int>(std::lround(units * density())); }

// Turns ImGui's triangles back into shapes and words.
class SvgTracer {
 public:
  enum class Traces : std::uint8_t { kAll, kWords };

  SvgTracer(Area area, Traces traces)
      : area_(area),
        shapes_(traces == Traces::kAll),
        svg_(whole_pixels(area.size.x), whole_pixels(area.size.y)) {
    auto& sizes = ImGui::GetIO().Fonts->Builder->BakedPool;
    for (int i = 0; i < sizes.Size; ++i) {
      for (const ImFontGlyph& glyph : sizes[i].Glyphs)
        if (glyph.Visible != 0 && sizes[i].WantDestroy == 0)
          letters_[{glyph.U0, glyph.V0}] = {&glyph, sizes[i].Size};
    }
  }

  void trace_frame() {
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
      for (const ImDrawCmd& command : list->CmdBuffer) trace(*list, command);
  }

  void trace(const ImDrawList& list, const ImDrawCmd& command) {
    ImRect clip(command.ClipRect);
    clip.ClipWithFull({area_.corner, area_.corner + area_.size});
    if (command.ElemCount == 0 || clip.GetArea() <= 0) return;
    const auto corner = [&](unsigned i) -> const ImDrawVert& {
      return list.VtxBuffer[static_cast<int>(
          command.VtxOffset + list.IdxBuffer[static_cast<int>(command.IdxOffset + i)])];
    };
    svg_.begin_clip(place(clip.Min), place(clip.Max));
    const auto& renderers = GuiContext::current()->renderers;
    const auto graph =
        command.TexRef._TexData == nullptr ? renderers.find(command.GetTexID()) : renderers.end();
    if (shapes_ && graph != renderers.end()) svg_.picture(*graph->second, place(corner(0).pos));
    for (unsigned i = 0; i < command.ElemCount && command.TexRef._TexData != nullptr; i += 3) {
      const std::array points{corner(i).pos, corner(i + 1).pos, corner(i + 2).pos};
      ImRect box(points[0], points[0]);
      for (const ImVec2 point : points) box.Add(point);
      if (corner(i).uv.x == corner(i + 2).uv.x) {
        if (shapes_ && clip.Overlaps(box)) add_triangle(points, corner(i).col);
        continue;
      }
      if (clip.Overlaps(box)) add_letter(corner(i), box.GetWidth());
      i += 3;  // the other half of its square
    }
    flush();
    svg_.end_clip();
  }

  void write(const Words& words) {
    if (ImRect(area_.corner, area_.corner + area_.size).Contains(words.line.corner))
      svg_.text(place(words.line.corner), in_pixels(words.line.size), words.colour, words.text);
  }

  [[nodiscard]] std::string str() const { return svg_.str(); }
  [[nodiscard]] const std::string& all_words() const { return all_words_; }

 private:
  struct Letter {
    const ImFontGlyph* glyph;
    float size;
  };

  [[nodiscard]] Vec2 place(ImVec2 point) const { return in_pixels(point - area_.corner); }

  void add_triangle(const std::array<ImVec2, 3>& points, ImU32 colour) {
    if (colour != colour_ || !words_.empty()) flush();
    colour_ = colour;
    for (const ImVec2 point : points) triangles_.push_back(place(point));
  }

  void add_letter(const ImDrawVert& top_left, float width) {
    const auto found = letters_.find({top_left.uv.x, top_left.uv.y});
    if (found == letters_.end()) return;
    const ImFontGlyph& glyph = *found->second.glyph;
    const float scale = width / (glyph.X1 - glyph.X0);
    const float size = found->second.size * scale;
    const ImVec2 start = top_left.pos - ImVec2{glyph.X0, glyph.Y0} * scale;
    const float gap = start.x - line_.Max.x;
    const bool goes_on = !words_.empty() && top_left.col == colour_ &&
                         std::abs(start.y - line_.Min.y) < 0.5F && gap > -0.2F * size &&
                         gap < 0.36F * size;
    if (!goes_on) {
      flush();
      line_.Min = start;
    }
    if (goes_on && gap > 0.1F * size) words_ += ' ';
    std::array<char, 5> bytes{};
    ImTextCharToUtf8(bytes.data(), glyph.Codepoint);
    words_ += bytes.data();
    colour_ = top_left.col;
    line_.Max = start + ImVec2{glyph.AdvanceX * scale, size};
  }

  void flush() {
    if (!triangles_.empty()) svg_.triangles(std::exchange(triangles_, {}), colour_);
    if (words_.empty()) return;
    const bool same_line = std::abs(std::exchange(last_line_, line_.Min.y) - line_.Min.y) < 2;
    all_words_ += (all_words_.empty() ? "" : (same_line ? " " : "; ")) + words_;
    svg_.text(place(line_.Min), in_pixels(line_.GetSize()), colour_, std::exchange(words_, {}));
  }

  Area area_;
  bool shapes_;
  Svg svg_;
  std::string all_words_;
  float last_line_ = 0;
  std::map<std::pair<float, float>, Letter> letters_;  // by their place in the atlas
  // The run that is being gathered: triangles or words, of one colour.
  ImU32 colour_ = 0;
  std::vector<Vec2> triangles_;
  std::string words_;
  ImRect line_;
};

}  // namespace

void begin_captured_frame(bool for_svg) {
  ImGuiStyle& style = ImGui::GetStyle();
  const ImGuiStyle usual = style;
  style.AntiAliasedFill = style.AntiAliasedLines = !for_svg;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F / density();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  style = usual;
  ImGui::GetDrawListSharedData()->InitialFringeScale = 1 / density();
  GuiContext::current()->begin_frame();
  if (for_svg) GuiContext::current()->words.emplace();
}

Image captured_image(Area area) {
  const int width = whole_pixels(area.size.x);
  const int height = whole_pixels(area.size.y);
  const GlObject texture = GlObject::texture();
  const GlObject framebuffer = GlObject::framebuffer();
  make_target(texture, framebuffer, width, height);
  ImDrawData& drawn = *ImGui::GetDrawData();
  drawn.DisplayPos = area.corner;
  // The back end rounds the size in pixels down.
  drawn.DisplaySize =
      ImVec2{static_cast<float>(width) + 0.01F, static_cast<float>(height) + 0.01F} *
      (1 / density());
  ImGui_ImplOpenGL3_RenderDrawData(&drawn);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  Image image = read_texture(texture, width, height);
  // ImGui draws for a window, whose first row is the bottom one.
  const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.width; };
  for (int y = 0; y < image.height / 2; ++y)
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  return image;
}

std::string captured_svg(Area area) {
  SvgTracer tracer(area, SvgTracer::Traces::kAll);
  tracer.trace_frame();
  for (const Words& words : GuiContext::current()->words.value_or(std::vector<Words>()))
    tracer.write(words);
  return tracer.str();
}

std::string captured_words(Area area) {
  SvgTracer tracer(area, SvgTracer::Traces::kWords);
  tracer.trace_frame();
  return tracer.all_words();
}

}  // namespace wavecut::ui

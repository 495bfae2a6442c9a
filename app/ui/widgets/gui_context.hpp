// What an ImGui context draws on: the window, or a picture that is being exported.
#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/terms.hpp"
#include "kernels/draw/palette.hpp"

struct ImPlotContext;

namespace wavecut {
class Renderer;
}

namespace wavecut::ui {

struct Area {
  ImVec2 corner;
  ImVec2 size;
};

// Where each named control was last drawn, so that something outside can point at it.
using Landmarks = std::map<std::string, Area, std::less<>>;

struct MenuSearch;

// The plot that has taken the place of the graph.
struct EnlargedPlot {
  std::string title;  // empty if there is none
  Area pane;
  bool drawn = false;                      // in this frame
  std::optional<Area> captured{};          // instead of the pane, while it is exported
  std::function<void(Area)> draw_graph{};  // in the place that the plot has left
};

// A plot, a table or arrays, which can be exported.
struct Figure {
  std::string name;
  Area area;
  bool is_plot = false;  // which can take any shape
  ImVec2 whole{};        // of a table that scrolls: the size that shows all of it
};

struct Words {
  std::string text;
  Area line;
  ImU32 colour;
};

// Owns the contexts of ImGui and ImPlot, and leaves them current. Needs a GL context.
class GuiContext {
 public:
  GuiContext();
  GuiContext(const GuiContext&) = delete;
  GuiContext& operator=(const GuiContext&) = delete;
  ~GuiContext();

  void make_current() const;
  void begin_frame() {
    figures.clear();
    words.reset();
    renderers.clear();
  }
  // Null if there is none.
  static GuiContext* current();

  Landmarks landmarks;
  EnlargedPlot enlarged;
  MenuSearch* menu_search = nullptr;  // while it lists the menus
  Theme theme = Theme::kDark;
  Terms terms;  // that the labels and definitions of widgets are put into
  // These three are of the current frame.
  std::vector<Figure> figures;
  std::optional<std::vector<Words>> words;  // for an SVG, which takes what the pen writes as it is
  std::map<ImTextureID, const Renderer*> renderers;  // of each picture of the graph

 private:
  ImGuiContext* imgui_;
  ImPlotContext* implot_;
};

inline Terms terms() { return GuiContext::current()->terms; }

// For labels that are a user's own, or are not about the open graph.
inline void without_terms(const std::function<void()>& draw) {
  const Terms usual = std::exchange(GuiContext::current()->terms, {});
  draw();
  GuiContext::current()->terms = usual;
}

// If `draw` throws, ends all that it has begun in ImGui and ImPlot, and throws on.
void unwinding(const std::function<void()>& draw);

}  // namespace wavecut::ui

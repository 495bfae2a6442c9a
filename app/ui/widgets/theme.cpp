#include "app/ui/widgets/theme.hpp"

#include <implot.h>

#include <initializer_list>

namespace wavecut::ui {
namespace {

void set_colours(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> slots, ImVec4 colour) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = colour;
  };
  set({ImGuiCol_Text, ImGuiCol_InputTextCursor}, tint(kText));
  set({ImGuiCol_TextDisabled}, tint(kMuted));
  set({ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg}, tint(kPanel));
  set({ImGuiCol_MenuBarBg}, tint(kBar));
  set({ImGuiCol_PopupBg}, tint(0x191D2B));
  set({ImGuiCol_Border, ImGuiCol_ScrollbarGrab}, tint(kControlHot));
  set({ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong}, tint(kRule));
  set({ImGuiCol_FrameBg, ImGuiCol_Button}, tint(kControl));
  set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
       ImGuiCol_HeaderHovered},
      tint(kControlHot));
  set({ImGuiCol_Header, ImGuiCol_TextSelectedBg}, tint(kAccent, 0.3F));
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, tint(kAccent, 0.6F));
  set({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram, ImGuiCol_ScrollbarGrabHovered,
       ImGuiCol_ScrollbarGrabActive, ImGuiCol_NavCursor},
      tint(kAccent));
  set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_TableRowBg}, tint(0, 0));
  set({ImGuiCol_ModalWindowDimBg}, tint(0, 0.55F));
}

void style_plots(float scale) {
  ImPlotStyle& style = ImPlot::GetStyle();
  style.PlotPadding = {2 * scale, 4 * scale};
  style.PlotMinSize = {1, 1};
  style.PlotBorderSize = 0;
  style.MajorTickLen = style.MinorTickLen = {0, 0};
  style.MinorAlpha = 0;
  for (const ImPlotCol slot :
       {ImPlotCol_FrameBg, ImPlotCol_PlotBg, ImPlotCol_AxisBgHovered, ImPlotCol_AxisBgActive}) {
    style.Colors[slot] = tint(0, 0);
  }
  style.Colors[ImPlotCol_AxisText] = tint(kMuted);
  style.Colors[ImPlotCol_AxisGrid] = tint(kRule);
}

}  // namespace

float em(float count) { return std::round(count * kBodyPixels * ImGui::GetStyle().FontScaleDpi); }

void apply_theme(Theme theme, float scale) {
  GuiContext::current()->theme = theme;
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {8, 7};
  style.ItemInnerSpacing = {8, 4};
  style.CellPadding = {3, 3};
  style.ScrollbarSize = 10;
  style.WindowBorderSize = 0;
  style.WindowRounding = style.PopupRounding = style.ChildRounding = 8;
  style.FrameRounding = style.GrabRounding = 5;
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayShort;
  set_colours(style);
  style.ScaleAllSizes(scale);
  style.FontSizeBase = kBodyPixels;
  style.FontScaleDpi = scale;
  ImGui::GetStyle() = style;
  style_plots(scale);
}

TypeSize::TypeSize(float size, int font) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[font], kBodyPixels * size);
}

}  // namespace wavecut::ui

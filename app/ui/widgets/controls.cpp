#include "app/ui/widgets/controls.hpp"

#include <fmt/printf.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

bool is_whole(const Range& range) { return std::string_view(range.format) == "%.0f"; }

bool track(const char* label, double& value, const Range& range, float width) {
  const float knob = em(0.42F);
  const ImVec2 start = ImGui::GetCursorScreenPos() + ImVec2{knob, ImGui::GetFrameHeight() / 2};
  const float span = width - 2 * knob;
  ImGui::InvisibleButton("track", {width, ImGui::GetFrameHeight()});
  mark(label);
  const bool linear = range.low == 0;
  const double octaves = linear ? 0 : std::max(std::log2(range.high / range.low), 1e-9);
  const double before = value;
  if (ImGui::IsItemActive()) {
    const double t = std::clamp((ImGui::GetMousePos().x - start.x) / span, 0.0F, 1.0F);
    value = linear ? std::round(t * range.high) : two_digits(range.low * std::exp2(t * octaves));
    value = std::clamp(is_whole(range) ? std::round(value) : value, range.low, range.high);
  }
  const auto t = static_cast<float>(
      std::clamp(linear ? value / range.high : std::log2(value / range.low) / octaves, 0.0, 1.0));
  const ImVec2 at = start + ImVec2{span * t, 0};
  const ImVec2 half{0, em(0.13F)};
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(start - half, start + ImVec2{span, 0} + half, ink(kControlHot), half.y);
  draw.AddRectFilled(start - half, at + half, ink(kAccent), half.y);
  draw.AddCircleFilled(at, knob,
                       ink(ImGui::IsItemHovered() || ImGui::IsItemActive() ? kText : 0xCFC9FF));
  return value != before;
}

// `decorate` draws behind a label, and returns its colour.
bool choose_in_row(std::span<const char* const> labels, int& chosen, ImVec2 size,
                   const std::function<ImU32(Area, bool current)>& decorate) {
  float spare = size.x;
  for (const char* label : labels) spare -= ImGui::CalcTextSize(terms()(label).c_str()).x;
  const int before = chosen;
  for (int i = 0; i < std::ssize(labels); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const std::string label = terms()(labels[i]);
    const ImVec2 words = ImGui::CalcTextSize(label.c_str());
    const ImVec2 cell{words.x + spare / static_cast<float>(labels.size()), size.y};
    if (ImGui::InvisibleButton(labels[i], cell)) chosen = i;
    mark(labels[i]);
    const ImU32 colour = decorate({at, cell}, i == before);
    ImGui::GetWindowDrawList()->AddText(at + (cell - words) * 0.5F, colour, label.c_str());
  }
  return chosen != before;
}

// In two columns, where one would fill the window from top to bottom.
void list_choices(std::span<const DropdownItem> choices, int& chosen) {
  const int before = chosen;
  const float width = em(27);
  const auto count = static_cast<int>(choices.size());
  const bool two_columns = count > 12 && ImGui::GetMainViewport()->WorkSize.x > 2.1F * width;
  ImGui::BeginGroup();
  for (int i = 0; i < count; ++i) {
    if (two_columns && i == (count + 1) / 2) {
      ImGui::EndGroup();
      ImGui::SameLine();
      ImGui::BeginGroup();
    }
    const ImVec2 corner = ImGui::GetCursorPos();
    const auto& [title, sentence] = choices[i];
    const float height =
        ImGui::CalcTextSize(title.c_str(), nullptr, false, width).y +
        (sentence.empty() ? 0 : ImGui::CalcTextSize(sentence.c_str(), nullptr, false, width).y);
    if (ImGui::Selectable(fmt::format("##{}", i).c_str(), i == before, 0,
                          {width, height + em(0.2F)}))
      chosen = i;
    mark(title);
    ImGui::SetCursorPos(corner);
    ImGui::PushTextWrapPos(corner.x + width);
    text(title);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + em(0.2F));
    if (sentence.empty()) {
      ImGui::Dummy({});
    } else {
      text(sentence, kMuted);
    }
    ImGui::PopTextWrapPos();
  }
  ImGui::EndGroup();
}

}  // namespace

void input_label(const char* label, std::string_view definition) {
  ImGui::AlignTextToFramePadding();
  text(terms()(label), kMuted);
  explain(definition);
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + em(4.9F));
  ImGui::SetNextItemWidth(-1);
}

void close_on_escape() {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) ImGui::CloseCurrentPopup();
}

bool button(const char* label, float width) {
  const bool pressed = ImGui::Button(label, {width, 0});
  mark(label);
  return pressed;
}

bool main_button(const char* label, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, ink(kAccent));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ink(kAccent, 0.85F));
  ImGui::PushStyleColor(ImGuiCol_Text, kOnAccent);
  const bool pressed = button(label, width);
  ImGui::PopStyleColor(3);
  return pressed;
}

bool checkbox(const char* label, bool& value, std::string_view definition) {
  const bool changed = ImGui::Checkbox(terms()(label).c_str(), &value);
  mark(label);
  explain(definition);
  return changed;
}

std::optional<std::string> text_input(const char* label, std::string shown, const char* hint,
                                      std::string_view definition) {
  input_label(label, definition);
  ImGui::InputTextWithHint(fmt::format("##{}", label).c_str(), hint, &shown,
                           ImGuiInputTextFlags_AutoSelectAll);
  mark(label);
  if (ImGui::IsItemDeactivatedAfterEdit()) return shown;
  return std::nullopt;
}

bool tabs(std::span<const char* const> labels, int& chosen,
          const std::function<std::string(int)>& definition) {
  int drawn = 0;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
  const ImVec2 foot = ImGui::GetCursorScreenPos() + ImVec2{0, size.y};
  draw.AddRectFilled(foot - ImVec2{0, 1}, foot + ImVec2{size.x, 0}, ink(kRule));
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.93F);
  const bool changed = choose_in_row(labels, chosen, size, [&](Area cell, bool current) {
    if (definition) explain(definition(drawn++));
    const ImVec2 end = cell.corner + cell.size;
    if (current) draw.AddRectFilled({cell.corner.x, end.y - em(0.14F)}, end, ink(kAccent));
    return ink(current || ImGui::IsItemHovered() ? kText : kMuted);
  });
  ImGui::PopFont();
  return changed;
}

bool segmented(std::span<const char* const> labels, int& chosen) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = ImGui::GetStyle().FrameRounding;
  draw.AddRectFilled(corner, corner + size, ink(kControl), rounding);
  return choose_in_row(labels, chosen, size, [&](Area cell, bool current) {
    if (current || ImGui::IsItemHovered()) {
      draw.AddRectFilled(cell.corner, cell.corner + cell.size, ink(current ? kAccent : kControlHot),
                         rounding);
    }
    return current ? kOnAccent : ink(kMuted);
  });
}

bool dropdown(const char* label, std::span<const DropdownItem> choices, int& chosen) {
  const int before = chosen;
  ImGui::PushID(label);
  if (label[0] != '#') input_label(label, choices[chosen].definition);
  const Area box{ImGui::GetCursorScreenPos(),
                 {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
  mark(label, box);
  ImGui::SetNextItemWidth(-1);
  if (ImGui::BeginCombo("##choice", "",
                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest)) {
    list_choices(choices, chosen);
    close_on_escape();
    ImGui::EndCombo();
  } else {
    explain(choices[chosen].definition);
  }
  ImGui::GetWindowDrawList()->AddText(box.corner + ImGui::GetStyle().FramePadding, ink(kText),
                                      elided(choices[chosen].title, box.size.x - em(2)).c_str());
  const ImVec2 tip = box.corner + ImVec2{box.size.x - em(0.8F), box.size.y / 2 + em(0.15F)};
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, tip + ImVec2{-em(0.27F), -em(0.3F)},
                                                tip + ImVec2{em(0.27F), -em(0.3F)}, ink(kMuted));
  ImGui::PopID();
  return chosen != before;
}

bool slider(const char* label, double& value, const Range& range, std::string_view definition) {
  ImGui::PushID(label);
  input_label(label, definition);
  const float box = em(3.7F);
  bool changed = track(label, value, range, ImGui::GetContentRegionAvail().x - box - em(0.4F));
  ImGui::SameLine(0, em(0.4F));
  ImGui::SetNextItemWidth(box);
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, em(0.4F));
  // What is typed counts only once it is complete: "50" must not pass through 5.
  std::string typed = fmt::sprintf(range.format, value);
  if (ImGui::InputText("##value", &typed, ImGuiInputTextFlags_AutoSelectAll);
      ImGui::IsItemDeactivatedAfterEdit()) {
    if (typed.ends_with('%')) typed.pop_back();
    const double wanted =
        std::clamp(to_real(trimmed(typed)).value_or(value), range.low, range.high);
    changed = wanted != value;
    value = is_whole(range) ? std::round(wanted) : wanted;
  }
  mark(std::string(label) + " value");
  ImGui::PopStyleVar();
  ImGui::PopID();
  return changed;
}

float half_row() {
  return (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
}

}  // namespace wavecut::ui

#include "app/ui/partition/part_table.hpp"

#include <numeric>

namespace wavecut::ui {
namespace {

constexpr float kTypeSize = 0.9F;

std::vector<const PartNumber*> columns_for(const Graph& graph) {
  std::vector<const PartNumber*> columns;
  for (const PartNumber& number : part_numbers()) {
    if (number.tells_of(graph)) columns.push_back(&number);
  }
  return columns;
}

std::vector<float> widths_of(const LinkedParts& linked,
                             std::span<const PartNumber* const> columns) {
  std::vector<float> widths{linked.parts.current()->outcome.partition.labels.empty() ? em(3.6F)
                                                                                     : em(9)};
  const float least = linked.parts.reference() ? em(5.4F) : em(3.2F);
  for (const PartNumber* number : columns)
    widths.push_back(std::max(
        kTypeSize * ImGui::CalcTextSize(terms()(number->title).c_str()).x + em(0.4F), least));
  return widths;
}

// What the row has no room for.
std::string details_of(const ScoredPartition& scored, PartId part) {
  const PartitionMetrics& metrics = scored.metrics;
  std::string words = "Part " + part_name(scored, part);
  for (std::uint32_t c = 0; c < metrics.constraints(); ++c) {
    words +=
        fmt::format("\nWeight{}: {} against a target of {}",
                    metrics.constraints() > 1 ? fmt::format(" {}", c) : "",
                    grouped(metrics.weights(part)[c]), number_text(metrics.target(part, c), 1));
  }
  return words;
}

void draw_cell(const LinkedParts& linked, const PartNumber& number, PartId part) {
  const double value = number.of(linked.metrics(), part);
  const std::string words = number_text(value, number.decimals);
  const Scored reference = linked.parts.reference();
  const PartId former = reference ? linked.parts.reference_part(part) : kNoPart;
  right_aligned(words);
  if (former == kNoPart) return;
  const std::string change =
      change_text(value - number.of(reference->metrics, former), number.decimals);
  ImGui::GetWindowDrawList()->AddText(
      ImGui::GetItemRectMin() - ImVec2{ImGui::CalcTextSize(change.c_str()).x + em(0.45F), 0},
      ink(palette::kPlain), change.c_str());
}

void draw_row(const LinkedParts& linked, std::span<const PartNumber* const> columns, PartId part,
              bool first) {
  PartitionTools& parts = linked.parts;
  ImGui::TableNextColumn();
  if (linked.lit(part)) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, ink(kControlHot));
  const bool selected = part == parts.selection.selected();
  if (ImGui::Selectable(
          fmt::format("##{}", part).c_str(), selected,
          ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowDoubleClick)) {
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
      parts.selection.fly_to(part, Uncover::kPart);
    } else {
      parts.selection.select(selected ? kNoPart : part);
    }
  }
  if (first) mark("First part");
  if (ImGui::IsItemHovered()) {
    linked.pointed = {part};
    explain(details_of(*parts.current(), part));
  }
  ImGui::SameLine(0, 0);
  dot(linked.colour(part));
  text(elided(part_name(*parts.current(), part), ImGui::GetContentRegionAvail().x));
  for (const PartNumber* number : columns) {
    if (ImGui::TableNextColumn()) draw_cell(linked, *number, part);
  }
}

}  // namespace

const std::vector<PartId>& PartTable::order(const Scored& scored) const {
  return order_.get({scored, sorted_by_, descending_}, [&] {
    std::vector<PartId> parts(scored->metrics.part_count());
    std::iota(parts.begin(), parts.end(), 0);
    std::ranges::stable_sort(parts, {}, [&](PartId part) {
      return (descending_ ? -1 : 1) *
             (sorted_by_ != nullptr ? sorted_by_->of(scored->metrics, part) : part);
    });
    return parts;
  });
}

void PartTable::draw_header(std::span<const PartNumber* const> columns) {
  for (std::size_t i = 0; i <= columns.size(); ++i) {
    if (!ImGui::TableNextColumn()) continue;
    const PartNumber* number = i == 0 ? nullptr : columns[i - 1];
    const std::string title = i == 0 ? "Part" : number->title;
    if (ImGui::Selectable(("##" + title).c_str())) {
      // The worst parts are wanted first.
      descending_ = number == sorted_by_ ? !descending_ : i > 0;
      sorted_by_ = number;
      ImGui::SetScrollY(0);
    }
    mark("Sort by " + title);
    explain(fmt::format("{} Click to sort.",
                        i == 0 ? "Its number in a part file." : number->definition));
    ImGui::SameLine(0, 0);
    (i == 0 ? text : right_aligned)(terms()(title), number == sorted_by_ ? kText : kMuted);
    if (number != sorted_by_) continue;
    const ImVec2 centre{
        i == 0 ? ImGui::GetItemRectMax().x + em(0.4F) : ImGui::GetItemRectMin().x - em(0.35F),
        ImGui::GetItemRectMin().y + ImGui::GetTextLineHeight() / 2};
    const float wing = em(0.2F);
    const float rise = descending_ ? -wing : wing;
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        centre - ImVec2{0, rise}, centre + ImVec2{rise, rise}, centre + ImVec2{-rise, rise},
        ink(palette::kPlain));
  }
}

float PartTable::width_needed(const LinkedParts& linked, const Graph& graph) {
  const std::vector<float> widths = widths_of(linked, columns_for(graph));
  return std::reduce(widths.begin(), widths.end()) +
         2 * ImGui::GetStyle().CellPadding.x * static_cast<float>(widths.size()) +
         ImGui::GetStyle().ScrollbarSize;
}

void PartTable::draw(const LinkedParts& linked, const Graph& graph, ImVec2 size) {
  constexpr PartId kMostExported = 128;
  const float row = std::ceil(em(kTypeSize)) + 2 * ImGui::GetStyle().CellPadding.y;
  const auto rows = static_cast<float>(std::min(linked.metrics().part_count(), kMostExported));
  draw_table("Table of parts", size, {width_needed(linked, graph) + em(1), row * (rows + 1.3F)},
             [&](ImVec2 room) { draw_within(linked, graph, room); });
}

void PartTable::draw_within(const LinkedParts& linked, const Graph& graph, ImVec2 size) {
  const Scored scored = linked.parts.current();
  const std::vector<const PartNumber*> columns = columns_for(graph);
  const std::vector<float> widths = widths_of(linked, columns);
  const float needed = width_needed(linked, graph);
  const bool narrow = needed > size.x + 1;
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * kTypeSize);
  if (ImGui::BeginTable("parts", static_cast<int>(widths.size()),
                        ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH |
                            (narrow ? ImGuiTableFlags_ScrollX : 0),
                        size, narrow ? needed : 0)) {
    for (const float width : widths)
      ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, width);
    ImGui::TableSetupScrollFreeze(1, 1);
    draw_header(columns);
    const std::vector<PartId>& parts = order(scored);
    const float row = ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    // The table follows the other panels, but never moves under the pointer.
    if (const PartId part = linked.subject();
        std::exchange(followed_, part) != part && part != kNoPart && !ImGui::IsWindowHovered()) {
      const float top = row * static_cast<float>(std::ranges::find(parts, part) - parts.begin());
      if (top < ImGui::GetScrollY() || top + 2 * row > ImGui::GetScrollY() + size.y)
        ImGui::SetScrollY(top - 2 * row);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(parts.size()));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
        draw_row(linked, columns, parts[i], i == 0);
    }
    ImGui::EndTable();
  }
  ImGui::PopFont();
}

}  // namespace wavecut::ui

#include "app/ui/partition/part_matrix.hpp"

#include <implot.h>

#include "app/ui/widgets/plot.hpp"

namespace wavecut::ui {
namespace {

using Matrix = PartMatrix::Folded;

Matrix fold(const PartitionMetrics& metrics, PartId most_cells) {
  const PartId block = ceil_div(metrics.part_count(), most_cells);
  const PartId side = ceil_div(metrics.part_count(), block);
  Matrix matrix{block, side, std::vector<WeightSum>(std::size_t{side} * side, 0)};
  for (const PartLink& link : metrics.links) {
    matrix.cells[std::size_t{link.from / block} * side + link.to / block] += link.cut_weight;
  }
  return matrix;
}

// Row 0 is at the top.
void fill(const PartitionMetrics& metrics, PartId row, PartId column, PartId rows, PartId columns,
          ImU32 colour) {
  const double top = metrics.part_count() - 0.5 - row;
  ImPlot::GetPlotDrawList()->AddRectFilled(ImPlot::PlotToPixels(column - 0.5, top),
                                           ImPlot::PlotToPixels(column - 0.5 + columns, top - rows),
                                           colour);
}

void draw_cells(const LinkedParts& linked, const Matrix& matrix) {
  const PartitionMetrics& metrics = linked.metrics();
  const PartId k = metrics.part_count();
  const PartId block = matrix.block;
  fill(metrics, 0, 0, k, k, ink(palette::kCanvas));
  for (PartId node = 0; metrics.nodes() > 1 && node < metrics.nodes(); ++node) {
    const PartId first = metrics.node_starts()[node];
    const PartId cores = metrics.node_starts()[node + 1] - first;
    fill(metrics, first, first, cores, cores, ink(kControlHot));
  }
  if (const PartId part = linked.subject(); part != kNoPart) {
    fill(metrics, part / block * block, 0, block, k, ink(linked.colour(part), 0.3F));
    fill(metrics, 0, part / block * block, k, block, ink(linked.colour(part), 0.3F));
  }
  const auto heaviest = static_cast<float>(std::ranges::max(matrix.cells));
  for (PartId i = 0; i < matrix.cells.size(); ++i) {
    if (matrix.cells[i] == 0) continue;
    fill(metrics, i / matrix.side * block, i % matrix.side * block, block, block,
         ink(palette::heat(static_cast<float>(matrix.cells[i]) / heaviest)));
  }
}

void point_at(const LinkedParts& linked, const Matrix& matrix, PartId row, PartId column) {
  const PartitionMetrics& metrics = linked.metrics();
  const auto last_of = [&](PartId cell) {
    return std::min((cell + 1) * matrix.block, metrics.part_count()) - 1;
  };
  linked.pointed.clear();
  for (const PartId cell : {std::min(row, column), std::max(row, column)}) {
    for (PartId part = cell * matrix.block; part <= last_of(cell); ++part)
      linked.pointed.push_back(part);
    if (row == column) break;
  }
  const WeightSum cut = matrix.cells[std::size_t{row} * matrix.side + column];
  if (matrix.block > 1) {
    tooltip(fmt::format("Parts {}–{} and {}–{}: cut {}", row * matrix.block, last_of(row),
                        column * matrix.block, last_of(column),
                        grouped(row == column ? cut / 2 : cut)));
  } else if (cut > 0) {
    tooltip(fmt::format("Parts {0} and {1}: cut {2}\n{0} sends {3}, {1} sends {4}", row, column,
                        grouped(cut), grouped(metrics.link(row, column).volume),
                        grouped(metrics.link(column, row).volume)));
  } else {
    tooltip(row == column ? fmt::format("Part {}", row)
                          : fmt::format("Parts {} and {} do not touch", row, column));
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    linked.parts.selection.select(row * matrix.block);
}

}  // namespace

void PartMatrix::draw(const LinkedParts& linked, ImVec2 size) const {
  const PartId k = linked.metrics().part_count();
  const auto most_cells = static_cast<PartId>(std::clamp(size.y / 2.4F, 8.0F, 128.0F));
  const Matrix& matrix = folded_.get({linked.parts.current(), most_cells},
                                     [&] { return fold(linked.metrics(), most_cells); });
  Scale rows = Scale::of_items(k);
  rows.label = [k](double y) {
    return y == std::floor(y) ? grouped(k - 1 - static_cast<PartId>(y)) : "";
  };
  const auto legend = [&] {
    if (ImGui::GetContentRegionAvail().x < em(9)) return text("");
    text("cut 0", kMuted);
    ImGui::SameLine(0, em(0.4F));
    swatch(palette::heat, em(2));
    text(grouped(std::ranges::max(matrix.cells)), kMuted);
  };
  const auto pointed =
      draw_plot({"Part to part",
                 "The cut between each two parts; the lighter, the heavier. Part 0 is at the "
                 "top left. Grey blocks are nodes.",
                 Scale::of_items(k), rows, legend},
                size, [&] { draw_cells(linked, matrix); });
  if (!pointed) return;
  const auto row = static_cast<PartId>(k - 1 - PlotPoint{pointed->y, 0}.item(k));
  point_at(linked, matrix, row / matrix.block,
           static_cast<PartId>(pointed->item(k)) / matrix.block);
}

}  // namespace wavecut::ui

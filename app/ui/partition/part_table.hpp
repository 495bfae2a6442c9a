// A row for each part, sorted by any column.
#pragma once

#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

class PartTable {
 public:
  void draw(const LinkedParts& linked, const Graph& graph, ImVec2 size);
  // With less, it scrolls sideways.
  static float width_needed(const LinkedParts& linked, const Graph& graph);

 private:
  void draw_within(const LinkedParts& linked, const Graph& graph, ImVec2 size);
  void draw_header(std::span<const PartNumber* const> columns);
  [[nodiscard]] const std::vector<PartId>& order(const Scored& scored) const;

  const PartNumber* sorted_by_ = nullptr;  // or else by part
  bool descending_ = false;
  Memo<std::tuple<Scored, const PartNumber*, bool>, std::vector<PartId>> order_;
  PartId followed_ = kNoPart;  // whose row was last brought into view
};

}  // namespace wavecut::ui

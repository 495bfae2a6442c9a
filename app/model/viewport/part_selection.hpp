// The part that the user has selected, those that they point at, and a wish to fly to one.
#pragma once

#include "app/model/document/partition_list.hpp"
#include "app/model/viewport/memo.hpp"

namespace wavecut {

class PartSelection {
 public:
  explicit PartSelection(const PartitionList& list) : list_(&list) {}

  // A part is selected only for as long as its partition, or a painted copy, is on screen.
  void select(PartId part);
  [[nodiscard]] PartId selected() const;
  // Selects the part, and asks for a flight to it, or to its strays.
  void fly_to(PartId part, bool to_strays);
  // The mark of the selected part's vertices that the camera should go to, once.
  std::optional<std::uint8_t> take_flight();
  // Of the selected part.
  [[nodiscard]] const std::vector<Move>& homes_of_strays(const Graph& graph) const;

  std::vector<PartId> pointed;  // ascending

 private:
  const PartitionList* list_;
  PartId selected_ = kNoPart;
  Scored selected_in_;
  std::optional<std::uint8_t> flight_;
  Memo<std::pair<Scored, PartId>, std::vector<Move>> homes_;
};

}  // namespace wavecut

#include "engine/views/view.hpp"

namespace wavecut {

extern const ViewKind kLayoutView{
    views::kLayout, "Layout", "", [](const ViewSettings&) { return ViewInputs{.positions = true}; },
    [](const ViewRequest& request) { return Arrangement{request.layout}; }};

// In the order of the bar.
Registry<ViewKind> view_kinds() {
  static constexpr std::array kEntries{
      &kLayoutView,
      WAVECUT_ENTRY(const ViewKind, kRingsView),
      WAVECUT_ENTRY(const ViewKind, kLayersView),
      WAVECUT_ENTRY(const ViewKind, kPartsView),
      WAVECUT_ENTRY(const ViewKind, kMatrixView),
  };
  return kEntries;
}

}  // namespace wavecut

#include "app/ui/export_menu.hpp"

#include "app/report/search_report.hpp"
#include "app/ui/widgets.hpp"
#include "core/io/save_file.hpp"
#include "core/io/tree_file.hpp"

namespace wavecut::ui {

// What is saved is what was on screen when the user chose the item.
void draw_export_menu(Model& model, FileDialog& dialog) {
  const std::shared_ptr<const Document> document = model.document();
  const bool open = ImGui::BeginMenu("Export", document != nullptr);
  if (!open) return mark("Export");
  const Profile& profile = model.profiler.profile();
  const auto item = [&](const char* title, const char* name, bool ready,
                        const std::function<void(const std::string&)>& write) {
    if (ImGui::MenuItem(fmt::format("{}…", title).c_str(), nullptr, false, ready)) {
      dialog.save(title, name, [&model, write](const std::string& path) {
        model.save(path, [=] { write(path); });
      });
    }
    mark(title);
  };
  const auto profile_item = [&](const char* title, const char* name,
                                std::string (*text)(const Report&)) {
    item(title, name, profile.complete(), [=, device = &model.device()](const std::string& path) {
      save_file(path, text(profile_report(*device, document->graph(), profile)));
    });
  };
  item("Levels and parents as CSV", "levels.csv", true, [=](const std::string& path) {
    write_tree(path, document->graph().ids, download(*profile.search->tree));
  });
  ImGui::Separator();
  profile_item("Profile as CSV", "profile.csv", levels_as_csv);
  profile_item("Profile as JSON", "profile.json",
               [](const Report& report) { return report.str(true); });
  profile_item("Trace for Perfetto", "trace.json", levels_as_trace);
  if (!profile.complete()) text("Open the Profile tab to measure one.", kMuted);
  ImGui::EndMenu();
}

}  // namespace wavecut::ui

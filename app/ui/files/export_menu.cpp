// What is saved is what was on screen when the user chose the item.
#include "app/ui/files/export_menu.hpp"

#include "app/report/partition_report.hpp"
#include "app/report/search_report.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/vertex_data/tree_file.hpp"
#include "core/io/vertex_data/vertex_files.hpp"

namespace wavecut::ui {
namespace {

using Write = std::function<void(const std::string& path)>;

struct Exports {
  Model& model;
  FileDialog& dialog;

  static bool chosen(const char* title, bool ready) {
    const bool clicked = ImGui::MenuItem(fmt::format("{}…", title).c_str(), nullptr, false, ready);
    mark(title);
    return clicked;
  }

  void item(const char* title, const char* name, bool ready, const Write& write) const {
    if (!chosen(title, ready)) return;
    dialog.save(title, name, [&model = model, write](const std::string& path) {
      model.save(path, [=] { write(path); });
    });
  }

  void text_item(const char* title, const char* name, bool ready,
                 const std::function<std::string()>& text) const {
    item(title, name, ready, [=](const std::string& path) { save_file(path, text()); });
  }

  void json_item(const char* title, const char* name, bool ready,
                 const std::function<void(Report&)>& fill) const {
    item(title, name, ready,
         [fill, &device = model.device(), document = model.document()](const std::string& path) {
           Report report(device, document->graph(), kUsesAll);
           fill(report);
           save_stream(path, [&](std::ostream& out) { report.write(out, true); });
         });
  }
};

void list_search_exports(const Exports& exports) {
  const auto document = exports.model.document();
  const Profile& profile = exports.model.profiler.profile();
  exports.item("Levels and parents as CSV", "levels.csv", true, [=](const std::string& path) {
    write_tree(path, document->graph().ids, download(*profile.search->tree));
  });
  ImGui::Separator();
  exports.item("Profile as CSV", "profile.csv", profile.complete(), [=](const std::string& path) {
    write_levels_as_csv(path, profile_report(*document, profile));
  });
  exports.item("Profile as JSON", "profile.json", profile.complete(), [=](const std::string& path) {
    save_stream(path,
                [&](std::ostream& out) { profile_report(*document, profile).write(out, true); });
  });
  exports.item("Trace for Perfetto", "trace.json", profile.complete(),
               [=](const std::string& path) {
                 write_levels_as_trace(path, profile_report(*document, profile));
               });
  if (!profile.complete()) text("Open the Profile tab to measure one.", kMuted);
}

void list_view_exports(const Exports& exports) {
  const auto document = exports.model.document();
  const Stage& stage = exports.model.stage();
  exports.item("Layout as coordinates", "layout.xyz", stage.settled(),
               [document, placement = stage.placement()](const std::string& path) {
                 write_coordinates(path, points_of(*placement, document->graph()));
               });
  exports.item("Order of the matrix", "order.txt", stage.target().rows != nullptr,
               [document, rows = stage.target().rows](const std::string& path) {
                 write_permutation(path, *rows, document->graph().ids);
               });
}

void list_partition_exports(const Exports& exports) {
  constexpr std::array kTitles{"Parts for METIS or KaHIP", "Parts as a Scotch map",
                               "Parts for OpenFOAM", "Parts as a table"};
  Model& model = exports.model;
  const auto document = model.document();
  const Scored scored = model.partition();
  const bool ready = scored && !model.inspector().list.current()->behind();
  for (std::size_t i = 0; i < kTitles.size(); ++i) {
    if (Exports::chosen(kTitles[i], ready))
      ask_to_save_partition(model, exports.dialog, static_cast<PartFormat>(i));
  }
  exports.item("Partitioned graph for ParaView", "parts.vtk", ready && model.stage().settled(),
               [=, placement = model.stage().placement()](const std::string& path) {
                 write_parts_as_vtk(path, document->graph(), scored->outcome.partition,
                                    [&] { return placement; });
               });
  exports.text_item("Partition report as CSV", "report.csv", ready,
                    [=] { return parts_as_csv(*scored); });
  exports.json_item("Partition report as JSON", "report.json", ready,
                    [=](Report& report) { add_partition(report, document->graph(), *scored); });
  if (!scored) text("Open the Partition tab to make one.", kMuted);
  if (const auto& sweep = model.inspector().sweep; sweep && model.inspector().swept > 0) {
    exports.text_item("Sweep as CSV", "sweep.csv", true,
                      [sweep = *sweep] { return sweep_as_csv(sweep); });
    exports.json_item("Sweep as JSON", "sweep.json", true,
                      [sweep = *sweep](Report& report) { add_sweep(report, sweep); });
  }
}

}  // namespace

void ask_to_save_partition(Model& model, FileDialog& dialog, std::optional<PartFormat> format) {
  const PartitionList::Entry entry = model.inspector().list.current();
  const std::string stem = std::filesystem::path(model.document()->graph().name).stem();
  const std::array<std::string, kPartFormatNames.size()> names{
      fmt::format("{}.part.{}", stem, entry->scored->metrics.part_count()), stem + ".map",
      "cellDecomposition", "parts.csv"};
  // Only a table keeps labels.
  const PartFormat usual =
      entry->scored->outcome.partition.labels.empty() ? PartFormat::kMetis : PartFormat::kTable;
  dialog.save("Save the partition", names[static_cast<std::size_t>(format.value_or(usual))],
              [&model, format, entry, shown = *entry,
               document = model.document()](const std::string& path) {
                const auto lost = std::make_shared<std::vector<std::string>>();
                model.save(
                    path,
                    [=] {
                      *lost =
                          write_partition(path, shown.partition(), document->graph().ids, format);
                    },
                    [&model, entry, lost, revision = shown.strokes.revision()] {
                      entry->saved_revision = revision;
                      for (const std::string& warning : *lost)
                        model.notice += "\nWarning: " + warning;
                    });
              });
}

void ask_to_save_scene(Model& model, FileDialog& dialog, bool anew, const Worker::Finish& then) {
  if (!anew && !model.scene_path().empty()) return model.save_scene(model.scene_path(), then);
  const std::string& name = model.document()->graph().name;
  dialog.save(
      "Save the scene",
      std::filesystem::path(name.substr(name.rfind(':') + 1)).stem().string() + ".scene.json",
      [&model, then](const std::filesystem::path& path) {
        // The user has agreed to replace only the name that was given.
        const std::string longer = path.string() + ".scene.json";
        std::error_code absent;
        const bool bare = !path.has_extension() && !std::filesystem::exists(longer, absent);
        model.save_scene(bare ? longer : path.string(), then);
      });
}

void list_exports(Model& model, FileDialog& dialog) {
  list_view_exports({model, dialog});
  ImGui::Separator();
  list_search_exports({model, dialog});
  ImGui::Separator();
  list_partition_exports({model, dialog});
}

}  // namespace wavecut::ui

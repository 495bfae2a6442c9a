// What is saved is what was on screen when the user chose the item.
#include "app/ui/files/export_menu.hpp"

#include "app/model/viewport/report_pictures.hpp"
#include "core/io/vertex_data/halo_file.hpp"

#include "app/report/partition_report.hpp"
#include "app/report/run_report.hpp"
#include "app/report/search_report.hpp"
#include "app/scene/run_file.hpp"
#include "app/ui/widgets/menus.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/vertex_data/tree_file.hpp"
#include "core/io/vertex_data/vertex_files.hpp"

namespace wavecut::ui {
namespace {

using Write = std::function<void(const std::string& path)>;

struct Exports {
  const Viewport& viewport;
  Saver& saver;
  FileDialog& dialog;

  static bool chosen(const char* title, bool ready) {
    const bool clicked = menu_item((terms()(title) + "…").c_str(), nullptr, ready);
    mark(title);
    return clicked;
  }

  void item(const char* title, const char* name, bool ready, const Write& write) const {
    if (!chosen(title, ready)) return;
    dialog.save(title, name, [&saver = saver, write](const std::string& path) {
      saver.save(path, [=] { write(path); });
    });
  }

  void text_item(const char* title, const char* name, bool ready,
                 const std::function<std::string()>& text) const {
    item(title, name, ready, [=](const std::string& path) { save_file(path, text()); });
  }

  void json_item(const char* title, const char* name, bool ready,
                 const std::function<void(Report&)>& fill) const {
    item(title, name, ready,
         [fill, engine = viewport.document().engine()](const std::string& path) {
           Report report(engine->device(), engine->graph(), kUsesAll);
           fill(report);
           save_stream(path, [&](std::ostream& out) { report.write(out, true); });
         });
  }
};

void list_search_exports(const Exports& exports) {
  const auto engine = exports.viewport.document().engine();
  const Profile& profile = exports.viewport.document().searcher.profiler.profile();
  exports.item("Levels and parents as CSV", "levels.csv", profile.search != nullptr,
               [=](const std::string& path) {
                 write_tree(path, engine->graph().ids, download(*profile.search->tree));
               });
  menu_separator();
  exports.item("Profile as CSV", "profile.csv", profile.complete(), [=](const std::string& path) {
    write_levels_as_csv(path, profile_report(*engine, profile));
  });
  exports.item("Profile as JSON", "profile.json", profile.complete(), [=](const std::string& path) {
    save_stream(path,
                [&](std::ostream& out) { profile_report(*engine, profile).write(out, true); });
  });
  exports.item("Trace for Perfetto", "trace.json", profile.complete(),
               [=](const std::string& path) {
                 write_levels_as_trace(path, profile_report(*engine, profile));
               });
  if (!profile.complete()) menu_remark("Open the Profile tab to measure one.");
}

void list_view_exports(const Exports& exports) {
  const auto engine = exports.viewport.document().engine();
  const LiveLayout& layout = exports.viewport.layout;
  const Arrangement& target = exports.viewport.arranger.target();
  exports.item("Layout as coordinates", "layout.xyz", layout.settled(),
               [engine, placement = layout.placement()](const std::string& path) {
                 write_coordinates(path, points_of(*placement, engine->graph()));
               });
  exports.item("Order of the matrix", "order.txt", target.rows != nullptr,
               [engine, rows = target.rows](const std::string& path) {
                 write_permutation(path, *rows, engine->graph().ids);
               });
}

// Of both partitions while two are compared. The pictures are taken on the thread that has GL.
void ask_to_save_report(const Exports& exports) {
  const Viewport& viewport = exports.viewport;
  const auto engine = viewport.document().engine();
  const PartitionList& list = viewport.parts.list();
  auto partitions = std::make_shared<std::vector<ReportedPartition>>();
  for (const PartitionList::Entry& entry :
       {viewport.uses(Tool::kCompare) ? list.baseline() : nullptr, list.current()}) {
    if (entry) partitions->push_back({entry->title, entry->scored, {}});
  }
  exports.dialog.save(
      "Report as a web page", "report.html",
      [=, &saver = exports.saver, geometry = viewport.arranger.target().geometry,
       model = viewport.settings.partition_tab.halo_model()](const std::string& path) {
        for (ReportedPartition& one : *partitions)
          one.pictures = take_report_pictures(*engine, geometry, one.scored);
        saver.save(path,
                   [=] { save_file(path, html_report(engine->graph(), *partitions, model)); });
      });
}

void list_partition_exports(const Exports& exports) {
  constexpr std::array kTitles{"Parts for METIS or KaHIP", "Parts as a Scotch map",
                               "Parts for OpenFOAM", "Parts as a table",
                               "Parts as OpenFOAM's cellDist"};
  const Viewport& viewport = exports.viewport;
  const auto engine = viewport.document().engine();
  const Scored scored = viewport.parts.current();
  const bool ready = scored && !viewport.parts.list().current()->behind();
  for (std::size_t i = 0; i < kTitles.size(); ++i) {
    if (Exports::chosen(kTitles[i], ready))
      ask_to_save_partition(viewport.document(), exports.saver, exports.dialog,
                            static_cast<PartFormat>(i));
  }
  exports.item("Parts for ParaView", engine->graph().faces ? "parts.vtu" : "parts.vtk",
               ready && viewport.layout.settled(),
               [=, placement = viewport.layout.placement(), inputs = viewport.field_inputs(),
                name = viewport.settings.appearance.colour](const std::string& path) {
                 std::vector<Attribute> fields;
                 if (!name.empty() && name != kNoField) {
                   const FieldKind kind = find_vertex_field(name, &engine->graph());
                   if (kind.can_be_made(inputs))
                     fields.push_back(attribute_of(make_field(kind, inputs), scored.get()));
                 }
                 write_parts_as_vtk(path, engine->graph(), scored->outcome.partition,
                                    std::move(fields), [&] { return placement; });
               });
  const PartStyle& style = viewport.settings.partition_tab.view;
  exports.item("Halo lists as CSV", "halos.csv", ready,
               [=, overlap = style.shows_ghosts() ? style.depth : 1](const std::string& path) {
                 write_halos(path, engine->graph(), scored->outcome.partition, overlap);
               });
  if (Exports::chosen("Report as a web page", ready)) ask_to_save_report(exports);
  exports.text_item("Partition report as CSV", "report.csv", ready,
                    [=] { return parts_as_csv(*scored); });
  exports.json_item("Partition report as JSON", "report.json", ready,
                    [=](Report& report) { add_partition(report, engine->graph(), *scored); });
  if (!scored) menu_remark("Open the Partition tab to make one.");
  const SweepProgress& progress = viewport.document().sweep.progress();
  if (const auto& sweep = progress.sweep; sweep && progress.done > 0) {
    const HaloModel model = viewport.settings.partition_tab.halo_model();
    exports.text_item("Sweep as CSV", "sweep.csv", true,
                      [model, sweep = *sweep] { return sweep_as_csv(sweep, model); });
    exports.json_item("Sweep as JSON", "sweep.json", true,
                      [model, sweep = *sweep](Report& report) { add_sweep(report, sweep, model); });
  }
}

void list_run_exports(const Exports& exports) {
  const Viewport& viewport = exports.viewport;
  const RunPlayback* played = viewport.shows_parts() ? viewport.parts.run_playback() : nullptr;
  if (played == nullptr) return;
  const std::shared_ptr<const RankRun> run = played->run();
  exports.item("Run as a trace for Perfetto", "ranks.trace.json", true,
               [=](const std::string& path) { write_run_as_trace(path, *run); });
  exports.item("Run as a record", "run.json", run->is_of(viewport.document().graph()),
               [=, source = viewport.document().source(),
                scored = viewport.parts.current()](const std::string& path) {
                 write_run_record(path, {source, *run, scored->outcome.partition.parts});
               });
  menu_separator();
}

}  // namespace

void ask_to_save_partition(const Document& document, Saver& saver, FileDialog& dialog,
                           std::optional<PartFormat> format) {
  const PartitionList::Entry entry = document.partitions.list.current();
  const std::string stem = std::filesystem::path(document.graph().name).stem();
  const std::optional<FoamCase>& foam = document.graph().foam;
  const bool in_case = foam && !foam->decomposition_file.empty();
  const std::array<std::string, kPartFormatNames.size()> names{
      fmt::format("{}.part.{}", stem, entry->scored->metrics.part_count()), stem + ".map",
      in_case ? foam->decomposition_file.string() : "cellDecomposition", "parts.csv",
      in_case ? foam->cell_dist_file.string() : "cellDist"};
  // Only a table keeps labels.
  const PartFormat plain = in_case ? PartFormat::kOpenFoam : PartFormat::kMetis;
  const PartFormat usual =
      entry->scored->outcome.partition.labels.empty() ? plain : PartFormat::kTable;
  dialog.save(
      "Save the partition", names[static_cast<std::size_t>(format.value_or(usual))],
      [&saver, format, entry, shown = *entry, engine = document.engine()](const std::string& path) {
        const auto lost = std::make_shared<std::vector<std::string>>();
        saver.save(
            path,
            [=] { *lost = write_partition(path, shown.partition(), engine->graph(), format); },
            [&saver, entry, lost, revision = shown.strokes.revision()] {
              entry->saved_revision = revision;
              for (const std::string& warning : *lost) saver.warn(warning);
            });
      });
}

void ask_to_save_scene(const Document& document, Saver& saver, FileDialog& dialog, bool anew,
                       const JobSlot::Finish& then) {
  if (!anew && !saver.scene_path().empty()) return saver.save_scene(saver.scene_path(), then);
  const std::string& name = document.graph().name;
  dialog.save(
      "Save the scene",
      std::filesystem::path(name.substr(name.rfind(':') + 1)).stem().string() + ".scene.json",
      [&saver, then](const std::filesystem::path& path) {
        saver.save_scene(with_suffix_if_bare(path, ".scene.json"), then);
      });
}

void list_exports(const Viewport& viewport, Saver& saver, FileDialog& dialog) {
  list_run_exports({viewport, saver, dialog});
  list_view_exports({viewport, saver, dialog});
  menu_separator();
  list_search_exports({viewport, saver, dialog});
  menu_separator();
  list_partition_exports({viewport, saver, dialog});
}

}  // namespace wavecut::ui

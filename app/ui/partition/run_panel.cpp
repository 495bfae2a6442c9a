// A measured run on many ranks: how to get one, and its figures beside the model's.
#include "app/report/run_report.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/time_shares.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

// A solver's runs may differ in their number of products.
double comparable_ms(const RankRun& run) {
  return run.workload == Workload::kSolver ? run.ms / static_cast<double>(run.step_count())
                                           : run.ms;
}

void draw_measured_partitions(Partitions& partitions, Workload workload) {
  const auto current = partitions.list.current()->run_of(workload);
  std::vector<std::pair<double, PartitionList::Entry>> measured;
  for (const PartitionList::Entry& entry : partitions.list.entries()) {
    if (const auto run = entry->run_of(workload); run && current && run->compares_with(*current))
      measured.emplace_back(comparable_ms(*run), entry);
  }
  if (measured.size() < 2) return;
  std::ranges::sort(measured);
  heading("Fastest first", workload == Workload::kSolver ? "a product" : "from this source");
  for (const auto& [ms, entry] : measured) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(entry.get());
    if (ImGui::Selectable("##run", entry == partitions.list.current())) partitions.show(entry);
    ImGui::PopID();
    mark("Run on " + entry->title);
    const float foot = ImGui::GetItemRectMax().y;
    const auto share = static_cast<float>(ms / std::max(measured.back().first, 1e-9));
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x, foot - em(0.15F)}, {corner.x + width * share, foot}, ink(palette::kPlain));
    ImGui::SetCursorScreenPos(corner);
    text(elided(entry->title, width - em(5)));
    ImGui::SameLine();
    right_aligned(duration_text(ms));
  }
}

void draw_fitted_model(const RunPlayback& playback, PartitionTabSettings& settings,
                       bool has_graph) {
  const RankRun& run = *playback.run();
  const RunAnalysis& fit = playback.analysis();
  heading("Fitted to this run");
  for (const WorkRate& rate : fit.rates) {
    stat(elided("Rate of " + title_of(rate, run), em(9)),
         fmt::format("{:g}M edges/s", two_digits(rate.million_edges_per_s)),
         fmt::format("Of one rank, on {}.{}", rate.device,
                     rate.fixed_us > 0 ? fmt::format(" Each step with any work takes {} more.",
                                                     duration_text(rate.fixed_us / 1e3))
                                       : ""));
  }
  if (run.rank_count() == 1)
    return paragraph(
        "One rank sends nothing, so its run says nothing of the network or of more ranks.");
  stat("Network",
       fmt::format("{}, {:g} GB/s", duration_text(fit.network.latency_us / 1e3),
                   two_digits(fit.network.gigabytes_per_s)),
       "The latency of a message or of a round of a global sum, and one rank's bandwidth with "
       "packing.");
  if (!has_graph) return;
  if (button("Use these in Model", -1)) settings.adopt(run, fit);
  explain("The model then estimates any other partition on this machine, without a run.");
}

}  // namespace

void draw_run_controls(Document& document, PartitionTools& parts, Opener& opener,
                       FileDialog& dialog) {
  const Workload workload = parts.settings.workload;
  const bool has_run = parts.list().current()->run_of(workload) != nullptr;
  if (!has_run) {
    paragraph(terms()(workload == Workload::kSearch
                          ? "Time the search of the BFS tab on this computer's cores, with an MPI "
                            "rank for each part."
                          : "Time a loop of halo exchanges and products on this computer's cores, "
                            "with an MPI rank for each part."));
  }
  const auto obstacle = document.runner.obstacle();
  const float width = obstacle ? -1 : half_row();
  if (obstacle) {
    paragraph(*obstacle);
  } else {
    const std::string label = "Run on " + counted(parts.current()->metrics.part_count(), "rank");
    if (has_run ? button(label.c_str(), width) : main_button(label.c_str(), width))
      document.runner.start(workload, document.searcher.settings());
    explain("On this computer's cores. Earlier runs stay in the list.");
    ImGui::SameLine();
  }
  if (button("Add a record…", width))
    dialog.open("Add a recorded run",
                [&opener](const std::string& path) { opener.open_partition(path); });
  explain(
      "A run on this graph that wavecut-mpi --record has written. Its partition joins the list.");
  draw_measured_partitions(document.partitions, workload);
  if (const RunPlayback* playback = parts.run_playback())
    draw_fitted_model(*playback, parts.settings, playback->run()->is_of(document.graph()));
}

void draw_run_figures(const LinkedParts& linked, const RunPlayback& playback) {
  const RankRun& run = *playback.run();
  const RunAnalysis& fit = playback.analysis();
  for (const std::string& warning : linked.parts.current()->outcome.warnings)
    paragraph(warning, kWarning);
  heading(counted(run.step_count(), run.step_noun()), "on " + counted(run.rank_count(), "rank"));
  headline(0, "Measured", duration_text(fit.measured.ms), "Until the last rank has finished.");
  headline(1, "Model", duration_text(fit.modelled.ms),
           "What the fitted model makes of this run's counts.", rgb(kGuide));
  draw_shares(fit.measured.shares);

  RankStep all;
  for (PartId rank = 0; rank < run.rank_count(); ++rank) all += playback.step_of(rank);
  const std::size_t step = playback.timeline.step();
  heading(
      fmt::format("{} {}", run.workload == Workload::kSearch ? "Level" : "Product", grouped(step)),
      duration_text(fit.measured.steps[step].ms));
  if (run.workload == Workload::kSearch)
    stat("Frontier", grouped(run.frontiers[step]), "Its vertices, over all ranks.");
  stat("Slowest", fmt::format("rank {}", playback.slowest()),
       "The rank that computes and sends the longest.");
  if (ImGui::IsItemHovered()) linked.pointed = {playback.slowest()};
  stat("Its share of the work",
       percent(static_cast<double>(playback.step_of(playback.slowest()).work) /
               static_cast<double>(std::max<std::uint64_t>(all.work, 1))),
       fmt::format("Of the {} that all ranks examine.", counted(all.work, "entry", "entries")));
  stat(counted(all.messages, "message"), bytes_text(all.bytes),
       fmt::format("They carry {}.", counted(all.updates, "ghost update")));
}

}  // namespace wavecut::ui

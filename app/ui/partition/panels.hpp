// The pieces of the Partition tab, one file each. Only the first four can do without a partition.
#pragma once

#include "app/model/session/opener.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

// The row of tools, and the way on after Cancel.
void draw_tool_bar(Partitions& partitions, PartitionTools& parts, Messages& messages);
// `layout` is the viewport's, for a geometric method to cut.
void draw_make_controls(Partitions& partitions, const Graph& graph, const Placed& layout,
                        Opener& opener, Messages& messages, FileDialog& dialog);
// Only the method and what it needs most.
void draw_method_controls(Partitions& partitions, const Graph& graph, const Placed& layout);
void ask_for_part_file(Opener& opener, FileDialog& dialog);

void draw_view_controls(PartitionTools& parts, const Graph& graph);

// A list to choose that side's partition from. While `comparing`, the baseline stays as it is.
void choose_partition(Partitions& partitions, const char* label, Side side, bool comparing);
void draw_compare_controls(Partitions& partitions, PartitionTools& parts, Opener& opener,
                           UnsavedWork& unsaved, FileDialog& dialog);

void draw_scores(const LinkedParts& linked, Partitions& partitions, ViewportSettings& shown);
void draw_histograms(const LinkedParts& linked, ImVec2 size);

void draw_watch_controls(Partitions& partitions, const PartitionTools& parts, const Graph& graph,
                         const Placed& layout);
void draw_watch_figures(const PartitionPlayback& playback, const ScoredPartition& result);
void draw_watch_plots(PartitionPlayback& playback);

void draw_load_controls(Partitions& partitions, PartitionTools& parts);
void draw_load_figures(const Repartition& result);
void draw_load_plots(const Repartition& result, LoadAnswer shown);

void draw_scale_controls(PartitionTabSettings& settings);
void draw_scale_figures(const LinkedParts& linked, Level step);
void draw_scale_plots(const LinkedParts& linked, Timeline& timeline);
void draw_solver_figures(const LinkedParts& linked, Document& document, const Placed& layout);
void draw_solver_plots(const LinkedParts& linked, Document& document);

void draw_run_controls(Document& document, PartitionTools& parts, Opener& opener,
                       FileDialog& dialog);
void draw_run_figures(const LinkedParts& linked, const RunPlayback& playback);
void draw_run_plots(const LinkedParts& linked, RunPlayback& playback);

}  // namespace wavecut::ui

// The pieces of the Partition tab, one file each. All but the first need a partition.
#pragma once

#include "app/ui/files/file_dialog.hpp"
#include "app/ui/partition/linked.hpp"

namespace wavecut::ui {

void draw_make_controls(Model& model, FileDialog& dialog);
// Only the method and what it needs most.
void draw_method_controls(Model& model);
void ask_for_part_file(Model& model, FileDialog& dialog);

void draw_view_controls(Inspector& inspector, const Graph& graph);

// A list to choose that side's partition from.
void choose_partition(Model& model, const char* label, Side side);
void draw_compare_controls(Model& model, FileDialog& dialog);

void draw_scores(const LinkedParts& linked);
void draw_histograms(const LinkedParts& linked, ImVec2 size);

void draw_watch_controls(Model& model);
void draw_watch_figures(const PartitionPlayback& scene, const ScoredPartition& result);
void draw_watch_plots(PartitionPlayback& scene);

void draw_load_controls(Model& model);
void draw_load_figures(const Repartition& result);
void draw_load_plots(const LoadTrial& trial, const Repartition& result);

void draw_scale_controls(Inspector& inspector);
void draw_scale_figures(const Model& model, const LinkedParts& linked);
void draw_scale_plots(Model& model, const LinkedParts& linked);

}  // namespace wavecut::ui

// A partition's totals, with their changes, and its findings.
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

struct Changed {
  std::string definition;  // with the former value
  std::string change;
  std::uint32_t colour = kMuted;
};

Changed changed(const Score& score, const std::vector<Score>& before) {
  const auto was = std::ranges::find(before, score.key, &Score::key);
  if (was == before.end()) return {score.definition, ""};
  return {fmt::format("{}\nBefore: {}", score.definition, number_text(was->value, score.decimals)),
          change_text(score.value - was->value, score.decimals),
          change_colour(score.value - was->value)};
}

void draw_finding(const LinkedParts& linked, const Finding& finding, std::size_t place) {
  const ImVec2 corner = ImGui::GetCursorPos();
  const float width = ImGui::GetContentRegionAvail().x - em(1);
  const float height = ImGui::CalcTextSize(finding.text.c_str(), nullptr, false, width).y;
  if (ImGui::Selectable(fmt::format("##{}", place).c_str(),
                        finding.part == linked.parts.selection.selected(), 0, {0, height})) {
    linked.parts.selection.fly_to(finding.part, to_uncover(finding.fault));
    linked.parts.settings.view.isolation = Isolation::kOff;
  }
  mark(fmt::format("Finding {}", place + 1));
  if (ImGui::IsItemHovered()) linked.pointed = {finding.part};
  explain(finding.fault == Fault::kEmpty
              ? ""
              : "Click to fly there, and to take away what covers it. Esc puts that back.");
  ImGui::SetCursorPos(corner);
  dot(linked.colour(finding.part));
  paragraph(finding.text, kText);
}

void offer_mending(Partitions& partitions, ViewportSettings& shown) {
  const auto mendable = [](const Finding& finding) { return finding.fault <= Fault::kOverweight; };
  const PartitionEntry& entry = *partitions.list.current();
  if (std::ranges::none_of(entry.scored->findings, mendable) ||
      (entry.settings && entry.settings->method == methods::kMend))
    return;
  if (button("Mend", -1)) {
    partitions.mend();
    shown.partition_tab.tool = Tool::kCompare;
    shown.partition_tab.only_movers = true;
    shown.camera.reset();
  }
  explain(
      "Joins each split piece to a neighbour, restores the balance, and shows what has moved. This "
      "partition stays in the list.");
}

void draw_findings(const LinkedParts& linked, const std::vector<Finding>& findings) {
  constexpr std::size_t kMostListed = 200;
  if (findings.empty()) return paragraph(terms()(kNoFindings));
  for (std::size_t i = 0; i < std::min(findings.size(), kMostListed); ++i)
    draw_finding(linked, findings[i], i);
  if (findings.size() > kMostListed) {
    paragraph(
        fmt::format("{} more; File > Export lists all.", grouped(findings.size() - kMostListed)));
  }
}

}  // namespace

void draw_scores(const LinkedParts& linked, Partitions& partitions, ViewportSettings& shown) {
  const Scored scored = linked.parts.current();
  const Scored reference = linked.parts.reference();
  const std::vector<Score> scores = scores_of(scored->metrics);
  const std::vector<Score> before =
      reference ? scores_of(reference->metrics) : std::vector<Score>{};
  for (std::size_t i = 0; i < kLeadingScores; ++i) {
    const Score& score = scores[i];
    Changed delta = changed(score, before);
    std::string value = number_text(score.value, score.decimals);
    const bool range = score.key == "max_neighbors";
    if (const NeighbourCounts neighbours = scored->metrics.neighbours(); range) {
      if (neighbours.min < neighbours.max)
        value = fmt::format("{}–{}", neighbours.min, neighbours.max);
      delta.definition = fmt::format(
          "The fewest and the most other parts that a part shares an edge "
          "with. The mean is {:.2f}.",
          neighbours.mean);
    }
    headline(static_cast<int>(i % 2), range ? "Neighbours" : score.title, value, delta.definition,
             rgb(kText), [&] {
               ImGui::SameLine(0, em(0.4F));
               text(delta.change, delta.colour);
             });
  }

  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.93F);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.25F));
  for (const Score& score : std::span(scores).subspan(kLeadingScores)) {
    const Changed delta = changed(score, before);
    const std::string value = number_text(score.value, score.decimals);
    stat(score.title, value, delta.definition);
    const float room =
        ImGui::CalcTextSize(value.c_str()).x + ImGui::CalcTextSize(delta.change.c_str()).x;
    ImGui::GetWindowDrawList()->AddText(
        {ImGui::GetItemRectMax().x - room - em(0.6F), ImGui::GetItemRectMin().y}, ink(delta.colour),
        delta.change.c_str());
  }
  if (const std::optional<Proof>& proof = scored->outcome.proof)
    stat(proof->all_cases > 0 ? "No balanced cut is below" : "Maximum flow",
         grouped(proof->lower_bound),
         proof->all_cases > 0 ? "Proved by trying or ruling out every case."
                              : "No cut can be lower than a flow that must cross it.");
  ImGui::PopStyleVar();
  ImGui::PopFont();

  heading("Findings", scored->findings.empty() ? "none" : grouped(scored->findings.size()));
  ImGui::BeginChild("findings", {0, std::max(ImGui::GetContentRegionAvail().y, em(4))});
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.93F);
  ImGui::SetCursorPosY(em(0.25F));
  offer_mending(partitions, shown);
  for (const std::string& warning : scored->outcome.warnings) {
    dot(rgb(kWarning));
    paragraph(warning, kMuted);
  }
  draw_findings(linked, scored->findings);
  ImGui::PopFont();
  ImGui::EndChild();
}

}  // namespace wavecut::ui

#include "app/ui/canvas/legend.hpp"

#include "app/ui/widgets/theme.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

using Mark = LegendKey::Mark;

LegendKey plain_key(Mark mark, Colour colour, std::string label) {
  return {mark, [colour](float) { return colour; }, std::move(label)};
}
LegendKey dot_key(Colour colour, std::string label) {
  return plain_key(Mark::kDot, colour, std::move(label));
}
LegendKey line_key(std::uint32_t colour, std::string label) {
  return plain_key(Mark::kLine, rgb(colour), std::move(label));
}
LegendKey words_key(std::string label) { return {Mark::kNone, nullptr, std::move(label)}; }

Legend found_legend(const Model& model) {
  Legend keys;
  const unsigned hops = model.stage().hops;
  for (unsigned hop = 0; hop <= hops; hop += hop == 1 && hops > 3 ? hops - 1 : 1)
    keys.push_back(dot_key(palette::hop(hop, hops), hop == 0 ? "found" : counted(hop, "hop")));
  if (model.shows_search()) keys.push_back(line_key(palette::kPath, "path to the source"));
  return keys;
}

Legend step_legend(const PartitionPlayback& scene) {
  const PartitionStep& step = scene.step();
  const StepLog& log = scene.film().log;
  if (step.shades.empty() && !scene.film().levels.empty() && !step.has_cut())
    return {dot_key(rgb(palette::kPlain), "a vertex, as large as all that have merged into it")};
  Legend keys{
      step.shades.empty()
          ? dot_key(palette::part(0),
                    scene.moved() ? "a part; glowing: just moved" : "a colour for each part")
          : LegendKey{Mark::kRamp, palette::signed_value, "Fiedler vector, negative to positive"},
      line_key(palette::kCut, "cut edge")};
  if (!log.lines.empty()) keys.push_back(line_key(kGuide, "cutting line"));
  if (!log.curve.empty()) keys.push_back(line_key(kGuide, "the curve"));
  if (!step.flows.empty()) keys.push_back(line_key(kGuide, "load that has yet to flow"));
  if (step.pass) keys.push_back(dot_key(palette::marked(palette::part(0)), "locked"));
  return keys;
}

Legend load_legend(const LoadTrial& trial) {
  if (trial.lights_movers()) return {dot_key(palette::part(0), "migrating vertex")};
  return {dot_key(palette::part(0), "a colour for each part"),
          dot_key(palette::marked(palette::part(0)), "heavier"),
          line_key(palette::kCut, "cut edge")};
}

Legend part_legend(const Model& model) {
  const Inspector& inspector = model.inspector();
  const PartView view = inspector.shown_view();
  if (const PartitionPlayback* scene = inspector.film()) return step_legend(*scene);
  if (inspector.repartition() != nullptr) return load_legend(inspector.load_trial);
  if (model.uses(Tool::kScale)) {
    return {dot_key(palette::of(Direction::kPush), "ghost updates"),
            plain_key(Mark::kRing, rgb(kText), "share of the level that a part is busy"),
            plain_key(Mark::kRing, rgb(kWarning), "the others wait for it")};
  }
  Legend keys;
  if (view.show == PartShow::kGhosts && view.depth == 1) {
    keys.push_back(dot_key(palette::ghost(0), "ghost"));
  } else if (view.show == PartShow::kGhosts) {
    keys.push_back({Mark::kRamp, palette::ghost, std::to_string(view.depth), "ghost layer 1"});
  } else if (const PartNumber* number = view.colour_by) {
    const NumberRange range = inspector.colour_range();
    keys.push_back(
        {Mark::kRamp, palette::heat, number_text(range.high, number->decimals),
         fmt::format("{}: {}", number->title, number_text(range.low, number->decimals))});
  } else if (inspector.only_movers && inspector.comparison() != nullptr) {
    keys.push_back(dot_key(palette::part(0), "migrating vertex"));
  } else if (view.show != PartShow::kCut) {
    keys.push_back(dot_key(palette::part(0), view.show == PartShow::kAll ? "a colour for each part"
                                                                         : "boundary vertex"));
  }
  if (view.show == PartShow::kAll || view.show == PartShow::kCut)
    keys.push_back(line_key(palette::kCut, "cut edge"));
  if (view.part_graph) keys.push_back(words_key("links are as thick as their traffic"));
  if (const PartId part = inspector.selected(); view.show == PartShow::kAll && part != kNoPart &&
                                                model.partition()->metrics.parts[part].strays > 0) {
    keys.push_back(words_key(fmt::format("glowing: split off from part {}", part)));
  }
  return keys;
}

Legend search_legend(const Model& model, bool matrix) {
  const Colour push = palette::of(Direction::kPush);
  const Colour pull = palette::of(Direction::kPull);
  if (model.shows_work()) {
    return {dot_key(rgb(palette::kIdle), "idle"),
            {Mark::kRamp, palette::heat,
             fmt::format("{} or more edges on this level", palette::kMostWork), "examines 1"}};
  }
  if (matrix) {
    return {dot_key(palette::visited(0.6F), "visited row"), dot_key(push, "read by push"),
            dot_key(mix(rgb(palette::kUnvisited), pull, 0.4F), "scanned by pull"),
            dot_key(pull, "a frontier vertex that it finds")};
  }
  return {dot_key(rgb(palette::kUnvisited), "unvisited"),
          dot_key(palette::visited(0.6F), "visited"),
          {Mark::kLine, palette::visited,
           model.stage().target().geometry->cells ? "early to late" : "tree edge, early to late"},
          dot_key(push, "push frontier"),
          dot_key(pull, "pull frontier")};
}

Legend walk_legend(const Inside& inside) {
  const LegendKey unseen = dot_key(rgb(palette::kUnvisited), "unvisited");
  const Colour busy = palette::of(inside.beat().direction);
  const LegendKey done = dot_key(rgb(kDoneColour), "done");
  const LegendKey read = line_key(kGuide, "being read");
  if (inside.workers() > 1) {
    Legend keys{unseen};
    for (unsigned w = 0; w < inside.workers(); ++w)
      keys.push_back(dot_key(palette::part(w), fmt::format("worker {}", w + 1)));
    return keys;
  }
  switch (inside.tool()) {
    case InsideTool::kProduct:
      return {dot_key(rgb(palette::kUnvisited), "row to come"), dot_key(busy, "this row"), done,
              read};
    case InsideTool::kDepthFirst:
      return {unseen, dot_key(busy, "on the stack"), done, read};
    case InsideTool::kEdit:
      return {dot_key(rgb(kDoneColour), "reached"), dot_key(rgb(palette::kUnvisited), "unreached"),
              line_key(kDoneColour, "tree edge"), plain_key(Mark::kRing, rgb(kText), "source")};
    default:
      return {unseen, dot_key(busy, fmt::format("{} frontier", name_of(inside.beat().direction))),
              dot_key(rgb(kFoundColour), "next frontier"), done, read};
  }
}

}  // namespace

Legend legend_of(const Model& model, bool hints) {
  const Stage& stage = model.stage();
  const bool matrix = stage.target_view().kind == ViewKind::kMatrix;
  if (stage.found != kNoVertex && !matrix) return found_legend(model);
  if (model.shows_parts()) return part_legend(model);
  if (model.shows_search()) return search_legend(model, matrix);
  if (model.shows_walk()) return walk_legend(model.inside);
  Legend keys{
      dot_key(rgb(palette::kPlain), matrix ? "an edge, from its row to its column"
                                           : (stage.target().geometry->cells ? "cell" : "vertex"))};
  if (hints) {
    keys.push_back(words_key(stage.orbits() ? "Drag to orbit, Shift-drag to pan, scroll to zoom."
                                            : "Drag to pan, scroll to zoom, point for numbers."));
  }
  return keys;
}

}  // namespace wavecut::ui

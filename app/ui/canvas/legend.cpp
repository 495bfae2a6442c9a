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

Legend found_legend(const Viewport& viewport) {
  Legend keys;
  const unsigned hops = viewport.settings.view.hops;
  for (unsigned hop = 0; hop <= hops; hop += hop == 1 && hops > 3 ? hops - 1 : 1)
    keys.push_back(dot_key(palette::hop(hop, hops), hop == 0 ? "found" : counted(hop, "hop")));
  if (viewport.shows_search()) keys.push_back(line_key(palette::kPath, "path to the source"));
  return keys;
}

Legend step_legend(const PartitionPlayback& playback) {
  const PartitionStep& step = playback.step();
  const StepLog& log = playback.record().log;
  if (step.shades.empty() && !playback.record().levels.empty() && !step.has_cut())
    return {dot_key(rgb(palette::kPlain), "a vertex, as large as all that have merged into it")};
  Legend keys{
      step.shades.empty()
          ? dot_key(palette::part(0),
                    playback.moved() ? "a part; glowing: just moved" : "a colour for each part")
          : LegendKey{Mark::kRamp, palette::signed_value, "Fiedler vector, negative to positive"},
      line_key(palette::kCut, "cut edge")};
  if (!log.lines.empty()) keys.push_back(line_key(kGuide, "cutting line"));
  if (!log.curve.empty()) keys.push_back(line_key(kGuide, "the curve"));
  if (!step.flows.empty()) keys.push_back(line_key(kGuide, "load that has yet to flow"));
  if (step.pass) keys.push_back(dot_key(palette::marked(palette::part(0)), "locked"));
  return keys;
}

Legend field_legend(const FieldColouring::Shown& shown, Level level) {
  constexpr std::size_t kMostListed = 8;
  const FieldKind& kind = shown.field.kind;
  if (shown.range) {
    // Three decimals would hide the ends of a narrow range, such as one of errors.
    const auto words = [width = shown.range->high - shown.range->low](double value) {
      if (value == std::floor(value)) return number_text(value, 0);
      if (std::abs(value) < 0.01) return fmt::format("{:.3g}", value);
      const double decimals = width > 0 ? 1 - std::floor(std::log10(width)) : 0;
      return number_text(value, static_cast<int>(std::clamp(decimals, 3.0, 12.0)));
    };
    return {{Mark::kRamp, palette::heat, words(shown.range->high),
             fmt::format("{}{}: {}", kind.title,
                         kind.needs.level ? fmt::format(" on level {}", level) : "",
                         words(shown.range->low))}};
  }
  if (kind.names_parts) return {dot_key(palette::part(0), "a colour for each part")};
  if (!kind.categories || kind.categories->empty() || kind.categories->size() > kMostListed)
    return {dot_key(palette::part(0), fmt::format("a colour for each value of {}", kind.title))};
  Legend keys{words_key(kind.title + ":")};
  for (std::uint32_t i = 0; i < kind.categories->size(); ++i) {
    const std::string& name = (*kind.categories)[i];
    keys.push_back(dot_key(name == kNoValue ? rgb(palette::kUnvisited) : palette::part(i), name));
  }
  return keys;
}

Legend load_legend(const PartitionTabSettings& settings) {
  if (lights_load_movers(settings))
    return {dot_key(palette::part(0), "migrating, in the colour of its part")};
  return {dot_key(palette::part(0), "a colour for each part"),
          dot_key(palette::marked(palette::part(0)), "heavier"),
          line_key(palette::kCut, "cut edge")};
}

Legend part_legend(const Viewport& viewport) {
  const PartitionTools& parts = viewport.parts;
  const PartStyle view = parts.shown_view();
  if (const PartitionPlayback* playback = parts.playback()) return step_legend(*playback);
  if (parts.repartition() != nullptr) return load_legend(parts.settings);
  if (parts.settings.models(Workload::kSearch) || parts.run_playback() != nullptr) {
    return {dot_key(palette::of(Direction::kPush), "ghost updates"),
            plain_key(Mark::kRing, rgb(kText), "share of the step that a part is busy"),
            plain_key(Mark::kRing, rgb(kWarning), "the others wait for it")};
  }
  Legend keys;
  if (view.shows_ghosts() && view.depth == 1) {
    keys.push_back(dot_key(palette::ghost(0), "ghost"));
  } else if (view.shows_ghosts()) {
    keys.push_back({Mark::kRamp, palette::ghost, std::to_string(view.depth), "ghost layer 1"});
  } else if (const PartNumber* number = view.colour_by) {
    const NumberRange range = parts.colour_range();
    keys.push_back(
        {Mark::kRamp, palette::heat, number_text(range.high, number->decimals),
         fmt::format("{}: {}", number->title, number_text(range.low, number->decimals))});
  } else if (parts.settings.only_movers && parts.comparison() != nullptr) {
    keys.push_back(dot_key(palette::part(0), "migrating, in the colour of its part"));
  } else if (view.show != PartShow::kCut) {
    keys.push_back(dot_key(palette::part(0), view.show == PartShow::kAll ? "a colour for each part"
                                                                         : "boundary vertex"));
  }
  if (parts.settings.tool == Tool::kPaint && parts.settings.fixes_painted)
    keys.push_back(dot_key(palette::marked(palette::part(0)), "fixed"));
  if (!view.shows_ghosts() && (view.show == PartShow::kAll || view.show == PartShow::kCut))
    keys.push_back(line_key(palette::kCut, "cut edge"));
  if (view.part_graph) keys.push_back(words_key("links are as thick as their traffic"));
  const PartId part = parts.focus(Side::kCurrent).selected;
  if (part != kNoPart && view.isolation != Isolation::kOff) {
    constexpr std::array kBeside{"", " alone", " and its neighbours", " and its ghosts",
                                 ", coloured by the neighbour behind each face"};
    keys.insert(keys.begin(),
                words_key(fmt::format("part {}{}", part,
                                      kBeside[static_cast<std::size_t>(view.isolation)])));
  }
  if (part != kNoPart && view.show == PartShow::kAll && !view.shows_ghosts()) {
    if (view.uncover == Uncover::kBaffles) {
      keys.push_back(words_key(fmt::format("glowing: at a split baffle, on part {}", part)));
    } else if (parts.current()->metrics.parts[part].strays > 0) {
      keys.push_back(words_key(fmt::format("glowing: split off from part {}", part)));
    }
  }
  return keys;
}

Legend in_terms(Legend keys, Terms terms) {
  for (LegendKey& key : keys) key.label = terms(key.label);
  return keys;
}

Legend search_legend(const Viewport& viewport, bool matrix) {
  const Colour push = palette::of(Direction::kPush);
  const Colour pull = palette::of(Direction::kPull);
  if (viewport.shows_work()) {
    return {dot_key(rgb(palette::kIdle), "idle"),
            {Mark::kRamp, palette::heat,
             fmt::format("{} or more edges on this level", palette::kMostWork), "examines 1"}};
  }
  if (viewport.search.failed_check() != nullptr) {
    return {dot_key(palette::visited(0.6F), "visited"),
            dot_key(palette::of(viewport.search.direction()), "frontier"),
            dot_key(rgb(kWrongLevel), "wrong level"), dot_key(rgb(kWrongParent), "wrong parent"),
            words_key("faint: on a later level")};
  }
  if (matrix) {
    return {dot_key(palette::visited(0.6F), "visited row"), dot_key(push, "read by push"),
            dot_key(mix(rgb(palette::kUnvisited), pull, 0.4F), "scanned by pull"),
            dot_key(pull, "a frontier vertex that it finds")};
  }
  return {
      dot_key(rgb(palette::kUnvisited), "unvisited"),
      dot_key(palette::visited(0.6F), "visited"),
      {Mark::kLine, palette::visited,
       viewport.arranger.target().geometry->cells ? "early to late" : "tree edge, early to late"},
      dot_key(push, "push frontier"),
      dot_key(pull, "pull frontier")};
}

Legend walk_legend(const Inside& inside) {
  const LegendKey unseen = dot_key(rgb(palette::kUnvisited), "unvisited");
  const Colour busy = palette::of(inside.current_step().direction);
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
      return {unseen,
              dot_key(busy, fmt::format("{} frontier", name_of(inside.current_step().direction))),
              dot_key(rgb(kFoundColour), "next frontier"), done, read};
  }
}

}  // namespace

Legend legend_of(const Viewport& viewport, bool hints) {
  const Arranger& arranger = viewport.arranger;
  const bool matrix = arranger.target_view().kind == views::kMatrix;
  if (viewport.found != kNoVertex && !matrix) return found_legend(viewport);
  if (const FieldColouring::Shown* shown = viewport.field())
    return field_legend(*shown, viewport.search.level());
  if (viewport.shows_parts())
    return in_terms(part_legend(viewport), viewport.document().graph().terms());
  if (viewport.shows_search()) return search_legend(viewport, matrix);
  if (viewport.shows_walk()) return walk_legend(viewport.inside);
  Legend keys{dot_key(rgb(palette::kPlain),
                      matrix ? "an edge, from its row to its column"
                             : (arranger.target().geometry->cells ? "cell" : "vertex"))};
  if (hints) {
    keys.push_back(words_key(arranger.orbits()
                                 ? "Drag to orbit, Shift-drag to pan, scroll to zoom."
                                 : "Drag to pan, scroll to zoom, point for numbers."));
  }
  return keys;
}

}  // namespace wavecut::ui

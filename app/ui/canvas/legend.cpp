#include "app/ui/canvas/legend.hpp"

#include "app/ui/widgets/widgets.hpp"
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
// Where white would hide all else, the picture dims these.
LegendKey cut_key(const Viewport& viewport) {
  const std::string name = viewport.shows_nets() ? "cut net" : "cut edge";
  const std::optional<PartPicture> parts = viewport.picture({}).parts;
  const float light = parts ? parts->emphasis.cut_light : 1;
  if (light > 0.5F) return line_key(palette::kCut, name);
  return plain_key(Mark::kLine, mix(rgb(palette::kCanvas), rgb(palette::kCut), 0.3F),
                   name + ", dimmed");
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

Legend step_legend(const PartitionPlayback& playback, const Viewport& viewport) {
  if (playback.shows_pairs())
    return {dot_key(rgb(palette::kPlain), "a vertex"),
            line_key(palette::kPath, "a pair that merges next")};
  const PartitionStep& step = playback.step();
  const StepLog& log = playback.record().log;
  if (step.shades.empty() && !playback.record().levels.empty() && !step.has_cut())
    return {dot_key(rgb(palette::kPlain), "a vertex, as large as all that have merged into it")};
  Legend keys{
      step.shades.empty()
          ? dot_key(palette::part(0),
                    playback.moved() ? "a part; glowing: just moved" : "a colour for each part")
          : LegendKey{Mark::kRamp, palette::signed_value, "Fiedler vector, negative to positive"},
      cut_key(viewport)};
  if (!log.lines.empty()) keys.push_back(line_key(kGuide, "cutting line"));
  if (!log.curve.empty()) keys.push_back(line_key(kGuide, "the curve"));
  if (!step.flows.empty()) keys.push_back(line_key(kGuide, "load that has yet to flow"));
  if (step.pass) keys.push_back(dot_key(palette::marked(palette::part(0)), "locked"));
  return keys;
}

Legend field_legend(const Appearance::Coloured& coloured, Level level) {
  const FieldKind& kind = coloured.field.kind;
  const ColourLegend& shown = coloured.legend;
  Legend keys;
  if (shown.range) {
    // Three decimals would hide the ends of a narrow range, such as one of errors.
    const auto words = [&kind, width = shown.range->high - shown.range->low](double value) {
      if (value == std::floor(value) || std::abs(value) < 0.01) return kind.text_of(value);
      const double decimals = width > 0 ? 1 - std::floor(std::log10(width)) : 0;
      return number_text(value, static_cast<int>(std::clamp(decimals, 3.0, 12.0)));
    };
    keys.push_back(
        {Mark::kRamp, palette::heat, words(shown.range->high),
         fmt::format("{}{}{}: {}", kind.title,
                     kind.needs.level ? fmt::format(" on level {}", level) : "",
                     shown.logarithmic ? ", on a log scale" : "", words(shown.range->low))});
  } else if (kind.categories && !kind.has_names()) {
    keys.push_back(dot_key(palette::part(0), "a colour for each " + lower_case(kind.title)));
  } else if (shown.own_colours()) {
    keys.push_back(words_key("coloured as in the file"));

  } else {
    keys.push_back(words_key(kind.title + ":"));
    for (const auto& [name, colour] : shown.categories)
      keys.push_back(dot_key(colour, elided(name, em(11))));
    if (shown.rarer > 0)
      keys.push_back(words_key(fmt::format("and {} more", grouped(shown.rarer))));
  }
  if (shown.some_missing) keys.push_back(dot_key(rgb(palette::kUnvisited), "no value"));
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
  if (const PartitionPlayback* playback = parts.playback()) return step_legend(*playback, viewport);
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
    keys.push_back(cut_key(viewport));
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
  if (viewport.search.hides_next) {
    return {dot_key(rgb(palette::kUnvisited), "unvisited"),
            dot_key(palette::visited(0.6F), "visited"),
            dot_key(palette::of(viewport.search.direction()), "frontier"),
            plain_key(Mark::kRing, rgb(kGood), "picked")};
  }
  const bool both = viewport.compares_directions();
  const Direction taken = viewport.search.direction();
  // Side by side, each key has both directions' colours.
  const auto work_key = [=](Mark mark, Colour (*colour_of)(Direction), const char* label) {
    return LegendKey{
        mark,
        [=](float t) {
          return colour_of(both ? (t < 0.5F ? Direction::kPush : Direction::kPull) : taken);
        },
        label};
  };
  if (matrix) {
    return {dot_key(palette::visited(0.6F), "visited row"),
            work_key(Mark::kDot, palette::of, "finds a vertex"),
            work_key(Mark::kDot, palette::wasted, "other entries of the rows at work")};
  }
  const bool cells = viewport.arranger.target().geometry->cells.has_value();
  Legend keys{work_key(
                  Mark::kDot,
                  [](Direction way) {
                    return way == Direction::kPull ? palette::wasted(way)
                                                   : rgb(palette::kUnvisited);
                  },
                  "unvisited"),
              {Mark::kLine, palette::visited, "visited, early to late"},
              work_key(Mark::kDot, palette::of,
                       both ? "frontier"
                            : (taken == Direction::kPush ? "push frontier" : "pull frontier"))};
  if (cells) return keys;
  keys.push_back(work_key(Mark::kLine, palette::of, "useful edge"));
  keys.push_back(work_key(Mark::kLine, palette::wasted, "wasted edge"));
  return keys;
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

Legend colour_legend(const Viewport& viewport) {
  const Arranger& arranger = viewport.arranger;
  const bool matrix = arranger.target_view().kind == views::kMatrix;
  if (viewport.found != kNoVertex && !matrix) return found_legend(viewport);
  if (const Appearance::Coloured* shown = viewport.field())
    return field_legend(*shown, viewport.search.level());
  if (viewport.shows_parts())
    return in_terms(part_legend(viewport), viewport.document().graph().terms());
  if (viewport.shows_search()) return search_legend(viewport, matrix);
  if (viewport.shows_walk()) return walk_legend(viewport.inside);
  if (viewport.shows_dissection())
    return {dot_key(palette::part(0), "a colour for each domain"),
            dot_key(rgb(palette::kCut), "new separator"),
            dot_key(rgb(palette::kOlderSeparator), "earlier one")};
  if (viewport.shows_parallel_dfs())
    return {dot_key(rgb(palette::kUnvisited), "unvisited"), words_key("a colour for each worker")};
  if (matrix)
    return {dot_key(rgb(palette::kPlain), "an edge, from its row to its column"),
            words_key("on the diagonal: the vertices")};
  return {dot_key(rgb(palette::kPlain), arranger.target().geometry->cells ? "cell" : "vertex")};
}

}  // namespace

Legend legend_of(const Viewport& viewport, bool hints) {
  const Arranger& arranger = viewport.arranger;
  Legend keys = colour_legend(viewport);
  if (viewport.shows_nets()) keys.push_back(words_key("a star for each net"));
  const bool discs =
      arranger.target_view().kind != views::kMatrix && !arranger.target().geometry->cells;
  if (const Appearance::Sized* sized = viewport.size_field(); sized != nullptr && discs) {
    const FieldKind& kind = sized->field.kind;
    keys.push_back(kind.radii ? words_key("sized as in the file")
                              : LegendKey{Mark::kSizes, [](float) { return rgb(kMuted); },
                                          kind.text_of(sized->sizes->range.high),
                                          fmt::format("{}: {}", kind.title,
                                                      kind.text_of(sized->sizes->range.low))});
  }
  if (const KeptVertices* kept = viewport.kept()) {
    keys.push_back(words_key(
        fmt::format("only {}: {} of {}", elided(viewport.settings.appearance.filter, em(16)),
                    grouped(kept->count), grouped(viewport.document().graph().vertex_count()))));
  }
  if (hints && viewport.settings.tab == Tab::kGraph && keys.size() == 1 &&
      viewport.field() == nullptr) {
    keys.push_back(words_key(arranger.orbits()
                                 ? "Drag to orbit, Shift-drag to pan, scroll to zoom."
                                 : "Drag to pan, scroll to zoom, point for numbers."));
  }
  return keys;
}

}  // namespace wavecut::ui

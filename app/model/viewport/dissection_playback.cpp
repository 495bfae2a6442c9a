#include "app/model/viewport/dissection_playback.hpp"

#include "core/text.hpp"
#include "engine/views/view.hpp"

namespace wavecut {
namespace {

DissectionPlayback::Result dissect(const Graph& graph, Progress& progress) {
  constexpr VertexId kCells = 84;
  using enum MatrixOrder;
  DissectionPlayback::Result result;
  for (const MatrixOrder kind : {kFile, kRcm, kMinimumDegree, kDissection}) {
    Permutation order = order_for(graph, kind, {}, progress);
    if (kind == kDissection) {
      result.dissection = find_separators(graph.edges, order, progress);
      order = result.dissection.order;
    }
    result.factors.push_back({kind, measure_order(graph.edges, order, progress),
                              factor_pattern(graph.edges, order, kCells, progress)});
  }
  return result;
}

std::string sentence_on(const Dissection& dissection, unsigned level) {
  if (dissection.levels() == 0) return "No separator splits this graph into large domains.";
  if (level == 0) return "A separator is a set of vertices without which the graph falls apart.";
  std::size_t vertices = 0;
  std::size_t domains = 0;
  for (const Domain& domain : dissection.domains) {
    vertices += domain.level + 1 == level ? domain.separator : 0;
    domains += domain.level == level ? 1 : 0;
  }
  if (vertices == 0) return "The graph's components need no separator.";
  return fmt::format("Without {}, there are {}. No fill can join one to another.",
                     counted(vertices, level == 1 ? "vertex" : "more vertex",
                             level == 1 ? "vertices" : "more vertices"),
                     counted(domains, "new domain"));
}

}  // namespace

void DissectionPlayback::start_missing_job(const std::shared_ptr<const Engine>& engine) {
  if (result_) return;
  slot_.start_if_idle([&]() -> JobSlot::Job {
    return [this, engine](Progress& progress) {
      return [this, made = std::make_shared<const Result>(dissect(engine->graph(), progress))] {
        show(made);
      };
    };
  });
}

void DissectionPlayback::show(std::shared_ptr<const Result> result) {
  result_ = std::move(result);
  std::vector<std::string> sentences;
  for (unsigned i = 0; i <= result_->dissection.levels(); ++i)
    sentences.push_back(sentence_on(result_->dissection, i));
  timeline.set_steps("level", sentences.size(), [&](std::size_t i) {
    return Timeline::Step{"dissect", rgb(palette::kPlain), sentences[i]};
  });
  timeline.seek(1);
}

void DissectionPlayback::clear() {
  slot_.cancel();
  result_.reset();
  colours_ = {};
  pointed = 0;
}

Colour DissectionPlayback::colour_of(std::size_t domain, bool separator) const {
  const Dissection& dissection = result_->dissection;
  const unsigned own = dissection.domains[domain].level;
  const std::size_t shown = dissection.at_level(domain, level());
  const auto hue =
      static_cast<std::uint32_t>(kFillHue + 1 + (shown + 3) % (palette::kPartColours - 1));
  Colour colour = shown == 0 ? rgb(palette::kPlain) : palette::part(hue % palette::kPartColours);
  if (separator && own < level())
    colour = rgb(own + 1 == level() ? palette::kCut : palette::kOlderSeparator);
  const bool lit = dissection.at_level(domain, dissection.domains[pointed].level) == pointed;
  return lit ? colour : mix(colour, rgb(palette::kCanvas), 0.72F);
}

Colour DissectionPlayback::colour_of(VertexId v) const {
  return colour_of(result_->dissection.domain_of[v], result_->dissection.separates[v]);
}

void DissectionPlayback::add_to(Picture& picture) const {
  for (const Domain& domain : result_->dissection.domains)
    picture.separators += domain.level < level() ? domain.separator : 0;
  picture.field = colours_.get({level(), pointed}, [&] {
    const Dissection& dissection = result_->dissection;
    std::vector<Colour> table(2 * dissection.domains.size());
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = colour_of(i / 2, i % 2 == 1);
    std::vector<Colour> colours(dissection.order.size());
    for (VertexId v = 0; v < colours.size(); ++v)
      colours[v] = table[2 * dissection.domain_of[v] + (dissection.separates[v] ? 1 : 0)];
    return std::make_shared<DeviceArray<Colour>>(picture.geometry->device(), colours);
  });
}

}  // namespace wavecut

#include "app/ui/partition/part_graph.hpp"

#include <algorithm>

#include "app/ui/widgets/pen.hpp"

namespace wavecut::ui {
namespace {

// More would be a blur, and slow. Zooming in shows the rest.
constexpr std::size_t kMostLinks = 6000;
constexpr std::size_t kMostMessages = 2000;

struct Discs {
  const PartitionMetrics& metrics;
  std::vector<ImVec2> centres;
  std::vector<bool> in_view;
  float radius;
};

// Two parts can have the same centre. Among many, discs are too small for that to matter.
void push_apart(Discs& discs) {
  constexpr std::size_t kMostParts = 128;
  constexpr int kRounds = 6;
  std::vector<ImVec2>& at = discs.centres;
  for (int round = 0; round < kRounds && at.size() <= kMostParts; ++round) {
    for (std::size_t a = 0; a < at.size(); ++a) {
      for (std::size_t b = 0; b < a && discs.in_view[a]; ++b) {
        const ImVec2 way = at[a] - at[b] + ImVec2{0.01F, 0};
        const float apart = std::hypot(way.x, way.y);
        if (!discs.in_view[b] || apart >= 2.6F * discs.radius || apart == 0) continue;
        const ImVec2 push = way * (1.3F * discs.radius / apart - 0.5F);
        at[a] = at[a] + push;
        at[b] = at[b] - push;
      }
    }
  }
}

Discs place_discs(const Viewport& viewport, const Tile& tile) {
  const PartitionTools& parts = viewport.parts;
  const View& view = tile.picture.view;
  Discs discs{parts.scored(tile.side)->metrics, {}, {}, 0};
  for (const Vec2 centre :
       parts.cache(tile.side).centres(viewport.arranger.geometry(), parts.scored(tile.side))) {
    const bool empty = discs.metrics.parts[discs.centres.size()].vertices == 0;
    discs.in_view.push_back(!empty && view.shows(view.to_screen(centre), em(2)));
    discs.centres.push_back(tile.on_screen(view.to_screen(centre)));
  }
  const float room =
      2 * view.zoom / density() / std::sqrt(static_cast<float>(discs.centres.size()));
  discs.radius = std::clamp(0.11F * room, 0.8F, em(0.85F));
  push_apart(discs);
  return discs;
}

void draw_links(const Discs& discs, const std::vector<PartLink>& traffic, PartId subject,
                float light) {
  std::vector<PartLink> links;
  for (auto link = traffic.begin(); link != traffic.end() && links.size() < kMostLinks; ++link) {
    if (discs.in_view[link->from] || discs.in_view[link->to]) links.push_back(*link);
  }
  if (links.empty()) return;
  const auto heaviest = static_cast<float>(std::max<WeightSum>(links.front().volume, 1));
  const auto touches = [&](const PartLink& link) {
    return link.from == subject || link.to == subject;
  };
  // Where all parts touch all others, the links would add up to a white tile.
  const float crowding = std::min(
      1.0F, 4 * static_cast<float>(discs.centres.size()) / static_cast<float>(links.size()));
  for (const PartLink& link : links) {
    const float width = std::max(
        discs.radius * 0.9F * crowding * static_cast<float>(link.volume) / heaviest, 0.75F);
    const float alpha = touches(link) ? 0.95F : light * crowding * (subject == kNoPart ? 1 : 0.45F);
    pen::line(discs.centres[link.from], discs.centres[link.to], ink(kText, alpha), width);
  }
}

// Each message is a comet, as large as its updates. Paused, it rests two thirds along.
void draw_messages(const Discs& discs, std::span<const Message> all, float phase) {
  std::vector<Message> messages(all.begin(), all.end());
  std::erase_if(messages,
                [&](const Message& m) { return !discs.in_view[m.from] && !discs.in_view[m.to]; });
  if (messages.empty()) return;
  const auto end =
      messages.begin() + static_cast<std::ptrdiff_t>(std::min(messages.size(), kMostMessages));
  std::ranges::partial_sort(messages, end, std::greater{}, &Message::updates);
  messages.erase(end, messages.end());
  const auto most = static_cast<float>(messages.front().updates);
  // Where all parts send to all others, comets of full size would hide everything.
  const float largest = 0.55F * discs.radius *
                        std::min(1.0F, 4 * static_cast<float>(discs.centres.size()) /
                                           static_cast<float>(messages.size()));
  for (const Message& message : messages) {
    const ImVec2 from = discs.centres[message.from];
    const ImVec2 way = discs.centres[message.to] - from;
    const float radius =
        std::max(largest * std::sqrt(static_cast<float>(message.updates) / most), 1.5F);
    pen::line(from + way * (0.35F * phase), from + way * phase, ink(palette::kPush, 0.6F), radius);
    pen::disc(from + way * phase, radius, ink(palette::kPush));
  }
}

// What the parts do on one step, by the model or as measured.
struct Traffic {
  std::span<const Message> messages;
  std::vector<double> busy_ms;
  PartId slowest;
  const Timeline& timeline;
};

std::optional<Traffic> traffic_on_screen(const Viewport& viewport) {
  const PartitionTools& parts = viewport.parts;
  std::vector<double> busy_ms;
  if (const RunPlayback* played = parts.run_playback()) {
    for (PartId rank = 0; rank < played->run()->rank_count(); ++rank)
      busy_ms.push_back(played->step_of(rank).busy_ms());
    return Traffic{played->run()->messages_on(played->timeline.step()), busy_ms, played->slowest(),
                   played->timeline};
  }
  const Exchange* exchange = parts.exchange();
  if (exchange == nullptr) return std::nullopt;
  const Level level = viewport.search.level();
  for (const PartTime& time : time_parts(*exchange, level, parts.settings.network))
    busy_ms.push_back(time.busy_ms());
  return Traffic{exchange->messages_on(level), busy_ms, parts.estimate().levels[level].slowest,
                 viewport.search.timeline};
}

void draw_busy_rings(const Discs& discs, const Traffic& traffic) {
  for (PartId part = 0; part < traffic.busy_ms.size(); ++part) {
    if (!discs.in_view[part] || traffic.busy_ms[part] == 0) continue;
    const auto share = static_cast<float>(traffic.busy_ms[part] / traffic.busy_ms[traffic.slowest]);
    // The slowest must be found among thousands.
    const bool slowest = part == traffic.slowest;
    const float radius = std::max(discs.radius, slowest ? em(0.45F) : 0);
    pen::arc(discs.centres[part], 1.45F * radius + 1, share, ink(slowest ? kWarning : kText),
             std::max(0.33F * radius, 1.0F));
  }
}

PartId draw_discs(const Discs& discs, const std::vector<Colour>& colours) {
  const Emphasis small(0.75F);
  PartId under = kNoPart;
  for (PartId part = 0; part < discs.centres.size(); ++part) {
    if (!discs.in_view[part]) continue;
    const ImVec2 centre = discs.centres[part];
    const ImVec2 off = ImGui::GetMousePos() - centre;
    if (std::hypot(off.x, off.y) <= discs.radius) under = part;
    if (discs.radius < 2) {
      const ImVec2 half{discs.radius, discs.radius};
      pen::box(centre - half, centre + half, ink(colours[part]));
      continue;
    }
    pen::disc(centre, discs.radius + em(0.1F), ink(palette::kCanvas));
    pen::disc(centre, discs.radius, ink(colours[part]));
    const std::string name = std::to_string(part);
    if (const ImVec2 words = ImGui::CalcTextSize(name.c_str());
        std::max(words.x, words.y) < 1.7F * discs.radius) {
      pen::text(centre - words * 0.5F, ink(palette::kCanvas), name);
    }
  }
  return under;
}

}  // namespace

PartId draw_part_graph(const Viewport& viewport, const Tile& tile, PartId hovered) {
  const PartitionTools& parts = viewport.parts;
  const Discs discs = place_discs(viewport, tile);
  const PartFocus focus = parts.focus(tile.side);
  PartId subject = focus.pointed.size() == 1 ? focus.pointed.front() : focus.selected;
  if (tile.side == Side::kCurrent && hovered != kNoPart) subject = hovered;

  const std::optional<Traffic> traffic = traffic_on_screen(viewport);
  draw_links(discs, parts.cache(tile.side).traffic(parts.scored(tile.side)), subject,
             traffic ? 0.2F : 0.7F);
  if (traffic) {
    draw_messages(discs, traffic->messages,
                  traffic->timeline.playing() ? traffic->timeline.phase() : 0.66F);
    draw_busy_rings(discs, *traffic);
  }
  return draw_discs(discs, parts.colours(tile.side));
}

}  // namespace wavecut::ui

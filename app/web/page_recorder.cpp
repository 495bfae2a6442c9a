#include "app/web/page_recorder.hpp"

#include <deque>

#include "app/model/lesson/quotes.hpp"
#include "app/report/report.hpp"
#include "app/ui/canvas/footer.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "app/ui/graph/view_panel.hpp"
#include "app/ui/window/page_panes.hpp"
#include "app/web/task_json.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kMostSteps = 300;  // more take long to export, and no eye tells them apart

// The first and the last, and then ever finer halves, so that any start of the list is even.
std::vector<std::size_t> steps_by_halving(std::size_t count) {
  std::vector<std::size_t> order{0, count - 1};
  for (std::deque<std::pair<std::size_t, std::size_t>> gaps{{0, count - 1}};
       !gaps.empty() && order.size() < kMostSteps; gaps.pop_front()) {
    const auto [low, high] = gaps.front();
    if (high - low < 2) continue;
    const std::size_t middle = order.emplace_back((low + high) / 2);
    gaps.insert(gaps.end(), {{low, middle}, {middle, high}});
  }
  return order;
}

Image cut_out(const Image& whole, ui::Area area) {
  Image part{static_cast<int>(area.size.x), static_cast<int>(area.size.y), {}};
  for (int y = 0; y < part.height; ++y) {
    const auto row = whole.pixels.begin() +
                     (static_cast<std::ptrdiff_t>(area.corner.y) + y) * whole.width +
                     static_cast<std::ptrdiff_t>(area.corner.x);
    part.pixels.insert(part.pixels.end(), row, row + part.width);
  }
  return part;
}

// Down to a margin below its last mark.
int height_in_use(const Image& image) {
  constexpr int kMargin = 20;
  const auto last = std::ranges::find_if(std::views::reverse(image.pixels),
                                         [&](Pixel pixel) { return pixel != image.pixels.back(); });
  return std::min(static_cast<int>((image.pixels.rend() - last) / image.width) + kMargin,
                  image.height);
}

// Draws the page in one theme.
class PageCamera {
 public:
  PageCamera(Session& session, const LessonRun& run, Theme theme)
      : viewport_(session.viewport),
        theme_(theme),
        panes_(session, ui::PagePanes::For::kWeb),
        exporter_(viewport_, session.device(),
                  {.width = run.page().figures ? 1560 : 1400,
                   .height = run.page().plots ? 1040 : 860,
                   .theme = theme,
                   .legend = false,
                   .scale = 1.5F},
                  [this](ui::Area room) { return panes_.draw(room); }) {}

  struct Pane {
    const char* name;
    Image image;
    std::string description;
    Coding coding;
  };

  std::vector<Pane> take() {
    const Image whole = exporter_.draw_image();
    const ui::Panes::Areas& areas = panes_.areas();
    std::vector<Pane> taken{
        {"picture", cut_out(whole, areas.canvas), description(areas.canvas), Coding::kLossy}};
    for (const auto& [name, area] : {std::pair{"figures", areas.figures}, {"plots", areas.plots}}) {
      if (area.size.x > 0 && area.size.y > 0)
        taken.emplace_back(name, cut_out(whole, area), exporter_.words_in(area), Coding::kLossless);
    }
    return taken;
  }

  // With CSS's colours.
  Json legend() {
    constexpr std::array kMarks{"none", "dot", "ring", "line", "ramp", "sizes"};
    Json keys = Json::array();
    exporter_.in_context([&] {
      for (const ui::LegendKey& key : ui::legend_of(viewport_, false)) {
        std::vector<std::string> colours;
        for (int i = 0; i < 4 && key.colour; ++i)
          colours.push_back(css_colour(themed(key.colour(static_cast<float>(i) / 3), theme_)));
        keys.push_back({{"mark", kMarks[static_cast<std::size_t>(key.mark)]},
                        {"colors", colours},
                        {"before", key.before},
                        {"label", key.label}});
      }
    });
    return keys;
  }

  [[nodiscard]] const View& view() const { return exporter_.view(); }

 private:
  std::string description(ui::Area canvas) {
    const Graph& graph = viewport_.document().graph();
    const std::string written = exporter_.words_in(canvas);
    return fmt::format("A graph of {}, in the {} view.{}{}", size_text(graph),
                       viewport_.arranger.target_view().kind,
                       written.empty() ? "" : " Written on it: ", written);
  }

  Viewport& viewport_;
  Theme theme_;
  ui::PagePanes panes_;
  ui::PictureExporter exporter_;
};

class StepRecording {
 public:
  StepRecording(Session& session, const LessonRun& run, FrameStore& frames)
      : viewport_(session.viewport),
        page_(run.page()),
        frames_(frames),
        camera_(session, run, Theme::kDark) {}

  [[nodiscard]] std::size_t count() const { return steps_.size(); }
  [[nodiscard]] std::size_t bytes() const { return frames_.bytes() - frames_before_ + text_bytes_; }
  [[nodiscard]] const View& view() const { return camera_.view(); }

  [[nodiscard]] std::string picture_url() {
    return webp_url(camera_.take().front().image, Coding::kCoarse);
  }

  void add(std::size_t step, bool coarse) {
    if (steps_.contains(step)) return;
    if (Timeline* run = viewport_.timeline()) run->seek(static_cast<std::ptrdiff_t>(step));
    const Facts facts(&viewport_);
    Json recorded{{"step", step},
                  {"caption", text(ui::step_caption(viewport_))},
                  {"sentence", text(viewport_.sentence())},
                  {"say", text(with_facts(page_.say, facts))},
                  {"legend", text(camera_.legend())}};
    const Json* near = nearest_to(step);
    for (const auto& [name, image, description, coding] : camera_.take()) {
      const auto like =
          near != nullptr ? std::optional((*near)[name][0].get<FrameStore::Id>()) : std::nullopt;
      recorded[name] = {
          frames_.add(image, coarse && coding == Coding::kLossy ? Coding::kCoarse : coding, like),
          text(description)};
      const int height = name == std::string_view("figures") ? height_in_use(image) : image.height;
      sizes_[name] = {image.width,
                      std::max(height, sizes_.contains(name) ? sizes_[name][1].get<int>() : 0)};
    }
    text_bytes_ += recorded.dump().size();
    steps_[step] = std::move(recorded);
  }

  [[nodiscard]] Json json() const {
    Json all{{"sizes", sizes_}, {"texts", texts_}};
    for (const auto& [step, recorded] : steps_) all["steps"].push_back(recorded);
    return all;
  }

 private:
  // Its place among the texts, most of which are the same on many steps.
  std::size_t text(const Json& words) {
    const std::size_t place = std::ranges::find(texts_, words) - texts_.begin();
    if (place == texts_.size()) text_bytes_ += text_of(texts_.emplace_back(words), -1).size();
    return place;
  }

  [[nodiscard]] const Json* nearest_to(std::size_t step) const {
    if (steps_.empty()) return nullptr;
    return &std::ranges::min_element(steps_, {}, [=](const auto& other) {
              return std::max(other.first, step) - std::min(other.first, step);
            })->second;
  }

  Viewport& viewport_;
  const Page& page_;
  FrameStore& frames_;
  PageCamera camera_;
  std::size_t frames_before_ = frames_.bytes();
  std::size_t text_bytes_ = 0;
  std::map<std::size_t, Json> steps_;
  std::vector<Json> texts_;
  Json sizes_;
};

// Where the first few say that too few would fit, the rest get coarser pictures.
void add_other_steps(StepRecording& steps, std::size_t count, std::size_t most_bytes,
                     const Progress& progress) {
  constexpr std::size_t kTrials = 3;
  constexpr std::size_t kEnoughSteps = 60;
  const std::size_t first = steps.bytes();
  bool coarse = false;
  for (const std::size_t step : steps_by_halving(count)) {
    progress.check();
    if (steps.bytes() >= most_bytes) return;
    if (steps.count() == kTrials)
      coarse =
          first + (steps.bytes() - first) / (kTrials - 1) * (std::min(count, kEnoughSteps) - 1) >
          most_bytes;
    steps.add(step, coarse);
  }
}

void add_printed(RecordedPage& recorded, Session& session, const LessonRun& run) {
  PageCamera camera(session, run, Theme::kLight);
  recorded.printed_legend = camera.legend();
  for (PageCamera::Pane& pane : camera.take()) {
    if (pane.name == std::string_view("figures")) {
      pane.image.height = height_in_use(pane.image);
      pane.image.pixels.resize(static_cast<std::size_t>(pane.image.width) * pane.image.height);
    }
    recorded.printed.emplace_back(pane.name, webp_url(pane.image, pane.coding), pane.description);
  }
}

Json timeline_json(const Timeline& timeline, const PlaybackStart& start) {
  Json spans = Json::array();
  for (const Timeline::Span& span : timeline.spans())
    spans.push_back({span.steps, css_colour(span.colour)});
  constexpr std::size_t kMostSpans = 400;
  return {{"size", timeline.size()},
          {"seconds", timeline.seconds()},
          {"plays", start.play},
          {"spans", spans.size() <= kMostSpans ? spans : Json::array()}};
}

}  // namespace

std::size_t RecordedPage::bytes() const {
  std::size_t sum = text_of(json, -1).size() + 2 * (say.size() + ask.size());
  for (const PrintedPane& pane : printed) sum += pane.url.size() + pane.description.size();
  return sum;
}

RecordedPage record_page(Session& session, const LessonRun& run, FrameStore& frames,
                         std::size_t most_bytes, const Progress& progress) {
  const Page& page = run.page();
  Viewport& viewport = session.viewport;
  Timeline* timeline = viewport.timeline();
  const std::size_t own = timeline != nullptr ? timeline->step() : 0;
  StepRecording steps(session, run, frames);
  steps.add(own, false);

  RecordedPage recorded{.json = {{"title", page.title}, {"answers", page.answers}, {"own", own}},
                        .ask = with_facts(page.ask, Facts(&viewport))};
  recorded.json.update({{"ask", recorded.ask}, {"asked", run.lesson->question_before(run.shown)}});
  if (const auto problem = run.problem()) {
    recorded.goal = problem->goal();
    recorded.json["task"] = task_json(*problem, viewport, steps.view());
    recorded.json["task"]["name"] = page.title;
  }
  const bool scrubs = timeline != nullptr && timeline->size() > 1 && page.shows_steps();
  if (scrubs) timeline->seek(page.still_step(own, timeline->size()));
  recorded.say = with_facts(page.say, Facts(&viewport));
  recorded.sentence = viewport.sentence();
  add_printed(recorded, session, run);
  recorded.picture_url = steps.picture_url();

  if (scrubs) {
    recorded.json["timeline"] = timeline_json(*timeline, page.scene.playback);
    add_other_steps(steps, timeline->size(), most_bytes - std::min(recorded.bytes(), most_bytes),
                    progress);
    recorded.steps = timeline->size();
    recorded.recorded = steps.count();
    timeline->seek(static_cast<std::ptrdiff_t>(own));
  }
  recorded.json.update(steps.json());
  return recorded;
}

}  // namespace wavecut

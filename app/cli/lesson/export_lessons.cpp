#include "app/cli/lesson/lesson_commands.hpp"
#include "app/cli/terminal_progress.hpp"
#include "app/web/lesson_html.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kMostLessonBytes = 15'000'000;
// What is shared out among the pages. The rest is for the scripts, and the step that overruns.
constexpr std::size_t kSharedBytes = 14'000'000;
constexpr std::size_t kStillPageBytes = 400'000;  // rarely less than a page without steps takes

struct ExportedLesson {
  std::string html;
  std::string picture_url;
  Json pages;
};

// What the earlier pages have left goes to the others by their steps, up to those of a short film.
std::size_t share_of(const std::vector<std::size_t>& steps, std::size_t page, std::size_t used) {
  const auto weight_of = [](std::size_t count) {
    return count == 0 ? 0 : std::clamp<std::size_t>(count, 20, 80);
  };
  std::size_t weights = 1;
  for (const std::size_t count : std::span(steps).subspan(page)) weights += weight_of(count);
  const std::size_t taken = used + (steps.size() - page) * kStillPageBytes;
  return kStillPageBytes +
         (kSharedBytes - std::min(taken, kSharedBytes)) * weight_of(steps[page]) / weights;
}

ExportedLesson export_lesson(LessonSession& runner, const SeededLesson& which, bool has_index,
                             TerminalProgress& progress) {
  const Lesson& lesson = *which.lesson;
  FrameStore frames;
  std::vector<RecordedPage> pages;
  std::size_t page_bytes = 0;
  Json summary;
  std::string cover;
  progress.remark(which.name);
  for (std::size_t i = 0; i < lesson.pages.size(); ++i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(lesson.pages.size()));
    const LessonRun run = runner.show(which.lesson, i, which.seed);
    const RecordedPage& page = pages.emplace_back(
        record_page(runner.session, run, frames,
                    share_of(which.steps, i, frames.bytes() + page_bytes), progress));
    page_bytes += page.bytes();
    // The picture that takes the most room is the richest.
    if (page.picture_url.size() > cover.size()) cover = page.picture_url;
    summary.push_back({{"steps", page.steps}, {"recorded_steps", page.recorded}});
  }
  return {lesson_html(lesson, which.seed, pages, frames, has_index), cover, summary};
}

}  // namespace

void export_lessons(Report& report, LessonSession& runner, const std::vector<SeededLesson>& lessons,
                    const std::filesystem::path& path, bool into_folder, const std::string& title) {
  if (std::error_code failure;
      into_folder && !std::filesystem::create_directories(path, failure) && failure)
    throw Error("{}: cannot be made: {}", path.string(), failure.message());
  TerminalProgress progress;
  progress.begin("Drawing the pages");
  std::vector<IndexEntry> index;
  // A student's own page is sent alone.
  const bool links_index =
      into_folder &&
      std::ranges::count(lessons, lessons[0].seed, &SeededLesson::seed) == std::ssize(lessons);
  for (const SeededLesson& which : lessons) {
    const std::string name = which.name + ".html";
    const std::filesystem::path file = into_folder ? path / name : path;
    const ExportedLesson exported = export_lesson(runner, which, links_index, progress);
    save_file(file, exported.html);
    const Lesson& lesson = *which.lesson;
    const bool names_seed = lesson.seeded() && which.seed != 0;
    index.emplace_back(name,
                       lesson.title + (names_seed ? fmt::format(", seed {}", which.seed) : ""),
                       lesson.summary, exported.picture_url);
    report.json["files"].push_back(
        {{"file", file.string()}, {"bytes", exported.html.size()}, {"pages", exported.pages}});
    report.line("Wrote", fmt::format("{} ({})", file.string(), bytes_text(exported.html.size())));
    for (std::size_t i = 0; i < exported.pages.size(); ++i) {
      const auto kept = exported.pages[i]["recorded_steps"].get<std::size_t>();
      if (const auto all = exported.pages[i]["steps"].get<std::size_t>(); kept < all)
        report.line("", fmt::format("page {} holds {} of its {} steps", i + 1, kept, grouped(all)));
    }
    if (exported.html.size() > kMostLessonBytes)
      report.warn({fmt::format("{} has too many pages to stay under {}; split the lesson",
                               file.string(), bytes_text(kMostLessonBytes))});
  }
  if (!into_folder) return;
  save_file(path / kIndexFile, index_html(title, index));
  report.json["index"] = (path / kIndexFile).string();
  report.line("Index", (path / kIndexFile).string());
}

}  // namespace wavecut

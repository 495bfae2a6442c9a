#include "app/model/session/lesson_editor.hpp"

#include "app/model/lesson/lesson_file.hpp"
#include "app/model/lesson/quotes.hpp"
#include "app/model/session/captured_scene.hpp"
#include "core/text.hpp"

namespace wavecut {

void LessonEditor::start(Lesson lesson) {
  close();
  draft_ = saved_ = std::make_shared<Lesson>(std::move(lesson));
}

void LessonEditor::start_on_lesson_shown() {
  close();
  if (lessons_.run) draft_ = saved_ = lessons_.run->lesson;
  update();
}

void LessonEditor::close() {
  draft_ = saved_ = undone_to_ = nullptr;
  selected_ = 0;
}

void LessonEditor::update() {
  if (lessons_.run && lessons_.run->lesson == draft_) selected_ = lessons_.run->wanted;
}

void LessonEditor::change(const std::function<void(Lesson&)>& how, bool shows_anew) {
  const bool previewed = previewing();
  const bool turning = lessons_.turning();
  auto changed = std::make_shared<Lesson>(*draft_);
  how(*changed);
  draft_ = changed;
  undone_to_.reset();
  selected_ = std::min(selected_, std::max<std::size_t>(draft_->pages.size(), 1) - 1);
  if (!previewed) return;
  if (draft_->pages.empty()) return lessons_.run.reset();
  if (shows_anew || turning || !lessons_.run) return preview();
  lessons_.run->lesson = draft_;
}

void LessonEditor::set_titles(const std::string& title, const std::string& summary) {
  change(
      [&](Lesson& lesson) {
        lesson.title = title;
        lesson.summary = summary;
      },
      false);
}

Scene LessonEditor::view_as_scene() const {
  Scene scene = capture_scene(viewport_);
  const Engine& engine = *viewport_.document().engine();
  if (scene.layout.method == LayoutMethod::kCoordinates && !scene.stored.edited) scene.stored = {};
  if (!scene.stored.points.empty() || !scene.partitions.empty()) scene.checksum = engine.checksum();
  // Another seed's graph has a default source of its own.
  if (scene.sources == std::vector{engine.graph().ids[engine.default_source()]})
    scene.sources.clear();
  if (viewport_.timeline() != nullptr) scene.playback.play = viewport_.timeline()->playing();
  if (scene.playback.play) scene.playback.step = "0";
  return scene;
}

void LessonEditor::give_view_to(Page& page) {
  page.scene = view_as_scene();
  unsaved_work_.keep(unsaved_work_.snapshot(), unsaved_work_.scene_path());
  // The graph on screen may be a seeded page's, for the seed that is being previewed.
  for (const Page& other : draft_->pages) {
    if (!other.seeded || !other.unread.is_null() ||
        !other.scene_for(lessons_.seed).graph.same_as(page.scene.graph))
      continue;
    page.seeded = true;
    page.scene.graph = other.scene.graph;
    if (lessons_.seed != 0) page.scene = without_results(page.scene);
    return;
  }
}

void LessonEditor::add_view() {
  Page page;
  give_view_to(page);
  for (std::size_t number = draft_->pages.size() + 1;
       page.title.empty() || std::ranges::count(draft_->pages, page.title, &Page::title) > 0;
       ++number)
    page.title = fmt::format("Page {}", number);
  if (!draft_->pages.empty()) ++selected_;
  change([&](Lesson& lesson) { lesson.pages.insert(lesson.pages.begin() + selected_, page); },
         true);
}

void LessonEditor::use_view() {
  const auto before = draft_;
  change(
      [&](Lesson& lesson) {
        Page& page = lesson.pages[selected_];
        give_view_to(page);
        page.unread = nullptr;
        page.file_fault.clear();
      },
      true);
  undone_to_ = before;
}

void LessonEditor::edit(const std::function<void(Page&)>& change_page) {
  Page page = draft_->pages[selected_];
  const auto setting = [&page] {
    return std::tuple(page.seeded, page.scene.playback.play, page.claims, page.task,
                      names_quoted_in(page.say + page.ask), page.task ? page.title : "");
  };
  const auto before = setting();
  change_page(page);
  page.file_fault.clear();
  change([&](Lesson& lesson) { lesson.pages[selected_] = page; }, setting() != before);
}

void LessonEditor::select(std::size_t page) {
  selected_ = page;
  preview();
}

void LessonEditor::move_by(int places) {
  const std::size_t to = selected_ + places;
  if (to >= draft_->pages.size()) return;
  const std::size_t from = std::exchange(selected_, to);
  change([&](Lesson& lesson) { std::swap(lesson.pages[from], lesson.pages[to]); }, true);
}

void LessonEditor::remove() {
  const auto before = draft_;
  change([&](Lesson& lesson) { lesson.pages.erase(lesson.pages.begin() + selected_); }, true);
  undone_to_ = before;
}

void LessonEditor::undo() {
  change([before = undone_to_](Lesson& lesson) { lesson = *before; }, true);
}

void LessonEditor::preview() { lessons_.show(draft_, selected_); }

void LessonEditor::stop_preview() {
  Page page = draft_->pages[selected_];
  if (!page.task || !lessons_.run || !lessons_.run->has_scene) return lessons_.run.reset();
  page.task.reset();
  loader_.show_scene(page.scene_for(lessons_.seed), [this] {
    lessons_.run.reset();
    unsaved_work_.keep(unsaved_work_.snapshot());
  });
}

void LessonEditor::save(const std::filesystem::path& path, const JobSlot::Finish& then) {
  saver_.save(
      path,
      [path, lesson = draft_] {
        if (!lower_case(path.string()).ends_with(".json"))
          throw Error("{}: a lesson's name must end in .json", path.string());
        write_lesson(path, *lesson);
      },
      [=, this, lesson = draft_] {
        const bool unchanged = draft_ == lesson;
        if (draft_) change([&](Lesson& named) { named.file = path; }, false);
        if (unchanged) saved_ = draft_;
        for (std::size_t i = 0; i < lesson->pages.size(); ++i) {
          const Page& page = lesson->pages[i];
          if (!page.unread.is_null() || fault_in_writing(page) ||
              !lesson->fault_in_title(i).empty())
            saver_.warn(fmt::format("page {} is broken", i + 1));
        }
        then();
      });
}

}  // namespace wavecut

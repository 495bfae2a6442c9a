#include "app/model/session/homework.hpp"

namespace wavecut {

Homework::Key Homework::key_on_screen() const {
  if (!lessons_.run) return {};
  const Lesson& lesson = *lessons_.run->lesson;
  return {lesson.title, lesson.seeded() ? lessons_.run->seed : 0};
}

Homework::Kept& Homework::kept(const Key& key) {
  return kept_.try_emplace(key, Kept{{.lesson = key.first, .seed = key.second}}).first->second;
}

const StudentWork& Homework::work() { return kept(key_on_screen()).work; }

void Homework::update() {
  const std::optional<LessonRun>& run = lessons_.run;
  const Task* task = run && run->page().task ? &run->page().task.value() : nullptr;
  viewport_.search.hides_next = task != nullptr && task->kind == TaskKind::kPick;
  viewport_.shows_weights = task != nullptr && viewport_.settings.tab != Tab::kBfs;
  const std::shared_ptr<const Problem> now = run ? run->problem() : nullptr;
  if (std::exchange(problem_, now) != now && run && now) {
    key_ = key_on_screen();
    task_ = run->page().title;
    unpainted_ = document_.partitions.list.unpainted();
    checked = kept(key_).work.answers.contains(task_);
    if (checked) show_answer();
  }
  if (shows_own_partition()) take_strokes();
  viewport_.picked.clear();
  if (!sets(TaskKind::kPick)) return;
  for (const std::string& id : answer().vertices) {
    if (const auto vertex = problem_->graph->ids.find(id)) viewport_.picked.push_back(*vertex);
  }
}

Answer Homework::answer() const {
  const std::map<std::string, Answer>& answers = kept_.at(key_).work.answers;
  const auto found = answers.find(task_);
  return found == answers.end() ? problem_->start : found->second;
}

void Homework::give(const Answer& given) {
  Kept& own = kept(key_);
  (own.work.answers[task_] = given).fingerprint = problem_->fingerprint;
  if (given.vertices.empty() && !given.number && given.parts.empty() && !given.alpha)
    own.work.answers.erase(task_);
  own.unsaved = true;
  checked = false;
  show_answer();
}

bool Homework::shows_own_partition() const {
  return sets(TaskKind::kPaint) && document_.partitions.list.unpainted() == unpainted_.lock();
}

void Homework::show_answer() {
  const Answer given = answer();
  if (sets(TaskKind::kThresholds) && given.alpha && given.beta)
    document_.searcher.apply({Policy::kBeamer, *given.alpha, *given.beta});
  PartitionList& list = document_.partitions.list;
  if (!shows_own_partition() || given.parts.size() != problem_->start.parts.size()) return;
  const std::vector<PartId> shown = list.current()->partition().parts;
  for (PartId part = 0; part < problem_->part_count; ++part) {
    std::vector<VertexId> moved;
    for (VertexId v = 0; v < shown.size(); ++v) {
      if (given.parts[v] == part && shown[v] != part) moved.push_back(v);
    }
    if (moved.empty()) continue;
    list.begin_stroke();
    list.paint(std::move(moved), part, true);
  }
}

void Homework::take_strokes() {
  const PartitionList& list = document_.partitions.list;
  const PartitionList::Entry& entry = list.current();
  if (!entry->original) return;
  // They are saved with the work, so that no page asks about them.
  entry->saved_revision = entry->strokes.revision();
  if (Answer painted{.parts = entry->partition().parts}; painted.parts != answer().parts)
    give(painted);
}

void Homework::click(VertexId vertex) {
  Answer given = answer();
  if (sets(TaskKind::kPick)) {
    const std::string id = problem_->graph->ids[vertex];
    if (std::erase(given.vertices, id) == 0) given.vertices.push_back(id);
  } else {
    if (!shows_own_partition()) return;
    given.parts = document_.partitions.list.current()->partition().parts;
    given.parts[vertex] = (given.parts[vertex] + 1) % problem_->part_count;
  }
  give(given);
}

std::optional<Feedback> Homework::feedback() const {
  if (!checked && (sets(TaskKind::kPick) || sets(TaskKind::kNumber))) return std::nullopt;
  return problem_->check(answer());
}

void Homework::open(const std::filesystem::path& path) {
  StudentWork read = read_work(path);
  if (!lessons_.run || read.lesson != lessons_.run->lesson->title)
    throw Error("{}: this is work on \"{}\"; open that lesson first", path.string(), read.lesson);
  student = read.student;
  lessons_.seed = read.seed;
  // Answers that the file lacks stay.
  Kept& own = kept({read.lesson, lessons_.run->lesson->seeded() ? read.seed : 0});
  const std::size_t in_file = read.answers.size();
  read.answers.merge(own.work.answers);
  own.unsaved = read.answers.size() > in_file;
  own.work.answers = std::move(read.answers);
  problem_.reset();
  lessons_.turn_by(0);
}

void Homework::save(const StudentWork& which, const std::filesystem::path& path,
                    const JobSlot::Finish& then) {
  StudentWork named = which;
  named.student = student;
  saver_.save(
      path, [=] { write_work(path, named); },
      [=, this] {
        Kept& own = kept({named.lesson, named.seed});
        own.unsaved = own.work.answers != named.answers;
        then();
      });
}

const StudentWork* Homework::unsaved() const {
  for (const auto& [key, own] : kept_) {
    if (own.unsaved) return &own.work;
  }
  return nullptr;
}

}  // namespace wavecut

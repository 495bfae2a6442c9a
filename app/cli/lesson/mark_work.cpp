// Each task is set anew with the student's seed, and the answer is checked against that.
#include <ostream>

#include "app/cli/lesson/lesson_commands.hpp"
#include "app/model/lesson/work_file.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct MarkedFile {
  std::string file;
  std::optional<StudentWork> work{};
  std::vector<std::optional<Feedback>> tasks{};  // none where there is no answer
  std::vector<std::string> remarks{};

  [[nodiscard]] auto points() const {
    return std::ranges::count_if(tasks, [](const auto& task) { return task && task->right; });
  }
};

class Marker {
 public:
  Marker(LessonSession& runner, std::shared_ptr<const Lesson> lesson)
      : runner_(runner), lesson_(std::move(lesson)) {}

  void mark(MarkedFile& marked, const std::filesystem::path& path) {
    marked.tasks.resize(pages_.size());
    try {
      StudentWork work = marked.work.emplace(read_work(path));
      if (work.lesson != lesson_->title) throw Error("this is work on \"{}\"", work.lesson);
      if (work.student.empty()) marked.remarks.emplace_back("it has no name");
      for (std::size_t i = 0; i < pages_.size(); ++i) {
        if (const auto answer = work.answers.extract(lesson_->pages[pages_[i]].title))
          mark_task(marked, i, work.seed, answer.mapped());
      }
      for (const auto& [name, answer] : work.answers)
        marked.remarks.push_back(fmt::format("the lesson has no task \"{}\"", name));
    } catch (const Error& failure) {
      marked.tasks.clear();
      marked.remarks.push_back(fmt::format("not marked: {}", failure.what()));
    }
  }

  // Of the lesson, that has kept a task from being marked.
  std::string fault;

 private:
  void mark_task(MarkedFile& marked, std::size_t task, std::uint64_t seed, const Answer& answer) {
    const std::size_t page = pages_[task];
    const auto [known, is_new] =
        checks_.try_emplace({page, lesson_->pages[page].seeded ? seed : 0});
    PageCheck& check = known->second;
    if (is_new) check = runner_.show(lesson_, page, seed).check.value_or(PageCheck());
    if (check.problem) {
      marked.tasks[task] = check.problem->check(answer);
      if (!answer.fingerprint.empty() && answer.fingerprint != check.problem->fingerprint)
        marked.remarks.push_back(
            fmt::format("\"{}\" was answered on another graph, or the task has changed since",
                        lesson_->pages[page].title));
      return;
    }
    fault = fmt::format("page {} is broken, and not marked: {}", page + 1,
                        fmt::join(check.faults, "; "));
    marked.remarks.push_back(fault);
  }

  LessonSession& runner_;
  std::shared_ptr<const Lesson> lesson_;
  std::vector<std::size_t> pages_ = lesson_->tasks();
  std::map<std::pair<std::size_t, std::uint64_t>, PageCheck> checks_;
};

// Also in the folders within it, as a learning platform hands them over.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::filesystem::path>& ours) {
  if (!std::filesystem::is_directory(folder)) {
    if (!std::filesystem::exists(folder))
      throw Error("{}: there is no such folder", folder.string());
    return {folder};
  }
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const auto is_it = [&](const std::filesystem::path& own) {
      std::error_code absent;
      return std::filesystem::equivalent(entry, own, absent);
    };
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.') &&
        std::ranges::none_of(ours, is_it))
      files.push_back(entry);
  }
  if (files.empty()) throw Error("{}: there is no file in it to mark", folder.string());
  std::ranges::sort(files);
  return files;
}

void remark_on_shared_seeds(std::vector<MarkedFile>& all) {
  std::map<std::uint64_t, int> users;
  for (const MarkedFile& marked : all) {
    if (marked.work && !marked.tasks.empty()) ++users[marked.work->seed];
  }
  for (MarkedFile& marked : all) {
    // Seed 0 is that of a lesson that was handed out without seeds.
    if (marked.work && marked.work->seed != 0 && users[marked.work->seed] > 1)
      marked.remarks.emplace_back("another file has the same seed");
  }
}

Cells row_of(const MarkedFile& marked, std::size_t tasks) {
  Cells row{marked.file, marked.work ? marked.work->student : "",
            marked.work ? std::to_string(marked.work->seed) : ""};
  for (const std::optional<Feedback>& task : marked.tasks)
    row.emplace_back(task ? (task->right ? "1" : "0") : "");
  row.resize(3 + tasks);
  row.insert(row.end(),
             {marked.tasks.empty() ? "" : std::to_string(marked.points()), std::to_string(tasks),
              fmt::format("{}", fmt::join(marked.remarks, "; "))});
  return row;
}

Json json_of(const MarkedFile& marked, const Cells& names) {
  Json json{{"file", marked.file},
            {"student", marked.work ? Json(marked.work->student) : Json()},
            {"seed", marked.work ? Json(marked.work->seed) : Json()},
            {"points", marked.tasks.empty() ? Json() : Json(marked.points())},
            {"tasks", Json::array()},
            {"remarks", marked.remarks}};
  for (std::size_t i = 0; i < marked.tasks.size(); ++i) {
    const Feedback feedback = marked.tasks[i].value_or(Feedback{false, "No answer."});
    json["tasks"].push_back(
        {{"name", names[i]}, {"right", feedback.right}, {"feedback", feedback.text}});
  }
  return json;
}

}  // namespace

void mark_work(Report& report, LessonSession& runner, const std::shared_ptr<const Lesson>& lesson,
               const std::filesystem::path& folder, const std::string& csv) {
  Cells names;
  for (const std::size_t page : lesson->tasks()) {
    if (const std::string fault = lesson->fault_in_title(page); !fault.empty())
      throw Error("page {}: {}", page + 1, fault);
    names.push_back(lesson->pages[page].title);
  }
  if (names.empty()) throw Error("\"{}\" sets no task, so there is nothing to mark", lesson->title);
  if (extension_of(csv) == ".json" || extension_of(csv) == ".html")
    throw Error("{}: the marks are a table; end its name in .csv", csv);
  Marker marker(runner, lesson);
  std::vector<MarkedFile> all;
  for (const std::filesystem::path& path : files_in(folder, {lesson->file, csv}))
    marker.mark(all.emplace_back(path == folder ? path : path.lexically_relative(folder)), path);
  remark_on_shared_seeds(all);

  std::vector<Cells> rows{{"file", "student", "seed"}};
  rows[0].insert(rows[0].end(), names.begin(), names.end());
  rows[0].insert(rows[0].end(), {"points", "out_of", "remarks"});
  std::vector<Cells> shown{{"File", "Student", "Seed", "Points"}};
  report.json["out_of"] = names.size();
  for (const MarkedFile& marked : all) {
    const Cells& row = rows.emplace_back(row_of(marked, names.size()));
    shown.push_back(
        {row[0], row[1], row[2],
         marked.tasks.empty() ? "–" : fmt::format("{} of {}", marked.points(), names.size())});
    report.json["marks"].push_back(json_of(marked, names));
    if (!marked.remarks.empty()) report.warn({marked.file + ": " + row.back()});
  }
  report.table(std::move(shown));
  if (!marker.fault.empty()) report.failure = {marker.fault, 1};
  if (csv.empty()) return;
  save_stream(csv, [&](std::ostream& out) {
    for (const Cells& row : rows)
      out << fmt::format("{}\n", fmt::join(row | std::views::transform(to_csv_cell), ","));
  });
  report.line("Wrote", csv);
}

}  // namespace wavecut

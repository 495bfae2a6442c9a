#include "app/model/lesson/work_file.hpp"

#include "app/model/lesson/lesson.hpp"
#include "app/scene/graph_file.hpp"

namespace wavecut {
namespace {

void bind_answer(JsonBinder& binder, Answer& answer) {
  const auto number = [&](const char* key, std::optional<double>& value, Limits limits) {
    binder.optional(key, value, [&](double& given) { binder.number(key, given, limits); });
  };
  binder.words("vertices", answer.vertices);
  number("number", answer.number, {-1e308, 1e308});
  binder.numbers("parts", answer.parts, kAnyCount);
  number("alpha", answer.alpha, {0, 1e308});
  number("beta", answer.beta, {0, 1e308});
  binder.text("fingerprint", answer.fingerprint);
  binder.pass_over_others();
}

void bind_work(JsonBinder& binder, StudentWork& work) {
  bind_format(binder, kWorkFormat, 1, 1);
  binder.text("lesson", work.lesson);
  binder.text("student", work.student);
  binder.number("seed", work.seed, {0, kMostSeed});
  std::vector<std::pair<std::string, Answer>> answers(work.answers.begin(), work.answers.end());
  binder.list("answers", answers, [](JsonBinder& item, std::pair<std::string, Answer>& answer) {
    item.text("task", answer.first);
    bind_answer(item, answer.second);
  });
  work.answers = {answers.begin(), answers.end()};
  binder.check(work.answers.size() == answers.size(), "answers", "a task has two answers");
  binder.pass_over_others();
}

}  // namespace

StudentWork read_work(const std::filesystem::path& path) {
  const TextFile file(path);
  const bool opens_object = file.text().find_first_not_of(" \t\r\n") == file.text().find('{');
  const Json json = opens_object ? parse_json(file) : Json();
  if (!json.is_object() || json.value("format", Json()) != kWorkFormat)
    throw Error("{}: this is not a student's work", path.string());
  StudentWork work;
  JsonBinder::read(json, file, [&](JsonBinder& binder) { bind_work(binder, work); });
  return work;
}

void write_work(const std::filesystem::path& path, StudentWork work) {
  save_json(path, JsonBinder::write([&](JsonBinder& binder) { bind_work(binder, work); }), 2);
}

Json answer_as_json(Answer answer) {
  return JsonBinder::write([&](JsonBinder& binder) { bind_answer(binder, answer); });
}

}  // namespace wavecut

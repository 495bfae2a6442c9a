#include "app/cli/lesson/lesson_session.hpp"

namespace wavecut {

const LessonRun& LessonSession::show(const std::shared_ptr<const Lesson>& lesson, std::size_t page,
                                     std::uint64_t seed) {
  LessonPlayer& lessons = session.lessons;
  lessons.seed = seed;
  lessons.show(lesson, page);
  std::string failure;
  try {
    session.finish();
  } catch (const Error& error) {
    failure = error.what();
  }
  lessons.check_now();
  session.homework.update();
  if (!lessons.run || lessons.run->shown != page || !lessons.run->check) throw Error("{}", failure);
  if (!failure.empty()) lessons.run->check = {{failure}};
  return *lessons.run;
}

std::vector<std::string> faults_of(const LessonRun& run) {
  std::vector<std::string> faults = run.check.value_or(PageCheck()).faults;
  for (std::string& fault : faults) fault = fmt::format("page {}: {}", run.shown + 1, fault);
  return faults;
}

}  // namespace wavecut

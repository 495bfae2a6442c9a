// Exports a lesson or a scene as a web page, from the window. `wavecut lesson --export` does the
// work in a process of its own, since it turns the pages and needs its own GL context.
#pragma once

#include "app/model/jobs/jobs.hpp"
#include "app/model/lesson/lesson.hpp"
#include "kernels/device/fallback.hpp"

namespace wavecut {

class WebExporter {
 public:
  WebExporter(const Fallback& fallback, Jobs& jobs, Messages& messages)
      : fallback_(fallback), messages_(messages), slot_(jobs, JobKind::kRun) {}

  void start(const std::shared_ptr<const Lesson>& lesson, std::uint64_t seed,
             const std::filesystem::path& path);

 private:
  const Fallback& fallback_;
  Messages& messages_;
  JobSlot slot_;
};

}  // namespace wavecut

// A student's answers to one lesson, as JSON. The file holds no score. An exported page writes the
// same, in assets/web/work.js.
#pragma once

#include "app/model/lesson/problem.hpp"
#include "app/scene/json_binder.hpp"

namespace wavecut {

inline constexpr std::string_view kWorkFormat = "wavecut-work";

struct StudentWork {
  std::string lesson{};  // its title
  std::string student{};
  std::uint64_t seed = 0;
  std::map<std::string, Answer> answers{};  // by the names of their tasks

  friend bool operator==(const StudentWork&, const StudentWork&) = default;
};

// Keys that it does not know are passed over.
StudentWork read_work(const std::filesystem::path& path);
void write_work(const std::filesystem::path& path, StudentWork work);

Json answer_as_json(Answer answer);

}  // namespace wavecut

#include "app/mpi/run/steps.hpp"

#include "app/mpi/ranks/output.hpp"

namespace wavecut::mpi {

Step& Step::operator+=(const Step& other) {
  work += other.work;
  messages += other.messages;
  updates += other.updates;
  bytes += other.bytes;
  compute_ms += other.compute_ms;
  send_ms += other.send_ms;
  wait_ms += other.wait_ms;
  return *this;
}

void write_trace(const std::filesystem::path& path, const std::vector<Step>& steps,
                 std::string_view what) {
  const auto event = [](Json keys) {
    keys.update({{"pid", 1}, {"tid", own_rank()}});
    return text_of(keys, -1);
  };
  std::string text = (is_first_rank() ? "" : ",") +
                     event({{"ph", "M"},
                            {"name", "thread_name"},
                            {"args", {{"name", fmt::format("rank {}", own_rank())}}}});
  double now_ms = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const auto add = [&](const char* name, double ms, Json details) {
      details[what] = i;
      text += "," + event({{"ph", "X"},
                           {"name", name},
                           {"ts", 1e3 * now_ms},
                           {"dur", 1e3 * ms},
                           {"args", details}});
      now_ms += ms;
    };
    add("send", step.send_ms,
        {{"messages", step.messages}, {"ghost_updates", step.updates}, {"bytes", step.bytes}});
    add("wait", step.wait_ms, Json::object());
    add("compute", step.compute_ms, {{"work", step.work}});
  }
  if (own_rank() + 1 == rank_count()) text += "]}\n";
  save_by_turns(path, R"({"traceEvents":[)", text);
}

}  // namespace wavecut::mpi

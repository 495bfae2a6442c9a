#include "app/scene/run_file.hpp"

#include <cmath>

#include "core/io/text/tokens.hpp"
#include "core/text.hpp"
#include "engine/search/search.hpp"

namespace wavecut {
namespace {

// The first column decides how many steps there are.
template <class T>
void bind_column(JsonBinder& binder, const char* key, std::vector<RankStep>& steps,
                 T RankStep::* member) {
  std::vector<T> values(steps.size());
  std::ranges::transform(steps, values.begin(), member);
  if constexpr (std::is_floating_point_v<T>) {
    for (T& ms : values) ms = std::round(ms * 1e6) / 1e6;
  }
  binder.numbers(key, values, kAnyAmount);
  if (steps.empty()) steps.resize(values.size());
  binder.check(!values.empty() && values.size() == steps.size(), key,
               fmt::format("\"{}\" takes one number for each step", key));
  if (!binder.reading()) return;
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i].*member = values[i];
}

void bind_rank(JsonBinder& binder, RankLog& rank) {
  binder.text("device", rank.device);
  binder.text("node", rank.node);
  binder.number("vertices", rank.vertices, kAnyAmount);
  binder.number("ghosts", rank.ghosts, kAnyAmount);
  binder.number("neighbors", rank.neighbours, kAnyCount);
  binder.number("peak_bytes", rank.peak_bytes, kAnyAmount);
  bind_column(binder, "work", rank.steps, &RankStep::work);
  bind_column(binder, "messages", rank.steps, &RankStep::messages);
  bind_column(binder, "ghost_updates", rank.steps, &RankStep::updates);
  bind_column(binder, "bytes", rank.steps, &RankStep::bytes);
  bind_column(binder, "compute_ms", rank.steps, &RankStep::compute_ms);
  bind_column(binder, "overlap_ms", rank.steps, &RankStep::overlap_ms);
  bind_column(binder, "send_ms", rank.steps, &RankStep::send_ms);
  bind_column(binder, "wait_ms", rank.steps, &RankStep::wait_ms);
}

void bind_sent(JsonBinder& binder, RankRun& run) {
  std::vector<std::uint32_t> numbers;
  for (const auto [step, from, to, updates] : run.messages)
    numbers.insert(numbers.end(), {step, from, to, updates});
  binder.numbers("sent", numbers, kAnyCount);
  if (!binder.reading()) return;
  for (std::size_t i = 0; i < numbers.size(); i += 4) {
    binder.check(i + 4 <= numbers.size() && numbers[i] < run.step_count() &&
                     std::max(numbers[i + 1], numbers[i + 2]) < run.rank_count() &&
                     numbers[i + 3] > 0,
                 "sent", R"("sent" takes a step, two ranks and their updates for each message)");
    run.messages.push_back({numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]});
  }
  std::ranges::stable_sort(run.messages, {}, &Message::level);
}

void bind_searched(JsonBinder& binder, RankRun& run) {
  binder.numbers("sources", run.sources, {0, static_cast<double>(run.vertices - 1)});
  binder.settings(run.rule);
  binder.numbers("frontiers", run.frontiers, kAnyAmount);
  binder.check(run.frontiers.size() == run.step_count(), "frontiers",
               R"("frontiers" takes one number for each level)");
  std::vector<std::string> names;
  names.reserve(run.directions.size());
  for (const Direction direction : run.directions) names.emplace_back(name_of(direction));
  binder.words("directions", names);
  run.directions.clear();
  for (const std::string& name : names) {
    if (name == "push" || name == "pull")
      run.directions.push_back(name == "push" ? Direction::kPush : Direction::kPull);
  }
  binder.check(names.size() == run.step_count() && run.directions.size() == names.size(),
               "directions", R"("directions" takes "push" or "pull" for each level)");
}

void bind_run_record(JsonBinder& binder, RunRecord& record) {
  std::string checksum;  // that of scenes needs the whole graph, so "arc_hash" does its job
  bind_record_head(binder, kRunFormat, 1, record.graph, checksum);
  bind_run(binder, record.run);
  binder.numbers("parts", record.parts, {0, record.run.rank_count() - 1.0});
  binder.check(record.parts.empty() || record.parts.size() == record.run.vertices, "parts",
               R"("parts" takes one rank for each vertex)");
}

}  // namespace

void bind_run(JsonBinder& binder, RankRun& run) {
  constexpr Limits kAnySpeed{1e-9, 1e12};
  binder.choice("workload", run.workload, {"search", "solver"});
  binder.number("vertices", run.vertices, kAnyAmount);
  binder.check(run.vertices > 0, "vertices", R"(a run needs its graph's "vertices")");
  binder.number("edges", run.edges, kAnyAmount);
  binder.flag("directed", run.directed);
  // As text, since JSON's numbers lose digits in many programs.
  std::string hash = std::to_string(run.arc_hash);
  binder.word("arc_hash", hash);
  binder.check(to_whole(hash).has_value(), "arc_hash", R"("arc_hash" is a whole number)");
  run.arc_hash = to_whole(hash).value_or(0);
  binder.text("dealt_by", run.dealt_by);
  binder.flag("undirected", run.undirected);
  binder.words("warnings", run.warnings);
  binder.number("ring_latency_us", run.ring.latency_us, kAnySpeed);
  binder.number("ring_bandwidth_gb_s", run.ring.gigabytes_per_s, kAnySpeed);
  binder.list("ranks", run.ranks, [&](JsonBinder& item, RankLog& rank) {
    rank.steps.resize(run.step_count());
    bind_rank(item, rank);
  });
  binder.check(!run.ranks.empty(), "ranks", R"(a run needs its "ranks")");
  for (const RankLog& rank : run.ranks) run.ms = std::max(run.ms, rank.total().ms());
  bind_sent(binder, run);
  if (run.workload == Workload::kSearch) bind_searched(binder, run);
}

RunRecord read_run_record(const Json& object, const TextFile& file) {
  RunRecord record;
  JsonBinder::read(object, file, [&](JsonBinder& binder) { bind_run_record(binder, record); });
  locate_graph(record.graph, file);
  // A record and its graph are often copied from a cluster into one folder.
  const std::filesystem::path named = record.graph.name;
  const std::filesystem::path beside = file.path().parent_path() / named.filename();
  if (std::error_code absent; !named.empty() && !std::filesystem::exists(named, absent) &&
                              std::filesystem::exists(beside, absent))
    record.graph.name = std::filesystem::absolute(beside);
  return record;
}

RunRecord read_run_record(const std::filesystem::path& path) {
  const TextFile file(path);
  const Json json = parse_json(file);
  if (!json.is_object() || json.value("format", Json()) != kRunFormat)
    throw Error("{}: this is not the record of a run, as `wavecut-mpi --record` writes one",
                path.string());
  return read_run_record(json, file);
}

void write_run_record(const std::filesystem::path& path, RunRecord record) {
  write_beside_graph(path, record.graph, false,
                     [&](JsonBinder& binder) { bind_run_record(binder, record); });
}

}  // namespace wavecut

#include "app/model/session/web_exporter.hpp"

#include "app/model/lesson/lesson_file.hpp"
#include "core/io/files/save_file.hpp"
#include "core/process.hpp"

namespace wavecut {

void WebExporter::start(const std::shared_ptr<const Lesson>& lesson, std::uint64_t seed,
                        const std::filesystem::path& path) {
  messages_.clear();
  slot_.start([=, this,
               backend = std::string(name_of(fallback_.device().backend()))](Progress& progress) {
    progress.begin("Exporting the pages");
    const TemporaryFolder folder;
    const std::filesystem::path copy = folder.path() / "lesson.json";
    write_lesson(copy, *lesson, true);
    Process exporter(
        {sibling_program("wavecut"), "lesson", copy, "--export", std::filesystem::absolute(path),
         "--seed", std::to_string(lesson->seeded() ? seed : 0), "--backend", backend, "--json"},
        "The export", progress);
    const Json report = Json::parse(exporter.succeed("wavecut: "));
    return [=, this] {
      messages_.notice = "Saved " + path.string();
      for (const Json& warning : report.value("warnings", Json::array()))
        messages_.notice += "\nWarning: " + warning.get<std::string>();
    };
  });
}

}  // namespace wavecut

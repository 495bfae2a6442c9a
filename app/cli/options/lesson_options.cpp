#include "app/cli/options/lesson_options.hpp"

#include "app/cli/options/option_types.hpp"
#include "app/model/lesson/lesson.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kMostSeeds = 10'000;

// Empty unless it is a list such as "7,12-15".
std::vector<std::uint64_t> seeds_in(std::string_view list) {
  std::vector<std::uint64_t> seeds;
  for (const std::string_view item : split_row(list, ',')) {
    const std::size_t dash = item.find('-');
    const auto first = to_whole(item.substr(0, dash));
    const auto last = dash == std::string_view::npos ? first : to_whole(item.substr(dash + 1));
    if (!first || !last || *first > *last || *last > kMostSeed ||
        seeds.size() + *last - *first >= kMostSeeds)
      return {};
    for (std::uint64_t seed = *first; seed <= *last; ++seed) seeds.push_back(seed);
  }
  return seeds;
}

}  // namespace

CLI::Option* add_lesson_seed(CLI::App& app, const char* flag, std::uint64_t& seed) {
  return add_parsed(app, flag, "A student's seed, for a lesson's seeded pages (default: 0)",
                    "a whole number of up to 15 digits",
                    [&seed](const std::string& text) {
                      seed = to_whole(text).value_or(kMostSeed + 1);
                      return seed <= kMostSeed;
                    })
      ->type_name("N");
}

void add_page(CLI::App& app, Options& options) {
  add_whole(app, "--page", "Of a lesson (default: 1)", 1, options.page);
  add_lesson_seed(app, "--lesson-seed", options.lesson_seeds.front());
}

void add_lesson(CLI::App& app, Options& options) {
  CLI::Option* lesson = app.add_option("LESSON", options.graph,
                                       "A .json file, a folder of them, or the name of one built "
                                       "in (default: list those, or export them all)");
  CLI::Option* exported =
      app.add_option(
             "--export", options.out,
             "Write a lesson or a scene as one web page, or several into a folder with an index")
          ->type_name("F.html|DIR");
  app.add_option("--title", options.title, "Of the index")->needs(exported);
  CLI::Option* seeds =
      add_parsed(
          app, "--seed", "A student's seed, or several such as 7,12-15 (default: 0)",
          fmt::format("up to {} whole numbers of up to 15 digits, such as 7,12-15", kMostSeeds),
          [&options](const std::string& list) {
            options.lesson_seeds = seeds_in(list);
            return !options.lesson_seeds.empty();
          })
          ->type_name("N,...");
  CLI::Option* marked =
      app.add_option("--mark", options.folder, "Mark the students' files in this folder")
          ->type_name("DIR")
          ->needs(lesson)
          ->excludes(exported, seeds);
  app.add_option("--csv", options.csv, "Write a row of marks for each file")
      ->type_name("FILE")
      ->needs(marked);
}

}  // namespace wavecut

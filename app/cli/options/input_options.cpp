#include "app/cli/options/input_options.hpp"

#include "app/cli/options/option_types.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/formats.hpp"
#include "core/text.hpp"

namespace wavecut {

void add_input(CLI::App& app, Options& options) {
  add_backend(app, options.device);
  add_whole(app, "--device", "Which NVIDIA card, as `doctor` lists them (default: 0)", 0,
            options.device.card);
  app.add_option("--device-memory", options.device.memory_limit,
                 "The most that it may allocate there, such as 500MB or 2GiB")
      ->transform(CLI::AsSizeValue(true).description(""))
      ->type_name("LIMIT");
  constexpr const char* kGroup = "READING THE GRAPH";
  const std::vector<GraphFormat> names = format_names();
  add_choice(app, "--format",
             fmt::format("Its format, where neither content nor extension tells: {}",
                         fmt::join(names, ", ")),
             names, [&options, names](std::size_t i) { options.read.format = names[i]; })
      ->type_name("NAME")
      ->group(kGroup);
  for (const ReadFlag& flag : kReadFlags)
    app.add_flag(flag.name, options.read.*flag.member, flag.help)->group(kGroup);
  app.get_option("--header")->excludes("--no-header");
  app.get_option("--decimal-comma")->excludes("--decimal-point");
  app.add_option_function<std::string>(
         "--columns",
         [&](const std::string& text) {
           try {
             options.read.choose(Columns::parse(text));
           } catch (const Error& failure) {
             throw CLI::ValidationError("--columns", failure.what());
           }
         },
         kColumnsHelp)
      ->type_name("LIST")
      ->group(kGroup);
  app.add_option(
         "--coords", options.read.coordinates,
         "The vertices' positions, or a table of nodes with positions, labels and attributes")
      ->type_name("FILE")
      ->group(kGroup);
  app.add_option_function<std::vector<std::string>>(
         "--vertex-weights",
         [&](const std::vector<std::string>& lists) {
           for (const std::string& list : lists)
             std::ranges::copy(WeightSource::parse_list(list),
                               std::back_inserter(options.read.vertex_weights));
         },
         kVertexWeightsHelp)
      ->allow_extra_args(false)
      ->type_name("LIST")
      ->group(kGroup);
  app.add_option(
         "--case-time", options.read.time,
         "Of an OpenFOAM case: a time, constant or latest (default: where controlDict starts)")
      ->type_name("TIME")
      ->group(kGroup);
  // `repartition` has a --region of its own.
  app.add_option(app.get_name() == "repartition" ? "--mesh-region" : "--region,--mesh-region",
                 options.read.region, "Of an OpenFOAM case with several")
      ->type_name("NAME")
      ->group(kGroup);
}

void add_conversion(CLI::App& app, Options& options) {
  app.add_option("OUT,-o,--out", options.out, "A .graph, .mtx, .edges, .txt, .csv or .tsv file")
      ->required()
      ->type_name("FILE");
  static constexpr std::array kWritten{formats::kMetis, formats::kMatrixMarket, formats::kEdgeList};
  add_choice(app, "--to", "The format to write, whatever the extension", kWritten,
             [&](std::size_t i) { options.convert_to = kWritten[i]; });
  app.add_option("--vertices", options.csv,
                 "Also write each vertex's number, id, label, position and attributes as CSV")
      ->type_name("FILE");
  app.callback([&options] {
    if (options.convert_to != formats::kAuto) return;
    const std::string extension = extension_of(options.out);
    const bool list =
        extension == ".txt" || extension == ".csv" || extension == ".tsv" || extension == ".el";
    options.convert_to = list ? formats::kEdgeList : format_by_extension(extension);
    if (std::ranges::count(kWritten, options.convert_to) == 0)
      throw CLI::ValidationError(
          options.out, "end it in .graph, .mtx, .edges, .txt, .csv or .tsv, or give --to");
  });
}

}  // namespace wavecut

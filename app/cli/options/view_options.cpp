#include "app/cli/options/view_options.hpp"

#include "app/cli/options/option_types.hpp"

namespace wavecut {

void add_layout(CLI::App& app, const std::string& method, const std::string& seed,
                Options& options) {
  add_choice(app, method,
             "How vertices are placed (default: the file's coordinates, else what suits the graph)",
             kLayoutNames,
             [&](std::size_t i) { options.layout.method = static_cast<LayoutMethod>(i); });
  add_choice(app, "--dimensions", "Of a stress layout (default: what suits the graph)",
             std::array{"2", "3"},
             [&](std::size_t i) { options.layout.dimensions = static_cast<int>(i) + 2; });
  add_whole(app, seed, "The same seed gives the same layout (default: 1)", 0, options.layout.seed);
}

void add_matrix_order(CLI::App& app, const std::string& help, Options& options) {
  std::vector<std::string_view> names(kMatrixOrders.size());
  std::ranges::transform(kMatrixOrders, names.begin(), &OrderInfo::name);
  add_choice(app, "--by", help, names,
             [&](std::size_t i) { options.order = static_cast<MatrixOrder>(i); });
}

void add_view(CLI::App& app, Options& options) {
  ViewSettings& view = options.scene;
  add_choice(app, "--view", "Default: the layout, or rings for a search that no layout would show",
             kViewNames, [&](std::size_t i) { view.kind = static_cast<ViewKind>(i); });
  add_matrix_order(app, "The matrix's order (default: partition if there is one, else file)",
                   options);
  add_layout(app, "--layout", "--layout-seed", options);
  add_choice(app, "--edges", "Which to draw in rings and layers (default: all of a small graph)",
             std::array{"all", "tree"}, [&](std::size_t i) { view.tree_only = i == 1; });
  add_parsed(app, "--orbit", "From where a 3D layout is seen, in degrees (default: 33,27)",
             "YAW,PITCH",
             [&](const std::string& text) {
               const auto angles = to_reals(text).value_or(std::vector<double>());
               if (angles.size() != 2 || std::abs(angles[0]) > 360 || std::abs(angles[1]) > 90)
                 return false;
               view.orbit.yaw = static_cast<float>(angles[0]) * kTau / 360;
               view.orbit.pitch = static_cast<float>(angles[1]) * kTau / 360;
               return true;
             })
      ->type_name("YAW,PITCH");
  add_parsed(app, "--clip", "Cut away a share of a 3D layout, as in y=50%",
             "x, y or z, then = and a share from 0 to 1",
             [&](const std::string& text) {
               const auto share =
                   text.size() > 2 && text[1] == '=' ? to_reals(text.substr(2)) : std::nullopt;
               if (!share || share->size() != 1 || text[0] < 'x' || text[0] > 'z') return false;
               view.orbit.cut_axis = text[0] - 'x';
               view.orbit.cut = static_cast<float>(share->front());
               return view.orbit.cut >= 0 && view.orbit.cut <= 1;
             })
      ->type_name("AXIS=SHARE");
  app.add_flag("--see-through", view.orbit.see_through,
               "In 3D, show the vertices behind others too");
  app.add_flag_callback(
      "--no-fill", [&] { view.filled = false; }, "Draw a mesh's graph, not its cells");
  CLI::Option* find = app.add_option("--find", options.found,
                                     "Show this vertex's neighbourhood, and its path to the source")
                          ->type_name("ID");
  add_whole(app, "--hops", "How far that neighbourhood reaches (default: 1)", 0, options.hops)
      ->needs(find)
      ->check(CLI::Range(0, 50).description(""));
}

void add_size(CLI::App& app, Options& options) {
  add_parsed(app, "--size", "In pixels (default: 1920x1080)", "WIDTHxHEIGHT, each from 16 to 16384",
             [&](const std::string& text) {
               Tokenizer sides(text, 'x');
               const auto side = [&](int& pixels) {
                 pixels = static_cast<int>(
                     std::min<std::uint64_t>(to_whole(sides.next()).value_or(0), INT32_MAX));
                 return pixels >= 16 && pixels <= 16384;
               };
               return side(options.width) && side(options.height) && sides.done();
             })
      ->type_name("WxH");
}

}  // namespace wavecut

#include "app/cli/options/view_options.hpp"

#include "app/cli/options/option_types.hpp"
#include "engine/layout/layout_run.hpp"

namespace wavecut {

void add_layout(CLI::App& app, const std::string& method, const std::string& seed,
                Options& options) {
  Settings declared = settings_of(options.layout);
  const auto add_as = [&](const char* key, const std::string& flag) {
    Setting setting = take(declared, key);
    setting.flag = flag.c_str();
    add_setting(app, setting);
  };
  add_as("method", method);
  add_choice(app, "--dimensions", "Of a stress layout (default: what suits the graph)",
             std::array{"2", "3"},
             [&](std::size_t i) { options.layout.dimensions = static_cast<int>(i) + 2; });
  add_as("seed", seed);
  add_settings(app, declared);
}

void add_matrix_order(CLI::App& app, const std::string& help, Options& options) {
  std::vector<std::string_view> names(kMatrixOrders.size());
  std::ranges::transform(kMatrixOrders, names.begin(), &OrderInfo::name);
  add_choice(app, "--by", help, names,
             [&](std::size_t i) { options.order = static_cast<MatrixOrder>(i); });
}

void add_view(CLI::App& app, Options& options) {
  ViewSettings& view = options.viewport.view;
  Settings declared = settings_of(view);
  add_setting(app, take(declared, "kind"));
  add_matrix_order(app, "The matrix's order (default: partition if there is one, else file)",
                   options);
  add_layout(app, "--layout", "--layout-seed", options);
  add_setting(app, take(declared, "tree_only"));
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
  const Setting hops = take(declared, "hops");
  add_settings(app, declared);
  CLI::Option* find = app.add_option("--find", options.found,
                                     "Show this vertex's neighbourhood, and its path to the source")
                          ->type_name("ID");
  add_setting(app, hops)->needs(find);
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

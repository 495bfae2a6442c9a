#include "app/ui/widgets/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <filesystem>
#include <memory>

#include <fmt/format.h>

namespace wavecut::ui {

std::set<std::string> find_system_fonts(const std::vector<char32_t>& letters) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  std::set<std::string> files;
  for (const char32_t letter : config ? letters : std::vector<char32_t>()) {
    const std::string name =
        fmt::format("sans-serif:charset={:x}:color=false", std::uint32_t{letter});
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())),
                         FcPatternDestroy);
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern found(FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) continue;
    const std::filesystem::path path = reinterpret_cast<const char*>(file);
    if (path.extension() == ".ttf" || path.extension() == ".ttc" || path.extension() == ".otf")
      files.insert(path);
  }
  return files;
}

}  // namespace wavecut::ui

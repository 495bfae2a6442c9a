#include "app/ui/widgets/fonts.hpp"

#include <imgui_internal.h>

#include <filesystem>
#include <map>
#include <ranges>
#include <utility>

#include "app/ui/widgets/system_fonts.hpp"
#include "app/ui/widgets/theme.hpp"

#include "render/embedded.hpp"

namespace wavecut::ui {
namespace {

// Fonts for other scripts leave more room between lines, so their letters come out smaller.
constexpr float kSystemPixels = 1.25F * kBodyPixels;

// One letter for each block of 256 code points, which roughly is one for each script.
using Samples = std::map<unsigned, ImWchar>;

void add_samples(const std::string& text, Samples& samples) {
  for (const char* at = text.c_str(); *at != '\0';) {
    unsigned letter = 0;
    at += ImTextCharFromUtf8(&letter, at, nullptr);
    if (letter < 0x80 || letter == IM_UNICODE_CODEPOINT_INVALID) continue;
    constexpr unsigned kHan = 0x4E;  // and the 81 blocks that follow it
    const unsigned block = letter >> 8 >= kHan && letter < 0xA000 ? kHan : letter >> 8;
    if (!samples.contains(block) &&
        !ImGui::GetIO().Fonts->Fonts[0]->IsGlyphInFont(static_cast<ImWchar>(letter)))
      samples[block] = static_cast<ImWchar>(letter);
  }
}

}  // namespace

Fonts::Fonts(std::function<void()> wake) : finder_(std::move(wake)) { rebuild(); }

void Fonts::rebuild() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  while (!atlas.Fonts.empty()) atlas.RemoveFont(atlas.Fonts.back());
  for (const char* file : {"Ubuntu-R.ttf", "Ubuntu-M.ttf"}) {
    const std::string_view bytes = embedded_file(file);
    ImFontConfig embedded;
    embedded.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                               kBodyPixels, &embedded);
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.Flags = ImFontFlags_NoLoadError;
    for (const std::string& path : system_files_)
      atlas.AddFontFromFileTTF(path.c_str(), kSystemPixels, &merged);
  }
}

void Fonts::cover(const Graph& graph, const std::string& other_text) {
  constexpr VertexId kMostVertices = 100000;
  constexpr std::size_t kMostScripts = 32;
  Samples samples;
  add_samples(graph.name + other_text, samples);
  for (VertexId v = 0; v < std::min(graph.vertex_count(), kMostVertices); ++v) {
    if (graph.ids.named()) add_samples(graph.ids[v], samples);
    if (!graph.labels.empty()) add_samples(graph.labels[v], samples);
  }
  for (const Attribute& attribute : graph.attributes) {
    add_samples(attribute.name, samples);
    for (const std::string& value : attribute.values) add_samples(value, samples);
  }
  while (samples.size() > kMostScripts) samples.erase(std::prev(samples.end()));
  if (samples.empty()) return;
  const auto letters = std::views::values(samples);
  finder_.start([this, letters = std::vector<char32_t>(letters.begin(), letters.end()),
                 files = system_files_](Progress&) mutable {
    files.merge(find_system_fonts(letters));
    return [this, files] {
      if (std::exchange(system_files_, files) != files) rebuild();
    };
  });
}

void Fonts::update() { finder_.collect(); }

}  // namespace wavecut::ui

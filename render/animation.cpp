#include "render/animation.hpp"

#include "core/error.hpp"
#include "core/io/files/save_file.hpp"
#include "core/process.hpp"
#include "render/gif.hpp"

namespace wavecut {
namespace {

// Players take video of this size for BT.709, while ffmpeg would convert by BT.601 and not say so.
constexpr const char* kVideoFilters =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

void write_mp4(const std::filesystem::path& path, std::size_t frames, const Frames& frame,
               Progress& progress) {
  const Image first = frame(0);
  replace_file(path, [&](const std::filesystem::path& draft) {
    // "file:" keeps a name with a colon or a leading dash from meaning anything to ffmpeg.
    Process ffmpeg(
        {"ffmpeg", "-y", "-f", "rawvideo", "-pix_fmt", "rgb24", "-s",
         fmt::format("{}x{}", first.width, first.height), "-r", std::to_string(kFramesPerSecond),
         "-i", "-", "-vf", kVideoFilters, "-crf", "18", "-f", "mp4", "file:" + draft.string()},
        "ffmpeg", progress);
    for (std::size_t i = 0; i < frames; ++i) {
      const Image image = i == 0 ? first : frame(i);
      ffmpeg.send(image.pixels.data(), image.pixels.size());
    }
    if (const int status = ffmpeg.finish().status; status != 0) {
      throw Error("{}: cannot be written: ffmpeg failed with status {}", path.string(), status);
    }
  });
}

}  // namespace

std::filesystem::path frame_path(const std::filesystem::path& path, std::size_t frame) {
  constexpr std::string_view kNumber = "%04d";
  std::string stem = path.stem().string();
  const std::string number = fmt::format("{:04}", frame + 1);
  const std::size_t at = stem.find(kNumber);
  stem = at == std::string::npos ? stem + '-' + number : stem.replace(at, kNumber.size(), number);
  return path.parent_path() / (stem + path.extension().string());
}

void write_animation(const std::filesystem::path& path, std::size_t frames, const Frames& make,
                     Progress& progress) {
  const Frames frame = [&](std::size_t i) {
    progress.advance(static_cast<double>(i) / static_cast<double>(frames));
    return make(i);
  };
  const std::string extension = extension_of(path);
  if (extension == ".gif") return write_gif(path, frames, frame);
  if (extension == ".mp4") return write_mp4(path, frames, frame, progress);
  for (std::size_t i = 0; i < frames; ++i) write_png(frame_path(path, i), frame(i));
}

}  // namespace wavecut

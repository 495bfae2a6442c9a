// `./run sanitize` runs these under the sanitizers.
#include <dirent.h>
#include <fcntl.h>
#include <imgui_internal.h>
#include <malloc.h>
#include <unistd.h>

#include <numeric>
#include <random>

#include "app/model/lesson/library.hpp"
#include "tests/window/desktop.hpp"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
// Graphics drivers keep memory to the end, in libraries that are gone by then. The test of growth
// stands in for the leak check.
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

// The sanitizer's allocator can deadlock after a fork, where reproc would list the open files.
extern "C" DIR* opendir(const char* path) {
  static const pid_t parent = getpid();
  return getpid() == parent ? fdopendir(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) : nullptr;
}
const int kParentNoted = closedir(opendir("/"));
#endif

namespace wavecut::test {
namespace {

double host_bytes() {
#ifdef __SANITIZE_ADDRESS__
  return static_cast<double>(__sanitizer_get_current_allocated_bytes());
#else
  return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

// Objects, and the bytes of the buffers among them. Drivers count names up from 1.
std::pair<int, GLint64> gl_memory() {
  std::pair<int, GLint64> found;
  for (GLuint name = 1; name < 20000; ++name) {
    found.first += glIsTexture(name) + glIsFramebuffer(name) + glIsProgram(name) + glIsBuffer(name);
    if (glIsBuffer(name) == GL_FALSE) continue;
    GLint64 size = 0;
    glBindBuffer(GL_COPY_READ_BUFFER, name);
    glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    found.second += size;
  }
  return found;
}

class Endurance : public DesktopTest {
 protected:
  template <class Items>
  auto any_of(const Items& items) {
    return *std::next(std::begin(items), random_() % std::size(items));
  }
  float share() { return static_cast<float>(random_() % 1000) / 1000; }

  // Mostly on a control of this frame, and sometimes anywhere.
  std::vector<std::string> any_place() {
    ui::Area area{{0, 0}, ImGui::GetIO().DisplaySize};
    const ui::Landmarks& controls = ui::GuiContext::current()->landmarks;
    if (share() < 0.85F && !controls.empty()) area = any_of(controls).second;
    if (share() < 0.15F && controls.contains("Canvas")) area = controls.at("Canvas");
    return {"mousemove", "--",
            std::to_string(static_cast<int>(area.corner.x + area.size.x * share())),
            std::to_string(static_cast<int>(area.corner.y + area.size.y * share()))};
  }

  void kind(const std::vector<std::string>& input) {
    send_input(input);
    ui::GuiContext::current()->landmarks.clear();
    do {
      if (!window->frame()) return reopen_window(device());
    } while (!ImGui::GetCurrentContext()->InputEventsQueue.empty());
  }

  void act_at_random() {
    const std::array keys{"1",      "2",      "3",      "4",      "4",      "5",      "space",
                          "Left",   "Right",  "End",    "Home",   "Next",   "Prior",  "Escape",
                          "Escape", "Return", "v",      "o",      "f",      "h",      "t",
                          "ctrl+z", "ctrl+y", "ctrl+s", "ctrl+o", "ctrl+f", "ctrl+e", "minus",
                          "0",      "F5",     "ctrl+k"};
    const std::array sources{"gen:mesh:n=300",    "gen:kron:n=256",  "gen:grid3d:n=125",
                             "gen:grid2d:n=1",    "gen:road:n=3000", kSmallExample,
                             "lesson:refinement", "lesson:csr"};
    const float dice = share();
    if (dice < 0.015F) {
      session().opener.load({any_of(sources)});
      session().lessons.presenting = false;
    }
    if (dice < 0.25F) return kind({"key", any_of(keys)});
    kind(any_place());
    if (dice < 0.8F) return kind({"click", "1"});
    if (dice < 0.88F) return kind({"click", any_of(std::array{"2", "3", "4", "5"})});
    kind({"mousedown", "1"});
    kind(any_place());
    kind({"mouseup", "1"});
  }

 private:
  std::mt19937 random_{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
};

TEST_P(Endurance, RandomInputLeavesAWorkingWindow) {
  // Files go nowhere else.
  answer_dialogs(R"sh(for a; do [ "$before" = --filename ] && name=${a##*/}; before=$a; done
    here=${0%/*}; echo "$here/${name:-$(ls -t "$here" | head -1)}")sh");
  const char* asked = std::getenv("WAVECUT_TEST_SECONDS");
  const double least_ms = asked == nullptr ? 0 : 1000 * std::strtod(asked, nullptr);
  const Stopwatch watch;
  for (int action = 0; action < 250 || watch.ms() < least_ms; ++action) {
    act_at_random();
    // A slider can ask for hours of work.
    if (session().jobs.busy() != nullptr && session().jobs.busy()->elapsed_ms() > 2000)
      session().jobs.cancel();
    if (session().document.engine() && session().document.graph().vertex_count() > 20000)
      session().opener.load({kSmallExample});
  }
  session().opener.load({"gen:grid2d:n=49"});
  ASSERT_TRUE(until([&] {
    if (const auto question = std::exchange(session().messages.question, std::nullopt))
      question->discard();
    return session().document.engine() && session().document.graph().vertex_count() == 49 &&
           session().document.searcher.result();
  }));
  EXPECT_EQ(session().document.searcher.result()->run.levels.size(), 13U);
  EXPECT_EQ(session().recovery.count(), 0U);
}

TEST_P(Endurance, MemoryDoesNotGrowOver200Loads) {
  const auto load_ten = [&] {
    for (int i = 0; i < 10; ++i) {
      session().viewport.show_tab(static_cast<Tab>(i % 5));
      session().opener.open(i % 2 == 0 ? "gen:mesh:n=500" : "gen:urand:n=64,degree=4");
      // Without the animations, which would take most of the time.
      session().finish();
      window->frame();
    }
    return host_bytes();
  };
  const auto on_devices = [&] {
    for (int frame = 0; frame < 5; ++frame) window->frame();
    return std::pair(device().bytes_held(), gl_memory());
  };
  load_ten();
  double host = load_ten();
  const auto [device_before, gl_before] = on_devices();
  std::vector<double> growth(20);
  for (double& bytes : growth) {
    const double before = std::exchange(host, load_ten());
    bytes = host - before;
  }
  const auto [device_after, gl_after] = on_devices();
  // A leak grows in every round. Caches of the driver and of fonts jump now and then, by timing.
  EXPECT_LT(std::reduce(growth.begin(), growth.end()), 3e6) << testing::PrintToString(growth);
  EXPECT_LT(median(growth), 25e3) << "keeping each graph would take twenty times that";
  EXPECT_EQ(device_after, device_before);
  EXPECT_GT(gl_before.first, 0) << "the count misses this driver's objects";
  EXPECT_EQ(gl_after.first, gl_before.first);
  EXPECT_LT(gl_after.second, gl_before.second + 100000);
}

ON_BOTH_BACKENDS(Endurance);

}  // namespace
}  // namespace wavecut::test

// A real window on a virtual display, driven by real mouse and key events.
#pragma once

#include "app/ui/window/window.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

using ui::operator+;  // NOLINT(misc-unused-using-decls): lookup through ImVec2 misses it

// Starts an Xvfb of its own, unless WAVECUT_TEST_DISPLAY names one. Skipping fails under CI.
class DesktopTest : public OnBackend {
 protected:
  void SetUp() override;
  void TearDown() override;

  [[nodiscard]] Session& session() const { return window->session(); }
  [[nodiscard]] const ui::Canvas& canvas() const { return window->workspace().canvas(); }

  // Draws frames until `condition` holds. False if it never does.
  bool until(const std::function<bool()>& condition);
  // Draws until all input has been taken and no job runs.
  void settle();

  void reopen_window(Device& on);
  void open(const std::string& source);
  void xdotool(const std::vector<std::string>& arguments);
  // The same, without waiting for what it starts.
  static void send_input(const std::vector<std::string>& arguments);
  void key(const std::string& name) { xdotool({"key", name}); }
  void point(ImVec2 at);
  void click(ImVec2 at);
  void drag(ImVec2 from, ImVec2 to);
  // Replaces the text of a field.
  void enter(const std::string& landmark, const std::string& text);
  // Chooses an item of File > Export, and types the path into Wavecut's own picker.
  void save_as(const std::string& item, const std::string& path);
  void pick_file(const std::string& path);
  // Puts a shell script first on the PATH, until the test ends.
  void install(const std::string& program, const std::string& script);
  // The desktop's file dialog becomes this script, which prints a path. Status 9 says there is
  // none.
  void answer_dialogs(const std::string& script);
  // As a file manager would, by the XDND protocol.
  void drop_file(const std::string& path);

  // A place in a named control; `across` runs from 0 to 1.
  [[nodiscard]] ImVec2 place(const std::string& landmark, float across = 0.5F) const;
  [[nodiscard]] ImVec2 place_of(VertexId vertex) const;
  [[nodiscard]] Image screenshot() const;

  Scratch scratch;
  std::unique_ptr<Window> window;

 private:
  std::string original_path_;
};

}  // namespace wavecut::test

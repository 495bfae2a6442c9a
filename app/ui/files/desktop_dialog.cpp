#include "app/ui/files/desktop_dialog.hpp"

#include <SDL3/SDL.h>

#include <mutex>
#include <utility>

namespace wavecut::ui {

// SDL may answer on any thread, and after the window has gone.
struct DesktopDialog::Mailbox {
  std::mutex mutex;
  std::optional<Answer> answer;
};

void DesktopDialog::show(const std::string& title, const std::string& start, bool saving) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_InitSubSystem(SDL_INIT_EVENTS);  // a portal answers through them
  mailbox_ = std::make_shared<Mailbox>();
  const auto deliver = [](void* owned, const char* const* paths, int /*filter*/) {
    const std::unique_ptr<std::shared_ptr<Mailbox>> mailbox(
        static_cast<std::shared_ptr<Mailbox>*>(owned));
    const std::scoped_lock lock((*mailbox)->mutex);
    (*mailbox)->answer = {paths != nullptr, paths != nullptr && *paths != nullptr ? *paths : ""};
  };
  const SDL_PropertiesID properties = SDL_CreateProperties();
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_TITLE_STRING, title.c_str());
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_LOCATION_STRING, start.c_str());
  SDL_ShowFileDialogWithProperties(saving ? SDL_FILEDIALOG_SAVEFILE : SDL_FILEDIALOG_OPENFILE,
                                   deliver, new std::shared_ptr(mailbox_), properties);
  SDL_DestroyProperties(properties);
}

std::optional<DesktopDialog::Answer> DesktopDialog::poll() {
  if (!mailbox_) return std::nullopt;
  SDL_PumpEvents();
  const std::shared_ptr<Mailbox> mailbox = mailbox_;
  const std::scoped_lock lock(mailbox->mutex);
  if (mailbox->answer) mailbox_.reset();
  return mailbox->answer;
}

}  // namespace wavecut::ui

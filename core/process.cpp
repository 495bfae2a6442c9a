#include "core/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <reproc++/reproc.hpp>

#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kMostAtOnce = 1 << 20;

// In short naps, so that a child that stalls cannot keep Cancel waiting.
void await_pipe(reproc::process& process, int event, const Progress& progress) {
  for (;;) {
    progress.check();
    const auto [events, error] = process.poll(event, reproc::milliseconds(20));
    if (error ? error != std::errc::interrupted : events != 0) return;
  }
}

// Writing to a dead child must be an error, not our own end. The handler is our caller's to set.
class WithoutSigpipe {
 public:
  WithoutSigpipe() {
    sigemptyset(&pipe_);
    sigaddset(&pipe_, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &pipe_, &before_);
  }
  WithoutSigpipe(const WithoutSigpipe&) = delete;
  WithoutSigpipe& operator=(const WithoutSigpipe&) = delete;
  ~WithoutSigpipe() {
    const timespec now{};
    sigtimedwait(&pipe_, nullptr, &now);
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
  }

 private:
  sigset_t pipe_{};
  sigset_t before_{};
};

std::string last_line(std::FILE* file, std::string_view prefix) {
  std::string last;
  if (file == nullptr || std::fseek(file, 0, SEEK_SET) != 0) return last;
  for (std::array<char, 512> line{}; std::fgets(line.data(), line.size(), file) != nullptr;) {
    const std::string_view words(line.data(), std::strcspn(line.data(), "\n"));
    if (words.find_first_not_of("- ") == std::string_view::npos) continue;
    if (words.starts_with(prefix) || !last.starts_with(prefix)) last = words;
  }
  return last;
}

}  // namespace

std::filesystem::path sibling_program(std::string_view name) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

Process::Process(const std::vector<std::string>& command, std::string name, Progress& progress,
                 Stop stop)
    : name_(std::move(name)), progress_(progress), process_(std::make_unique<reproc::process>()) {
  reproc::options options;
  options.nonblocking = true;
  if (complaints_)
    options.redirect.err.file = complaints_.get();
  else
    options.redirect.err.type = reproc::redirect::discard;
  if (stop == Stop::kAskFirst)
    options.stop.first = {reproc::stop::terminate, reproc::milliseconds(5000)};
  options.stop.second = {reproc::stop::kill, reproc::infinite};
  if (const std::error_code error = process_->start(command, options)) {
    throw CannotStart("{} could not be started: {}", name_, error.message());
  }
}

Process::~Process() = default;

void Process::send_bytes(std::span<const std::uint8_t> bytes) {
  const WithoutSigpipe quiet;
  while (!bytes.empty()) {
    await_pipe(*process_, reproc::event::in, progress_);
    const auto [sent, error] = process_->write(bytes.data(), std::min(bytes.size(), kMostAtOnce));
    if (error) report_death();
    bytes = bytes.subspan(sent);
  }
}

std::size_t Process::read_some(std::span<std::uint8_t> bytes) {
  await_pipe(*process_, reproc::event::out, progress_);
  const auto [got, error] =
      process_->read(reproc::stream::out, bytes.data(), std::min(bytes.size(), kMostAtOnce));
  return error ? 0 : got;
}

Process::Ending Process::finish() {
  if (process_->close(reproc::stream::in)) report_death();
  std::string output;
  std::array<std::uint8_t, 4096> chunk{};
  while (const std::size_t got = read_some(chunk)) output.append(chunk.data(), chunk.data() + got);
  return {process_->wait(reproc::infinite).first, output};
}

std::string Process::succeed(std::string_view prefix) {
  Ending ending = finish();
  if (ending.status != 0) report_death(prefix);
  return std::move(ending.output);
}

void Process::report_death(std::string_view prefix) {
  const int status = process_->wait(reproc::milliseconds(1000)).first;
  const std::string cause = last_line(complaints_.get(), prefix);
  // As a shell reports a signal.
  const std::string ending =
      status > 128 ? lower_case(strsignal(status - 128)) : fmt::format("exit status {}", status);
  throw Error("{} stopped before it had finished ({}){}{}", name_, ending,
              cause.empty() ? "" : ": ", cause);
}

}  // namespace wavecut

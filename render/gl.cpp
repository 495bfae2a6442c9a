#include "render/gl.hpp"

#include <array>

#include "core/error.hpp"
#include "render/embedded.hpp"

namespace wavecut {
namespace {

template <class Generate>
GLuint generate(Generate function) {
  GLuint id = 0;
  function(1, &id);
  return id;
}

}  // namespace

GlObject GlObject::buffer() {
  return {generate(glGenBuffers), [](GLuint id) { glDeleteBuffers(1, &id); }};
}

GlObject GlObject::texture() {
  return {generate(glGenTextures), [](GLuint id) { glDeleteTextures(1, &id); }};
}

GlObject GlObject::framebuffer() {
  return {generate(glGenFramebuffers), [](GLuint id) { glDeleteFramebuffers(1, &id); }};
}

GlObject GlObject::vertex_array() {
  return {generate(glGenVertexArrays), [](GLuint id) { glDeleteVertexArrays(1, &id); }};
}

GlObject GlObject::shader(GLenum stage, std::string_view file) {
  GlObject shader(glCreateShader(stage), [](GLuint id) { glDeleteShader(id); });
  const std::string_view source = embedded_file(file);
  const char* text = source.data();
  const auto size = static_cast<GLint>(source.size());
  glShaderSource(shader.id(), 1, &text, &size);
  glCompileShader(shader.id());
  GLint compiled = 0;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
    throw Error("{} does not compile on {}: {}", file, gl_renderer_name(), log.data());
  }
  return shader;
}

GlObject GlObject::program(std::string_view vertex_shader, std::string_view fragment_shader) {
  GlObject program(glCreateProgram(), [](GLuint id) { glDeleteProgram(id); });
  glAttachShader(program.id(), shader(GL_VERTEX_SHADER, vertex_shader).id());
  glAttachShader(program.id(), shader(GL_FRAGMENT_SHADER, fragment_shader).id());
  glLinkProgram(program.id());
  GLint linked = 0;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  if (linked == 0) throw Error("{} does not link on {}", fragment_shader, gl_renderer_name());
  return program;
}

void make_target(const GlObject& texture, const GlObject& framebuffer, int width, int height) {
  GLint longest_side = 0;
  GLint most_texels = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
  glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
  if (std::max(width, height) > longest_side || std::int64_t{2} * width * height > most_texels) {
    throw Error("{} by {} pixels is more than {} can draw: at most {} a side and {} in all", width,
                height, gl_renderer_name(), longest_side, most_texels / 2);
  }
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

Image read_texture(const GlObject& texture, int width, int height) {
  Image image{width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height)};
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
  check_gl("reading the picture");
  return image;
}

void check_gl(const char* doing) {
  const GLenum error = glGetError();
  if (error == GL_OUT_OF_MEMORY) throw Error("OpenGL ran out of memory while {}", doing);
  if (error != GL_NO_ERROR) throw Error("OpenGL failed while {} (error {:#06x})", doing, error);
}

std::string_view gl_renderer_name() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace wavecut

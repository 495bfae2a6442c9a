// Owners of GL objects. Each needs its context to be current, also when it is destroyed.
#pragma once

#include <epoxy/gl.h>

#include <string_view>
#include <utility>

#include "render/image.hpp"

namespace wavecut {

class GlObject {
 public:
  using Release = void (*)(GLuint);

  static GlObject buffer();
  static GlObject texture();
  static GlObject framebuffer();
  static GlObject vertex_array();
  // From two files in shaders/.
  static GlObject program(std::string_view vertex_shader, std::string_view fragment_shader);

  GlObject(GlObject&& other) noexcept
      : id_(std::exchange(other.id_, 0)), release_(other.release_) {}
  GlObject& operator=(GlObject&&) = delete;
  ~GlObject() {
    if (id_ != 0) release_(id_);
  }

  [[nodiscard]] GLuint id() const { return id_; }
  [[nodiscard]] GLint uniform(const char* name) const { return glGetUniformLocation(id_, name); }

 private:
  GlObject(GLuint id, Release release) : id_(id), release_(release) {}
  static GlObject shader(GLenum stage, std::string_view file);

  GLuint id_;
  Release release_;
};

// Gives the texture room for so many pixels, and binds a framebuffer that draws into it. Throws if
// they are too many.
void make_target(const GlObject& texture, const GlObject& framebuffer, int width, int height);
Image read_texture(const GlObject& texture, int width, int height);

// Throws if GL has recorded an error. `doing` completes "OpenGL failed while ...".
void check_gl(const char* doing);

std::string_view gl_renderer_name();

}  // namespace wavecut

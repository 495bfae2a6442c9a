// Turns a picture of a hypergraph's vertices into one with its nets, redoing only what has changed.
#pragma once

#include "render/picture.hpp"

namespace wavecut {

class NetPictures {
 public:
  // It has the nets as further vertices. A picture without nets is returned as it is.
  Picture with_stars(const Picture& picture);

 private:
  Picture source_;  // without its view
  Picture stars_;
};

}  // namespace wavecut

#include "render/net_pictures.hpp"

#include "kernels/draw/net_stars.hpp"
#include "kernels/partition/nets.hpp"

namespace wavecut {

Picture NetPictures::with_stars(const Picture& picture) {
  Picture source = picture.nets ? picture : Picture();
  source.view = {};
  if (!picture.nets) {
    source_ = stars_ = source;
    return picture;
  }
  if (source != source_) {
    const auto n = static_cast<VertexId>(picture.geometry->positions.size());
    if (source.geometry != source_.geometry)
      stars_.geometry =
          std::make_shared<Geometry>(with_net_stars(*picture.geometry, *picture.nets));
    stars_.field = std::make_shared<DeviceArray<Colour>>(colour_net_stars(
        *picture.nets, n, picture.look(),
        picture.parts ? count_net_parts(*picture.nets, picture.parts->arrays->of_vertex)
                      : DeviceArray<PartId>()));
    stars_.first_net = n;
    stars_.neighbourhood = picture.neighbourhood;
    stars_.ranking = picture.ranking;
    stars_.sizes = picture.sizes;
    stars_.room = picture.room;
    stars_.clear_radius = picture.clear_radius;
    source_ = source;
  }
  stars_.view = picture.view;
  return stars_;
}

}  // namespace wavecut

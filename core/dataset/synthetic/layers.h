#pragma once

#include "core/dataset/synthetic/road.h"
#include "core/dataset/synthetic/textures.h"

namespace fissura::synthetic {

/// What a layer is like at one place.
struct Coat {
    /// Red, green and blue, up to 255.
    cv::Vec3f colour;
    /// At 0 or less, nothing shows. From there to 1, ever more of the texture does, its highest parts first.
    float cover = 0;
};

/// One material of the ground. Its coat varies slowly and its texture has the detail, which makes it quick to draw.
struct Layer {
    Coat (*coatAt)(const Place&, Noise);
    Texture texture;
};

/// From the bottom up, all that can crack. The first covers the whole road.
std::vector<Layer> pavementLayers(Noise noise);

/// From the bottom up, all that lies beside the pavement.
std::vector<Layer> vergeLayers(Noise noise);

Layer treeLayer(Noise noise);

/// What the trees leave of the light, for each colour from 0 to 1.
cv::Vec3f daylightAt(const Place& place, Noise noise);

template <class Colour>
inline Colour mix(const Colour& from, const Colour& to, float share) {
    return from + (to - from) * share;
}

} // namespace fissura::synthetic

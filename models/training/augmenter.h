#pragma once

#include "models/training/crop.h"
#include "models/training/random.h"

namespace fissura {

/// Gives it any of a square's eight orientations.
void flip(Crop& crop, Random& random);

/// Gives crops the looks that the datasets lack: plain and very wide cracks, paint, shadows, bare trees,
/// other seasons and other cameras.
class Augmenter {
public:
    Augmenter(int side, torch::Device device);

    void apply(Crop& crop, Random& random) const;
    /// The part of that which draws no cracks: other light, and another camera.
    void photograph(Crop& crop, Random& random) const;

private:
    torch::Tensor noise(Random& random) const;
    torch::Tensor wave(Random& random, std::int64_t knots) const;
    torch::Tensor offsetFromLine(Random& random, double roughness) const;
    void makePlain(Crop& crop, Random& random) const;
    void drawCrack(Crop& crop, Random& random) const;
    void drawBranch(Crop& crop, Random& random) const;
    void drawPaint(Crop& crop, Random& random) const;
    void castShadow(Crop& crop, Random& random) const;

    std::int64_t side_;
    /// Cut from at random, because making fresh noise would take as long as the network does.
    torch::Tensor noise_;
    torch::Tensor columns_, rows_;
};

} // namespace fissura

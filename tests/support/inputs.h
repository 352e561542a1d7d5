#pragma once

#include "tests/support/images.h"

/// One road with one crack, in the many forms that users bring it.
namespace fissura::test::inputs {

inline const cv::Size size(640, 400);
inline const Polyline crack{{40, 60}, {600, 330}};

cv::Mat3b road();

/// The text of a VRT of the first band of `source`.
std::string vrtOf(const std::string& source);

/// Twelve images, of which `plain.tif` is in 8-bit RGB, and `world.png` has a scale.
void writeEveryFormat(const Path& folder);

/// Two tiles at 2 mm a pixel, which the crack crosses, and `dsm.tif`.
void writeTilesAndElevation(const Path& folder);

/// A shot by three cameras, two photos with no scale, three bad images, and the drone's own files.
void writeFlight(const Path& folder);

struct System {
    std::string name;
    Georeference georeference;
    /// The crack's length on the ground.
    double metres = 0;
    bool hasPosition = true;
};

std::vector<System> systems();

} // namespace fissura::test::inputs

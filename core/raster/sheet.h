#pragma once

#include "core/base/files.h"
#include "core/geo/georeference.h"

#include <optional>
#include <vector>

namespace fissura {

/// A file that lies on a map, north up: a mosaic, one of its tiles, or an elevation model.
struct Sheet {
    Path file;
    cv::Size size;
    Georeference georeference;
    /// GDAL's type of each band.
    std::vector<int> bands;
    bool isColour = false;
    /// By alpha, a mask band or nodata.
    bool marksInvalid = false;

    /// Nothing for any other file, or one that cannot be read.
    static std::optional<Sheet> of(const Path& file);

    cv::Rect bounds() const { return {{}, size}; }
    /// Its one band has more than 8 bits, as heights have. So have some grey pictures.
    bool mayHoldHeights() const;

    /// Where this lies in the other's pixels, if the two share one grid.
    std::optional<cv::Rect> placeIn(const Sheet& other) const;
    /// Whether it is the same picture as a part of `whole`.
    bool isCutFrom(const Sheet& whole) const;
};

/// The sets of two or more sheets, each in one folder, that adjoin to make one picture.
std::vector<std::vector<Sheet>> tileSetsAmong(const std::vector<Sheet>& sheets);

/// The text of a VRT in `folder` that joins a set of tiles. It holds `note`, and names the tiles by relative paths.
std::string vrtOf(const std::vector<Sheet>& tiles, const Path& folder, const std::string& note);

} // namespace fissura

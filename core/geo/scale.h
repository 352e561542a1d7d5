#pragma once

#include <array>
#include <string_view>

namespace fissura {

/// `Altitude` is the height above take-off, not above the road, so it gives only an estimate.
enum class ScaleSource { None, User, Georeference, Rangefinder, Altitude };

constexpr std::array<std::string_view, 5> scaleSourceNames{"none", "user", "georeference", "rangefinder", "altitude"};

/// How large a pixel is on the ground, and who says so.
struct Scale {
    static constexpr double finestMm = 0.001;
    static constexpr double coarsestMm = 100'000;
    /// Most cracks are lost in pixels coarser than this.
    static constexpr double coarsestUsefulMm = 10;

    ScaleSource source = ScaleSource::None;
    /// The side of a square as large as the pixel at the image's centre.
    double gsdMm = 0;

    /// No scale, if this one is past the limits.
    static Scale checked(ScaleSource source, double gsdMm) {
        return gsdMm >= finestMm && gsdMm <= coarsestMm ? Scale{source, gsdMm} : Scale{};
    }

    bool isKnown() const { return source != ScaleSource::None; }
    bool operator==(const Scale&) const = default;
};

} // namespace fissura

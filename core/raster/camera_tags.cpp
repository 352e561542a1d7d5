#include "core/raster/camera_tags.h"

#include "core/base/numbers.h"

#include <cpl_minixml.h>
#include <cpl_string.h>

namespace fissura {

namespace {

/// The diagonal of a 35 mm frame, in millimetres.
constexpr double filmDiagonal = 43.267;

class Tags {
public:
    explicit Tags(const Raster& raster) : raster_(raster), xmp_(CPLParseXMLString(raster.xmp().c_str())) {}

    /// An attribute or an element.
    std::string dji(const std::string& name) const {
        return CPLString(CPLGetXMLValue(CPLSearchXMLNode(xmp_.get(), ("=drone-dji:" + name).c_str()), nullptr, ""))
            .Trim();
    }

    std::string exif(const std::string& name) const { return raster_.tag("EXIF_" + name); }

private:
    const Raster& raster_;
    CPLXMLTreeCloser xmp_;
};

/// GDAL writes EXIF's fractions like `(46) (50) (32.76)`. No camera's number is large enough to overflow a sum.
std::optional<double> number(const std::string& text, int place = 0) {
    const CPLStringList words(CSLTokenizeString2(text.c_str(), "(),; ", 0));
    const auto value = place < words.size() ? numberIn(words[place]) : std::nullopt;
    return value && std::abs(*value) < 1e9 ? value : std::nullopt;
}

/// And safe to divide by.
std::optional<double> positive(std::optional<double> value) {
    return value > 1e-9 ? value : std::nullopt;
}

std::optional<double> either(std::optional<double> first, std::optional<double> second) {
    return first ? first : second;
}

std::optional<LonLat> positionOf(const Tags& tags) {
    const auto degrees = [&](const std::string& name, const char* negative) -> std::optional<double> {
        const std::string text = tags.exif(name);
        if (!number(text))
            return {};
        const double size =
            number(text).value_or(0) + number(text, 1).value_or(0) / 60 + number(text, 2).value_or(0) / 3600;
        return tags.exif(name + "Ref").starts_with(negative) ? -size : size;
    };
    const auto longitude = either(degrees("GPSLongitude", "W"), number(tags.dji("GpsLongitude")));
    const auto latitude = either(degrees("GPSLatitude", "S"), number(tags.dji("GpsLatitude")));
    // A receiver with no fix writes zeros.
    if (!longitude || !latitude || (*longitude == 0 && *latitude == 0) || std::abs(*longitude) > 180 ||
        std::abs(*latitude) > 89.9)
        return {};
    return LonLat{*longitude, *latitude};
}

/// A wider photo is a crop of its sensor, which is 4:3 but for DJI's one-inch ones.
double sensorDiagonalOf(cv::Size size) {
    constexpr int oneInchSensorWidth = 5472;
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (longer < 1.6 * shorter)
        return std::hypot(longer, shorter);
    return std::hypot(longer, longer * (longer == oneInchSensorWidth ? 2 / 3.0 : 3 / 4.0));
}

std::optional<double> focalLengthOf(const Tags& tags, cv::Size size) {
    const double zoom = std::max(number(tags.exif("DigitalZoomRatio")).value_or(1), 1.0);
    // DewarpData is a date, and then the focal length across and down.
    if (const auto calibrated =
            either(positive(number(tags.dji("DewarpData"), 1)), positive(number(tags.dji("CalibratedFocalLength"))))) {
        // It is in the camera's own pixels, which a resized copy no longer has.
        const double longer = std::max(size.width, size.height);
        const auto centre = positive(number(tags.dji("CalibratedOpticalCenterX")));
        const double original = centre ? 2 * *centre
                                       : std::max(positive(number(tags.exif("PixelXDimension"))).value_or(longer),
                                                  number(tags.exif("PixelYDimension")).value_or(1));
        return *calibrated * zoom * (std::abs(longer / original - 1) > 0.05 ? longer / original : 1);
    }
    const auto onFilm = positive(number(tags.exif("FocalLengthIn35mmFilm")));
    return onFilm ? std::optional(*onFilm * zoom * sensorDiagonalOf(size) / filmDiagonal) : std::nullopt;
}

} // namespace

Camera cameraOf(const Raster& raster) {
    const Tags tags(raster);
    Camera camera{.position = positionOf(tags),
                  .heading = either(number(tags.dji("GimbalYawDegree")),
                                    either(number(tags.dji("FlightYawDegree")), number(tags.exif("GPSImgDirection")))),
                  .tilt = std::remainder(number(tags.dji("GimbalPitchDegree")).value_or(-90) + 90, 360),
                  .focalLength = focalLengthOf(tags, raster.size()),
                  .range = tags.dji("LRFStatus") == "Normal" ? positive(number(tags.dji("LRFTargetDistance")))
                                                             : std::nullopt,
                  .altitude = positive(number(tags.dji("RelativeAltitude")))};
    // Looking straight down, a gimbal may give the same view as a roll of 180° with its yaw reversed.
    const double roll = number(tags.dji("GimbalRollDegree")).value_or(0);
    if (std::abs(std::remainder(roll, 360)) > 90)
        camera.tilt = -camera.tilt;
    static const std::map<std::string, double> uprightTurns{{"3", 180}, {"6", -90}, {"8", 90}};
    const auto turn = uprightTurns.find(tags.exif("Orientation"));
    if (camera.heading)
        camera.heading = std::remainder(*camera.heading + roll + (turn != uprightTurns.end() ? turn->second : 0), 360);
    return camera;
}

} // namespace fissura

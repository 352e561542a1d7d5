#include "core/geo/camera.h"

#include "core/geo/plane.h"

namespace fissura {

Scale Camera::scale() const {
    if (range)
        return scaleAt(*range * std::cos(radians(tilt)), ScaleSource::Rangefinder);
    return altitude ? scaleAt(*altitude, ScaleSource::Altitude) : Scale();
}

Scale Camera::scaleAt(double height, ScaleSource source) const {
    if (!focalLength || isOblique())
        return {};
    return Scale::checked(source, 1000 * height / std::cos(radians(tilt)) / *focalLength);
}

std::optional<Georeference> Camera::footprint(cv::Size size, Scale scale) const {
    if (!position || !heading || !scale.isKnown() || isOblique())
        return {};
    const Plane plane(*position);
    const cv::Point2d up = cv::Point2d(std::sin(radians(*heading)), std::cos(radians(*heading))) * scale.gsdMm / 1000;
    const cv::Point2d right(up.y, -up.x);
    const cv::Point2d corner =
        up * (size.height / 2.0 + focalLength.value_or(0) * std::sin(radians(tilt))) - right * (size.width / 2.0);
    const cv::Point2d origin = plane.toSite(corner);
    const cv::Point2d across = (plane.toSite(corner + right * size.width) - origin) / size.width;
    const cv::Point2d down = (plane.toSite(corner - up * size.height) - origin) / size.height;
    return Georeference{{origin.x, across.x, down.x, origin.y, across.y, down.y}};
}

} // namespace fissura

#include "core/geo/plane.h"

#include <opencv2/core.hpp>

namespace fissura {

namespace {

cv::Vec3d fromEarthCentre(cv::Point2d degrees) {
    constexpr double semiMajor = 6378137, eccentricitySquared = 6.69437999014e-3;
    const double longitude = radians(degrees.x), latitude = radians(degrees.y);
    const double normal = semiMajor / std::sqrt(1 - eccentricitySquared * std::pow(std::sin(latitude), 2));
    return normal * cv::Vec3d(std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
                              (1 - eccentricitySquared) * std::sin(latitude));
}

/// How `map` changes near `at`, for a step along each axis.
cv::Matx22d slopeOf(const auto& map, cv::Point2d at, double step) {
    const cv::Point2d across = (map(at + cv::Point2d(step, 0)) - map(at - cv::Point2d(step, 0))) / (2 * step);
    const cv::Point2d down = (map(at + cv::Point2d(0, step)) - map(at - cv::Point2d(0, step))) / (2 * step);
    return {across.x, down.x, across.y, down.y};
}

} // namespace

Plane::Plane(LonLat origin) : origin_({origin.longitude, origin.latitude}), centre_(fromEarthCentre(*origin_)) {
    const double longitude = radians(origin.longitude), latitude = radians(origin.latitude);
    eastNorth_ = {-std::sin(longitude),
                  std::cos(longitude),
                  0,
                  -std::sin(latitude) * std::cos(longitude),
                  -std::sin(latitude) * std::sin(longitude),
                  std::cos(latitude)};
}

cv::Point2d Plane::fromSite(cv::Point2d site) const {
    return origin_ ? cv::Point2d(eastNorth_ * (fromEarthCentre(site) - centre_)) : site;
}

cv::Point2d Plane::toSite(cv::Point2d point) const {
    if (!origin_)
        return point;
    const auto forward = [this](cv::Point2d site) { return fromSite(site); };
    cv::Point2d site = *origin_;
    for (int i = 0; i < 10 && cv::norm(point - forward(site)) > 1e-7; ++i)
        site += slopeOf(forward, site, 1e-4).inv() * (point - forward(site));
    return site;
}

Placement::Placement(cv::Size imageSize, const std::function<cv::Point2d(cv::Point2d)>& toPlane)
    : middle_((imageSize.width - 1) / 2.0, (imageSize.height - 1) / 2.0),
      reach_(imageSize.width / 2.0, imageSize.height / 2.0) {
    cv::Matx<double, 9, 6> terms;
    cv::Matx<double, 9, 2> places;
    for (int i = 0; i < 9; ++i) {
        const int column = i % 3 - 1, row = i / 3 - 1;
        const cv::Point2d pixel = middle_ + cv::Point2d(reach_.x * column, reach_.y * row);
        std::ranges::copy(termsAt(pixel).val, &terms(i, 0));
        std::ranges::copy(cv::Vec2d(toPlane(pixel)).val, &places(i, 0));
    }
    weights_ = (terms.t() * terms).solve(terms.t() * places, cv::DECOMP_LU).t();
    toPixels_ = slopeOf([this](cv::Point2d pixel) { return this->toPlane(pixel); }, middle_, reach_.x).inv();
}

cv::Vec6d Placement::termsAt(cv::Point2d pixel) const {
    const double x = (pixel.x - middle_.x) / reach_.x, y = (pixel.y - middle_.y) / reach_.y;
    return {1, x, y, x * x, x * y, y * y};
}

cv::Point2d Placement::toPlane(cv::Point2d pixel) const {
    return cv::Vec2d(weights_ * termsAt(pixel));
}

cv::Point2d Placement::toPixel(cv::Point2d point) const {
    cv::Point2d pixel = middle_ + toPixels_ * (point - centre());
    // Far outside the image the quadratic means nothing, and the straight answer serves.
    if (cv::norm(pixel - middle_) < 4 * cv::norm(reach_))
        for (int i = 0; i < 3; ++i)
            pixel += toPixels_ * (point - toPlane(pixel));
    return pixel;
}

} // namespace fissura

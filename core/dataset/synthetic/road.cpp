#include "core/dataset/synthetic/road.h"

namespace fissura::synthetic {

namespace {

constexpr float bendDepth = 260;
constexpr float bendLengthPerRadian = 5200;

float bendAt(float along) {
    return -bendDepth * std::sin(along / bendLengthPerRadian);
}

/// Plans are turned by it, so that what lies across the road is square to it.
float slopeAt(float along) {
    return -bendDepth / bendLengthPerRadian * std::cos(along / bendLengthPerRadian);
}

cv::Point2f middleOf(cv::Point section) {
    return {static_cast<float>(section.x) * Road::sectionLength, static_cast<float>(section.y) * Road::pitch};
}

} // namespace

Road::Road(cv::Size imageSize, Noise noise)
    : middle_(cv::Point(imageSize.width / 2, imageSize.height / 2)), noise_(noise) {}

Place Road::placeOf(cv::Point2f pixel) const {
    cv::Point2f road = pixel - middle_;
    road.y -= bendAt(road.x);
    const Section section = sectionAt({cvRound(road.x / sectionLength), cvRound(road.y / pitch)});
    cv::Point2f offset = road - middleOf(section.index);
    offset.x += offset.y * slopeAt(road.x);
    return {road, offset.y, {offset.x * section.mirror.x, offset.y * section.mirror.y}};
}

cv::Point2f Road::pixelOf(const Section& section, cv::Point2f plan) const {
    const cv::Point2f offset(plan.x * section.mirror.x, plan.y * section.mirror.y);
    cv::Point2f road = middleOf(section.index) + offset;
    road.x -= offset.y * slopeAt(road.x);
    road.y += bendAt(road.x);
    return road + middle_;
}

std::vector<Section> Road::sections() const {
    const cv::Point last(cvRound(middle_.x / sectionLength), cvRound((middle_.y + bendDepth) / pitch));
    std::vector<Section> sections;
    for (int across = -last.y; across <= last.y; ++across)
        for (int along = -last.x; along <= last.x; ++along)
            sections.push_back(sectionAt({along, across}));
    return sections;
}

Section Road::sectionAt(cv::Point index) const {
    cv::RNG random = noise_.randomIn(index);
    const cv::Point2f side = jitter(random, 1);
    return {index, {std::copysign(1.f, side.x), std::copysign(1.f, side.y)}};
}

} // namespace fissura::synthetic

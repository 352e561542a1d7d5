#pragma once

#include "core/tiling/segmenter.h"

#include <array>
#include <string_view>
#include <vector>

namespace fissura {

/// Longitudinal and transverse mean the image's vertical and horizontal.
enum class BoxClass { Longitudinal, Transverse, Alligator, Pothole, Repair };

constexpr std::array<std::string_view, 5> boxClassNames{"longitudinal", "transverse", "alligator", "pothole", "repair"};

constexpr bool isCrackClass(BoxClass label) {
    return label == BoxClass::Longitudinal || label == BoxClass::Transverse;
}

/// Its sides are measured from the image's top left corner, not from a pixel's centre.
struct Box {
    float left = 0, top = 0, right = 0, bottom = 0;
    BoxClass label = BoxClass::Longitudinal;
    float score = 1;

    float width() const { return right - left; }
    float height() const { return bottom - top; }
    float area() const { return width() > 0 && height() > 0 ? width() * height() : 0; }
    /// The class of a crack that has this box.
    BoxClass crackClass() const { return height() > width() ? BoxClass::Longitudinal : BoxClass::Transverse; }

    /// Scaled about the origin, and then moved.
    Box mapped(float scaleX, float scaleY, float moveX = 0, float moveY = 0) const {
        return {
            left * scaleX + moveX, top * scaleY + moveY, right * scaleX + moveX, bottom * scaleY + moveY, label, score};
    }

    /// It has no area if the two do not meet.
    Box within(const Box& frame) const {
        return {std::max(left, frame.left),
                std::max(top, frame.top),
                std::min(right, frame.right),
                std::min(bottom, frame.bottom),
                label,
                score};
    }

    /// The least box that holds both, with this one's class and the better score.
    Box joined(const Box& other) const {
        return {std::min(left, other.left),
                std::min(top, other.top),
                std::max(right, other.right),
                std::max(bottom, other.bottom),
                label,
                std::max(score, other.score)};
    }

    double iou(const Box& other) const {
        const double shared = within(other).area();
        return shared > 0 ? shared / (area() + other.area() - shared) : 0;
    }

    bool operator==(const Box&) const = default;
};

/// Finds defects as boxes. Any number of threads may share one.
class Detector {
public:
    virtual ~Detector() = default;

    /// The best first. `rgb` has been through `preprocessing`.
    virtual std::vector<Box> detect(PixelView rgb) const = 0;

    /// What its training images went through, as `Preprocessing` writes it.
    virtual std::string preprocessing() const = 0;

    /// Identifies the weights, for the record of which model made a result.
    virtual std::string fingerprint() const = 0;
};

} // namespace fissura

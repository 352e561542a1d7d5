#pragma once

#include "core/measure/strand.h"

namespace fissura {

/// The inspector's word that two ends belong to one crack.
struct Join {
    /// An end may have moved this many pixels since it was joined.
    static constexpr int tolerance = 16;

    cv::Point2f from, to;
};

/// No gap is bridged between ends that are further apart than this.
constexpr int widestGap = 48;

/// Whether two ends are close enough to be bridged, if they face each other.
bool isBridgeable(double distance, const SkeletonPoint& a, const SkeletonPoint& b);

/// Links ends that face each other across a small gap, unless the inspector made the gap.
void bridgeGaps(std::vector<Strand>& strands);

void applyCuts(std::vector<Strand>& strands, std::span<const cv::Point2f> cuts);
void applyJoins(std::vector<Strand>& strands, std::span<const Join> joins);

/// Parts new length from what the inspector has accepted, so that it comes up for review by itself.
void separateNewLength(std::vector<Strand>& strands);

/// Whether the inspector has painted or accepted all of it but scraps.
bool isMadeByHand(const Strand& strand);

} // namespace fissura

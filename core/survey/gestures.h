#pragma once

#include "core/survey/edit.h"

/// What an inspector can do to an image, each as the edit that does it.
namespace fissura {

/// Findings to act on, and the other cracks in and near them. The pixels of those that no chosen area stands for must
/// be left alone.
struct Chosen {
    std::vector<FindingPointer> findings, neighbours;
};

/// Makes one `change` along a line, as wide as each vertex's `maskWidth`.
Edit stroke(const ImageEntry& image, const Centreline& line, std::uint8_t change);
Edit eraseInside(const ImageEntry& image, const std::vector<cv::Point>& outline);

/// Paints the crack that runs between two points, as wide as the image shows it.
Edit trace(const Imagery& imagery, cv::Point from, cv::Point to);

/// Records them as they are and forces their pixels in, so that no threshold or model can change them. It restores
/// rejected ones. Each of these three acts on areas and boxes too, and a mesh is its cracks.
Edit accept(Project& project, const ImageEntry& image, const Chosen& all);
/// Forces their pixels out with a margin, so that nothing brings them back, and keeps them on record.
Edit reject(Project& project, const ImageEntry& image, const Chosen& all);
/// Like rejecting, but leaves no record.
Edit discard(Project& project, const ImageEntry& image, const Chosen& all);

Edit split(Project& project, const ImageEntry& image, const Finding& finding, cv::Point2f near);
/// Joins the nearest ends of two findings. If one is accepted, so is the whole.
Edit join(Project& project, const ImageEntry& image, const Chosen& pair);

/// Lets `revise` alter each finding's remark.
Edit remark(Project& project, const ImageEntry& image, const std::vector<FindingPointer>& findings,
            const std::function<void(Remark&)>& revise);

} // namespace fissura

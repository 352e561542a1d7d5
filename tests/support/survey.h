#pragma once

#include "core/detect/detection.h"
#include "core/survey/gestures.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

namespace fissura::test {

/// The network that ships.
std::unique_ptr<Segmenter> loadShippedSegmenter();
const Segmenter& shippedSegmenter();

/// A real project with one image, and short ways to act on it.
class Survey {
public:
    explicit Survey(const cv::Mat& image, const ImageOptions& options = {}, const Path& name = "road.tif");

    ImageEntry image() { return project.image(id); }
    /// Returns the edit that undoes it.
    Edit apply(Edit edit);
    /// As if a model had found this.
    void setConfidence(const cv::Mat1b& confidence);
    DetectionJob::Summary detect(DetectionJob job = {}, const Monitor& monitor = {});

    /// The longest first.
    std::vector<Finding> findings();
    std::vector<Finding> findings(Status status);
    /// The findings nearest to some points, with the others as their neighbours.
    Chosen choose(const Polyline& points);
    cv::Mat1b mask();

    Scratch scratch;
    Project project;
    ImageId id;
};

/// With no ids, and in one order.
std::vector<Finding> comparable(std::vector<Finding> findings);

/// The `comparable` findings of a new project that is given an image's layers and records all at once.
std::vector<Finding> measuredAfresh(Project& project, ImageId id);

} // namespace fissura::test

#pragma once

#include "core/detect/detection.h"
#include "core/site/ledger.h"
#include "core/survey/gestures.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

namespace fissura::test {

/// The networks that ship.
const Segmenter& shippedSegmenter();
const Detector& shippedDetector();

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
    /// Its cracks, areas and boxes, assessed. The first gives those that a CSV would list.
    std::vector<FindingPointer> listed();
    std::vector<FindingPointer> assessed();
    /// Of the whole project.
    Account account() { return Ledger::of(project).total; }
    Tally tally() { return account().tally; }
    void revisePlan(const std::function<void(Plan&, const Site&)>& revise);
    /// As if a model had found these.
    void setBoxes(const std::vector<Box>& boxes);
    /// The findings nearest to some points, with the others as their neighbours.
    Chosen choose(const Polyline& points);
    /// With every crack as a neighbour.
    Chosen with(const FindingPointer& finding);
    cv::Mat1b mask();

    Scratch scratch;
    Project project;
    ImageId id;
};

/// North up in UTM zone 32N, with its corner on the central meridian.
ImageOptions inUtm(double metresPerPixel);

/// With no ids, and in one order.
std::vector<Finding> comparable(std::vector<Finding> findings);

/// The `comparable` findings of a new project that is given an image's layers and records all at once.
std::vector<Finding> measuredAfresh(Project& project, ImageId id);

} // namespace fissura::test

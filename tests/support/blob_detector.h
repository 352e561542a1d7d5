#pragma once

#include "core/tiling/detector.h"

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace fissura::test {

/// Boxes whatever is black, which gives the tiling exact answers to be held to.
class BlobDetector : public Detector {
public:
    std::vector<Box> detect(PixelView rgb) const override {
        const std::scoped_lock lock(mutex_);
        sizes.emplace_back(rgb.width, rgb.height);
        cv::Mat1b black;
        cv::inRange(cv::Mat(rgb.height, rgb.width, CV_8UC3, rgb.data, rgb.rowBytes), cv::Scalar(), cv::Scalar::all(30),
                    black);
        std::vector<std::vector<cv::Point>> blobs;
        cv::findContours(black, blobs, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
        std::vector<Box> boxes;
        for (const auto& blob : blobs) {
            const cv::Rect2f area = cv::boundingRect(blob);
            boxes.push_back({area.x, area.y, area.br().x, area.br().y, BoxClass::Repair, 0.9F});
        }
        return boxes;
    }

    std::string preprocessing() const override { return "none"; }
    std::string fingerprint() const override { return "blobs"; }

    mutable std::vector<cv::Size> sizes;

private:
    mutable std::mutex mutex_;
};

} // namespace fissura::test

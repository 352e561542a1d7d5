#include "core/detect/thorough.h"

#include "core/raster/orientation.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

struct View {
    /// By EXIF's numbers: a turn, and the one that undoes it.
    int turn, back;
    double zoom;
};

constexpr std::array<View, 6> views{{{1, 1, 1}, {3, 3, 1}, {5, 5, 1}, {7, 7, 0.8}, {2, 2, 1.25}, {6, 8, 1.25}}};

class Thorough : public Segmenter {
public:
    explicit Thorough(std::unique_ptr<Segmenter> segmenter) : segmenter_(std::move(segmenter)) {}

    void segment(PixelView rgb, PixelView confidence) const override {
        const cv::Mat image(rgb.height, rgb.width, CV_8UC3, rgb.data, rgb.rowBytes);
        cv::Mat1f sum = cv::Mat1f::zeros(image.size());
        for (const View view : views) {
            const auto zoomed = [&](int side) {
                return std::max(1, cvRound(side * view.zoom / alignment)) * alignment;
            };
            cv::Mat shown;
            cv::resize(image, shown, {zoomed(image.cols), zoomed(image.rows)}, 0, 0,
                       view.zoom > 1 ? cv::INTER_CUBIC : cv::INTER_LINEAR);
            shown = Orientation(view.turn).upright(shown);
            cv::Mat found = cv::Mat1b::zeros(shown.size());
            segmenter_->segment({shown.data, shown.cols, shown.rows, shown.step},
                                {found.data, found.cols, found.rows, found.step});
            cv::resize(Orientation(view.back).upright(found), found, image.size());
            cv::accumulate(found, sum);
        }
        cv::Mat mean(image.size(), CV_8UC1, confidence.data, confidence.rowBytes);
        sum.convertTo(mean, CV_8U, 1.0 / views.size());
        cv::threshold(mean, mean, confidenceFloor - 1, 0, cv::THRESH_TOZERO);
    }

    std::string fingerprint() const override { return segmenter_->fingerprint() + "-thorough"; }

private:
    std::unique_ptr<Segmenter> segmenter_;
};

} // namespace

std::unique_ptr<Segmenter> thorough(std::unique_ptr<Segmenter> segmenter) {
    return std::make_unique<Thorough>(std::move(segmenter));
}

} // namespace fissura

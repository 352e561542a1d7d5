#include "ui/map/picture.h"

#include "core/raster/overviews.h"
#include "ui/convert.h"
#include "ui/style/colours.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

constexpr double sketchSide = 2048;
constexpr qint64 cacheLimitBytes = 4LL << 30;

cv::Vec3b background() {
    return cv::Vec3i(colours::canvas.red(), colours::canvas.green(), colours::canvas.blue());
}

/// The part of `smaller` that stands for `area` of `whole`.
cv::Rect scaledTo(cv::Size smaller, cv::Rect area, cv::Size whole) {
    const double x = static_cast<double>(smaller.width) / whole.width;
    const double y = static_cast<double>(smaller.height) / whole.height;
    const cv::Point first(std::min(cvRound(area.x * x), smaller.width - 1),
                          std::min(cvRound(area.y * y), smaller.height - 1));
    return cv::Rect(first, cv::Point(cvRound(area.br().x * x), cvRound(area.br().y * y))) | around(first, 0);
}

cv::Mat3b flattened(const Pixels& pixels, cv::Size size) {
    cv::Mat3b rgb =
        pixels.valid.empty() ? pixels.rgb : cv::Mat3b(pixels.rgb.clone().setTo(background(), ~pixels.valid));
    if (rgb.size() != size)
        cv::resize(rgb, rgb, size, 0, 0, cv::INTER_AREA);
    return rgb;
}

/// Removes the oldest files past the limit.
void trimCache(const Path& folder) {
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(toQt(folder)).entryInfoList(QDir::Files | QDir::Hidden, QDir::Time)) {
        bytes += file.size();
        if (bytes > cacheLimitBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace

bool Picture::needsOverviews() const {
    const Raster& raster = imagery_->raster();
    return !imagery_->isPhoto() && cv::Size2d(raster.size()).area() / std::pow(raster.coarsestOverview(), 2) > 16e6;
}

Path Picture::overviewFile() const {
    const ImageEntry& image = imagery_->image();
    const QString identity = toQt(image.file) + toQt(image.fingerprint);
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/fissura/overviews/" +
                  QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".tif");
}

std::shared_ptr<const Raster> Picture::overviews() const {
    const std::scoped_lock lock(mutex_);
    if (!overviews_ && std::filesystem::exists(overviewFile()))
        overviews_ = std::make_shared<const Raster>(overviewFile());
    return overviews_;
}

cv::Mat3b Picture::render(cv::Rect area, cv::Size size) const {
    const double shrink = std::sqrt(cv::Size2d(area.size()).area() / size.area());
    if (imagery_->isPhoto() || (shrink < 0.75 * overviewShrink && imagery_->raster().coarsestOverview() == 1))
        return flattened(imagery_->read(area), size);
    if (!needsOverviews() || shrink < 0.75 * overviewShrink)
        return flattened(imagery_->raster().read(area, size), size);
    if (const auto smaller = overviews())
        return smaller->read(scaledTo(smaller->size(), area, imagery_->image().size), size).rgb;
    return renderSketch(area, size);
}

cv::Mat3b Picture::renderSketch(cv::Rect area, cv::Size size) const {
    const std::scoped_lock lock(mutex_);
    if (sketch_.empty())
        return {size, background()};
    return flattened({.rgb = sketch_(scaledTo(sketch_.size(), area, imagery_->image().size)).clone()}, size);
}

QImage Picture::thumbnail(cv::Size box) const {
    const ImageEntry& image = imagery_->image();
    const QSize fitted = QSize(image.size.width, image.size.height)
                             .scaled(box.width, box.height, Qt::KeepAspectRatio)
                             .expandedTo({1, 1});
    const cv::Size size(fitted.width(), fitted.height());
    return toQt(imagery_->isPhoto() ? flattened(imagery_->raster().read(image.bounds(), size), size)
                                    : render(image.bounds(), size));
}

bool Picture::buildOverviews(const std::function<void(cv::Rect)>& reached, const Monitor& monitor) const {
    if (!needsOverviews() || overviews())
        return false;
    const cv::Size size = imagery_->image().size;
    {
        const std::scoped_lock lock(mutex_);
        sketch_ =
            cv::Mat3b(cv::Size(cv::Size2d(size) * (sketchSide / std::max(size.width, size.height))) + cv::Size(1, 1),
                      background());
    }
    const auto addToSketch = [&](const Pixels& band) {
        const cv::Rect area =
            cv::Rect(band.area.tl() * overviewShrink, band.area.br() * overviewShrink) & cv::Rect({}, size);
        const cv::Rect part = scaledTo(sketch_.size(), area, size);
        const cv::Mat3b shrunk = flattened(band, part.size());
        const std::scoped_lock lock(mutex_);
        shrunk.copyTo(sketch_(part));
        reached(area);
    };
    trimCache(overviewFile().parent_path());
    // A handle of its own keeps the view from waiting on this.
    writeOverviews(Raster(imagery_->image().file), overviewFile(), background(), addToSketch, monitor);
    reached({{}, size});
    return true;
}

} // namespace fissura

#include "core/raster/overviews.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// As tall as a tile of the copy, so that each is compressed once.
constexpr int bandHeight = 256;

int shrunkLength(int length) {
    return (length + overviewShrink - 1) / overviewShrink;
}

Pixels shrunkBand(const Raster& source, int top, cv::Vec3b background, const Monitor& monitor) {
    const cv::Size size(shrunkLength(source.size().width), shrunkLength(source.size().height));
    Pixels band{cv::Rect(0, top, size.width, bandHeight) & cv::Rect({}, size)};
    band.rgb.create(band.area.size());
    constexpr int rowsAtOnce = 256 / overviewShrink;
    for (int y = 0; y < band.rgb.rows; y += rowsAtOnce) {
        monitor.throwIfStopped();
        const cv::Rect area(0, (top + y) * overviewShrink, source.size().width, rowsAtOnce * overviewShrink);
        Pixels rows = source.read(area & source.bounds());
        if (!rows.valid.empty())
            rows.rgb.setTo(background, ~rows.valid);
        cv::Mat target = band.rgb.rowRange(y, y + shrunkLength(rows.rgb.rows));
        cv::resize(rows.rgb, target, target.size(), 0, 0, cv::INTER_AREA);
    }
    return band;
}

} // namespace

void writeOverviews(const Raster& source, const Path& file, cv::Vec3b background,
                    const std::function<void(const Pixels&)>& shrunk, const Monitor& monitor) {
    const cv::Size size(shrunkLength(source.size().width), shrunkLength(source.size().height));
    const CPLStringList options(
        CSLTokenizeString("TILED=YES COMPRESS=JPEG PHOTOMETRIC=YCBCR JPEG_QUALITY=90 BIGTIFF=YES"));
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw FileError(file, "cannot be written: " + lastGdalError(file));
    };
    writeWhole(file, [&](const Path& partial) {
        DatasetHandle copy(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
            partial.string().c_str(), size.width, size.height, 3, GDT_Byte, options.List()));
        check(copy != nullptr);
        for (int top = 0; top < size.height; top += bandHeight) {
            const Pixels band = shrunkBand(source, top, background, monitor);
            check(copy->RasterIO(GF_Write, 0, top, size.width, band.rgb.rows, band.rgb.data, size.width, band.rgb.rows,
                                 GDT_Byte, 3, nullptr, 3, static_cast<GSpacing>(band.rgb.step), 1) == CE_None &&
                  copy->FlushCache() == CE_None);
            shrunk(band);
        }
        std::vector<int> factors;
        for (int factor = 2; std::max(size.width, size.height) / factor >= 128; factor *= 2)
            factors.push_back(factor);
        check(copy->BuildOverviews("AVERAGE", static_cast<int>(factors.size()), factors.data(), 0, nullptr, nullptr,
                                   nullptr) == CE_None);
        finishWriting(std::move(copy), file);
    });
}

} // namespace fissura

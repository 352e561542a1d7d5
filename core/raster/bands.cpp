#include "core/raster/bands.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

void check(CPLErr result) {
    if (result == CE_Failure)
        throw std::runtime_error(CPLGetLastErrorMsg());
}

cv::Mat paletteOf(GDALRasterBand& band) {
    const GDALColorTable* table = band.GetColorTable();
    if (table == nullptr || band.GetRasterDataType() != GDT_Byte)
        return {};
    cv::Mat3b palette(1, 256, cv::Vec3b());
    for (int i = 0; i < std::min(table->GetColorEntryCount(), palette.cols); ++i) {
        const GDALColorEntry& entry = *table->GetColorEntry(i);
        palette(i) = cv::Vec3s(entry.c1, entry.c2, entry.c3);
    }
    return palette;
}

/// Values from windows all over a band, in order, without those that fill a collar: zero, `blank` and nodata.
/// A road may cover little of its mosaic, so the windows close up until they have met enough of it.
std::vector<float> sampleOf(GDALRasterBand& band, float blank) {
    constexpr int side = 32, mostAcross = 128;
    constexpr std::size_t enough = 4 * side * side;
    const cv::Rect bounds(0, 0, band.GetXSize(), band.GetYSize());
    const auto noData = static_cast<float>(band.GetNoDataValue());
    std::vector<float> sample;
    for (int across = 8; across <= mostAcross && sample.size() < enough; across *= 2) {
        const cv::Size step(std::max(side, bounds.width / across), std::max(side, bounds.height / across));
        for (int y = (step.height - side) / 2; y < bounds.height; y += step.height)
            for (int x = (step.width - side) / 2; x < bounds.width; x += step.width) {
                cv::Mat1f values((cv::Rect(x, y, side, side) & bounds).size());
                check(band.RasterIO(GF_Read, x, y, values.cols, values.rows, values.data, values.cols, values.rows,
                                    GDT_Float32, 0, 0));
                std::copy_if(values[0], values[0] + values.total(), std::back_inserter(sample), [&](float value) {
                    return std::isfinite(value) && value > 0 && value != blank && value != noData;
                });
            }
    }
    std::ranges::sort(sample);
    return sample;
}

} // namespace

Bands::Bands(GDALDataset& dataset)
    : palette_(paletteOf(*dataset.GetRasterBand(1))),
      bytes_(dataset.GetRasterBand(1)->GetRasterDataType() == GDT_Byte) {
    if (dataset.GetRasterCount() < 3)
        return;
    colours_ = {1, 2, 3};
    for (GDALRasterBand* band : dataset.GetBands()) {
        const GDALColorInterp colour = band->GetColorInterpretation();
        if (colour >= GCI_RedBand && colour <= GCI_BlueBand)
            colours_[colour - GCI_RedBand] = band->GetBand();
    }
}

/// Files rarely say how many of their bits they use, so this takes the smallest usual range that holds their values.
double Bands::white(GDALDataset& dataset) const {
    std::call_once(whiteFound_, [&] {
        // A few hot pixels must not darken the rest.
        float brightest = 0;
        for (const int band : colours_)
            if (const auto sample = sampleOf(*dataset.GetRasterBand(band), 65535); !sample.empty())
                brightest = std::max(brightest, sample[sample.size() * 999 / 1000]);
        if (GDALDataTypeIsFloating(dataset.GetRasterBand(1)->GetRasterDataType()) != 0 && brightest <= 2)
            white_ = 1;
        while (white_ > 1 && white_ + 1 < brightest && white_ < 1e18)
            white_ = 4 * white_ + 3;
    });
    return white_;
}

/// Many programs call a TIFF's fourth band alpha. A true one is mostly opaque or clear, unlike near-infrared.
bool Bands::lastBandIsTransparency(GDALDataset& dataset) const {
    std::call_once(alphaJudged_, [&] {
        if (EQUAL(dataset.GetDriverName(), "PNG") || EQUAL(dataset.GetDriverName(), "WEBP"))
            return;
        const std::vector<float> sample = sampleOf(*dataset.GetRasterBand(dataset.GetRasterCount()), 0);
        alphaIsTransparency_ = sample.empty() || sample[sample.size() / 2] >= 0.98 * sample.back();
    });
    return alphaIsTransparency_;
}

cv::Mat1b Bands::validity(GDALDataset& dataset, cv::Rect area, const cv::Mat& values) const {
    GDALRasterBand& band = *dataset.GetRasterBand(colours_[0]);
    GDALRasterBand* mask = nullptr;
    GDALRasterBand* last = dataset.GetRasterBand(dataset.GetRasterCount());
    if ((band.GetMaskFlags() & GMF_PER_DATASET) != 0 && (band.GetMaskFlags() & GMF_ALPHA) == 0)
        mask = band.GetMaskBand();
    else if (last->GetColorInterpretation() == GCI_AlphaBand)
        mask = last;

    cv::Mat1b invalid;
    if (mask != nullptr) {
        invalid.create(values.size());
        check(mask->RasterIO(GF_Read, area.x, area.y, area.width, area.height, invalid.data, invalid.cols, invalid.rows,
                             GDT_Byte, 0, 0));
        invalid = invalid == 0;
        if (mask == last && cv::hasNonZero(invalid) && !lastBandIsTransparency(dataset))
            invalid.release();
    }
    if (int declared = FALSE; band.GetNoDataValue(&declared), invalid.empty() && (declared != FALSE || !bytes_)) {
        constexpr float notANumber = std::numeric_limits<float>::lowest();
        const double noData =
            declared != FALSE && !std::isnan(band.GetNoDataValue()) ? band.GetNoDataValue() : notANumber;
        cv::Mat comparable = values;
        if (!bytes_)
            cv::patchNaNs(comparable, noData);
        cv::inRange(comparable, cv::Scalar::all(noData), cv::Scalar::all(noData), invalid);
        // The depth of a crack can have the nodata value by chance.
        cv::morphologyEx(invalid, invalid, cv::MORPH_OPEN, cv::Mat1b::ones(5, 5));
    }
    return invalid.empty() || !cv::hasNonZero(invalid) ? cv::Mat1b() : cv::Mat1b(~invalid);
}

Pixels Bands::read(GDALDataset& dataset, cv::Rect area, cv::Size size) const {
    const int count = static_cast<int>(colours_.size());
    cv::Mat values(size, CV_MAKETYPE(bytes_ ? CV_8U : CV_32F, count));
    GDALRasterIOExtraArg resampling;
    INIT_RASTERIO_EXTRA_ARG(resampling);
    if (size != area.size() && palette_.empty())
        resampling.eResampleAlg = GRIORA_Average;
    check(dataset.RasterIO(GF_Read, area.x, area.y, area.width, area.height, values.data, size.width, size.height,
                           bytes_ ? GDT_Byte : GDT_Float32, count, colours_.data(),
                           static_cast<GSpacing>(values.elemSize()), static_cast<GSpacing>(values.step),
                           static_cast<GSpacing>(values.elemSize1()), &resampling));
    const cv::Mat1b valid = validity(dataset, area, values);
    if (!bytes_)
        values.convertTo(values, CV_8U, 255 / white(dataset));
    if (count == 1)
        cv::cvtColor(values, values, cv::COLOR_GRAY2RGB);
    if (!palette_.empty())
        cv::LUT(values, palette_, values);
    return {area, values, valid};
}

} // namespace fissura

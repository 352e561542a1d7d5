#include "core/report/mask_image.h"

#include "core/geo/gdal.h"

#include <gdal_priv.h>

namespace fissura {

namespace {

using TileSource = std::function<cv::Mat1b(TileKey)>;

/// Lets GDAL pull tiles as it writes.
class MaskBand : public GDALRasterBand {
public:
    MaskBand(TileSource source, std::exception_ptr& failure) : source_(std::move(source)), failure_(failure) {
        eDataType = GDT_Byte;
        nBlockXSize = maskGrid.width;
        nBlockYSize = maskGrid.height;
    }

protected:
    CPLErr IReadBlock(int column, int row, void* data) override {
        try {
            source_({row, column}).copyTo(cv::Mat(nBlockYSize, nBlockXSize, CV_8UC1, data));
            return CE_None;
        } catch (...) {
            failure_ = std::current_exception();
            return CE_Failure;
        }
    }

private:
    TileSource source_;
    std::exception_ptr& failure_;
};

class MaskDataset : public GDALDataset {
public:
    MaskDataset(const ImageEntry& image, std::unique_ptr<MaskBand> band) : georeference_(image.georeference) {
        nRasterXSize = image.size.width;
        nRasterYSize = image.size.height;
        SetBand(1, std::move(band));
        if (georeference_ && !georeference_->crs.empty())
            crs_.importFromWkt(georeference_->crs.c_str());
        crs_.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    }

    CPLErr GetGeoTransform(GDALGeoTransform& transform) const override {
        if (!georeference_)
            return CE_Failure;
        transform = GDALGeoTransform(georeference_->transform.data());
        return CE_None;
    }

    const OGRSpatialReference* GetSpatialRef() const override { return crs_.IsEmpty() ? nullptr : &crs_; }

private:
    std::optional<Georeference> georeference_;
    OGRSpatialReference crs_;
};

} // namespace

void writeMaskImage(const Path& file, LayeredMask& mask, const ImageEntry& image,
                    const std::function<void(double)>& report) {
    initialiseGdal();
    std::exception_ptr failure;
    const auto tileAt = [&](TileKey key) {
        const cv::Rect area = maskGrid.areaOf(key);
        report(static_cast<double>(area.y) / image.size.height);
        return mask.effective(area);
    };
    MaskDataset source(image, std::make_unique<MaskBand>(tileAt, failure));
    const CPLStringList options(image.georeference
                                    ? CSLTokenizeString("TILED=YES COMPRESS=DEFLATE ZLEVEL=1 BIGTIFF=IF_SAFER")
                                    : CSLTokenizeString("ZLEVEL=1"));
    GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName(image.georeference ? "GTiff" : "PNG");
    const CPLConfigOptionSetter noSideFile("GDAL_PAM_ENABLED", "NO", false);
    writeWhole(file, [&](const Path& partial) {
        DatasetHandle written(driver.CreateCopy(partial.c_str(), &source, FALSE, options.List(), nullptr, nullptr));
        if (failure)
            std::rethrow_exception(failure);
        finishWriting(std::move(written), file);
    });
}

} // namespace fissura

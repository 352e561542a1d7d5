#include "core/dataset/formats/image_files.h"

#include "core/geo/gdal.h"
#include "core/mask/tile_grid.h"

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
    MaskDataset(cv::Size size, std::optional<Georeference> georeference, std::unique_ptr<MaskBand> band)
        : georeference_(std::move(georeference)) {
        nRasterXSize = size.width;
        nRasterYSize = size.height;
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

/// `failure` is what the source threw while GDAL was reading it.
void copy(GDALDataset& source, const Path& file, const std::exception_ptr& failure) {
    const bool tiff = extensionOf(file) == ".tif";
    const CPLStringList options(
        CSLTokenizeString(tiff ? "TILED=YES COMPRESS=DEFLATE ZLEVEL=1 BIGTIFF=IF_SAFER" : "ZLEVEL=1"));
    GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName(tiff ? "GTiff" : "PNG");
    const CPLConfigOptionSetter noSideFile("GDAL_PAM_ENABLED", "NO", false);
    writeWhole(file, [&](const Path& partial) {
        DatasetHandle written(
            driver.CreateCopy(partial.string().c_str(), &source, FALSE, options.List(), nullptr, nullptr));
        if (failure)
            std::rethrow_exception(failure);
        finishWriting(std::move(written), file);
    });
}

} // namespace

void writeMaskImage(const Path& file, const MaskSource& mask, cv::Size size,
                    const std::optional<Georeference>& georeference) {
    initialiseGdal();
    std::exception_ptr failure;
    const auto tileAt = [&](TileKey key) { return mask(maskGrid.areaOf(key)); };
    MaskDataset source(size, georeference, std::make_unique<MaskBand>(tileAt, failure));
    copy(source, file, failure);
}

void writeRgbImage(const Path& file, const cv::Mat3b& rgb) {
    initialiseGdal();
    const DatasetHandle source(
        GetGDALDriverManager()->GetDriverByName("MEM")->Create("", rgb.cols, rgb.rows, 3, GDT_Byte, nullptr));
    if (!source || source->RasterIO(GF_Write, 0, 0, rgb.cols, rgb.rows, rgb.data, rgb.cols, rgb.rows, GDT_Byte, 3,
                                    nullptr, 3, static_cast<GSpacing>(rgb.step), 1) != CE_None)
        throw FileError(file, "cannot be written: " + lastGdalError(file));
    copy(*source, file, {});
}

void copyImage(const Path& source, const Path& file) {
    initialiseGdal();
    requireReadable(source);
    if (extensionOf(source) == extensionOf(file)) {
        writeWhole(file, [&](const Path& partial) { std::filesystem::copy_file(source, partial); });
        return;
    }
    const DatasetHandle opened(GDALDataset::Open(source.string().c_str(), GDAL_OF_RASTER));
    if (!opened)
        throw FileError(source, "the image is damaged: " + lastGdalError(source));
    copy(*opened, file, {});
}

} // namespace fissura

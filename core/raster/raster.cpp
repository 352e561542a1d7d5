#include "core/raster/raster.h"

#include "core/raster/image_file.h"
#include "core/raster/placing.h"

#include <gdal_priv.h>

#include <set>

namespace fissura {

namespace {

/// A JPEG's EXIF tags are among its plain metadata, and those of other formats are kept apart.
std::string tagOf(GDALDataset& dataset, const std::string& name) {
    for (const char* domain : {"", "EXIF"})
        if (const char* value = dataset.GetMetadataItem(name.c_str(), domain))
            return value;
    return {};
}

bool hasLossyCompression(GDALDataset& dataset) {
    const auto structure = [&](const char* name) {
        return std::string(CSLFetchNameValueDef(dataset.GetMetadata("IMAGE_STRUCTURE"), name, ""));
    };
    return EQUAL(dataset.GetDriverName(), "JPEG") || structure("COMPRESSION").ends_with("JPEG") ||
           structure("COMPRESSION_REVERSIBILITY") == "LOSSY";
}

} // namespace

/// The use of one handle. A stream has only one, so that reading on from the last window costs nothing extra.
class Raster::Loan {
public:
    explicit Loan(const Raster& raster) : raster_(raster) {
        std::unique_lock lock(raster.mutex_);
        raster.returned_.wait(lock, [&] { return raster.layout_ != Layout::Stream || !raster.idle_.empty(); });
        if (raster.idle_.empty()) {
            lock.unlock();
            dataset_ = openImage(raster.file_);
        } else {
            dataset_ = std::move(raster.idle_.back());
            raster.idle_.pop_back();
        }
    }
    ~Loan() {
        const std::scoped_lock lock(raster_.mutex_);
        raster_.idle_.push_back(std::move(dataset_));
        raster_.returned_.notify_one();
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;

    GDALDataset& operator*() const { return *dataset_; }
    GDALDataset* operator->() const { return dataset_.get(); }

private:
    const Raster& raster_;
    DatasetHandle dataset_;
};

Raster::Raster(const Path& file) : Raster(file, openImage(file)) {}

Raster::Raster(const Path& file, DatasetHandle dataset) : file_(file), bands_(*dataset) {
    const std::string driver = dataset->GetDriverName();
    const cv::Size stored(dataset->GetRasterXSize(), dataset->GetRasterYSize());
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    cv::Size block;
    band.GetBlockSize(&block.width, &block.height);
    lossy_ = hasLossyCompression(*dataset);
    const TiffTags tiff = driver == "GTiff" ? TiffTags::of(file) : TiffTags();
    if (driver == "JPEG" || driver == "PNG" || driver == "WEBP" || (tiff.isOneStrip && block.height < stored.height)) {
        layout_ = Layout::Stream;
    } else {
        layout_ = block.width >= stored.width ? Layout::Rows : Layout::Tiles;
        for (int i = 0; i < band.GetOverviewCount(); ++i)
            if (GDALRasterBand* overview = band.GetOverview(i))
                coarsestOverview_ = std::max(coarsestOverview_, stored.width / overview->GetXSize());
    }
    const Orientation tagged(tiff.orientation != 1 ? tiff.orientation
                                                   : static_cast<int>(std::strtol(
                                                         tagOf(*dataset, "EXIF_Orientation").c_str(), nullptr, 10)));
    // A georeference describes the pixels as they are stored.
    if (!tagged.isUpright() && !transformOf(*dataset, file))
        orientation_ = tagged;
    size_ = orientation_.turned(stored);
    idle_.push_back(std::move(dataset));
}

std::optional<Georeference> Raster::georeference() const {
    return georeferenceOf(*Loan(*this), file_);
}

std::string Raster::tag(const std::string& name) const {
    return tagOf(*Loan(*this), name);
}

std::string Raster::xmp() const {
    const Loan dataset(*this);
    const CSLConstList packets = dataset->GetMetadata("xml:XMP");
    return packets != nullptr && *packets != nullptr ? *packets : "";
}

Pixels Raster::read(cv::Rect area, std::optional<cv::Size> size) const {
    const Loan dataset(*this);
    try {
        CPLErrorReset();
        const Pixels stored = bands_.read(*dataset, orientation_.storedArea(area, size_),
                                          orientation_.turned(size.value_or(area.size())));
        return {area, orientation_.upright(stored.rgb), orientation_.upright(stored.valid)};
    } catch (const std::runtime_error&) {
        throw FileError(file_, "the image is damaged or cut short: " + lastGdalError(file_));
    }
}

bool hasImageName(const Path& file) {
    static const std::set<std::string> extensions{".jpg", ".jpeg", ".tif", ".tiff", ".png", ".webp", ".bmp", ".vrt"};
    return !file.filename().string().starts_with('.') && extensions.contains(extensionOf(file));
}

} // namespace fissura

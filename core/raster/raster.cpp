#include "core/raster/raster.h"

#include <gdal_priv.h>

#include <format>
#include <set>

namespace fissura {

namespace {

/// GDAL holds a whole block in memory to read any pixel of it.
constexpr double maxBlockPixels = 1 << 30;

DatasetHandle open(const Path& file) {
    initialiseGdal();
    requireReadable(file);
    CPLErrorReset();
    // An absolute path cannot be taken for one of GDAL's connection strings.
    const std::string name = std::filesystem::absolute(file).string();
    DatasetHandle dataset(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER));
    if (!dataset && CPLGetLastErrorType() != CE_None)
        throw FileError(file, "the image is damaged: " + lastGdalError(file));
    if (!dataset || dataset->GetRasterCount() == 0)
        throw FileError(file, "not an image in a format that Fissura reads (JPEG, TIFF, PNG, WebP, BMP, VRT)");

    const cv::Size size(dataset->GetRasterXSize(), dataset->GetRasterYSize());
    cv::Size block;
    dataset->GetRasterBand(1)->GetBlockSize(&block.width, &block.height);
    if (std::max(size.width, size.height) > Raster::maxSide || cv::Size2d(size).area() > Raster::maxPixels)
        throw FileError(file, std::format("its {}×{} pixels are past the limit of 1,000,000 a side and 100 gigapixels",
                                          size.width, size.height));
    if (cv::Size2d(block).area() > maxBlockPixels)
        throw FileError(file, "it is stored in blocks past the limit of 1 gigapixel each; save it as a tiled TIFF");
    return dataset;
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
            dataset_ = open(raster.file_);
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

Raster::Raster(const Path& file) : Raster(file, open(file)) {}

Raster::Raster(const Path& file, DatasetHandle dataset) : file_(file), bands_(*dataset) {
    const std::string driver = dataset->GetDriverName();
    const cv::Size stored(dataset->GetRasterXSize(), dataset->GetRasterYSize());
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    cv::Size block;
    band.GetBlockSize(&block.width, &block.height);
    lossy_ = driver == "JPEG";
    if (driver == "JPEG" || driver == "PNG" || driver == "WEBP") {
        layout_ = Layout::Stream;
    } else {
        layout_ = block.width >= stored.width ? Layout::Rows : Layout::Tiles;
        for (int i = 0; i < band.GetOverviewCount(); ++i)
            if (GDALRasterBand* overview = band.GetOverview(i))
                coarsestOverview_ = std::max(coarsestOverview_, stored.width / overview->GetXSize());
    }
    // A georeference describes the pixels as they are stored.
    if (GDALGeoTransform transform; dataset->GetGeoTransform(transform) != CE_None)
        if (const char* exif = dataset->GetMetadataItem("EXIF_Orientation"))
            orientation_ = Orientation(static_cast<int>(std::strtol(exif, nullptr, 10)));
    size_ = orientation_.turned(stored);
    idle_.push_back(std::move(dataset));
}

std::optional<Georeference> Raster::georeference() const {
    const Loan dataset(*this);
    GDALGeoTransform transform;
    if (dataset->GetGeoTransform(transform) != CE_None)
        return {};
    Georeference georeference;
    std::copy_n(transform.data(), georeference.transform.size(), georeference.transform.begin());
    // A world file names no CRS, and GIS programs put one in a .prj file beside it.
    OGRSpatialReference besideWorldFile;
    const OGRSpatialReference* crs = dataset->GetSpatialRef();
    if (const Path prj = Path(file_).replace_extension(".prj"); crs == nullptr && std::filesystem::exists(prj))
        if (CPLStringList lines(CSLLoad2(prj.c_str(), 1000, 100'000, nullptr));
            besideWorldFile.importFromESRI(lines.List()) == OGRERR_NONE)
            crs = &besideWorldFile;
    if (crs != nullptr)
        georeference.crs = crs->exportToWkt(std::array<const char*, 2>{"FORMAT=WKT2", nullptr}.data());
    return georeference;
}

std::string Raster::tag(const std::string& name) const {
    const Loan dataset(*this);
    const char* value = dataset->GetMetadataItem(name.c_str());
    return value != nullptr ? value : "";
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

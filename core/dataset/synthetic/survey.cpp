#include "core/dataset/synthetic/survey.h"

#include "core/base/json.h"
#include "core/dataset/synthetic/scene.h"
#include "core/detect/tuning.h"
#include "core/geo/gdal.h"
#include "core/tiling/worker_pool.h"

#include <gdal_priv.h>

#include <array>
#include <format>
#include <ostream>

namespace fissura {

namespace {

using synthetic::millimetresPerPixel;
using synthetic::Scene;

constexpr double metresPerPixel = millimetresPerPixel / 1000.0;
/// WGS 84 / UTM zone 32N, on its central meridian.
constexpr int epsgCode = 32632;
constexpr double easting = 500'000;
constexpr double northing = 5'400'000;
/// Of the whole job's time. Overviews take nearly all the rest.
constexpr double renderingShare = 0.75;
constexpr double shareBeforeClosing = 0.99;

using Compression = std::initializer_list<const char*>;
/// Huffman tables that all tiles share save a pass over each.
constexpr Compression imageCompression{"COMPRESS=JPEG", "PHOTOMETRIC=YCBCR", "JPEG_QUALITY=90", "JPEGTABLESMODE=3"};
constexpr Compression maskCompression{"COMPRESS=DEFLATE", "ZLEVEL=1"};

/// A tiled GeoTIFF in the making. Its failures name `file`, which it is to become.
class GeoTiff {
public:
    GeoTiff(const Path& partial, Path file, cv::Size size, int bands, Compression compression)
        : file_(std::move(file)) {
        CPLStringList options(compression);
        options.SetNameValue("TILED", "YES");
        options.SetNameValue("BLOCKXSIZE", std::to_string(Scene::grid.width).c_str());
        options.SetNameValue("BLOCKYSIZE", std::to_string(Scene::grid.height).c_str());
        options.SetNameValue("BIGTIFF", "IF_SAFER");
        GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("GTiff");
        dataset_.reset(driver->Create(partial.string().c_str(), size.width, size.height, bands, GDT_Byte, options));
        OGRSpatialReference crs;
        require(dataset_ && crs.importFromEPSG(epsgCode) == OGRERR_NONE);
        std::array<double, 6> transform{easting, metresPerPixel, 0, northing, 0, -metresPerPixel};
        require(dataset_->SetSpatialRef(&crs) == CE_None && dataset_->SetGeoTransform(transform.data()) == CE_None);
    }

    /// Takes `area.size()` from the top left of `pixels`.
    void write(cv::Rect area, const cv::Mat& pixels) {
        require(dataset_->RasterIO(GF_Write, area.x, area.y, area.width, area.height, pixels.data, area.width,
                                   area.height, GDT_Byte, pixels.channels(), nullptr, pixels.channels(),
                                   static_cast<GSpacing>(pixels.step), 1) == CE_None);
    }

    /// Halves the image until it fits one tile.
    void addOverviews(const ProgressMeter& meter) {
        std::vector<int> factors;
        const int side = std::max(dataset_->GetRasterXSize(), dataset_->GetRasterYSize());
        for (int factor = 1; side / factor > Scene::grid.width; factor *= 2)
            factors.push_back(2 * factor);

        // No exception may pass through GDAL.
        struct Watch {
            const ProgressMeter& meter;
            std::exception_ptr thrown;
        } watch{meter};
        const auto report = [](double fraction, const char*, void* data) -> int {
            Watch& watched = *static_cast<Watch*>(data);
            try {
                watched.meter.report(std::lerp(renderingShare, shareBeforeClosing, fraction), "Building overviews");
            } catch (...) {
                watched.thrown = std::current_exception();
            }
            return !watched.thrown;
        };
        const CPLErr result = dataset_->BuildOverviews("AVERAGE", static_cast<int>(factors.size()), factors.data(), 0,
                                                       nullptr, report, &watch);
        if (watch.thrown)
            std::rethrow_exception(watch.thrown);
        require(result == CE_None);
    }

    void finish() { finishWriting(std::move(dataset_), file_); }

private:
    void require(bool succeeded) const {
        if (!succeeded)
            throw FileError(file_, "cannot be written: " + lastGdalError(file_));
    }

    Path file_;
    DatasetHandle dataset_;
};

/// Tiles are written in order, and only a few are drawn ahead, which keeps the bytes the same and the memory flat.
void render(const Scene& scene, const SyntheticOptions& options, GeoTiff& image, GeoTiff& mask,
            const ProgressMeter& meter) {
    const cv::Rect whole({}, options.size);
    const std::vector<TileKey> tiles = Scene::grid.keysIn(whole);
    WorkerPool pool(options.threads, tuneThread);
    const auto lead = 2 * static_cast<std::size_t>(pool.size());
    std::deque<std::future<synthetic::Rendering>> pending;
    for (std::size_t done = 0; done < tiles.size(); ++done) {
        meter.report(renderingShare * static_cast<double>(done) / static_cast<double>(tiles.size()),
                     "Drawing the road");
        while (pending.size() < std::min(lead, tiles.size() - done))
            pending.push_back(
                pool.submit([&scene, tile = tiles[done + pending.size()]] { return scene.render(tile); }));
        const synthetic::Rendering rendering = pending.front().get();
        pending.pop_front();
        const cv::Rect area = Scene::grid.areaOf(tiles[done]) & whole;
        image.write(area, rendering.rgb);
        mask.write(area, rendering.mask);
    }
}

void listCracks(std::ostream& csv, const std::vector<synthetic::TrueCrack>& cracks) {
    csv << "id,type,length_m,width_mean_mm,x_px,y_px\n";
    int id = 0;
    for (const synthetic::TrueCrack& crack : cracks) {
        const cv::Point middle = crack.knots[crack.knots.size() / 2].position;
        csv << std::format("{},{},{:.3f},{:.1f},{},{}\n", ++id, crack.type, crack.length() * metresPerPixel,
                           crack.meanWidth() * millimetresPerPixel, middle.x, middle.y);
    }
}

/// The centreline of the carriageway through the middle, with its width.
void describeRoad(std::ostream& geoJson, const SyntheticOptions& options) {
    const synthetic::Road road(options.size, synthetic::Noise(options.seed));
    const double half = options.size.width / 2.0;
    const int steps = cvCeil(half / 200);
    Json points = Json::array();
    for (int i = -steps; i <= steps; ++i) {
        const cv::Point2d pixel = road.pixelOf({{}, {1, 1}}, cv::Point2d(half * i / steps, 0));
        points.push_back({easting + pixel.x * metresPerPixel, northing - pixel.y * metresPerPixel});
    }
    const Json feature{{"type", "Feature"},
                       {"properties", {{"width", 2 * synthetic::Road::halfWidth * metresPerPixel}}},
                       {"geometry", {{"type", "LineString"}, {"coordinates", points}}}};
    geoJson << textOf({{"type", "FeatureCollection"},
                       {"crs", {{"type", "name"}, {"properties", {{"name", std::format("EPSG:{}", epsgCode)}}}}},
                       {"features", {feature}}});
}

} // namespace

void writeSyntheticSurvey(const Path& folder, const SyntheticOptions& options, const Monitor& monitor) {
    if (options.size.empty())
        throw std::invalid_argument("a survey must be at least 1×1 pixels");
    initialiseGdal();
    const ProgressMeter meter(monitor);
    const Scene scene(options.size, options.seed);
    const Path imageFile = folder / "survey.tif";
    const Path maskFile = folder / "masks" / "survey.tif";
    // Nested, so that no file replaces an old one until all are written.
    writeWhole(imageFile, [&](const Path& partialImage) {
        writeWhole(maskFile, [&](const Path& partialMask) {
            GeoTiff image(partialImage, imageFile, options.size, 3, imageCompression);
            GeoTiff mask(partialMask, maskFile, options.size, 1, maskCompression);
            render(scene, options, image, mask, meter);
            image.addOverviews(meter);
            image.finish();
            mask.finish();
            writeWholeStream(folder / "road.geojson", [&](std::ostream& geoJson) { describeRoad(geoJson, options); });
            writeWholeStream(folder / "true-cracks.csv", [&](std::ostream& csv) { listCracks(csv, scene.cracks()); });
        });
    });
    meter.report(1);
}

} // namespace fissura

#include "core/raster/sheet.h"

#include "core/raster/image_file.h"
#include "core/raster/placing.h"
#include "core/raster/raster.h"

#include <gdal_priv.h>
#include <gdal_utils.h>
#include <opencv2/core.hpp>

#include <numeric>

namespace fissura {

namespace {

/// In pixels. World files round their numbers.
constexpr double gridTolerance = 0.1;

/// The first band's own values, since two files of 16 bits can take different levels for white.
cv::Mat1f valuesOf(const Path& file, const std::vector<cv::Rect>& windows, cv::Point origin) {
    const DatasetHandle dataset = openImage(file);
    cv::Mat1f all;
    for (const cv::Rect window : windows) {
        const cv::Rect area = window - origin;
        cv::Mat1f values(area.size());
        if (dataset->GetRasterBand(1)->RasterIO(GF_Read, area.x, area.y, area.width, area.height, values.data,
                                                area.width, area.height, GDT_Float32, 0, 0) != CE_None)
            throw FileError(file, lastGdalError(file));
        all.push_back(values);
    }
    cv::patchNaNs(all);
    return all;
}

/// Whether two sheets show one picture where they overlap, as opposed to two flights over the same ground.
bool agree(const Sheet& sheet, cv::Rect place, const Sheet& other) {
    const cv::Rect shared = place & other.bounds();
    const cv::Size size(std::min(shared.width, 64), std::min(shared.height, 64));
    std::vector<cv::Rect> windows;
    for (const double along : {0.2, 0.5, 0.8})
        windows.emplace_back(shared.tl() + cv::Point(shared.size() - size) * along, size);
    try {
        const cv::Mat1f a = valuesOf(sheet.file, windows, place.tl()), b = valuesOf(other.file, windows, {});
        // Grain that is unrelated differs by the sum of these. Compression changes far less.
        double grain = 0;
        for (const cv::Mat1f& values : {a, b})
            for (int top = 0; top < values.rows; top += size.height) {
                const cv::Mat1f window = values.rowRange(top, top + size.height);
                grain += cv::norm(window - cv::mean(window), cv::NORM_L2SQR);
            }
        return cv::norm(a, b, cv::NORM_L2SQR) <= grain / 2;
    } catch (const FileError&) {
        return false;
    }
}

enum class Meeting { Apart, Adjoining, Conflicting };

Meeting meetingOf(const Sheet& sheet, const Sheet& other) {
    const auto place = sheet.placeIn(other);
    if (!place || ((*place - cv::Point(1, 1) + cv::Size(2, 2)) & other.bounds()).empty() ||
        sheet.bands != other.bands || sheet.file.parent_path() != other.file.parent_path())
        return Meeting::Apart;
    const cv::Rect shared = *place & other.bounds();
    return shared.empty() || (shared != *place && shared != other.bounds() && agree(sheet, *place, other))
               ? Meeting::Adjoining
               : Meeting::Conflicting;
}

void relateSources(CPLXMLNode* node, const Path& folder) {
    for (; node != nullptr; node = node->psNext) {
        if (node->eType == CXT_Element && EQUAL(node->pszValue, "SourceFilename")) {
            const Path file = CPLGetXMLValue(node, nullptr, "");
            CPLSetXMLValue(node, "", file.lexically_proximate(folder).generic_string().c_str());
            CPLSetXMLValue(node, "#relativeToVRT", "1");
        }
        relateSources(node->psChild, folder);
    }
}

} // namespace

std::optional<Sheet> Sheet::of(const Path& file) try {
    // This spares opening thousands of photos: other formats have a CRS only in a file beside them.
    if (!extensionOf(file).starts_with(".tif") && extensionOf(file) != ".vrt" &&
        !std::filesystem::exists(Path(file).replace_extension(".prj")) &&
        !std::filesystem::exists(Path(file).concat(".aux.xml")))
        return {};
    const DatasetHandle dataset = openImage(file);
    const auto georeference = georeferenceOf(*dataset, file);
    if (!georeference)
        return {};
    if (const auto& t = georeference->transform; t[2] != 0 || t[4] != 0 || t[1] <= 0 || t[5] >= 0)
        return {};
    GDALRasterBand& first = *dataset->GetRasterBand(1);
    Sheet sheet{.file = placeOf(file),
                .size = {dataset->GetRasterXSize(), dataset->GetRasterYSize()},
                .georeference = *georeference,
                .isColour = dataset->GetRasterCount() >= 3 || first.GetColorTable() != nullptr,
                .marksInvalid = first.GetMaskFlags() != GMF_ALL_VALID};
    for (const GDALRasterBand* band : dataset->GetBands())
        sheet.bands.push_back(band->GetRasterDataType());
    return sheet;
} catch (const std::runtime_error&) {
    return {};
}

bool Sheet::mayHoldHeights() const {
    return !isColour && bands.front() != GDT_Byte;
}

std::optional<cv::Rect> Sheet::placeIn(const Sheet& other) const {
    const auto &own = georeference.transform, &grid = other.georeference.transform;
    const auto inPixels = [&](cv::Point2d corner) {
        return cv::Point2d((own[0] + own[1] * corner.x - grid[0]) / grid[1],
                           (own[3] + own[5] * corner.y - grid[3]) / grid[5]);
    };
    const cv::Point2d first = inPixels({});
    if (!(cv::norm(first) < 2 * Raster::maxSide))
        return {};
    const cv::Rect place(cv::Point(first), size);
    if (cv::norm(first - cv::Point2d(place.tl())) > gridTolerance ||
        !(cv::norm(inPixels(bounds().br()) - cv::Point2d(place.br())) <= gridTolerance) ||
        georeference.crs != other.georeference.crs)
        return {};
    return place;
}

bool Sheet::isCutFrom(const Sheet& whole) const {
    const auto place = size != whole.size ? placeIn(whole) : std::nullopt;
    return place && (*place & whole.bounds()) == *place && agree(*this, *place, whole);
}

std::vector<std::vector<Sheet>> tileSetsAmong(const std::vector<Sheet>& sheets) {
    std::vector<std::vector<Sheet>> sets;
    std::vector<std::size_t> others(sheets.size());
    std::iota(others.begin(), others.end(), 0);
    while (!others.empty()) {
        std::vector<std::size_t> members{others.back()};
        others.pop_back();
        bool isOnePicture = true;
        const auto meets = [&](std::size_t a, std::size_t b) {
            const Meeting meeting = meetingOf(sheets[a], sheets[b]);
            isOnePicture = isOnePicture && meeting != Meeting::Conflicting;
            return meeting != Meeting::Apart;
        };
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (std::size_t j = i + 1; isOnePicture && j < members.size(); ++j)
                meets(members[i], members[j]);
            const auto met = std::ranges::partition(others, [&](std::size_t j) { return !meets(members[i], j); });
            members.insert(members.end(), met.begin(), met.end());
            others.erase(met.begin(), met.end());
        }
        if (!isOnePicture || members.size() < 2)
            continue;
        std::vector<Sheet>& tiles = sets.emplace_back();
        for (const std::size_t member : members)
            tiles.push_back(sheets[member]);
        std::ranges::sort(tiles, {}, &Sheet::file);
    }
    return sets;
}

std::string vrtOf(const std::vector<Sheet>& tiles, const Path& folder, const std::string& note) {
    CPLStringList files, arguments;
    for (const Sheet& tile : tiles)
        files.AddString(tile.file.string().c_str());
    const Sheet& first = tiles.front();
    arguments.AddString("-strict");
    if (!first.georeference.crs.empty())
        arguments.AddString("-a_srs").AddString(first.georeference.crs.c_str());
    // Ground that no tile covers must not pass for black pavement.
    if (std::ranges::none_of(tiles, &Sheet::marksInvalid))
        arguments.AddString("-addalpha");
    const std::unique_ptr<GDALBuildVRTOptions, decltype(&GDALBuildVRTOptionsFree)> options(
        GDALBuildVRTOptionsNew(arguments.List(), nullptr), GDALBuildVRTOptionsFree);
    const DatasetHandle vrt(
        GDALDataset::FromHandle(GDALBuildVRT("", files.size(), nullptr, files.List(), options.get(), nullptr)));
    if (!vrt)
        throw FileError(first.file, "it cannot be joined to the tiles beside it: " + lastGdalError(first.file));
    vrt->SetMetadataItem("NOTE", note.c_str());
    const CPLXMLTreeCloser tree(CPLParseXMLString(*vrt->GetMetadata("xml:VRT")));
    relateSources(tree.get(), folder);
    return std::unique_ptr<char, decltype(&VSIFree)>(CPLSerializeXMLTree(tree.get()), VSIFree).get();
}

} // namespace fissura

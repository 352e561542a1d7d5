#include "core/geo/features.h"

#include "core/geo/gdal.h"

#include <ogrsf_frmts.h>

namespace fissura {

namespace {

constexpr std::size_t mostFeatures = 100'000;
constexpr std::uintmax_t mostBytes = 256 << 20;

void collectLines(const OGRGeometry& geometry, std::vector<Points>& lines) {
    if (OGR_GT_IsSubClassOf(geometry.getGeometryType(), wkbGeometryCollection) != 0) {
        for (const OGRGeometry* part : *geometry.toGeometryCollection())
            collectLines(*part, lines);
    } else if (wkbFlatten(geometry.getGeometryType()) == wkbLineString && geometry.toLineString()->get_Length() > 0) {
        Points& line = lines.emplace_back();
        for (const OGRPoint& point : *geometry.toLineString())
            line.emplace_back(point.getX(), point.getY());
    }
}

/// GeoJSON always claims degrees, even where a site grid or a projection was saved in it.
Crs systemOf(OGRLayer& layer, const Crs& imagery) {
    OGREnvelope extent;
    const OGRSpatialReference* stated = layer.GetSpatialRef();
    if (stated == nullptr || imagery.isLocal() || stated->IsLocal() != 0 || layer.GetExtent(&extent) != OGRERR_NONE)
        return imagery;
    const bool fitsDegrees = std::max(-extent.MinX, extent.MaxX) <= 360 && std::max(-extent.MinY, extent.MaxY) <= 180;
    return stated->IsGeographic() != 0 && !fitsDegrees ? imagery : Crs(*stated);
}

/// Null at the end. PROJ leaves errors behind that do no harm, such as for a grid that it can do without.
std::unique_ptr<OGRFeature> nextFeatureOf(OGRLayer& layer, const Path& file) {
    CPLErrorReset();
    std::unique_ptr<OGRFeature> feature(layer.GetNextFeature());
    const bool lostItsShape = feature && feature->GetGeometryRef() == nullptr && CPLGetLastErrorType() != CE_None;
    if (CPLGetLastErrorType() == CE_Failure || lostItsShape)
        throw FileError(file, "it is damaged: " + lastGdalError(file));
    return feature;
}

Feature featureOf(const OGRFeature& source, const PointMap& toSite, const Path& file) {
    const std::unique_ptr<OGRGeometry> geometry(source.GetGeometryRef()->getLinearGeometry());
    Feature feature;
    collectLines(*geometry, feature.lines);
    for (Points& line : feature.lines)
        line = mapped(std::move(line), toSite);
    try {
        if (geometry->getDimension() == 2)
            feature.region = Region(*geometry).mapped(toSite);
    } catch (const FileError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw FileError(file, error.what());
    }
    for (const auto& field : source)
        if (!field.IsNull() && !field.IsUnset())
            feature.attributes[CPLString(field.GetName()).tolower()] = field.GetAsString();
    return feature;
}

} // namespace

std::vector<Feature> readFeatures(const Path& file, const Crs& imagery) {
    initialiseGdal();
    requireReadable(file);
    if (std::filesystem::file_size(file) > mostBytes)
        throw FileError(file, "past the limit of 256 MiB for a road or sections");
    CPLErrorReset();
    const std::array<const char*, 5> drivers{"GeoJSON", "GPKG", "ESRI Shapefile", "LIBKML"};
    const std::string name = (extensionOf(file) == ".zip" ? "/vsizip/" : "") + std::filesystem::absolute(file).string();
    const DatasetHandle dataset(GDALDataset::Open(name.c_str(), GDAL_OF_VECTOR, drivers.data()));
    if (!dataset)
        throw FileError(file, CPLGetLastErrorType() == CE_Failure ? "it is damaged: " + lastGdalError(file)
                                                                  : "not GeoJSON, a GeoPackage, a Shapefile or KML");
    std::vector<Feature> features;
    for (OGRLayer* layer : dataset->GetLayers()) {
        const Crs crs = systemOf(*layer, imagery);
        const auto toSite = [&](cv::Point2d point) {
            const auto site = crs.toSite(point);
            if (!site || !std::isfinite(cv::norm(*site)) || (!crs.isLocal() && std::abs(site->y) > 90))
                throw FileError(file, "its coordinates are not in " + crs.name() + ". Are east and north swapped?");
            return *site;
        };
        while (const auto feature = nextFeatureOf(*layer, file)) {
            if (features.size() == mostFeatures)
                throw FileError(file, "past the limit of 100,000 features");
            if (feature->GetGeometryRef() != nullptr)
                features.push_back(featureOf(*feature, toSite, file));
        }
    }
    return features;
}

} // namespace fissura

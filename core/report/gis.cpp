#include "core/report/gis.h"

#include "core/base/names.h"
#include "core/geo/gdal.h"
#include "core/report/tables.h"
#include "core/site/ledger.h"

#include <ogrsf_frmts.h>

#include <format>

namespace fissura {

namespace {

using Geometry = std::unique_ptr<OGRGeometry>;

/// A GIS file in the making. Its failures name `file`, which it is to become.
/// It is made in memory, since GDAL's vector drivers do not say when the disk is full.
class GisFile {
public:
    GisFile(Path file, GisFormat format, Crs crs) : file_(std::move(file)), format_(format), crs_(std::move(crs)) {
        const std::array drivers{"GPKG", "GeoJSON", "DXF"};
        GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName(drivers.at(static_cast<std::size_t>(format)));
        const std::array<const char*, 3> units{crs_.metresPerUnit() < 0.5 ? "INSUNITS=FEET" : "INSUNITS=METERS",
                                               crs_.metresPerUnit() < 0.5 ? "MEASUREMENT=IMPERIAL"
                                                                          : "MEASUREMENT=METRIC"};
        dataset_.reset(
            driver.Create(memory_.name(), 0, 0, 0, GDT_Unknown, format == GisFormat::Dxf ? units.data() : nullptr));
        require(dataset_ != nullptr);
        if (format == GisFormat::GeoPackage) {
            cracks_ = addLayer("cracks", wkbLineString, FindingRows::columns());
            areas_ = addLayer("areas", wkbMultiPolygon, FindingRows::columns());
            sections_ = addLayer("sections", wkbMultiPolygon, sectionColumns());
            require(dataset_->StartTransaction() == OGRERR_NONE);
        } else {
            cracks_ = areas_ = addLayer("findings", wkbUnknown,
                                        format == GisFormat::Dxf ? std::vector<Column>() : FindingRows::columns());
        }
    }

    void addFindings(const std::vector<FindingPointer>& findings, const FindingRows& rowOf,
                     const std::optional<Placement>& mapping) {
        const PointMap map = [&](cv::Point2d pixel) { return mapping ? mapping->toPlane(pixel) : pixel; };
        // A drawing has no attributes to say how much counts, and shows the cracks of a mesh too.
        if (format_ == GisFormat::Dxf) {
            for (const FindingPointer& finding : findings)
                if (mapping && finding->status != Status::Rejected && finding->assessment.share > 0 &&
                    (finding->isListed() || finding->kind == Kind::Crack))
                    draw(*finding, map);
            return;
        }
        for (const FindingPointer& finding : FindingRows::listed(findings)) {
            const bool crack = finding->kind == Kind::Crack;
            Geometry geometry = crack ? lineThrough(mapped(pointsOf(finding->crack.centreline), map))
                                      : finding->region().mapped(map).geometry();
            add(crack ? *cracks_ : *areas_, rowOf(*finding), mapping ? std::move(geometry) : nullptr);
        }
    }

    void addSection(const Section& section, const Totals& totals, const Plane& plane) {
        const Region region = section.region.mapped(
            [&](cv::Point2d point) { return crs_.fromSite(plane.toSite(point)).value_or(point); });
        if (sections_ != nullptr)
            add(*sections_, rowOf(section, totals), region.geometry());
        if (format_ != GisFormat::Dxf || region.empty())
            return;
        for (const Region::Polygon& polygon : region.polygons())
            draw(lineThrough(polygon.front()), "sections", "PEN(c:#808080)");
        label(region.innerPoint(), section.name, "section_names", 0.5);
    }

    void finishInto(std::ostream& stream) {
        require(format_ != GisFormat::GeoPackage || dataset_->CommitTransaction() == OGRERR_NONE);
        finishWriting(std::move(dataset_), file_);
        vsi_l_offset size = 0;
        const GByte* bytes = VSIGetMemFileBuffer(memory_.name(), &size, FALSE);
        stream.write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(size));
    }

private:
    void require(bool succeeded) const {
        if (!succeeded)
            throw FileError(file_, "cannot be written: " + lastGdalError(file_));
    }

    OGRLayer* addLayer(const char* name, OGRwkbGeometryType type, const std::vector<Column>& columns) {
        const std::array<const char*, 3> standard{"RFC7946=YES", "COORDINATE_PRECISION=9"};
        OGRLayer* layer = dataset_->CreateLayer(name, &crs_.system(), type,
                                                format_ == GisFormat::GeoJson ? standard.data() : nullptr);
        require(layer != nullptr);
        for (const Column& column : columns) {
            OGRFieldDefn field(column.name.c_str(), std::array{OFTString, OFTInteger64, OFTReal, OFTInteger}.at(
                                                        static_cast<std::size_t>(column.type)));
            field.SetSubType(column.type == Column::Type::Truth ? OFSTBoolean : OFSTNone);
            require(layer->CreateField(&field) == OGRERR_NONE);
        }
        return layer;
    }

    void add(OGRLayer& layer, const Row& row, Geometry geometry) const {
        const std::vector<Column>& columns = &layer == sections_ ? sectionColumns() : FindingRows::columns();
        OGRFeature feature(layer.GetLayerDefn());
        for (int i = 0; i < std::ssize(row); ++i) {
            const double unit = std::pow(10, columns[i].decimals < 0 ? 6 : columns[i].decimals);
            if (const auto* text = std::get_if<std::string>(&row[i]); text != nullptr && !text->empty())
                feature.SetField(i, text->c_str());
            else if (const auto* whole = std::get_if<std::int64_t>(&row[i]))
                feature.SetField(i, GIntBig{*whole});
            else if (const auto* truth = std::get_if<bool>(&row[i]))
                feature.SetField(i, *truth ? 1 : 0);
            else if (const auto* real = std::get_if<double>(&row[i]))
                feature.SetField(i, std::round(*real * unit) / unit);
            else
                feature.SetFieldNull(i);
        }
        feature.SetGeometry(std::move(geometry));
        require(layer.CreateFeature(&feature) == OGRERR_NONE);
    }

    void draw(Geometry geometry, std::string layer, const std::string& style) const {
        std::ranges::replace_if(layer, [](unsigned char c) { return c < ' ' || c == ',' || c == '`'; }, '_');
        OGRFeature feature(cracks_->GetLayerDefn());
        feature.SetField("Layer", layer.c_str());
        feature.SetStyleString(style.c_str());
        feature.SetGeometry(std::move(geometry));
        require(cracks_->CreateFeature(&feature) == OGRERR_NONE);
    }

    void draw(const Finding& finding, const PointMap& map) const {
        const Assessment& rating = finding.assessment;
        const std::array pens{"PEN(c:#808080)", "PEN(c:#00A5FF)", "PEN(c:#FFBF00)", "PEN(c:#FF0000)"};
        std::string layer(nameIn(kindNames, finding.kind));
        for (const std::string& part :
             {finding.isListed() ? rating.type : "in_area", std::string(nameIn(severityNames, rating.severity))})
            layer += part.empty() ? "" : std::format("_{}", part);
        draw(lineThrough(mapped(pointsOf(finding.crack.centreline), map)), layer,
             pens.at(static_cast<std::size_t>(rating.severity)));
        if (finding.isListed())
            label(map(finding.crack.anchor), std::to_string(finding.number()), "numbers", 0.06);
    }

    void label(cv::Point2d place, const std::string& text, const char* layer, double metresHigh) const {
        const CPLString quoted = CPLString(text).replaceAll('\\', "\\\\").replaceAll('"', "\\\"");
        draw(std::make_unique<OGRPoint>(place.x, place.y), layer,
             std::format("LABEL(t:\"{}\",s:{:.3f}g)", quoted.c_str(), metresHigh / crs_.metresPerUnit()));
    }

    Path file_;
    GisFormat format_;
    Crs crs_;
    MemoryFile memory_;
    DatasetHandle dataset_;
    OGRLayer *cracks_ = nullptr, *areas_ = nullptr, *sections_ = nullptr;
};

} // namespace

void writeGis(const Path& file, GisFormat format, Site& site, bool acceptedOnly, const Monitor& monitor) {
    const auto own = site.crs();
    if (!own)
        throw FileError(
            file,
            "no image has a place on the map. That takes a georeference, or a photo's position, heading and scale");
    if (format == GisFormat::GeoJson && own->isLocal())
        throw FileError(
            file, "GeoJSON is in longitude and latitude, which a local site grid lacks. Export a GeoPackage or a DXF");
    if (const auto unplaced = site.images().size() - site.places().size(); unplaced > 0)
        monitor.notice(std::format("The findings of images with no place on the map have no geometry: {} of {} images",
                                   unplaced, site.images().size()));
    const Crs crs = format == GisFormat::GeoJson ? Crs::wgs84() : *own;
    writeWholeStream(file, [&](std::ostream& stream) {
        GisFile gis(file, format, crs);
        Ledger ledger;
        ledger.update(site, monitor, acceptedOnly, [&](const ImageEntry& image, const Assessor&, const auto& findings) {
            gis.addFindings(findings, FindingRows(image, site, own), mappingOf(image, site, crs));
        });
        for (std::size_t i = 0; const Section& section : site.layout()->sections)
            gis.addSection(section, ledger.total.section(i++), site.layout()->plane);
        gis.finishInto(stream);
    });
}

} // namespace fissura

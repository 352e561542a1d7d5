#include "core/dataset/formats/formats.h"
#include "core/geo/gdal.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// LabelMe's own export draws lines this wide.
constexpr int lineWidth = 10;

struct Shape {
    std::string type;
    std::vector<cv::Point> points;
    /// A PNG in base 64, for the type `mask`.
    std::string picture;
};

void paste(cv::Mat1b& mask, const Shape& shape, const Path& file) {
    initialiseGdal();
    std::string bytes = shape.picture;
    bytes.resize(CPLBase64DecodeInPlace(reinterpret_cast<GByte*>(bytes.data())));
    const MemoryFile picture(std::move(bytes));
    const DatasetHandle png(
        GDALDataset::Open(picture.name(), GDAL_OF_RASTER, std::array<const char*, 2>{"PNG"}.data()));
    const cv::Point origin = shape.points.front();
    const cv::Rect area =
        png ? cv::Rect(origin, cv::Size(png->GetRasterXSize(), png->GetRasterYSize())) & cv::Rect({}, mask.size())
            : cv::Rect();
    cv::Mat1b part(area.size());
    if (area.empty() ||
        png->GetRasterBand(1)->RasterIO(GF_Read, area.x - origin.x, area.y - origin.y, area.width, area.height,
                                        part.data, area.width, area.height, GDT_Byte, 0, 0) != CE_None)
        throw FileError(file, "a mask shape does not hold a PNG that lies on the image");
    mask(area).setTo(255, part);
}

cv::Mat1b draw(const std::vector<Shape>& shapes, cv::Size size, const Path& file) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (const Shape& shape : shapes)
        if (shape.type == "mask")
            paste(mask, shape, file);
        else if (shape.type == "polygon")
            cv::fillPoly(mask, shape.points, 255);
        else
            cv::polylines(mask, shape.points, false, 255, lineWidth);
    return mask;
}

} // namespace

Example readLabelMe(const Path& file, const ParsedJson& json) {
    const auto stated = [&]<class Value>(const ParsedJson& object, const char* key, const Value& otherwise) {
        return object.contains(key) && !object[key].is_null() ? object[key].get<Value>() : otherwise;
    };
    Example example{.image = imageNamedIn(file, json.at("imagePath")),
                    .source = file,
                    .statedSize = cv::Size2d(stated(json, "imageWidth", 0.0), stated(json, "imageHeight", 0.0))};
    std::vector<Shape> cracks;
    std::vector<NamedBox> boxes;
    OutlineBudget budget;
    for (const ParsedJson& entry : json.at("shapes")) {
        const std::string label = entry.at("label");
        Shape shape{stated(entry, "shape_type", std::string("polygon")), {}, stated(entry, "mask", std::string())};
        const auto points = entry.at("points").get<std::vector<std::array<double, 2>>>();
        if (points.empty() || shape.type == "circle" || shape.type.starts_with("point"))
            throw FileError(file, "a shape labelled '" + label + "' is not a polygon, a line, a rectangle or a mask");
        cv::Point2d least(points[0][0], points[0][1]), most = least;
        for (const auto [x, y] : points) {
            shape.points.emplace_back(cv::Point2d(x, y));
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), std::max(most.y, y)};
        }
        const Box box = boxBetween(least, most, file);
        budget.spend(cv::arcLength(shape.points, true));
        if (meansCrack(label) && shape.type != "rectangle")
            cracks.push_back(std::move(shape));
        else
            boxes.push_back({label, box});
    }
    if (!cracks.empty() || boxes.empty())
        example.mask = [cracks, file](cv::Size size) { return draw(cracks, size, file); };
    if (!boxes.empty())
        example.boxes = std::move(boxes);
    example.boxesOmitCracks = !cracks.empty();
    return example;
}

} // namespace fissura

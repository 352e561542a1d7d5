#include "tests/support/images.h"

#include "core/mask/canvas.h"
#include "core/raster/raster.h"

#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>

namespace fissura::test {

cv::Mat3b pavement(cv::Size size, int seed) {
    cv::Mat1b grey(size);
    cv::RNG(seed).fill(grey, cv::RNG::NORMAL, 135, 14);
    cv::GaussianBlur(grey, grey, {}, 0.8);
    cv::Mat3b rgb;
    cv::cvtColor(grey, rgb, cv::COLOR_GRAY2RGB);
    return rgb;
}

cv::Mat1b lineMask(cv::Size size, const Polyline& line, float width) {
    Canvas canvas(size);
    for (std::size_t i = 1; i < line.size(); ++i)
        canvas.add({line[i - 1], line[i], width / 2});
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (const TileKey key : canvas.tiles()) {
        const cv::Rect area = maskGrid.areaOf(key) & cv::Rect({}, size);
        canvas.draw(key)(cv::Rect({}, area.size())).copyTo(mask(area));
    }
    return mask;
}

void drawCrack(cv::Mat3b& image, const Polyline& line, float width, double shade) {
    constexpr int fineness = 5;
    const cv::Rect area = grown(cv::boundingRect(line), cvCeil(width) + 4) & cv::Rect({}, image.size());
    Polyline fine;
    for (const cv::Point2f point : line)
        fine.push_back((point - cv::Point2f(area.tl())) * fineness + cv::Point2f(2, 2));
    cv::Mat cover;
    cv::resize(lineMask(area.size() * fineness, fine, width * fineness), cover, area.size(), 0, 0, cv::INTER_AREA);
    cover.convertTo(cover, CV_32F, (shade - 1) / 255, 1);
    cv::GaussianBlur(cover, cover, {}, 0.7);
    cv::cvtColor(cover, cover, cv::COLOR_GRAY2RGB);
    cv::multiply(image(area), cover, image(area), 1, CV_8U);
}

Polyline meander(cv::Point2f from, cv::Point2f to) {
    const auto length = static_cast<float>(cv::norm(to - from));
    const cv::Point2f along = (to - from) / length;
    const int steps = cvCeil(length / 4);
    Polyline line;
    for (int i = 0; i <= steps; ++i) {
        const float distance = length * static_cast<float>(i) / static_cast<float>(steps);
        const float aside =
            (9 * std::sin(distance / 37) + 3 * std::sin(distance / 15)) * std::min(1.F, (length - distance) / 60);
        line.push_back(from + along * distance + cv::Point2f(-along.y, along.x) * aside);
    }
    return line;
}

double lengthOf(const Polyline& line) {
    return cv::arcLength(line, false);
}

double iouOf(const cv::Mat1b& a, const cv::Mat1b& b) {
    return cv::countNonZero(a & b) / static_cast<double>(cv::countNonZero(a | b));
}

Georeference georeferenceIn(const std::string& crs, std::array<double, 6> transform) {
    OGRSpatialReference system;
    system.SetFromUserInput(crs.c_str());
    return {transform, system.exportToWkt()};
}

Path writeImage(const Path& file, const cv::Mat& image, const ImageOptions& options) {
    initialiseGdal();
    std::filesystem::create_directories(file.parent_path());
    const std::map<int, GDALDataType> types{{CV_8U, GDT_Byte}, {CV_16U, GDT_UInt16}, {CV_32F, GDT_Float32}};
    const std::map<std::string, const char*> drivers{{".tif", "GTiff"}, {".png", "PNG"}, {".jpg", "JPEG"}};
    const GDALDataType type = types.at(image.depth());
    const DatasetHandle memory(GetGDALDriverManager()->GetDriverByName("MEM")->Create("", image.cols, image.rows,
                                                                                      image.channels(), type, nullptr));
    if (memory->RasterIO(GF_Write, 0, 0, image.cols, image.rows, image.data, image.cols, image.rows, type,
                         image.channels(), nullptr, static_cast<GSpacing>(image.elemSize()),
                         static_cast<GSpacing>(image.step), static_cast<GSpacing>(image.elemSize1())) != CE_None)
        throw FileError(file, lastGdalError(file));
    if (options.georeference) {
        memory->SetGeoTransform(GDALGeoTransform(options.georeference->transform.data()));
        memory->SetProjection(options.georeference->crs.c_str());
    }
    if (options.adjust)
        options.adjust(*memory);
    const CPLStringList creation(CSLTokenizeString(options.creation.c_str()));
    GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName(drivers.at(extensionOf(file)));
    finishWriting(
        DatasetHandle(driver.CreateCopy(file.c_str(), memory.get(), FALSE, creation.List(), nullptr, nullptr)), file);
    return file;
}

cv::Mat1b readGrey(const Path& file) {
    cv::Mat1b grey;
    cv::extractChannel(Raster(file).read().rgb, grey, 0);
    return grey;
}

} // namespace fissura::test

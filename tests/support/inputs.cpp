#include "tests/support/inputs.h"

#include "tests/support/photos.h"
#include "tests/support/survey.h"

#include <gdal_priv.h>

#include <format>

namespace fissura::test::inputs {

namespace {

cv::Mat converted(const cv::Mat& image, int type, double gain) {
    cv::Mat result;
    image.convertTo(result, type, gain);
    return result;
}

} // namespace

cv::Mat3b road() {
    cv::Mat3b image = pavement(size);
    drawCrack(image, crack, 6);
    return image;
}

std::string vrtOf(const std::string& source) {
    return std::format(R"(<VRTDataset rasterXSize="640" rasterYSize="400"><VRTRasterBand dataType="Byte" band="1">
        <SimpleSource><SourceFilename relativeToVRT="{:d}">{}</SourceFilename><SourceBand>1</SourceBand></SimpleSource>
        </VRTRasterBand></VRTDataset>)",
                       source.find("://") == std::string::npos, source);
}

void writeEveryFormat(const Path& folder) {
    const cv::Mat3b image = road();
    cv::Mat grey, infrared, turned;
    cv::extractChannel(image, grey, 0);
    cv::merge(std::vector<cv::Mat>{image, grey - 90}, infrared);
    cv::rotate(image, turned, cv::ROTATE_90_COUNTERCLOCKWISE);
    const auto invertedPalette = [](GDALDataset& dataset) {
        GDALColorTable table;
        const GDALColorEntry white{255, 255, 255, 255}, black{0, 0, 0, 255};
        table.CreateColorRamp(0, &white, 255, &black);
        dataset.GetRasterBand(1)->SetColorTable(&table);
    };
    writeImage(folder / "plain.tif", image);
    writeImage(folder / "16 bits.png", converted(image, CV_16U, 257));
    writeImage(folder / "12 bits.tif", converted(image, CV_16U, 16));
    writeImage(folder / "float.tif", converted(image, CV_32F, 1 / 255.0));
    writeImage(folder / "grey.tif", grey);
    writeImage(folder / "palette.tif", ~grey, {.adjust = invertedPalette});
    writeImage(folder / "infrared.tif", infrared, {.creation = "PHOTOMETRIC=RGB ALPHA=YES"});
    writeImage(folder / "ycbcr.tif", image, {.creation = "COMPRESS=JPEG PHOTOMETRIC=YCBCR JPEG_QUALITY=95"});
    writeImage(folder / "cog.tif", image, {.creation = "TILED=YES COPY_SRC_OVERVIEWS=YES", .adjust = [](auto& data) {
                                               data.BuildOverviews("AVERAGE", 1, std::array{2}.data(), 0, nullptr,
                                                                   nullptr, nullptr);
                                           }});
    writeText(folder / "virtual.vrt", vrtOf("plain.tif"));
    writePhoto(folder / "路面 é.JPG", turned, {{"Orientation", "6"}}, {});
    writeImage(folder / "world.png", image);
    writeText(folder / "world.pgw", "0,002\r\n0\r\n0\r\n-0,002\r\n500000\r\n5540000\r\n");
    writeText(folder / "world.prj", "\xEF\xBB\xBF\r\n" + georeferenceIn("EPSG:32632", {}).crs);
}

void writeTilesAndElevation(const Path& folder) {
    for (const int left : {0, 320})
        writeImage(folder / std::format("tile_{}.tif", left), road().colRange(left, left + 320),
                   {georeferenceIn("EPSG:32632", {500'000 + 0.002 * left, 0.002, 0, 5'540'000, 0, -0.002})});
    writeImage(folder / "dsm.tif", cv::Mat1f(size, 112.5F), inUtm(0.002));
}

void writeFlight(const Path& folder) {
    for (const char* name : {"DJI_0001_W.JPG", "DJI_0001_Z.JPG", "DJI_0001_T.JPG"})
        writePhoto(folder / name, road(), {}, {{"RelativeAltitude", "+40.00"}, {"CalibratedFocalLength", "2312"}});
    const std::map<std::string, std::string> lens{{"FocalLengthIn35mmFilm", "28"}};
    writePhoto(folder / "oblique.jpg", road(), lens, {{"RelativeAltitude", "+16.5"}, {"GimbalPitchDegree", "-10.50"}});
    const std::string photo = contentOf(writePhoto(folder / "no height.jpg", road(), lens, {}));
    writeText(folder / "cut.jpg", photo.substr(0, photo.size() / 2));
    writeText(folder / "empty.jpg", "");
    for (const char* name : {"text.jpg", "Thumbs.db", "._DJI_0001_Z.JPG", "flight.MRK"})
        writeText(folder / name, "x");
}

std::vector<System> systems() {
    const double pixels = lengthOf(crack);
    const cv::Point2d run = crack[1] - crack[0];
    const double inDegrees = std::hypot(run.x * 0.0078847, run.y * 0.0111132);
    const auto grid = [](const std::string& unit) {
        return georeferenceIn(R"(LOCAL_CS["site",UNIT[)" + unit + "]]", {100, 0.01, 0, 100, 0, -0.01});
    };
    return {
        {"mercator", georeferenceIn("EPSG:3857", {1e6, 0.02, 0, 8'399'737.89, 0, -0.02}), pixels * 0.010025},
        {"wgs84", georeferenceIn("EPSG:4326", {110, 1e-7, 0, 45, 0, -1e-7}), inDegrees},
        {"cgcs2000", georeferenceIn("EPSG:4490", {110, 1e-7, 0, 45, 0, -1e-7}), inDegrees},
        {"feet", georeferenceIn("EPSG:3734", {2'190'000, 0.01, 0, 660'000, 0, -0.01}), pixels * 0.003048},
        {"grid", grid(R"("metre",1)"), pixels * 0.01, false},
        {"gridInFeet", grid(R"("foot",0.3048)"), pixels * 0.003048, false},
        {"rotated", georeferenceIn("EPSG:32632", {500'000, 0.0016, -0.0012, 5e6, -0.0012, -0.0016}), pixels * 0.002}};
}

} // namespace fissura::test::inputs

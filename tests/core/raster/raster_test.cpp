#include "core/base/platform.h"
#include "core/raster/mask_file.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

#include <cpl_vsi.h>
#include <gdal_priv.h>
#include <opencv2/imgproc.hpp>
#include <tiffio.h>

using namespace fissura;
using namespace fissura::test;

namespace {

/// Smooth, so that JPEG keeps it, and different in every corner and channel.
cv::Mat3b gradient() {
    const cv::Mat3b corners = (cv::Mat3b(2, 2) << cv::Vec3b(250, 30, 30), cv::Vec3b(30, 250, 30),
                               cv::Vec3b(30, 30, 250), cv::Vec3b(200, 200, 40));
    cv::Mat3b image;
    cv::resize(corners, image, {320, 200});
    return image;
}

cv::Mat withChannel(const cv::Mat& image, const cv::Mat& channel) {
    cv::Mat joined;
    cv::merge(std::vector{image, channel}, joined);
    return joined;
}

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void worldFileTakesArcInfosProjection() {
        for (const char* name : {"road.prj", "road.PRJ"}) {
            const Scratch scratch;
            writeText(scratch / "road.pgw", "0.002\n0\n0\n-0.002\n500000\n5540000\n");
            writeText(scratch / name, "Projection UTM\r\nZone 32\r\nDatum WGS84\r\nUnits METERS\r\nParameters\r\n");
            const Raster raster(writeImage(scratch / "road.png", pavement({64, 64})));
            VERIFY_CONTAINS(raster.georeference().value_or(Georeference()).crs.c_str(), "UTM zone 32N");
        }
    }

    void worldFileMayStartWithAByteOrderMark() {
        for (const char* name : {"road.pgw", "road.PGW", "road.pngw", "road.wld"}) {
            const Scratch scratch;
            writeText(scratch / name, "\xEF\xBB\xBF"
                                      "2\r\n0\r\n0\r\n-2\r\n500001\r\n5540001\r\n");
            const Raster raster(writeImage(scratch / "road.png", pavement({64, 64})));
            const Georeference expected{.transform = {500'000, 2, 0, 5'540'002, 0, -2}};
            QCOMPARE(raster.georeference().value_or(Georeference()).transform, expected.transform);
        }
    }

    void anyDepthGivesTheSamePicture() {
        for (const auto& [type, gain] :
             {std::pair{CV_16U, 257.0}, {CV_16U, 4095.0 / 255}, {CV_32F, 1 / 255.0}, {CV_32F, 1.0}}) {
            cv::Mat deep;
            gradient().convertTo(deep, type, gain);
            const Pixels pixels = Raster(writeImage(scratch_ / "deep.tif", deep)).read();
            QCOMPARE_LE(cv::norm(pixels.rgb, gradient(), cv::NORM_INF), 1);
            QVERIFY(pixels.valid.empty());
        }
    }

    void hotPixelsAndAWhiteCollarDoNotDarkenTwelveBits() {
        cv::Mat3w deep;
        gradient().convertTo(deep, CV_16U, 4095.0 / 255);
        deep.colRange(0, 100) = cv::Vec3w::all(65535);
        deep(10, 110) = cv::Vec3w::all(60000);
        const cv::Rect ground(120, 0, 200, 200);
        QCOMPARE_LE(
            cv::norm(Raster(writeImage(scratch_ / "hot.tif", deep)).read(ground).rgb, gradient()(ground), cv::NORM_INF),
            1);
    }

    void narrowRoadSetsTheRangeOfItsMosaic() {
        cv::Mat1w mosaic = cv::Mat1w::zeros(2000, 2000);
        mosaic.colRange(0, 30) = 2048;
        QCOMPARE(Raster(writeImage(scratch_ / "narrow.tif", mosaic)).read({0, 0, 1, 1}).rgb(0, 0), cv::Vec3b::all(128));
    }

    void stripedGiantIsReadByWindows() {
        initialiseGdal();
        const Path file = scratch_ / "giant.tif";
        GDALClose(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
            file.c_str(), 37296, 49319, 3, GDT_Byte, CPLStringList(CSLTokenizeString("SPARSE_OK=YES")).List()));
        const long before = peakMemoryBytes();
        const Raster raster(file);
        QCOMPARE(raster.layout(), Raster::Layout::Rows);
        QCOMPARE(raster.read({33'000, 45'000, 4296, 4319}, cv::Size(256, 256)).rgb.size(), cv::Size(256, 256));
#ifndef __SANITIZE_ADDRESS__
        QCOMPARE_LT(peakMemoryBytes() - before, 200 << 20);
#endif
    }

    void tiffOfOneStripIsAStream() {
        const cv::Mat3b image = pavement({40, 3000});
        const Raster raster(writeImage(scratch_ / "strip.tif", image, {.creation = "COMPRESS=LZW BLOCKYSIZE=3000"}));
        QCOMPARE(raster.layout(), Raster::Layout::Stream);
        QCOMPARE(cv::norm(raster.read().rgb, image), 0);
    }

    void greyAndPaletteBecomeRgb() {
        const cv::Mat1b indices(10, 10, 7);
        QCOMPARE(Raster(writeImage(scratch_ / "grey.png", indices)).read().rgb(0, 0), cv::Vec3b(7, 7, 7));
        const auto addPalette = [](GDALDataset& dataset) {
            GDALColorTable table;
            const GDALColorEntry colour{10, 20, 30, 255};
            table.SetColorEntry(7, &colour);
            dataset.GetRasterBand(1)->SetColorTable(&table);
        };
        QCOMPARE(Raster(writeImage(scratch_ / "palette.png", indices, {.adjust = addPalette})).read().rgb(0, 0),
                 cv::Vec3b(10, 20, 30));
    }

    void photoIsUprightInEveryWindow() {
        const auto turned = [](int how) {
            cv::Mat3b result;
            cv::rotate(gradient(), result, how);
            return result;
        };
        const auto mirrored = [](const cv::Mat3b& image) {
            cv::Mat3b result;
            cv::flip(image, result, 1);
            return result;
        };
        const std::array stored{gradient(),
                                mirrored(gradient()),
                                turned(cv::ROTATE_180),
                                mirrored(turned(cv::ROTATE_180)),
                                mirrored(turned(cv::ROTATE_90_CLOCKWISE)),
                                turned(cv::ROTATE_90_COUNTERCLOCKWISE),
                                mirrored(turned(cv::ROTATE_90_COUNTERCLOCKWISE)),
                                turned(cv::ROTATE_90_CLOCKWISE)};
        for (int exif = 1; exif <= 8; ++exif) {
            const auto tag = [&](GDALDataset& dataset) {
                dataset.SetMetadataItem("EXIF_Orientation", std::to_string(exif).c_str());
            };
            const Path tiff = writeImage(scratch_ / "photo.tif", stored[exif - 1]);
            TIFF* header = TIFFOpen(tiff.c_str(), "r+");
            TIFFSetField(header, TIFFTAG_ORIENTATION, exif);
            TIFFRewriteDirectory(header);
            TIFFClose(header);
            for (const Path& file : {tiff, writeImage(scratch_ / "photo.JPG", stored[exif - 1],
                                                      {.creation = "QUALITY=98", .adjust = tag})}) {
                const Raster raster(file);
                QCOMPARE(raster.size(), gradient().size());
                for (const cv::Rect area : {raster.bounds(), cv::Rect(200, 10, 90, 50)})
                    QCOMPARE_LE(cv::norm(raster.read(area).rgb, gradient()(area), cv::NORM_INF), 12);
            }
        }
    }

    void alphaNodataAndMaskBandAgree() {
        cv::Mat1b valid(gradient().size(), 255);
        valid(cv::Rect(0, 0, 100, 80)) = 0;
        cv::Mat3b blanked = gradient().setTo(0, ~valid);
        blanked(150, 150) = {};
        const auto noData = [](GDALDataset& dataset) {
            for (GDALRasterBand* band : dataset.GetBands())
                band->SetNoDataValue(0);
        };
        const auto alpha = [](GDALDataset& dataset) {
            dataset.GetRasterBand(4)->SetColorInterpretation(GCI_AlphaBand);
        };
        const auto maskBand = [&](GDALDataset& dataset) {
            dataset.CreateMaskBand(GMF_PER_DATASET);
            QCOMPARE(dataset.GetRasterBand(1)->GetMaskBand()->RasterIO(
                         GF_Write, 0, 0, valid.cols, valid.rows, valid.data, valid.cols, valid.rows, GDT_Byte, 0, 0),
                     CE_None);
        };
        cv::Mat floats;
        gradient().convertTo(floats, CV_32F);
        for (const Path& file : {writeImage(scratch_ / "nodata.tif", blanked, {.adjust = noData}),
                                 writeImage(scratch_ / "alpha.tif", withChannel(gradient(), valid),
                                            {.creation = "PHOTOMETRIC=RGB ALPHA=YES", .adjust = alpha}),
                                 writeImage(scratch_ / "band.tif", gradient(), {.adjust = maskBand}),
                                 writeImage(scratch_ / "nan.tif", floats.setTo(std::nan(""), ~valid))}) {
            const cv::Mat1b read = Raster(file).read().valid;
            QVERIFY2(!read.empty() && !cv::hasNonZero(read != valid), file.c_str());
        }
    }

    void nearInfraredIsNotTransparency() {
        const Path file = writeImage(scratch_ / "nir.tif", withChannel(gradient(), cv::Mat1b::zeros(gradient().size())),
                                     {.creation = "PHOTOMETRIC=RGB ALPHA=UNSPECIFIED"});
        QVERIFY(Raster(file).read().valid.empty());
        cv::Mat1b infrared;
        cv::extractChannel(gradient() - cv::Scalar::all(60), infrared, 0);
        writeImage(file, withChannel(gradient(), infrared), {.creation = "PHOTOMETRIC=RGB ALPHA=YES"});
        QVERIFY(Raster(file).read().valid.empty());
    }

    void badFilesAreNamedWithTheirCause() {
        const auto readingOf = [](const Path& file) { return failureOf([&] { Raster(file).read(); }); };
        VERIFY_CONTAINS(readingOf(scratch_ / "gone.jpg"), "gone.jpg: there is no such file");
        VERIFY_CONTAINS(readingOf(writeText(scratch_ / "empty.jpg", "")), "empty.jpg: the file is empty");
        VERIFY_CONTAINS(readingOf(writeText(scratch_ / "text.jpg", "no picture")), "text.jpg: not an image");
        for (const char* name : {"cut.jpg", "cut.png", "cut.tif"}) {
            const std::string whole = contentOf(writeImage(scratch_ / name, pavement({400, 400})));
            VERIFY_CONTAINS(readingOf(writeText(scratch_ / name, whole.substr(0, whole.size() / 2))),
                            QString(name) + ": the image is damaged");
        }
        VERIFY_CONTAINS(
            readingOf(writeText(scratch_ / "huge.vrt", R"(<VRTDataset rasterXSize="900000" rasterYSize="900000">
            <VRTRasterBand dataType="Byte" band="1"/></VRTDataset>)")),
            "past the limit");
    }

    void nothingCanReachTheNetwork() {
        initialiseGdal();
        for (const char* prefix : CPLStringList(VSIGetFileSystemsPrefixes()))
            QVERIFY2(VSIIsLocal(prefix), prefix);
        for (const char* driver : {"HTTP", "WMS", "WMTS"})
            QVERIFY(GetGDALDriverManager()->GetDriverByName(driver) == nullptr);
    }

    void masksAgreeHoweverTheyWereSaved() {
        const cv::Mat1b mask = lineMask({120, 80}, {{10, 10}, {100, 60}}, 5);
        cv::Mat3b red = cv::Mat3b::zeros(mask.size());
        red.setTo(cv::Scalar(128, 0, 0), mask);
        for (const cv::Mat& saved : std::vector<cv::Mat>{mask, mask / 255, red})
            QVERIFY(!cv::hasNonZero(
                MaskFile(writeImage(scratch_ / "mask.png", saved), mask.size()).read({{}, mask.size()}) != mask));
        const auto voc = [](GDALDataset& dataset) {
            GDALColorTable table;
            const GDALColorEntry black{0, 0, 0, 255}, maroon{128, 0, 0, 255};
            table.CreateColorRamp(0, &black, 1, &maroon);
            dataset.GetRasterBand(1)->SetColorTable(&table);
        };
        for (const Path& file : {writeImage(scratch_ / "palette.png", mask / 255, {.adjust = voc}),
                                 writeImage(scratch_ / "deep.png", cv::Mat1w(cv::Mat(mask / 255))),
                                 writeImage(scratch_ / "bit.tif", mask / 255, {.creation = "NBITS=1"}),
                                 writeImage(scratch_ / "lossy.tif", mask, {.creation = "COMPRESS=JPEG"})})
            QVERIFY2(!cv::hasNonZero(MaskFile(file, mask.size()).read({{}, mask.size()}) != mask), file.c_str());
        VERIFY_CONTAINS(failureOf([&] { MaskFile(scratch_ / "mask.png", {121, 80}); }),
                        "120×80 pixels, but its image is 121×80");
    }
};

QTEST_GUILESS_MAIN(RasterTest)
#include "raster_test.moc"

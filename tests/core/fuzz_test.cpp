#include "core/base/json.h"
#include "core/dataset/dataset.h"
#include "core/raster/camera_tags.h"
#include "core/report/csv.h"
#include "core/store/stored_model.h"
#include "core/survey/intake.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"
#include "tests/support/effort.h"
#include "tests/support/mutation.h"
#include "tests/support/photos.h"
#include "tests/support/survey.h"

#include <sstream>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

namespace {

/// Gives `read` the original, which it must take, and then mutations, which it may refuse by naming a file or tile.
void fuzz(const std::string& original, int rounds, const std::function<void(const std::string&)>& read) {
    QCOMPARE(failureOf([&] { read(original); }), "");
    int refused = 0;
    for (int round = 0; round < roundsOf(rounds); ++round)
        try {
            read(mutated(original, round));
        } catch (const FileError&) {
            ++refused;
        } catch (const std::exception& error) {
            QVERIFY2(QByteArrayView(error.what()) == "a stored mask tile is damaged",
                     qPrintable(QString("round %1: %2").arg(round).arg(error.what())));
            ++refused;
        }
    qInfo("%d inputs, %d refused", roundsOf(rounds), refused);
}

void require(bool holds, const char* otherwise) {
    if (!holds)
        throw std::logic_error(otherwise);
}

/// Without waiting for the disk, as `writeText` does.
Path put(const Path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string stringOf(std::span<const std::uint8_t> bytes) {
    return {bytes.begin(), bytes.end()};
}

Path copyOfFixture(const Scratch& scratch) {
    fs::copy_file(Path(FISSURA_FIXTURES) / "format-2.fissura", scratch / "survey.fissura");
    return scratch / "survey.fissura";
}

/// Works out all that a report says.
void report(Project& project) {
    std::ostringstream csv;
    Site site(project);
    writeFindingsCsv(csv, site, false, {});
    if (!site.layout()->sections.empty())
        writeSectionsCsv(csv, site, false, {});
    for (const char* notANumber : {",nan,", ",-nan,", ",inf,", ",-inf,"})
        require(csv.str().find(notANumber) == std::string::npos, "a figure is not a number");
}

/// A safetensors file is the length of a JSON header, the header, and the numbers.
struct ModelParts {
    explicit ModelParts(const Path& file) : numbers(contentOf(file)) {
        const auto length = qFromLittleEndian<quint64>(numbers.data());
        header = Json::parse(numbers.substr(sizeof length, length));
        header["__metadata__"].erase("curve");
        numbers.erase(0, sizeof length + length);
    }

    std::string withHeader(const std::string& text) const {
        const std::uint64_t length = text.size();
        return std::string(reinterpret_cast<const char*>(&length), sizeof length) + text + numbers;
    }

    std::string withConfig(const std::string& text) const {
        Json changed = header;
        changed["__metadata__"]["config"] = text;
        return withHeader(textOf(changed));
    }

    Json header;
    std::string numbers;
};

} // namespace

class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cameraMetadata() {
        const Scratch scratch;
        const std::string photo = contentOf(writePhoto(scratch / "photo.jpg", pavement({64, 48}),
                                                       {{"GPSLatitude", "(46) (50) (32.76)"},
                                                        {"GPSLatitudeRef", "S"},
                                                        {"GPSImgDirection", "(12.5)"},
                                                        {"Orientation", "6"},
                                                        {"DigitalZoomRatio", "(2)"},
                                                        {"PixelXDimension", "64"},
                                                        {"FocalLengthIn35mmFilm", "24"}},
                                                       {{"GpsLongitude", "+8.5"},
                                                        {"GimbalYawDegree", "-35.2"},
                                                        {"GimbalPitchDegree", "-89.9"},
                                                        {"GimbalRollDegree", "+180"},
                                                        {"RelativeAltitude", "+20.1"},
                                                        {"LRFStatus", "Normal"},
                                                        {"LRFTargetDistance", "19.5"},
                                                        {"CalibratedOpticalCenterX", "2640"},
                                                        {"DewarpData", "2022-06-08;3713.29,3713.29,7.02"}}));
        Project project(scratch / "photo.fissura", Project::Mode::OpenOrCreate);
        const auto read = [&](const std::string& bytes) {
            const Path file = put(scratch / "photo.jpg", bytes);
            const Camera camera = cameraOf(Raster(file));
            for (const auto value : {camera.heading, {camera.tilt}, camera.focalLength, camera.range, camera.altitude})
                require(std::isfinite(value.value_or(0)), "a value of the camera's is not a number");
            const Transaction abandoned = project.write();
            addImages(project, {file}, {}, {});
            report(project);
        };
        const auto from = photo.find("<x:xmpmeta>"), to = photo.find("</x:xmpmeta>") + 12;
        fuzz(photo.substr(from, to - from), 300, [&](const std::string& xmp) {
            std::string bytes = photo.substr(0, from) + xmp + photo.substr(to);
            // The length of the segment, which follows the start of the image and its own marker.
            qToBigEndian<quint16>(from + xmp.size() - 4, &bytes[4]);
            read(bytes);
        });
        const auto tables = photo.find("\xFF\xDB", to);
        fuzz(photo.substr(to, tables - to), 300,
             [&](const std::string& exif) { read(photo.substr(0, to) + exif + photo.substr(tables)); });
    }

    void annotations_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("original");
        QTest::newRow("coco") << "annotations.json" << R"({
            "images": [{"id": 1, "file_name": "a.png", "width": 40, "height": 30}],
            "categories": [{"id": 1, "name": "crack"}, {"id": "p", "name": "pothole"}],
            "annotations": [
                {"image_id": 1, "category_id": 1, "segmentation": [[2, 3, 30.5, 4, 28, 20]]},
                {"image_id": 1, "category_id": 1, "segmentation": {"size": [30, 40], "counts": [100, 5, 1095]}},
                {"image_id": 1, "category_id": 1, "segmentation": {"size": [30, 40], "counts": "T35WR1"}},
                {"image_id": 1, "category_id": "p", "bbox": [5, 6, 10.5, 12]}]})";
        QTest::newRow("voc") << "a.xml" << R"(<annotation><size><width>40</width><height>30</height></size>
            <object><name>D40</name><bndbox><xmin>5</xmin><ymin>6</ymin><xmax>15.5</xmax><ymax>18</ymax></bndbox></object>
            </annotation>)";
        QTest::newRow("yolo") << "labels/a.txt" << "0 0.5 0.5 0.25 0.3 0.9\n1 0.1 0.1 0.6 0.2 0.4 0.7\n";
        QTest::newRow("yolo names") << "data.yaml" << "train: images\nnames:\n  0: 'crack' # thin\n  1: pothole\n";
        QTest::newRow("labelme") << "a.json"
                                 << R"({"imagePath": "a.png", "imageWidth": 40, "imageHeight": 30, "shapes": [
            {"label": "crack", "shape_type": "polygon", "points": [[2, 3], [30.5, 4], [28, 20]]},
            {"label": "crack", "shape_type": "linestrip", "points": [[1, 25], [38, 27]]},
            {"label": "crack", "shape_type": "mask", "points": [[4, 5], [5, 6]], "mask": "PICTURE"},
            {"label": "repair", "shape_type": "rectangle", "points": [[5, 6], [15, 18]]}]})";
    }

    void annotations() {
        QFETCH(QString, name);
        QFETCH(QString, original);
        const Scratch scratch;
        const std::string picture = contentOf(writeImage(scratch / "picture.png", cv::Mat1b(2, 2, 255)));
        original.replace("PICTURE", QByteArray::fromStdString(picture).toBase64());
        const cv::Size size(40, 30);
        writeImage(scratch / "set/images/a.png", pavement(size));
        writeText(scratch / "set/data.yaml", "names: [crack, pothole]");
        writeText(scratch / "set/labels/a.txt", "1 0.5 0.5 0.2 0.2");
        fuzz(original.toStdString(), 500, [&](const std::string& text) {
            put(scratch / "set" / name.toStdString(), text);
            for (const Example& example : openDataset(scratch / "set").examples) {
                example.checkSize(size);
                require(!example.mask || example.mask(size).size() == size, "a mask is not of its image's size");
                for (const Box& box : example.classedBoxes())
                    require(std::isnormal(box.area()), "a box has no area");
            }
        });
    }

    void severityProfile() {
        const Scratch scratch;
        fuzz(Profile::load("ltpp").toJson(), 1000, [&](const std::string& text) {
            const Profile profile = Profile::load(put(scratch / "profile.json", text));
            require(Profile::fromJson(profile.toJson()) == profile, "the project would keep another profile");
        });
    }

    void modelFiles() {
        const Scratch scratch;
        Project project(copyOfFixture(scratch));
        const Device device = chooseDevice(DeviceChoice::Cpu);
        cv::Mat3b rgb = pavement({64, 64});
        cv::Mat1b confidence(rgb.size());
        const auto viewOf = [](cv::Mat& pixels) {
            return PixelView{pixels.data, pixels.cols, pixels.rows, pixels.step};
        };
        const auto segment = [&](const std::string& bytes) {
            loadSegmenter(put(scratch / "model", bytes), device)->segment(viewOf(rgb), viewOf(confidence));
        };
        const ModelParts masks(StoredModel(project, ModelKind::Masks).file());
        const std::string header = textOf(masks.header);
        fuzz(masks.withHeader(header), 50, segment);
        fuzz(header, 100, [&](const std::string& text) { segment(masks.withHeader(text)); });
        fuzz(masks.header["__metadata__"]["config"], 100, [&](const auto& text) { segment(masks.withConfig(text)); });

        const ModelParts boxes(resolveModel({}, ModelKind::Boxes));
        fuzz(boxes.header["__metadata__"]["config"], 10, [&](const std::string& text) {
            loadDetector(put(scratch / "model", boxes.withConfig(text)), device)->detect(viewOf(rgb));
        });
    }

    void storedData_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("row");
        QTest::addColumn<bool>("repacked");
        for (const char* layer : {"confidence", "marks", "skeleton"}) {
            const QString row = QString("(layer, row, col) = ('%1', 0, 0)").arg(layer);
            QTest::addRow("%s", layer) << "tiles" << "data" << row << false;
            QTest::addRow("%s, under a good checksum", layer) << "tiles" << "data" << row << true;
        }
        QTest::newRow("seen") << "seen" << "cells" << "col = 1" << false;
        QTest::newRow("seen, under a good checksum") << "seen" << "cells" << "col = 1" << true;
        for (const std::string_view kind : recordKindNames)
            QTest::newRow(std::string(kind).c_str())
                << "records" << "centreline" << QString("kind = '%1'").arg(kind) << false;
        QTest::newRow("finding") << "findings" << "centreline" << "y_px = 290" << false;
    }

    void storedData() {
        QFETCH(QString, table);
        QFETCH(QString, column);
        QFETCH(QString, row);
        QFETCH(bool, repacked);
        const Scratch scratch;
        Project project(copyOfFixture(scratch));
        Database raw(project.file(), false);
        raw.executeScript("PRAGMA synchronous = OFF");
        const Packed stored = [&] {
            Rows rows = raw.query(QString("SELECT %1 FROM %2 WHERE %3").arg(column, table, row).toStdString());
            return rows.next() ? rows.array<std::uint8_t>() : Packed();
        }();
        QVERIFY(!stored.empty());
        fuzz(stringOf(repacked ? unpack(stored, 1 << 20) : stored), 10, [&](const auto& text) {
            const Packed bytes(text.begin(), text.end());
            raw.execute(QString("UPDATE %1 SET %2 = ? WHERE %3").arg(table, column, row).toStdString(),
                        stringOf(repacked ? pack(bytes) : bytes));
            const Transaction abandoned = project.write();
            report(project);
            const ImageEntry image = project.image(1);
            Edit edit = stroke(image, {{{100, 20}, 0, 6}, {{100, 380}, 0, 6}}, change::paint);
            edit.scale = {ScaleSource::User, 3};
            applyEdit(project, edit, Imagery(image));
            report(project);
        });
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"

#include "core/dataset/dataset_import.h"
#include "core/dataset/formats/run_lengths.h"
#include "core/dataset/samples.h"
#include "core/report/export.h"
#include "core/site/training_tiles.h"
#include "core/survey/area_gestures.h"
#include "tests/support/survey.h"

#include <opencv2/imgproc.hpp>

using namespace fissura;
using namespace fissura::test;

Q_DECLARE_METATYPE(ExportFormat)

namespace {

const cv::Size size(700, 600);
const Box pothole{40, 30, 140, 90, BoxClass::Pothole};

/// Rings within rings, a line to the edge, and a patch of speckle.
cv::Mat1b awkwardMask() {
    cv::Mat1b mask = lineMask(size, {{0, 590}, {699, 599}}, 3), noise(60, 80);
    cv::circle(mask, {350, 300}, 200, 255, 9);
    cv::circle(mask, {350, 300}, 60, 255, 1);
    cv::RNG(3).fill(noise, cv::RNG::UNIFORM, 0, 256);
    cv::Mat1b(noise > 100).copyTo(mask(cv::Rect(600, 0, 80, 60)));
    return mask;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> scratch_;

    Path with(const Path& name, const std::string& text) {
        const Scratch& scratch = scratch_.emplace();
        writeImage(scratch / "images/a.png", pavement({8, 4}));
        writeText(scratch / name, text);
        if (name.parent_path() == "labels")
            writeText(scratch / "data.yaml", "nc: 2\r\nnames: ['D00', \"Pothole\"]\r\n");
        return scratch.path();
    }

    static std::string cocoWith(const std::string& annotation) {
        return R"({"images": [{"id": "a", "file_name": "C:\\set\\a.png", "width": 8, "height": 4}],
                   "categories": [{"id": 1, "name": "Crack"}, {"id": 2, "name": "manhole"}],
                   "annotations": [{"image_id": "a", )" +
               annotation + "}]}";
    }

private Q_SLOTS:
    void exportComesBackTheSame_data() {
        QTest::addColumn<ExportFormat>("format");
        QTest::newRow("masks") << ExportFormat::Masks;
        QTest::newRow("coco") << ExportFormat::Coco;
        QTest::newRow("voc") << ExportFormat::Voc;
        QTest::newRow("yolo") << ExportFormat::Yolo;
        QTest::newRow("labelme") << ExportFormat::LabelMe;
    }

    void exportComesBackTheSame() {
        QFETCH(ExportFormat, format);
        const bool holdsMasks = format != ExportFormat::Voc && format != ExportFormat::Yolo;
        Survey survey(pavement(size), {}, "a <&> 路.png");
        survey.setConfidence(awkwardMask());
        survey.apply(drawBox(survey.image(), pothole));
        ExportJob{format, survey.scratch / "whole"}.run(survey.project, {});
        Project copy(survey.scratch / "copy.fissura", Project::Mode::OpenOrCreate);
        for (int times = 0; times < 2; ++times)
            importDataset(copy, openDataset(survey.scratch / "whole"), {}, {});
        const TrainingTile whole = trainingTilesOf(copy, copy.image(1)).at(0);
        QCOMPARE(whole.onlyBoxes, !holdsMasks);
        if (holdsMasks)
            QCOMPARE(cv::countNonZero(maskOf(copy, whole) != awkwardMask()), 0);
        const std::vector<Box> boxes = boxesOf(copy, whole);
        QCOMPARE(std::ranges::count_if(
                     boxes, [](const Box& box) { return box.label == pothole.label && box.iou(pothole) > 0.999; }),
                 format == ExportFormat::Masks ? 0 : 1);
        QCOMPARE(std::ranges::any_of(boxes, isCrackClass, &Box::label), !holdsMasks);
        VERIFY_CONTAINS(failureOf([&] { ExportJob{ExportFormat::Coco, survey.scratch / "whole"}.run(copy, {}); }),
                        "may not replace its annotations");

        const cv::Rect training(0, 0, 512, 512), validation(512, 0, 188, 512);
        for (const TrainingTile& tile :
             {TrainingTile{survey.id, training}, {survey.id, validation, TrainingTile::Role::Validation}}) {
            Site site(survey.project);
            survey.apply(finishTile(site, tile));
        }
        ExportJob{format, survey.scratch / "tiles", false, true}.run(survey.project, {});
        for (const auto& [data, area] : {std::pair{openDataset(survey.scratch / "tiles"), training},
                                         {openDataset(survey.scratch / "tiles/validation"), validation},
                                         {openDataset(survey.project.file()), training},
                                         {openDataset(survey.project.file(), Purpose::Scoring), validation}}) {
            QCOMPARE(data.examples.size(), 1);
            QCOMPARE(cv::norm(data.examples[0].read().rgb, pavement(size)(area)), 0);
            if (holdsMasks)
                QCOMPARE(cv::countNonZero(data.examples[0].mask(area.size()) != awkwardMask()(area)), 0);
            QVERIFY(std::ranges::any_of(boxSetOf(data).load(0, "none").boxes, isCrackClass, &Box::label));
        }
    }

    void cocoHasThreeKindsOfMask() {
        cv::Mat1b expected = cv::Mat1b::zeros(4, 8);
        expected(cv::Rect(2, 1, 3, 2)) = 255;
        for (const char* segmentation :
             {"[[2, 1, 5, 1, 5, 3, 2, 3]]", R"({"size": [4, 8], "counts": [9, 2, 2, 2, 2, 2, 13]})",
              R"({"size": [4, 8], "counts": "922000;"})"}) {
            const Dataset data = openDataset(with(
                "annotations.json", cocoWith(std::string(R"("category_id": 1, "segmentation": )") + segmentation)));
            QCOMPARE(cv::countNonZero(data.examples.at(0).mask({8, 4}) != expected), 0);
        }
        cv::RNG random(1);
        RunLengths runs(500);
        std::ranges::generate(runs, [&] { return std::int64_t{random.next()} >> random.uniform(0, 32); });
        QCOMPARE(uncompressed(compressed(runs)), runs);
    }

    void yoloNamesItsClassesAndTakesMissingLabelsForBackground() {
        const Path folder = with("labels/a.txt", "\xEF\xBB\xBF"
                                                 "1 0.5 0.5 0.5 0.5\r\n\r\n0 0 0 0.25 0 0.25 1\r\n");
        writeImage(folder / "images/b.png", pavement({8, 4}));
        const BoxSet set = boxSetOf(openDataset(folder));
        QCOMPARE(set.load(0, "none").boxes,
                 (std::vector<Box>{{2, 1, 6, 3, BoxClass::Pothole}, {0, 0, 2, 4, BoxClass::Longitudinal}}));
        QVERIFY(set.load(1, "none").boxes.empty());
    }

    void yoloIsReadInItsUsualLayouts() {
        const std::vector<Box> expected{{2, 1, 6, 3, BoxClass::Pothole}};
        const std::string label = "1 0.5 0.5 0.5 0.5\r2 0.1 0.1 0.1 0.1\r";
        for (const char* names :
             {"\n  2: D43\n  1: pothole # deep\n\n  0: D00\nnc: 3", " {1: 'pothole', 0: D00, 2: D44}",
              " [\n  D00,\n  pothole,\n  D50,\n]", "\r- D00\r- \"pot hole\"\r- D43\rnc: 3"}) {
            const Path folder = with("labels/train/a.txt", label);
            writeImage(folder / "images/train/a.png", pavement({8, 4}));
            writeText(folder / "data.yaml", std::string("names:") + names);
            QCOMPARE(openDataset(folder / "images/train").examples.at(0).classedBoxes(), expected);
        }
        const Path folder = with("images/a.txt", label);
        writeText(folder / "images/classes.txt", "D00\npothole\nD43\n");
        writeText(folder / "images/notes.json", "{}");
        QCOMPARE(openDataset(folder / "images").examples.at(0).classedBoxes(), expected);
    }

    void unknownClassesAreLeftOutByName() {
        const Path folder = with("annotations/a.xml", R"(<annotation>
            <object><name>D43</name><bndbox><xmin>0</xmin><ymin>0</ymin><xmax>2</xmax><ymax>2</ymax></bndbox></object>
            <object><name>D40</name><bndbox><xmin>2</xmin><ymin>1</ymin><xmax>6</xmax><ymax>3</ymax></bndbox></object>
            </annotation>)");
        QString notices;
        const Monitor monitor{.notice = [&](const std::string& text) { notices += text.c_str(); }};
        const std::vector<Box> expected{{2, 1, 6, 3, BoxClass::Pothole}};
        QCOMPARE(boxSetOf(openDataset(folder), monitor).load(0, "none").boxes, expected);
        Project project(folder / "p.fissura", Project::Mode::OpenOrCreate);
        importDataset(project, openDataset(folder), {}, monitor);
        QCOMPARE(boxesOf(project, trainingTilesOf(project, project.image(1)).at(0)), expected);
        QCOMPARE(notices.count("left out: 'D43' (1)"), 2);
    }

    void exportIntoAUsedFolderRemovesOnlyWhatItHadWritten() {
        Survey survey(pavement(size), {}, "road.png");
        survey.setConfidence(awkwardMask());
        const Path out = survey.scratch / "out";
        const auto filesOf = [&](const char* folder) { return QDir((out / folder).c_str()).entryList(QDir::Files); };
        for (const int left : {0, 300}) {
            Site site(survey.project);
            survey.apply(finishTile(site, {survey.id, {left, 0, 300, 300}}));
        }
        ExportJob{ExportFormat::LabelMe, out, false, true}.run(survey.project, {});
        ExportJob{ExportFormat::Masks, out}.run(survey.project, {});
        writeText(out / "images/mine.png", "mine");
        writeText(out / "images/road_300_0.json", "corrected");
        QString notice;
        ExportJob{ExportFormat::LabelMe, out}.run(survey.project,
                                                  {.notice = [&](const std::string& text) { notice = text.c_str(); }});
        VERIFY_CONTAINS(notice, "not of this export: 1 in all, such as mine.png");
        QCOMPARE(filesOf("images"), QStringList({"mine.png", "road.json", "road.png", "road_300_0.json"}));
        QCOMPARE(filesOf("masks"), QStringList("road.png"));
    }

    void badFilesAreNamedWithTheirCauseAndChangeNothing() {
        const Scratch home;
        Project project(home / "p.fissura", Project::Mode::OpenOrCreate);
        const auto importing = [&](const Path& name, const std::string& text) {
            return failureOf([&] { importDataset(project, openDataset(with(name, text)), {}, {}); });
        };
        VERIFY_CONTAINS(importing("x.json", cocoWith(R"("category_id": 2, "bbox": [1, 1, 2, 2])")),
                        "pothole or repair: 'manhole' (1)");
        VERIFY_CONTAINS(importing("x.json", cocoWith(R"("category_id": 7)")),
                        "x.json: annotation 1: its category_id 7 is not listed");
        VERIFY_CONTAINS(
            importing("x.json", cocoWith(R"("category_id": 1, "segmentation": {"size": [4, 8], "counts": [9, 99]})")),
            "do not make up 8×4");
        VERIFY_CONTAINS(importing("x.json", cocoWith(R"("category_id": 1, "bbox": "wide")")),
                        "x.json: annotation 1 is malformed");
        VERIFY_CONTAINS(importing("x.json", std::string(100, '[')), "levels of nesting");
        VERIFY_CONTAINS(importing("x.json", R"({"shapes": [], "imagePath": "gone.png"})"),
                        "its image 'gone.png' is missing");
        VERIFY_CONTAINS(
            importing("x.json", R"({"shapes": [], "imagePath": "a.png", "imageWidth": 9, "imageHeight": 4})"),
            "describes 9×4 pixels, but a.png is 8×4");
        VERIFY_CONTAINS(importing("labels/a.txt", "0 0.5 0.5 0.1 0.1\n0 0,5 0,5 0,1 0,1"),
                        "a.txt: line 2: '0,5' is not a number");
        VERIFY_CONTAINS(importing("labels/a.txt", "2 0.5 0.5 0.1 0.1"), "the class 2 has no name");
        VERIFY_CONTAINS(importing("labels/a.txt", {'\xFF', '\xFE', '0', 0}), "a.txt: not text in UTF-8");
        QVERIFY(project.images().empty());
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"

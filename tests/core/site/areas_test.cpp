#include "core/site/tile_advice.h"
#include "core/survey/area_gestures.h"
#include "core/survey/intake.h"
#include "tests/support/survey.h"

#include <set>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(1400, 1000);

/// Three cells by three.
cv::Mat1b meshMask(cv::Point2f corner, float cell) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (const float at : {0.F, cell, 2 * cell, 3 * cell})
        mask |= lineMask(size, {corner + cv::Point2f(0, at), corner + cv::Point2f(3 * cell, at)}, 5) |
                lineMask(size, {corner + cv::Point2f(at, 0), corner + cv::Point2f(at, 3 * cell)}, 5);
    return mask;
}

QStringList namesIn(Survey& survey) {
    QStringList names;
    for (const FindingPointer& finding : survey.listed())
        names << QString("%1 %2")
                     .arg(kindNames.at(static_cast<std::size_t>(finding->kind)).data(),
                          finding->assessment.type.c_str())
                     .trimmed();
    names.sort();
    return names;
}

FindingPointer listedOf(Survey& survey, const std::string& type) {
    const auto listed = survey.listed();
    return *std::ranges::find(listed, type, [](const FindingPointer& finding) { return finding->assessment.type; });
}

} // namespace

class AreasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meshIsOneAreaThatCarriesItsLength() {
        Survey survey(pavement(size), inUtm(0.002));
        survey.setConfidence(meshMask({50, 50}, 80) | meshMask({600, 100}, 250) |
                             lineMask(size, {{50, 700}, {450, 700}}, 5));
        QCOMPARE(namesIn(survey), QStringList({"area alligator", "area block", "crack"}));
        const FindingPointer block = listedOf(survey, "block");
        COMPARE_NEAR(block->squareMetres.value_or(0), 2.25, 0.04);
        COMPARE_NEAR(block->metres.value_or(Extent()).length, 12, 0.2);
        COMPARE_NEAR(survey.tally().crackMetres, 12 + 3.84 + 0.8, 0.3);
        COMPARE_NEAR(survey.account().whole.crackedArea, 2.25 + 0.23 + 0.24, 0.06);

        survey.apply(
            remark(survey.project, survey.image(), {block}, [](Remark& remark) { remark.severity = Severity::High; }));
        survey.apply(accept(survey.project, survey.image(), survey.with(listedOf(survey, "block"))));
        survey.apply(reject(survey.project, survey.image(), survey.with(listedOf(survey, "alligator"))));
        QCOMPARE(namesIn(survey), QStringList({"area block", "crack"}));
        QCOMPARE(listedOf(survey, "block")->status, Status::Accepted);
        QCOMPARE(listedOf(survey, "block")->number(), block->number());
        COMPARE_NEAR(survey.account().whole.lengths.at("block")[Severity::High], 12, 0.2);
    }

    void eachDefectIsListedOnce() {
        Survey survey(pavement(size), inUtm(0.002));
        survey.setConfidence(meshMask({50, 50}, 80) | lineMask(size, {{50, 700}, {450, 700}}, 5) |
                             lineMask(size, {{950, 100}, {1100, 250}}, 5));
        const double length = survey.tally().crackMetres;
        using enum BoxClass;
        survey.setBoxes({{40, 670, 460, 730, Transverse, 0.9F},
                         {600, 400, 660, 900, Longitudinal, 0.8F},
                         {30, 30, 320, 320, Alligator, 0.8F},
                         {900, 50, 1200, 350, Alligator, 0.7F},
                         {900, 600, 1100, 700, Pothole, 0.9F},
                         {905, 600, 1100, 705, Repair, 0.6F}});
        QCOMPARE(namesIn(survey), QStringList({"area alligator", "area alligator", "box", "box pothole", "crack"}));
        COMPARE_NEAR(listedOf(survey, "pothole")->squareMetres.value_or(0), 0.08, 1e-3);
        COMPARE_NEAR(survey.tally().crackMetres, length, 1e-9);
        std::set<FindingId> numbers;
        for (const FindingPointer& finding : survey.listed())
            QVERIFY(numbers.insert(finding->number()).second);

        // A rejected crack does not come back as a possible miss, and a rejected box gives its cracks back.
        survey.apply(reject(survey.project, survey.image(), survey.choose({{200, 700}})));
        for (const FindingPointer& finding : survey.listed())
            if (finding->label == Alligator)
                survey.apply(reject(survey.project, survey.image(), survey.with(finding)));
        QCOMPARE(namesIn(survey), QStringList({"area alligator", "box", "box pothole", "crack"}));
    }

    void erasedCrackDoesNotComeBackAsAPossibleMiss() {
        Survey survey(pavement(size));
        survey.setConfidence(lineMask(size, {{50, 700}, {450, 700}}, 5));
        survey.setBoxes({{40, 670, 460, 730, BoxClass::Transverse, 0.9F}});
        survey.apply(eraseInside(survey.image(), {{0, 600}, {600, 600}, {600, 800}, {0, 800}}));
        QVERIFY(survey.listed().empty());
    }

    void inspectorsBoxesOutliveDetection() {
        Survey survey(pavement(size), inUtm(0.002));
        const std::vector<Box> found{{100, 100, 300, 200, BoxClass::Pothole, 0.9F},
                                     {600, 600, 900, 800, BoxClass::Repair, 0.7F}};
        survey.setBoxes(found);
        const FindingPointer pothole = listedOf(survey, "pothole");
        survey.apply(reject(survey.project, survey.image(), survey.with(listedOf(survey, "repair"))));
        const Edit undo = survey.apply(reshapeBox(survey.project, survey.image(), *pothole, {1000, 100, 1100, 200}));
        QCOMPARE(listedOf(survey, "pothole")->id, pothole->id);
        survey.setBoxes(found);
        QCOMPARE(survey.listed().size(), 1);
        QCOMPARE(survey.listed()[0]->box(), (Box{1000, 100, 1100, 200, BoxClass::Pothole, 0.9F}));
        survey.apply(
            remark(survey.project, survey.image(), survey.listed(), [](Remark& remark) { remark.type = "repair"; }));
        QCOMPARE(survey.listed().at(0)->label, BoxClass::Repair);
        survey.apply(undo);
        QCOMPARE(survey.listed().size(), 1);
        QCOMPARE(survey.listed()[0]->box(), found[0]);
    }

    void outlineHasTheInspectorsOwnName() {
        Survey survey(pavement(size), inUtm(0.002));
        survey.apply(drawOutline(survey.image(), {{100, 100}, {600, 100}, {600, 600}}, "ravelling"));
        COMPARE_NEAR(survey.account().whole.areas.at("ravelling").sum(), 0.5, 1e-3);
        survey.apply(discard(survey.project, survey.image(), survey.with(listedOf(survey, "ravelling"))));
        QVERIFY(survey.assessed().empty());
    }

    void finishedTileNeverChanges() {
        Survey survey(pavement(size));
        const cv::Rect area(0, 0, 512, 512);
        survey.setConfidence(lineMask(size, {{50, 200}, {1000, 200}}, 5));
        // The second box only reaches into the tile.
        survey.setBoxes({{100, 300, 200, 400, BoxClass::Pothole, 0.9F}, {480, 480, 900, 900, BoxClass::Repair, 0.9F}});
        const cv::Mat1b labels = survey.mask()(area).clone();
        Site site(survey.project);
        survey.apply(finishTile(site, {survey.id, area}));
        survey.setConfidence(lineMask(size, {{300, 50}, {300, 900}}, 9));
        survey.setBoxes({{350, 300, 450, 400, BoxClass::Repair, 0.9F}});
        survey.apply({.threshold = 20});
        const TrainingTile tile = trainingTilesOf(survey.project, survey.image()).at(0);
        QCOMPARE(tile.area, area);
        QCOMPARE(iouOf(maskOf(survey.project, tile), labels), 1.0);
        QCOMPARE(boxesOf(survey.project, tile), (std::vector<Box>{{100, 300, 200, 400, BoxClass::Pothole, 0.9F}}));
        COMPARE_NEAR(survey.findings(Status::Accepted).at(0).pixels.length, 460, 6);
    }

    void validationSharesNoGroundWithTraining() {
        Survey survey(pavement(size), inUtm(0.002));
        ImageOptions shifted = inUtm(0.002);
        shifted.georeference = georeferenceIn("EPSG:32632", {500'001.024, 0.002, 0, 5e6, 0, -0.002});
        const ImageId other =
            addImages(survey.project, {writeImage(survey.scratch / "b.tif", pavement(size, 2), shifted)}, {}, {})
                .images.at(0);
        Site site(survey.project);
        survey.apply(finishTile(site, {survey.id, {512, 0, 512, 512}}));
        const auto validating = [&](cv::Rect area) {
            return failureOf([&] { finishTile(site, {other, area, TrainingTile::Role::Validation}); });
        };
        VERIFY_CONTAINS(validating({0, 0, 512, 512}), "road.tif: it has a training tile on the same ground");
        QCOMPARE(validating({512, 0, 512, 512}), "");
    }

    void doubtfulCorrectedAndUnusualTilesAreSuggested() {
        cv::Mat3b image = pavement({2048, 1024});
        image(cv::Rect(1536, 512, 512, 512)) += cv::Scalar(70, 50, 10);
        Survey survey(image);
        const auto lineIn = [&](float x) { return lineMask(image.size(), {{x + 50, 200}, {x + 450, 200}}, 7); };
        survey.setConfidence(lineIn(0) | (lineIn(512) & 110) | lineIn(1024));
        survey.apply(reject(survey.project, survey.image(), survey.choose({{1200, 200}})));
        Site site(survey.project);
        survey.apply(finishTile(site, {survey.id, {0, 512, 512, 512}}));
        std::vector<cv::Point> corners;
        for (const TrainingTile& tile : suggestTiles(site, survey.id, 512, 3, {}))
            corners.push_back(tile.area.tl());
        QCOMPARE(corners, (std::vector<cv::Point>{{1024, 0}, {512, 0}, {1536, 512}}));
    }
};

QTEST_GUILESS_MAIN(AreasTest)
#include "areas_test.moc"

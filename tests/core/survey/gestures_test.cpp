#include "core/survey/mask_import.h"
#include "tests/support/survey.h"

#include <opencv2/imgproc.hpp>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(900, 600);
const Polyline trunk{{50, 300}, {850, 300}};
const Polyline branch{{400, 300}, {400, 80}};

/// Like a network's output: sure in the middle, and doubtful towards the sides.
cv::Mat1b confidenceOf(const std::vector<Polyline>& lines) {
    cv::Mat1b confidence = cv::Mat1b::zeros(size);
    for (const auto& [width, value] : {std::pair{13.F, 40}, {5.F, 200}})
        for (const Polyline& line : lines)
            confidence.setTo(value, lineMask(size, line, width));
    return confidence;
}

Centreline brushLine(const Polyline& points, float width) {
    Centreline line;
    for (const cv::Point2f point : points)
        line.push_back({.position = point, .maskWidth = width});
    return line;
}

class Road : public Survey {
public:
    explicit Road(const std::vector<Polyline>& lines) : Survey(pavement(size)) { setConfidence(confidenceOf(lines)); }

    Edit on(const Polyline& points, Edit (*gesture)(Project&, const ImageEntry&, const Chosen&)) {
        return apply(gesture(project, image(), choose(points)));
    }

    void write(cv::Point2f point, const std::string& note) {
        apply(remark(project, image(), choose({point}).findings, [&](Remark& made) { made.note = note; }));
    }
};

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptedCrackOutlivesAnyThresholdAndModel() {
        Road road({trunk, branch});
        road.on({{100, 300}}, accept);
        QCOMPARE(road.findings(Status::Pending).size(), 1);
        road.apply({.threshold = 250});
        road.setConfidence(cv::Mat1b::zeros(size));
        QCOMPARE(road.findings().size(), 1);
        COMPARE_NEAR(road.findings(Status::Accepted).at(0).pixels.length, 800, 5);
    }

    void onlyTheInspectorChangesAnAcceptedCrack() {
        for (int seed = 1; seed <= 5; ++seed) {
            cv::RNG random(seed);
            const auto model = [&] {
                cv::Mat1b confidence = cv::Mat1b::zeros(size);
                for (int i = 0; i < 14; ++i) {
                    const auto point = [&] {
                        return cv::Point2f(random.uniform(0.F, 900.F), random.uniform(0.F, 600.F));
                    };
                    const Polyline line = meander(point(), point());
                    confidence = cv::max(confidence, cv::Mat1b(lineMask(size, line, random.uniform(3.F, 16.F)) &
                                                               random.uniform(30, 255)));
                }
                return confidence;
            };
            Road road({});
            road.setConfidence(model());
            road.on({{100, 100}, {450, 300}, {800, 500}, {800, 100}}, accept);
            road.apply(stroke(road.image(), brushLine({{5, 595}, {100, 595}}, 4), change::paint));
            const auto accepted = road.findings(Status::Accepted);
            QCOMPARE_GE(accepted.size(), 4);
            for (const int threshold : {20, 240, 128}) {
                road.apply({.threshold = threshold});
                QCOMPARE(road.findings(Status::Accepted), accepted);
                road.setConfidence(model());
                QCOMPARE(road.findings(Status::Accepted), accepted);
            }
        }
    }

    void acceptingEverythingKeepsEveryCrackAndLeavesNothingPending() {
        Road road(
            {trunk, branch, meander({100, 100}, {800, 500}), meander({100, 500}, {850, 150}), {{600, 50}, {620, 580}}});
        const Tally before = road.tally();
        for (auto pending = road.findings(Status::Pending); !pending.empty(); pending = road.findings(Status::Pending))
            road.on({pending.back().crack.anchor}, accept);
        QCOMPARE(road.tally().findings, before.findings);
        road.apply({.threshold = 20});
        COMPARE_NEAR(road.tally().crackPixels, before.crackPixels, 0.01 * before.crackPixels);
    }

    void shapingAnAcceptedCrackKeepsItAccepted() {
        Road road({trunk});
        road.on({{100, 300}}, accept);
        road.apply(stroke(road.image(), brushLine({{850, 300}, {890, 300}}, 5), change::paint));
        COMPARE_NEAR(road.findings(Status::Accepted).at(0).pixels.length, 840, 4);
        road.apply(split(road.project, road.image(), road.findings()[0], {300, 300}));
        road.apply(stroke(road.image(), brushLine({{600, 280}, {600, 320}}, 20), change::erase));
        QCOMPARE(road.findings(Status::Accepted).size(), 3);
        QCOMPARE(road.findings().size(), 3);
    }

    void undoBringsFindingsBackUnderTheirIds() {
        Road road({trunk, branch});
        const auto before = road.findings();
        road.apply(road.on({{100, 300}, {400, 100}}, discard));
        QCOMPARE(road.findings(), before);
    }

    void acceptingABranchLeavesItsTrunkWhole() {
        Road road({trunk, branch});
        const auto before = road.findings();
        road.on({{400, 100}}, accept);
        const auto after = road.findings();
        QCOMPARE(after.size(), 2);
        QCOMPARE(after[0], before[0]);
        QCOMPARE(after[1].id, before[1].id);
        QCOMPARE(after[1].status, Status::Accepted);
    }

    void newLengthIsPendingByItself() {
        Road road({{{50, 300}, {500, 300}}});
        road.on({{100, 300}}, accept);
        road.setConfidence(confidenceOf({trunk}));
        QCOMPARE(road.findings().size(), 2);
        COMPARE_NEAR(road.findings(Status::Accepted).at(0).pixels.length, 450, 6);
        COMPARE_NEAR(road.findings(Status::Pending).at(0).pixels.length, 350, 6);
    }

    void rejectedCrackStaysOutAndCanBeRestored() {
        Road road({trunk, branch});
        road.on({{400, 100}}, reject);
        road.apply({.threshold = 20});
        road.setConfidence(confidenceOf({trunk, branch}));
        QCOMPARE(road.tally().findings, 1);
        COMPARE_NEAR(road.tally().crackPixels, 800, 10);
        QVERIFY(!cv::hasNonZero(road.mask().rowRange(0, 280)));

        road.setConfidence(confidenceOf({trunk}));
        road.on({{400, 100}}, accept);
        QVERIFY(road.findings(Status::Rejected).empty());
        COMPARE_NEAR(road.findings(Status::Accepted).at(0).pixels.length, 220, 8);
    }

    void rejectingATrunkSparesItsBranch() {
        Road road({trunk, branch});
        road.on({{100, 300}}, reject);
        QCOMPARE(road.findings(Status::Pending).size(), 1);
        COMPARE_NEAR(road.findings(Status::Pending)[0].pixels.length, 220, 8);
    }

    void deletingLeavesNoRecord() {
        Road road({trunk});
        road.on({{100, 300}}, discard);
        QVERIFY(road.findings().empty());
        QVERIFY(!cv::hasNonZero(road.mask()));
    }

    void erasedGapIsNotBridged() {
        Road road({trunk});
        road.apply(stroke(road.image(), brushLine({{500, 280}, {500, 320}}, 4), change::erase));
        QCOMPARE(road.findings().size(), 2);
    }

    void splitAndJoinUndoEachOther() {
        Road road({trunk});
        const auto whole = road.findings();
        road.apply(split(road.project, road.image(), whole[0], {300, 304}));
        road.setConfidence(confidenceOf({trunk}));
        QCOMPARE(road.findings().size(), 2);
        COMPARE_NEAR(road.findings()[1].pixels.length, 250, 3);
        road.on({{100, 300}, {700, 300}}, join);
        QCOMPARE(road.findings(), whole);
    }

    void joinSpansAnyGapUntilItIsSplit() {
        Road road({{{50, 100}, {200, 100}}, {{700, 400}, {850, 400}}});
        road.on({{100, 100}}, accept);
        road.on({{100, 100}, {800, 400}}, join);
        QCOMPARE(road.findings().size(), 1);
        QCOMPARE(road.findings()[0].status, Status::Accepted);
        road.apply(split(road.project, road.image(), road.findings()[0], {450, 250}));
        QCOMPARE(road.findings().size(), 2);
    }

    void noteFollowsItsCrackOnly() {
        Road road({trunk, branch});
        road.write({100, 300}, "seal before winter");
        road.apply({.threshold = 250});
        QVERIFY(road.findings().empty());
        road.apply({.threshold = 128});
        road.setConfidence(confidenceOf({{{20, 301}, {880, 302}}, branch}));
        QCOMPARE(road.findings().at(0).remark.note, "seal before winter");
        QCOMPARE(road.findings().at(1).remark.note, "");
        road.write({100, 300}, "");
        QCOMPARE(road.findings().at(0).remark.note, "");
    }

    void cracksThatGrowTogetherKeepBothNotes() {
        Road road({{{50, 300}, {300, 300}}, {{600, 300}, {850, 300}}});
        road.write({100, 300}, "west");
        road.write({700, 300}, "east");
        road.setConfidence(confidenceOf({trunk}));
        QCOMPARE(road.findings().at(0).remark.note, "east\nwest");
    }

    void jointsAndSealedCracksLeaveTheTotal() {
        Road road({trunk, branch});
        road.apply({.scale = Scale{ScaleSource::User, 2}});
        road.apply(remark(road.project, road.image(), road.choose({{100, 300}}).findings,
                          [](Remark& made) { made.type = "joint"; }));
        QCOMPARE(road.tally().findings, 2);
        COMPARE_NEAR(road.tally().crackMetres, 0.44, 0.01);
    }

    void editReportsOnlyTheCracksThatItTouches() {
        Road road({trunk, {{50, 330}, {850, 330}}});
        const Outcome outcome =
            applyEdit(road.project, stroke(road.image(), brushLine({{850, 300}, {880, 280}}, 5), change::paint),
                      Imagery(road.image()));
        QCOMPARE(outcome.changed.size(), 1);
        QVERIFY(outcome.removed.empty());
    }

    void tracerFollowsTheDarkPathAtItsWidth() {
        for (const float width : {4.F, 9.F, 22.F}) {
            const Polyline line{{100, 300}, {300, 200}, {500, 380}, {750, 280}};
            cv::Mat3b image = pavement(size);
            drawCrack(image, line, width);
            Survey survey(image);
            survey.apply(trace(Imagery(survey.image()), line.front(), line.back()));
            QCOMPARE_GT(iouOf(survey.mask(), lineMask(size, line, width)), 0.8);
            QCOMPARE(survey.findings(Status::Accepted).size(), 1);
        }
    }

    void importedMaskIsKeptExactlyAndAccepted() {
        Road road({});
        const cv::Mat1b mask = lineMask(size, meander({0, 0}, {899, 599}), 7);
        road.apply(importMask(Imagery(road.image()), "mask", [&](cv::Rect area) { return mask(area); }, {}));
        QVERIFY(!cv::hasNonZero(road.mask() != mask));
        QCOMPARE(road.findings().at(0).status, Status::Accepted);
    }

    /// Whatever the history, the stored findings are those of measuring the same layers and records from scratch.
    void incrementalMeasurementMatchesAFreshOne() {
        for (int seed = 1; seed <= 4; ++seed) {
            cv::RNG random(seed);
            const auto point = [&] { return cv::Point2f(random.uniform(0.F, 900.F), random.uniform(0.F, 600.F)); };
            const auto model = [&] {
                return confidenceOf({meander(point(), point()), meander(point(), point()), trunk});
            };
            cv::Mat3b image = pavement(size, seed);
            drawCrack(image, trunk, 5);
            Survey survey(image);
            survey.setConfidence(model());
            std::vector<Edit> undo;
            for (int step = 0; step < 50; ++step) {
                const int action = random.uniform(survey.findings().size() < 2 ? 7 : 0, 12);
                const ImageEntry entry = survey.image();
                if (action < 4) {
                    const Chosen chosen = survey.choose(action == 3 ? Polyline{point(), point()} : Polyline{point()});
                    undo.push_back(survey.apply(
                        std::array{accept, reject, discard, join}.at(action)(survey.project, entry, chosen)));
                } else if (const cv::Point2f at = point(); action == 4) {
                    undo.push_back(survey.apply(split(survey.project, entry, *survey.choose({at}).findings[0], at)));
                } else if (action == 5) {
                    undo.push_back(survey.apply(remark(survey.project, entry, survey.choose({at}).findings,
                                                       [&](Remark& made) { made.note = std::to_string(step); })));
                } else if (action == 6 && !undo.empty()) {
                    survey.apply(undo.back());
                    undo.pop_back();
                } else if (action == 7) {
                    survey.setConfidence(model());
                } else {
                    const Centreline line = brushLine({at, point()}, random.uniform(2.F, action == 8 ? 70.F : 9.F));
                    undo.push_back(survey.apply(stroke(entry, line, action < 11 ? change::paint : change::erase)));
                }
                if (step % 5 == 4)
                    QVERIFY2(comparable(survey.findings()) == measuredAfresh(survey.project, survey.id),
                             qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            QCOMPARE(survey.tally().pending, std::ssize(survey.findings(Status::Pending)));
        }
    }
};

QTEST_GUILESS_MAIN(GesturesTest)
#include "gestures_test.moc"

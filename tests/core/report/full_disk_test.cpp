#include "core/base/names.h"
#include "core/report/export.h"
#include "tests/support/effort.h"
#include "tests/support/mishaps.h"
#include "tests/support/survey.h"

#include <cpl_conv.h>

#include <random>

using namespace fissura;
using namespace fissura::test;
namespace fs = std::filesystem;

class FullDiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportIsWholeOrFails_data() {
        QTest::addColumn<ExportFormat>("format");
        QTest::addColumn<bool>("georeferenced");
        for (const std::string_view name : exportFormatNames)
            if (name != "pdf")
                QTest::newRow(std::string(name).c_str()) << valueIn<ExportFormat>(exportFormatNames, name) << true;
        QTest::newRow("masks as PNG") << ExportFormat::Masks << false;
    }

    void exportIsWholeOrFails() {
        QFETCH(ExportFormat, format);
        QFETCH(bool, georeferenced);
        const CPLConfigOptionSetter oneDate("OGR_CURRENT_DATE", "2026-01-01T00:00:00.000Z", false);
        const cv::Size size(600, 300);
        // A blank image is smaller than its annotations, so that the disk can fill in either.
        Survey survey(cv::Mat3b(size, {128, 128, 128}), georeferenced ? inUtm(0.002) : ImageOptions(), "road.png");
        survey.setConfidence(lineMask(size, meander({20, 80}, {580, 120}), 6) |
                             lineMask(size, {{20, 250}, {500, 200}}, 4));
        if (georeferenced)
            survey.revisePlan([](Plan& plan, const Site& site) {
                plan.outline = site.places().begin()->second.footprint.mapped(
                    std::bind_front(&Plane::toSite, site.layout()->plane));
            });
        const auto exportTo = [&](const char* folder) {
            ExportJob{format, survey.scratch / folder / "out"}.run(survey.project, {});
        };
        exportTo("clean");
        const FolderState clean = stateOf(survey.scratch / "clean");
        std::mt19937 random;
        for (const auto& [name, content] : clean)
            for (int round = 0; round < roundsOf(4); ++round) {
                // The last byte is the one that libraries write as they close, and forget to check.
                const std::size_t room = round == 0 ? content.size() - 1 : random() % content.size();
                fs::remove_all(survey.scratch / "full");
                const QString failure = failureOf([&] {
                    const FullDisk disk(room);
                    exportTo("full");
                });
                VERIFY_CONTAINS(failure, QRegularExpression("/full/out[^:]*: cannot be written"));
                const FolderState left = stateOf(survey.scratch / "full");
                QVERIFY(std::ranges::includes(clean, left) && !left.contains(name));
            }
        qInfo("%d exports", roundsOf(4) * static_cast<int>(clean.size()));
    }
};

QTEST_GUILESS_MAIN(FullDiskTest)
#include "full_disk_test.moc"

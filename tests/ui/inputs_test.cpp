#include "tests/support/inputs.h"
#include "tests/support/window.h"

using namespace fissura;
using namespace fissura::test;
using namespace fissura::test::inputs;

/// Files as users bring them, dropped on the window.
class InputsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void everyFormatShowsUprightWithTheSameCrack() {
        const Scratch scratch;
        writeEveryFormat(scratch / "formats");
        Window window;
        window.drop({scratch / "formats"});
        window.press(Qt::CTRL | Qt::Key_F5);
        Document& document = window.workspace()->document;
        QCOMPARE(document.images().size(), 12);
        const cv::Point2f middle = (crack[0] + crack[1]) / 2, sound(320, 330);
        for (const ImageId id : document.imageIds()) {
            document.setCurrent(id);
            window.settle();
            QCOMPARE(document.current()->size, inputs::size);
            QVERIFY2(window.findingAt(middle), document.current()->name().c_str());
            COMPARE_NEAR(window.tally().crackPixels, lengthOf(crack), 20);
            COMPARE_NEAR(window.colourAt(sound).green(), cv::mean(road())[1], 40);
        }
    }

    void lengthsAreOnTheGroundInEverySystem() {
        const Scratch scratch;
        for (const System& system : systems()) {
            Window window;
            window.drop({writeImage(scratch / (system.name + ".tif"), road(), {system.georeference})});
            window.press(Qt::Key_B);
            window.dragThrough(crack);
            COMPARE_NEAR(window.tally().crackMetres, system.metres, 0.02 * system.metres);
        }
    }

    void tilesOpenAsOneMosaicAndLeadBackToTheirProject() {
        const Scratch scratch;
        writeTilesAndElevation(scratch / "tiles");
        for (const bool again : {false, true}) {
            Window window;
            window.drop({scratch / "tiles"});
            VERIFY_CONTAINS(window.bannerText(), "elevation models: dsm.tif");
            if (!again)
                window.press(Qt::Key_F5);
            QCOMPARE(window.workspace()->document.images().size(), 1);
            QCOMPARE(window.tally().findings, 1);
            COMPARE_NEAR(window.tally().crackMetres, 0.002 * lengthOf(crack), 0.03);
        }
    }

    void droneFolderSaysWhatIsLeftOutAndWhatFailed() {
        const Scratch scratch;
        writeFlight(scratch / "flight");
        Window window;
        window.drop({scratch / "flight"});
        VERIFY_CONTAINS(window.bannerText(), "a finer camera also took: DJI_0001_W.JPG");
        window.press(Qt::CTRL | Qt::Key_F5);
        const auto& images = window.workspace()->document.images();
        QCOMPARE(images.size(), 6);
        QCOMPARE(std::ranges::count(images, ImageState::Failed, &ImageEntry::state), 3);
        QCOMPARE(std::ranges::count_if(images, &Scale::isKnown, &ImageEntry::scale), 1);
        COMPARE_NEAR(images[0].scale.gsdMm, 17.3, 0.05);
    }
};

QTEST_MAIN(InputsTest)
#include "inputs_test.moc"

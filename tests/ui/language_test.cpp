#include "tests/support/window.h"
#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/report/report_pages.h"
#include "ui/style/wording.h"

#include <QDialogButtonBox>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QToolBar>

#include <clocale>

using namespace fissura;
using namespace fissura::test;

namespace {

const cv::Size size(1024, 768);
const Polyline along{{100, 300}, {900, 300}};

/// A road with one crack of 4 m, at 5 mm a pixel.
struct Road : Survey {
    Road() : Survey(picture(), inUtm(0.005)) {
        setConfidence(lineMask(size, along, 9));
        revisePlan([ground = image().ground()](Plan& plan, const Site&) {
            plan.centrelines = {{ground.siteOf({0, 400}).value(), ground.siteOf({1024, 400}).value()}};
            plan.width = 3;
        });
    }

    static cv::Mat3b picture() {
        cv::Mat3b image = pavement(size);
        drawCrack(image, along, 6);
        return image;
    }

    QString reportText(Units units) {
        Site site(project);
        return ReportPages(Report::of(site, {.units = units}, false, {}), {}).text();
    }
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void cleanup() {
        setPreferredLanguage(Language::System);
        useLanguage(Language::System);
    }

    void windowChangesLanguageAndFilesDoNot() {
        Road road;
        Window window;
        window.drop({road.project.file()});
        const auto exported = [&](const char* name) {
            window.answer(Qt::CTRL | Qt::Key_E, toQt(road.scratch / name));
            return contentOf(road.scratch / name);
        };
        const std::string english = exported("english.csv");
        const auto menus = window.menuBar()->actions().size();

        window.answer([&] { window.findChild<QAction*>("language de")->trigger(); }, {});
        QCOMPARE(preferredLanguage(), Language::German);
        QCOMPARE(window.menuBar()->actions().front()->iconText(), "Datei");
        QCOMPARE(window.menuBar()->actions().size(), menus);
        QCOMPARE(window.findChildren<QToolBar*>().size(), 2);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(), "Abbrechen");
        const FindingsModel& table = window.workspace()->model;
        QCOMPARE(table.index(0, FindingsModel::Type).data().toString(), "Längsriss");
        QCOMPARE(table.index(0, FindingsModel::Length).data().toString(),
                 QString("%1 m").arg(road.tally().crackMetres, 0, 'f', 2).replace('.', ','));
        QCOMPARE(Wording::typeFrom("schlagloch"), "pothole");
        QCOMPARE(exported("german.csv"), english);
        QCOMPARE(std::setlocale(LC_NUMERIC, nullptr), "C");

        for (const char* typed : {"2,5", "2.5"}) {
            window.answer(Qt::CTRL | Qt::Key_G, typed);
            QCOMPARE(road.image().scale.gsdMm, 2.5);
            window.press(QKeySequence::Undo);
        }
        window.drop({writeText(road.scratch / "a: b.jpg", "")});
        VERIFY_CONTAINS(window.bannerText(), "a: b.jpg: die Datei ist leer");
    }

    void noMenuTakesAMnemonicTwice() {
        for (const Language language : {Language::English, Language::German, Language::Chinese}) {
            setPreferredLanguage(language);
            const Window window;
            for (const QWidget* menu : window.menuBar()->findChildren<QWidget*>() + QWidgetList{window.menuBar()}) {
                std::set<QKeySequence> taken;
                for (const QAction* action : menu->actions())
                    if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty())
                        QVERIFY2(taken.insert(key).second, qPrintable(action->text()));
            }
        }
    }

    void reportIsWholeInEachLanguage_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QStringList>("phrases");
        QTest::newRow("en") << Language::English << QStringList{"Longitudinal crack", "4.0 m", "from 16.3 mm"};
        QTest::newRow("de") << Language::German
                            << QStringList{"ENTWURF", "Längsriss", "4,0 m", "ab 16,3 mm", "0+000,0", "maschinell"};
        QTest::newRow("zh_CN") << Language::Chinese << QStringList{"草稿", "纵向裂缝", "K0+000.0", "机器翻译"};
    }

    void reportIsWholeInEachLanguage() {
        QFETCH(const Language, language);
        QFETCH(const QStringList, phrases);
        if (!canShow(language))
            QSKIP("no font for it is installed");
        useLanguage(language);
        Road road;
        const QString metric = road.reportText(Units::Metric), us = road.reportText(Units::Us);
        for (const QString& phrase : phrases)
            VERIFY_CONTAINS(metric, phrase);
        QVERIFY2(!(metric + us).contains("…"), qPrintable(metric + us));
        QCOMPARE(charactersWithNoFont(metric), QStringList());
        QVERIFY2(!us.contains(" mm"), qPrintable(us));
        VERIFY_CONTAINS(us, QLocale().toString(0.197) + " in");
    }

    void coreMessagesKeepTheirNamesAndUnknownParts() {
        useLanguage(Language::German);
        QCOMPARE(CoreMessages::translated(R"(%2 \1.jpg has no complete result: b.jpg: cannot be read: odd)"),
                 R"(%2 \1.jpg hat kein vollständiges Ergebnis: b.jpg: kann nicht gelesen werden: odd)");
    }

    void commandLineFollowsTheSystemAndTellsOfMissingFonts() {
        Road road;
        ReportDetails{.title = "长安街"}.store(road.project);
        const Path latinOnly =
            writeText(road.scratch / "fonts.conf", "<fontconfig><dir>" +
                                                       QLibraryInfo::path(QLibraryInfo::PrefixPath).toStdString() +
                                                       "/fonts</dir></fontconfig>");
        const Path pdf = road.scratch / "report.pdf";
        const auto messagesOf = [&](const QStringList& options) {
            QProcess process;
            process.setEnvironment(
                {"HOME=" + toQt(road.scratch.path()), "LANG=de_AT.UTF-8", "FONTCONFIG_FILE=" + toQt(latinOnly)});
            process.start(FISSURA_PROGRAM, QStringList{"export", toQt(road.project.file()), "-o", toQt(pdf)} + options);
            process.waitForFinished(600'000);
            return QString(process.readAllStandardError());
        };
        VERIFY_CONTAINS(messagesOf({"--language", "zh_CN"}), "no installed font can show Chinese");
        QVERIFY(!std::filesystem::exists(pdf));
        VERIFY_CONTAINS(messagesOf({}), "Schriftart enthält, etwa 安 街 长");
        VERIFY_CONTAINS(messagesOf({"--language", "en"}), "empty boxes");
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"

#include "ui/window/places.h"

#include "core/dataset/synthetic/survey.h"
#include "core/report/details.h"
#include "core/site/plan_import.h"
#include "core/survey/intake.h"
#include "core/survey/stitching.h"
#include "ui/convert.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>

namespace fissura {

namespace {

constexpr auto recentSetting = "recentProjects";

bool holdsAny(const Path& file, const std::vector<Path>& images) {
    try {
        Project project(file);
        return holdsAnyOf(project, images);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

QStringList recentProjects() {
    return QSettings().value(recentSetting).toStringList();
}

void rememberProject(const Path& file) {
    constexpr qsizetype mostRemembered = 8;
    QStringList recent = recentProjects();
    recent.prepend(toQt(file));
    recent.removeDuplicates();
    QSettings().setValue(recentSetting, recent.mid(0, mostRemembered));
}

Path projectFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) / "Fissura";
}

Path projectFor(const std::vector<Path>& images, const Path& namesake) {
    const Path named = std::filesystem::weakly_canonical(std::filesystem::absolute(namesake));
    const Path name = std::filesystem::is_directory(named) ? named.filename() : named.stem();
    for (int number = 1;; ++number) {
        Path file = projectFolder() / name;
        file += (number > 1 ? " " + std::to_string(number) : "") + Project::extension;
        if (!std::filesystem::exists(file) || holdsAny(file, images))
            return file;
    }
}

Demo prepareDemo(int threads, const Monitor& monitor) {
    const Path folder = toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "fissura/demo";
    Demo demo{folder / "survey.tif", folder / "Demo.fissura"};
    const Path road = folder / "road.geojson";
    if (!std::filesystem::exists(demo.survey) || !std::filesystem::exists(road))
        writeSyntheticSurvey(folder, {.threads = threads}, monitor);
    if (!std::filesystem::exists(demo.project)) {
        Project project(demo.project, Project::Mode::OpenOrCreate);
        addImages(project, {demo.survey}, {}, monitor);
        Plan plan = project.plan();
        importRoad(plan, road, Site(project));
        plan.sectionLength = 2;
        project.setPlan(plan);
        ReportDetails{.title = QCoreApplication::translate("Demo", "Demo survey").toStdString(),
                      .site = QCoreApplication::translate("Demo", "A synthetic two-lane road").toStdString()}
            .store(project);
    }
    return demo;
}

} // namespace fissura

#include "ui/window/dialogs.h"

#include "ui/convert.h"
#include "ui/window/asking.h"
#include "ui/window/places.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>

namespace fissura {

namespace {

constexpr auto imagePatterns = "*.jpg *.jpeg *.tif *.tiff *.png *.webp *.bmp *.vrt *.JPG *.JPEG *.TIF *.TIFF *.PNG";

} // namespace

std::vector<Path> Dialogs::chooseImages(QWidget& parent) {
    std::vector<Path> files;
    for (const QString& file :
         QFileDialog::getOpenFileNames(&parent, tr("Choose Images"), {}, tr("Images (%1)").arg(imagePatterns)))
        files.push_back(toPath(file));
    return files;
}

std::vector<Path> Dialogs::chooseFolder(QWidget& parent) {
    const QString folder = QFileDialog::getExistingDirectory(&parent, tr("Choose a Folder of Images"));
    return folder.isEmpty() ? std::vector<Path>() : std::vector{toPath(folder)};
}

Path Dialogs::chooseProject(QWidget& parent) {
    const QString folder = std::filesystem::exists(projectFolder()) ? toQt(projectFolder()) : QDir::homePath();
    return toPath(QFileDialog::getOpenFileName(&parent, tr("Open Project"), folder,
                                               tr("Fissura projects (*.fissura);;All files (*)")));
}

Path Dialogs::chooseNewProject(QWidget& parent) {
    QDir().mkpath(toQt(projectFolder()));
    return chooseFileToWrite(parent, tr("New Project"), projectFolder() / toPath(tr("Survey") + Project::extension),
                             tr("Fissura projects (*.fissura)"));
}

void Dialogs::exportFindings(Workspace& workspace, bool acceptedOnly) {
    workspace.storePending();
    Path file = workspace.document.project()->file();
    file = chooseFileToWrite(workspace.centre, tr("Export Findings"), file.replace_extension(".csv"),
                             tr("CSV (*.csv);;GeoPackage (*.gpkg);;GeoJSON (*.geojson);;DXF (*.dxf)"));
    if (!file.empty())
        workspace.jobs.exportResults({ExportJob::formatOf(file).value_or(ExportFormat::Csv), file, acceptedOnly});
}

void Dialogs::exportSections(Workspace& workspace, bool acceptedOnly) {
    workspace.storePending();
    Path file = workspace.document.project()->file();
    file = chooseFileToWrite(workspace.centre, tr("Export Sections"),
                             file.replace_extension().concat(toPath(tr(" sections.csv")).native()), tr("CSV (*.csv)"));
    if (!file.empty())
        workspace.jobs.exportResults({ExportFormat::Sections, file, acceptedOnly});
}

void Dialogs::exportDataset(Workspace& workspace, bool acceptedOnly) {
    workspace.storePending();
    Question question(workspace.centre, tr("Export Dataset"),
                      tr("Writes the masks and boxes into a folder, with their images."));
    auto* format = question.add(tr("Format"), new QComboBox);
    format->addItems(
        {tr("Image and mask folders"), "COCO", tr("Pascal VOC (boxes only)"), tr("YOLO (boxes only)"), "LabelMe"});
    const auto* tiles = question.add({}, new QCheckBox(tr("Only the finished tiles")));
    if (!question.isConfirmed())
        return;
    const Path folder = toPath(QFileDialog::getExistingDirectory(
        &workspace.centre, tr("Export Into"), toQt(workspace.document.project()->file().parent_path())));
    if (!folder.empty())
        workspace.jobs.exportResults(
            {static_cast<ExportFormat>(static_cast<int>(ExportFormat::Masks) + format->currentIndex()), folder,
             acceptedOnly, tiles->isChecked()});
}

void Dialogs::importDataset(Workspace& workspace) {
    if (const QString folder = QFileDialog::getExistingDirectory(&workspace.centre, tr("Import Dataset"));
        !folder.isEmpty())
        workspace.jobs.importDataset(toPath(folder));
}

void Dialogs::chooseModel(Workspace& workspace) {
    Question question(workspace.centre, tr("Choose Model"),
                      tr("The project keeps a copy of its models, and detects with them from now on."));
    auto* kind = question.add(tr("For"), new QComboBox);
    kind->addItems({tr("Crack masks"), tr("Boxes")});
    auto* source = question.add(tr("Use"), new QComboBox);
    source->addItems({tr("The model that ships"), tr("A file…")});
    if (!question.isConfirmed())
        return;
    const bool fromFile = source->currentIndex() == 1;
    if (const Path file =
            fromFile ? chooseFileToRead(workspace.centre, tr("Choose Model"), tr("Models (*.safetensors)")) : Path();
        !fromFile || !file.empty())
        workspace.jobs.useModel(static_cast<ModelKind>(kind->currentIndex()), file);
}

void Dialogs::setTileSide(Workspace& workspace) {
    Question question(workspace.centre, tr("Tile Size"),
                      tr("The side of new training tiles. Boxes learn best from tiles of 4 m or more."));
    if (const NumberBox* side = question.add({}, numberBox(64, 4096, 0, TileTool::side(), tr(" px")));
        question.isConfirmed())
        TileTool::setSide(qRound(side->value()));
}

void Dialogs::relinkImage(Workspace& workspace) {
    const ImageEntry image = *workspace.document.current();
    const QString file = QFileDialog::getOpenFileName(&workspace.centre, tr("Where Is %1?").arg(toQt(image.name())),
                                                      toQt(image.file), tr("Images (%1)").arg(imagePatterns));
    if (!file.isEmpty())
        workspace.jobs.relink(image.id, toPath(file));
}

void Dialogs::relinkMissing(Workspace& workspace) {
    for (const Path& folder : chooseFolder(workspace.centre))
        workspace.jobs.relinkMissing(folder);
}

void Dialogs::removeImages(Workspace& workspace) {
    const std::vector<ImageId> images = workspace.survey.chosen();
    const QString question =
        tr("Remove the selected images (%L1) from the project, with their findings and your edits to "
           "them? This cannot be undone. The image files stay where they are.");
    if (QMessageBox::warning(&workspace.centre, tr("Remove Images"), question.arg(images.size()),
                             QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes)
        workspace.jobs.removeImages(images);
}

void Dialogs::rejectShort(Workspace& workspace) {
    const bool metric = workspace.document.current()->scale.isKnown();
    Question question(workspace.centre, tr("Reject Short Cracks"),
                      tr("Reject every pending crack of this image that is shorter than:"));
    const NumberBox* length =
        question.add({}, numberBox(0, 99'999, metric ? 1 : 0, metric ? 10 : 50, metric ? tr(" cm") : tr(" px")));
    if (question.isConfirmed())
        workspace.status.say(
            tr("Cracks rejected: %L1").arg(workspace.reviewer.rejectShorterThan(length->value() / (metric ? 100 : 1))));
}

void Dialogs::about(QWidget& parent) {
    QMessageBox::about(
        &parent, tr("About Fissura"),
        tr("<h3>Fissura %1</h3><p>Finds, measures and reports road cracks in drone imagery.</p>"
           "<p>The program is under the MIT licence. The models' cards give the terms of their training data.</p>")
            .arg(QApplication::applicationVersion()));
}

} // namespace fissura

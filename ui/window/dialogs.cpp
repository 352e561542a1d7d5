#include "ui/window/dialogs.h"

#include "ui/convert.h"
#include "ui/panels/parts.h"
#include "ui/window/places.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>

namespace fissura {

namespace {

constexpr auto imagePatterns = "*.jpg *.jpeg *.tif *.tiff *.png *.webp *.bmp *.vrt *.JPG *.JPEG *.TIF *.TIFF *.PNG";

Path chooseFileToWrite(QWidget& parent, const QString& title, const Path& suggestion, const QString& filter) {
    QFileDialog dialog(&parent, title, toQt(suggestion), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(toQt(suggestion.extension()));
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().front()) : Path();
}

/// Shows a question above some fields, which it takes over, and calls `answered` if the user confirms.
void ask(QWidget& parent, const QString& title, const QString& question, const QList<QWidget*>& fields,
         const std::function<void()>& answered) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(question));
    for (QWidget* field : fields)
        layout->addWidget(field);
    layout->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        answered();
}

NumberBox* numberBox(double least, double most, int decimals, double value, const QString& unit) {
    auto* box = new NumberBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(unit);
    box->selectAll();
    return box;
}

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

void Dialogs::exportResults(Workspace& workspace, ExportFormat format, bool acceptedOnly) {
    workspace.storePending();
    Path output = workspace.document.project()->file();
    if (format == ExportFormat::Csv)
        output = chooseFileToWrite(workspace.centre, tr("Export Findings"), output.replace_extension(".csv"),
                                   tr("CSV (*.csv)"));
    else
        output = toPath(
            QFileDialog::getExistingDirectory(&workspace.centre, tr("Export Masks Into"), toQt(output.parent_path())));
    if (!output.empty())
        workspace.jobs.exportResults({format, output, acceptedOnly});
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

void Dialogs::setScale(Workspace& workspace) {
    const Scale current = workspace.document.current()->scale;
    NumberBox* gsd = numberBox(0, Scale::coarsestMm, 3, current.isKnown() ? current.gsdMm : 2, tr(" mm/px"));
    auto* everywhere = new QCheckBox(tr("For every image, not only the selected ones"));
    const QString question =
        tr("How many millimetres on the ground is one pixel? Zero goes back to the image's own scale.");
    ask(workspace.centre, tr("Set Scale"), question, {gsd, everywhere}, [&] {
        const auto images = everywhere->isChecked() ? workspace.document.imageIds() : workspace.survey.chosen();
        workspace.document.performOnEach(
            tr("Set Scale"), images, [gsdMm = gsd->value()](Project&, const ImageEntry& image) {
                return Edit{.image = image.id,
                            .scale = gsdMm > 0 ? Scale{ScaleSource::User, gsdMm}
                                               : Ground::scaleOf(image.georeference, image.size)};
            });
    });
}

void Dialogs::rejectShort(Workspace& workspace) {
    const bool metric = workspace.document.current()->scale.isKnown();
    NumberBox* length = numberBox(0, 99'999, metric ? 1 : 0, metric ? 10 : 50, metric ? tr(" cm") : tr(" px"));
    ask(workspace.centre, tr("Reject Short Cracks"),
        tr("Reject every pending crack of this image that is shorter than:"), {length}, [&] {
            const int count = workspace.reviewer.rejectShorterThan(length->value() / (metric ? 100 : 1));
            workspace.status.say(tr("Cracks rejected: %L1").arg(count));
        });
}

void Dialogs::about(QWidget& parent) {
    QMessageBox::about(
        &parent, tr("About Fissura"),
        tr("<h3>Fissura %1</h3><p>Finds, measures and reports road cracks in drone imagery.</p>"
           "<p>The program is under the MIT licence. The model's card gives the terms of its training data.</p>")
            .arg(QApplication::applicationVersion()));
}

} // namespace fissura

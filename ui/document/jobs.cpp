#include "ui/document/jobs.h"

#include "core/base/platform.h"
#include "core/dataset/dataset_import.h"
#include "core/detect/thorough.h"
#include "core/store/stored_model.h"
#include "ui/convert.h"
#include "ui/report/report_pages.h"

namespace fissura {

Jobs::Jobs(Document& document, Engine engine) : document_(document), engine_(std::move(engine)) {
    for (const Background* lane : {&files_, &detection_}) {
        connect(lane, &Background::failed, this, &Jobs::failed);
        connect(lane, &Background::cancelled, this,
                [this] { Q_EMIT finished(tr("Stopped. What was finished is kept.")); });
        connect(lane, &Background::busyChanged, this, [this](bool busy) {
            if (!busy)
                document_.refresh();
            if (unfinished() == 0)
                Q_EMIT idle();
        });
    }
}

void Jobs::start(Background& lane, const QString& activity, std::function<QString(Project&, const Monitor&)> work) {
    const auto sinceShown = std::make_shared<Stopwatch>();
    const Monitor monitor{
        lane.stopToken(),
        [=, this, &lane](const Progress& progress) {
            if (sinceShown->seconds() < 0.05)
                return;
            *sinceShown = {};
            lane.post([=, this] { Q_EMIT progressed(activity, progress.fraction, progress.secondsLeft.value_or(-1)); });
        },
        [this, &lane](const std::string& notice) { lane.post([=, this] { Q_EMIT failed(toQt(notice)); }); }};
    if (!lane.isBusy())
        Q_EMIT progressed(activity, 0, -1);
    lane.run(
        [monitor, project = document_.project(), work = std::move(work)] {
            monitor.throwIfStopped();
            return project->with([&](Project& opened) { return work(opened, monitor); });
        },
        [this](const QString& summary) { Q_EMIT finished(summary); });
}

void Jobs::addImages(std::vector<Path> inputs, bool thenDetect) {
    start(files_, tr("Adding images"), [=, this, inputs = std::move(inputs)](Project& project, const Monitor& monitor) {
        const Intake intake = fissura::addImages(project, findImages(inputs, monitor), {}, monitor);
        files_.post([=, this, images = project.images()]() mutable {
            document_.setImages(std::move(images));
            if (intake.images.empty())
                return;
            document_.setCurrent(intake.images.front());
            if (thenDetect)
                detect({.images = intake.images});
        });
        return tr("Images added: %L1. Every change is stored at once, in %2")
            .arg(intake.images.size())
            .arg(toQt(project.file()));
    });
}

void Jobs::importDataset(const Path& dataset) {
    start(files_, tr("Importing"), [dataset](Project& project, const Monitor& monitor) {
        return tr("Images imported: %L1")
            .arg(fissura::importDataset(project, openDataset(dataset), {}, monitor).size());
    });
}

void Jobs::useModel(ModelKind kind, const Path& file) {
    start(detection_, tr("Opening the model"), [=, this](Project& project, const Monitor&) {
        if (kind == ModelKind::Masks)
            engine_.loadSegmenter(resolveModel(file, kind));
        else
            engine_.loadDetector(resolveModel(file, kind));
        project.useModel(kind, file);
        return tr("The model is set. Detect Again (Shift+F5) redoes finished images with it.");
    });
}

void Jobs::detect(DetectionJob job) {
    job.threads = engine_.threads;
    job.stored = [this](Outcome outcome) {
        detection_.post([this, shared = std::make_shared<Outcome>(std::move(outcome))] { document_.take(shared); });
    };
    const auto work = [this, job, boxes = findsBoxes_, careful = thorough_](Project& project,
                                                                            const Monitor& monitor) mutable {
        lowerThreadPriority(Priority::Detecting);
        auto segmenter = engine_.loadSegmenter(StoredModel(project, ModelKind::Masks).file());
        if (careful)
            segmenter = thorough(std::move(segmenter));
        const auto detector = boxes ? engine_.loadDetector(StoredModel(project, ModelKind::Boxes).file()) : nullptr;
        job.detector = detector.get();
        const auto [detected, failures] = job.run(project, *segmenter, monitor);
        if (failures > 0)
            return tr("Detection finished. Images that failed: %L1").arg(failures);
        return detected > 0 ? tr("Detection finished. Press D to review.") : tr("Everything is detected already.");
    };
    // A road or a model that was only just given must be the one that is used.
    document_.history().whenSettled(this, [=, this] { start(detection_, tr("Detecting"), work); });
}

void Jobs::exportResults(ExportJob job) {
    job.writePdf = writeReportPdf;
    document_.history().whenSettled(this, [=, this] {
        start(files_, tr("Exporting"), [job](Project& project, const Monitor& monitor) {
            job.run(project, monitor);
            return tr("Exported to %1").arg(toQt(job.output));
        });
    });
}

void Jobs::relink(ImageId image, const Path& file) {
    start(files_, tr("Relinking"), [=](Project& project, const Monitor& monitor) {
        fissura::relink(project, image, file);
        // Its neighbours have usually moved with it.
        return tr("Images relinked: %L1").arg(1 + fissura::relinkMissing(project, file.parent_path(), monitor));
    });
}

void Jobs::relinkMissing(const Path& folder) {
    start(files_, tr("Relinking"), [=](Project& project, const Monitor& monitor) {
        return tr("Images relinked: %L1").arg(fissura::relinkMissing(project, folder, monitor));
    });
}

void Jobs::removeImages(std::vector<ImageId> images) {
    document_.history().undoStack().clear();
    start(files_, tr("Removing images"), [images = std::move(images)](Project& project, const Monitor&) {
        Transaction transaction = project.write();
        for (const ImageId image : images)
            project.removeImage(image);
        transaction.commit();
        return tr("Images removed: %L1").arg(images.size());
    });
}

void Jobs::cancel() {
    files_.stop();
    detection_.stop();
}

} // namespace fissura

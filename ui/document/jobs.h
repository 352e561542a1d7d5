#pragma once

#include "core/detect/detection.h"
#include "core/report/export.h"
#include "ui/document/document.h"
#include "ui/document/engine.h"

namespace fissura {

/// A project's long jobs, which run in the background while editing goes on. Detections wait for each other.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs(Document& document, Engine engine);

    void addImages(std::vector<Path> inputs, bool thenDetect = false);
    void importDataset(const Path& dataset);
    /// An empty path goes back to the model that ships.
    void useModel(ModelKind kind, const Path& file);
    /// With the project's own models.
    void detect(DetectionJob job);
    void setFindsBoxes(bool finds) { findsBoxes_ = finds; }
    void setThorough(bool thorough) { thorough_ = thorough; }
    /// Waits for the edits so far to be stored.
    void exportResults(ExportJob job);
    void relink(ImageId image, const Path& file);
    void relinkMissing(const Path& folder);
    void removeImages(std::vector<ImageId> images);

    /// Stops what is running, and drops what waits.
    void cancel();
    int unfinished() const { return detection_.unfinished() + files_.unfinished(); }

Q_SIGNALS:
    /// `secondsLeft` is negative while unknown.
    void progressed(const QString& activity, double fraction, double secondsLeft);
    void finished(const QString& summary);
    void idle();
    void failed(const QString& message);

private:
    /// `work` returns the summary.
    void start(Background& lane, const QString& activity, std::function<QString(Project&, const Monitor&)> work);

    Document& document_;
    Engine engine_;
    bool findsBoxes_ = true, thorough_ = false;
    Background files_, detection_;
};

} // namespace fissura

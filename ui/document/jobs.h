#pragma once

#include "core/detect/detection.h"
#include "core/report/export.h"
#include "ui/document/document.h"

namespace fissura {

/// What the window is given of the networks, which it cannot make itself.
struct Engine {
    /// Called once, off the GUI thread.
    std::function<std::unique_ptr<Segmenter>()> loadSegmenter;
    int threads = 1;
};

/// A project's long jobs, which run in the background while editing goes on. Detections wait for each other.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs(Document& document, Engine engine);

    void addImages(std::vector<Path> inputs, bool thenDetect = false);
    void detect(DetectionJob job);
    /// Waits for the edits so far to be stored.
    void exportResults(const ExportJob& job);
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
    /// Belongs to the detection thread.
    std::unique_ptr<Segmenter> segmenter_;
    Background files_, detection_;
};

} // namespace fissura

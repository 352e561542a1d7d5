#pragma once

#include "ui/panels/findings_model.h"

namespace fissura {

/// Steps through the findings in the table's order, and passes the inspector's verdicts to the document.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(Document& document, FindingsModel& model);

    /// Forwards for 1, and backwards for -1.
    void step(int direction);
    /// Each of these acts on the selection, and then goes on to the next pending finding, in this image or a later one.
    void accept();
    void reject();
    /// Deletes the selection, and stays where it is.
    void discard();
    /// Only pending findings. The length is in metres, or in pixels without a scale. Returns how many there were.
    int rejectShorterThan(double length);

Q_SIGNALS:
    /// The selection should be brought into view.
    void stepped();
    void said(const QString& message);

private:
    void judge(const QString& name, Document::GestureOnFindings gesture, Status pointlessFor);
    void advance(int fromRow);
    bool goToNextImage();
    void show(int row);

    Document& document_;
    FindingsModel& model_;
    /// Judged, though the table may not show it yet.
    std::set<FindingId> judged_;
    /// The finding that review went on to, and its row. Measuring again may take it away.
    std::optional<std::pair<FindingId, int>> awaiting_;
    bool continuesInNextImage_ = false;
};

} // namespace fissura

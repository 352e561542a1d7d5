#pragma once

#include "ui/document/jobs.h"
#include "ui/map/map_view.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace fissura {

/// The tool's hint, the running job, and where the cursor is.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(MapView& map, Jobs& jobs);

    void setHint(const QString& hint);
    /// Shown in the hint's place for a while.
    void say(const QString& message);

private:
    void showProgress(const QString& activity, double fraction, double secondsLeft);
    void showPosition(QPointF point);
    void showScale();

    MapView& map_;
    Jobs& jobs_;
    QString hint_;
    QTimer restoreHint_;
    QLabel *message_, *activity_, *position_, *scale_;
    QProgressBar* progress_;
    QWidget* job_;
};

} // namespace fissura

#pragma once

#include "core/survey/gestures.h"

#include <QWidget>

namespace fissura {

/// A crack's width along its length.
class WidthPlot : public QWidget {
    Q_OBJECT

public:
    void setFinding(FindingPointer finding);

    QSize sizeHint() const override { return {200, 96}; }
    QSize minimumSizeHint() const override { return {120, 64}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FindingPointer finding_;
};

} // namespace fissura

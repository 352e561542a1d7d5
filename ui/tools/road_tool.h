#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Draws the road's centreline or its outline, click by click. On an image with no place, it sets the road's direction.
class RoadTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Click along the road's centre, and twice at its end. Or click around it, back to the first point. "
                  "Start with Shift to go on from the road so far.");
    }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { points_.clear(); }
    void paint(QPainter& painter) const override;

Q_SIGNALS:
    /// A centreline has been drawn for a road that has no width yet.
    void needsWidth();

private:
    void finish(bool closed);

    QPolygonF points_;
    bool extends_ = false;
};

} // namespace fissura

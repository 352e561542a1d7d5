#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Shows the grid of training tiles, and opens the one that is clicked.
class TileTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Click a tile to open it. Correct it with any tool, and finish it with Y, or U for validation.");
    }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter) const override;

    /// In pixels. It is a setting of the user's.
    static int side();
    static void setSide(int side);

private:
    /// A finished one, or else one of the grid. It is empty off the image.
    cv::Rect tileAt(QPointF point) const;
};

} // namespace fissura

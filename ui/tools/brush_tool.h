#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Paints or erases the mask with a round brush. Alt does the opposite.
class BrushTool : public Tool {
    Q_OBJECT

public:
    enum class Mode { Paint, Erase };

    BrushTool(MapView& map, Mode mode);

    /// In pixels of the image.
    int diameter() const { return diameter_; }
    /// Makes it larger, or smaller if `steps` is below zero.
    void resize(int steps);

    QString hint() const override;
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF point) override;
    void release(QPointF point) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    struct Stroke {
        QPolygonF points;
        int diameter;
        bool erases;
    };

    Mode mode_;
    int diameter_;
    std::optional<Stroke> stroke_;
    /// Finished strokes stay on screen until the mask shows them.
    std::vector<Stroke> unstored_;
};

} // namespace fissura

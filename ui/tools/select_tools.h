#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Drags out a rectangle.
class RectangleTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF point) override { corner_ = point; }
    void release(QPointF point) override;
    void cancel() override { start_.reset(); }
    void paint(QPainter& painter) const override;

protected:
    virtual void clicked(QPointF /*point*/, Qt::KeyboardModifiers /*modifiers*/) {}
    virtual void enclosed(const QRectF& area, Qt::KeyboardModifiers modifiers) = 0;

private:
    std::optional<QPointF> start_;
    QPointF corner_;
    Qt::KeyboardModifiers modifiers_;
};

class SelectTool : public RectangleTool {
    Q_OBJECT

public:
    using RectangleTool::RectangleTool;

    QString hint() const override {
        return tr("Click a finding, or drag around several. Shift adds to the selection.");
    }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    bool revealsSelection() const override { return true; }

protected:
    void clicked(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void enclosed(const QRectF& area, Qt::KeyboardModifiers modifiers) override;

private:
    std::set<FindingId> kept(Qt::KeyboardModifiers modifiers) const;
};

class AreaTool : public RectangleTool {
    Q_OBJECT

public:
    using RectangleTool::RectangleTool;

    QString hint() const override { return tr("Drag around the area to detect cracks in."); }

Q_SIGNALS:
    void chosen(const QRectF& area);

protected:
    void enclosed(const QRectF& area, Qt::KeyboardModifiers /*modifiers*/) override { Q_EMIT chosen(area); }
};

} // namespace fissura

#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Draws around something freehand.
class FreehandTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override { outline_ = QList{point}; }
    void drag(QPointF point) override { outline_ << point; }
    void release(QPointF point) override;
    void cancel() override { outline_.clear(); }
    void paint(QPainter& painter) const override;

protected:
    virtual void clicked(cv::Point2d /*point*/) {}
    virtual void enclosed(const Points& outline) = 0;

private:
    QPolygonF outline_;
};

class LassoTool : public FreehandTool {
    Q_OBJECT

public:
    using FreehandTool::FreehandTool;

    QString hint() const override { return tr("Draw around what is not a crack, to erase all of it."); }

protected:
    void enclosed(const Points& outline) override;
};

class OutlineTool : public FreehandTool {
    Q_OBJECT

public:
    using FreehandTool::FreehandTool;

    QString hint() const override { return tr("Draw around a distress, and then name it."); }

Q_SIGNALS:
    void drawn(const Points& outline);

protected:
    void enclosed(const Points& outline) override { Q_EMIT drawn(outline); }
};

class ExcludeTool : public FreehandTool {
    Q_OBJECT

public:
    using FreehandTool::FreehandTool;

    QString hint() const override {
        return tr("Draw around what hides the road, such as a car. Click an exclusion to remove it.");
    }

protected:
    void clicked(cv::Point2d point) override;
    void enclosed(const Points& outline) override;
};

} // namespace fissura

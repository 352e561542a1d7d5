#pragma once

#include "ui/tools/tool.h"

namespace fissura {

class LassoTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override { return tr("Draw around what is not a crack, to erase all of it."); }
    void press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override { outline_ = QList{point}; }
    void drag(QPointF point) override { outline_ << point; }
    void release(QPointF point) override;
    void cancel() override { outline_.clear(); }
    void paint(QPainter& painter) const override;

private:
    QPolygonF outline_;
};

} // namespace fissura

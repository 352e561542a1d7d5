#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Paints the crack that runs between two clicks.
class TraceTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Click one end of a crack, then the other. Shift-click goes on from there.");
    }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { start_.reset(); }
    void paint(QPainter& painter) const override;

private:
    std::optional<QPointF> start_;
};

} // namespace fissura

#pragma once

#include "ui/tools/tool.h"

namespace fissura {

class SplitTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click a crack where it should become two."); }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter) const override;
};

class JoinTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click two cracks, to join their nearest ends."); }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { first_ = 0; }

private:
    FindingId first_ = 0;
};

} // namespace fissura

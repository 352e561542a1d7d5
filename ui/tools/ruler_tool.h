#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Measures between two clicks, or along a drag.
class RulerTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Drag, or click two points, to measure the distance on the ground. Ctrl+G sets the scale from it.");
    }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF point) override { line_.setP2(point); }
    void release(QPointF point) override;
    void cancel() override { state_ = State::Unused; }
    void paint(QPainter& painter) const override;

    /// Empty until there is something to measure.
    QString reading() const;
    /// In pixels. It is zero until there is a line.
    double length() const { return state_ == State::Unused ? 0 : line_.length(); }

private:
    enum class State { Unused, Started, Finished };

    QLineF shownLine() const;

    State state_ = State::Unused;
    QLineF line_;
};

} // namespace fissura

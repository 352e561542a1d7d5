#pragma once

#include "ui/tools/tool.h"

namespace fissura {

/// Draws boxes, and moves and resizes the selected one.
class BoxTool : public Tool {
    Q_OBJECT

public:
    explicit BoxTool(MapView& map);

    QString hint() const override {
        return tr("Drag to draw a box. Click one to select it, and then drag it or its sides. K changes its class.");
    }
    void press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF point) override { to_ = point; }
    void release(QPointF point) override;
    void cancel() override { from_.reset(); }
    void paint(QPainter& painter) const override;

    /// Gives each selected box the class that follows its own.
    void relabel();

private:
    FindingPointer selectedBox() const;
    FindingPointer boxAt(QPointF point) const;
    Box dragged() const;
    void selectDrawn(const std::vector<FindingId>& changed);

    std::optional<QPointF> from_;
    QPointF to_;
    /// Null while a new one is being drawn.
    FindingPointer held_;
    /// The sides that follow the pointer.
    Qt::Edges sides_;
    /// For a new box that is not as long as a crack's.
    BoxClass label_ = BoxClass::Pothole;
    /// Drawn, and to be selected once it is stored.
    std::optional<Box> drawn_;
};

} // namespace fissura

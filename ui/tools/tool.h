#pragma once

#include "ui/map/map_view.h"

#include <QPainterPath>

namespace fissura {

/// What the left button does on the map. Points are in the image.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(MapView& map) : map_(map) {}

    /// How to use it, for the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

    /// Whether the layers are lifted from a selected crack. A tool that changes them needs them in view.
    virtual bool revealsSelection() const { return false; }

    virtual void press(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(QPointF /*point*/) {}
    virtual void release(QPointF /*point*/) {}
    /// Drops a gesture that is under way.
    virtual void cancel() {}
    /// Draws in screen coordinates.
    virtual void paint(QPainter& /*painter*/) const {}

    void hover(std::optional<QPointF> point) { pointer_ = point; }

protected:
    MapView& map() const { return map_; }
    Document& document() const { return map_.document(); }
    const Viewport& viewport() const { return map_.viewport(); }
    /// Nothing while it is off the map.
    std::optional<QPointF> pointer() const { return pointer_; }

    /// The finding that a click there would mean, or null.
    FindingPointer findingAt(QPointF point, FindingSet::Wanted wanted) const;
    QPainterPath pathThrough(const QPolygonF& points) const;
    QPainterPath circleAt(QPointF point, double screenRadius) const;
    bool isDragged(QPointF from, QPointF to) const;

private:
    MapView& map_;
    std::optional<QPointF> pointer_;
};

} // namespace fissura

#include "ui/tools/tool.h"

#include "ui/convert.h"

namespace fissura {

FindingPointer Tool::findingAt(QPointF point, FindingSet::Wanted wanted) const {
    return document().findings()->at(toCv(point), 8 / viewport().zoom, wanted);
}

QPainterPath Tool::pathThrough(const QPolygonF& points) const {
    QPolygonF shown;
    for (const QPointF point : points)
        shown << viewport().toScreen(point);
    QPainterPath path;
    path.addPolygon(shown);
    return path;
}

QPainterPath Tool::circleAt(QPointF point, double screenRadius) const {
    QPainterPath path;
    path.addEllipse(viewport().toScreen(point), screenRadius, screenRadius);
    return path;
}

bool Tool::isDragged(QPointF from, QPointF to) const {
    return (to - from).manhattanLength() * viewport().zoom > 5;
}

} // namespace fissura

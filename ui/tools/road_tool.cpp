#include "ui/tools/road_tool.h"

#include "core/site/plan_gestures.h"
#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

void RoadTool::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    const auto isOn = [&](QPointF other) { return QLineF(point, other).length() * viewport().zoom < 8; };
    if (points_.empty())
        extends_ = modifiers.testFlag(Qt::ShiftModifier);
    if (points_.size() >= 3 && isOn(points_.front()))
        finish(true);
    else if (points_.empty() || !isOn(points_.back()))
        points_ << point;
    else if (points_.size() >= 2 || extends_)
        finish(false);
}

void RoadTool::finish(bool closed) {
    document().perform(tr("Draw Road"), [points = toCv(std::exchange(points_, {})), closed,
                                         extends = extends_](Project& project, const ImageEntry& image) {
        return closed ? drawRoadOutline(project, image, points, extends)
                      : drawCentreline(project, image, points, extends);
    });
    if (const auto facts = document().facts(); !closed && facts && facts->assessor.placement &&
                                               facts->assessor.layout->road.empty() &&
                                               facts->assessor.layout->plan.width == 0)
        Q_EMIT needsWidth();
}

void RoadTool::paint(QPainter& painter) const {
    if (points_.empty())
        return;
    QPainterPath path = pathThrough(QPolygonF(points_) << pointer().value_or(points_.back()));
    for (const QPointF point : points_)
        path.addPath(circleAt(point, 4));
    drawOutlined(painter, path);
}

} // namespace fissura

#include "ui/tools/lasso_tools.h"

#include "core/survey/area_gestures.h"
#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

void FreehandTool::release(QPointF point) {
    drag(point);
    const QPolygonF outline = std::exchange(outline_, {});
    if (!isDragged(outline.boundingRect().topLeft(), outline.boundingRect().bottomRight()))
        clicked(toCv(point));
    else if (outline.size() >= 3)
        enclosed(toCv(outline));
}

void FreehandTool::paint(QPainter& painter) const {
    QPainterPath path = pathThrough(outline_);
    path.closeSubpath();
    painter.fillPath(path, QColor(0, 0, 0, 60));
    drawOutlined(painter, path, Qt::DashLine);
}

void LassoTool::enclosed(const Points& outline) {
    document().perform(tr("Lasso Erase"), [outline](Project&, const ImageEntry& image) {
        return eraseInside(image, {outline.begin(), outline.end()});
    });
}

void ExcludeTool::clicked(cv::Point2d point) {
    if (const auto facts = document().facts();
        facts && std::ranges::any_of(facts->exclusions, [&](const Region& hidden) { return hidden.contains(point); }))
        document().perform(tr("Remove Exclusion"), [point](Project& project, const ImageEntry& image) {
            return removeExclusionsAt(project, image, point);
        });
}

void ExcludeTool::enclosed(const Points& outline) {
    document().perform(tr("Exclude"), [outline](Project&, const ImageEntry& image) { return exclude(image, outline); });
}

} // namespace fissura

#include "ui/tools/lasso_tool.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

void LassoTool::release(QPointF point) {
    drag(point);
    std::vector<cv::Point> outline;
    for (const QPointF corner : std::exchange(outline_, {}))
        outline.emplace_back(toCv(corner));
    if (outline.size() >= 3)
        document().perform(tr("Lasso Erase"),
                           [outline](Project&, const ImageEntry& image) { return eraseInside(image, outline); });
}

void LassoTool::paint(QPainter& painter) const {
    QPainterPath path = pathThrough(outline_);
    path.closeSubpath();
    painter.fillPath(path, QColor(0, 0, 0, 60));
    drawOutlined(painter, path, Qt::DashLine);
}

} // namespace fissura

#include "ui/tools/select_tools.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

void RectangleTool::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    start_ = corner_ = point;
    modifiers_ = modifiers;
}

void RectangleTool::release(QPointF point) {
    if (const auto start = std::exchange(start_, {}); start && isDragged(*start, point))
        enclosed(QRectF(*start, point).normalized(), modifiers_);
    else
        clicked(point, modifiers_);
}

void RectangleTool::paint(QPainter& painter) const {
    if (start_ && isDragged(*start_, corner_))
        drawOutlined(painter, pathThrough(QRectF(*start_, corner_)), Qt::DashLine);
}

std::set<FindingId> SelectTool::kept(Qt::KeyboardModifiers modifiers) const {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? document().selection()
                                                                           : std::set<FindingId>();
}

void SelectTool::clicked(QPointF point, Qt::KeyboardModifiers modifiers) {
    std::set<FindingId> ids = kept(modifiers);
    const auto isPickable = [](const Finding& finding) { return finding.isListed() || finding.kind == Kind::Crack; };
    if (const FindingPointer finding = findingAt(point, isPickable))
        if (const FindingId id = finding->isListed() ? finding->id : finding->assessment.partOf; !ids.insert(id).second)
            ids.erase(id);
    document().select(std::move(ids));
}

void SelectTool::enclosed(const QRectF& area, Qt::KeyboardModifiers modifiers) {
    std::set<FindingId> ids = kept(modifiers);
    const auto isInside = [&](const Vertex& vertex) { return area.contains(toQt(vertex.position)); };
    for (const FindingPointer& finding : document().findings()->near(toCv(area)))
        if (finding->status != Status::Rejected && finding->isListed() &&
            std::ranges::any_of(finding->crack.centreline, isInside))
            ids.insert(finding->id);
    document().select(std::move(ids));
}

} // namespace fissura

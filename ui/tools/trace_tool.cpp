#include "ui/tools/trace_tool.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

void TraceTool::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    // The pixels between the clicks are read at full size.
    constexpr double longestTrace = 6000;
    if (!toQt(document().current()->bounds()).contains(point))
        return;
    const std::optional<QPointF> start = std::exchange(start_, point);
    if (!start)
        return;
    if (QLineF(*start, point).length() > longestTrace) {
        start_ = start;
        Q_EMIT document().failed(
            tr("Trace at most %L1 px at a time. Shift-click goes on from there.").arg(longestTrace));
        return;
    }
    if (!modifiers.testFlag(Qt::ShiftModifier))
        start_.reset();
    document().perform(tr("Trace"), [imagery = document().imagery(), from = toCv(*start), to = toCv(point)](
                                        Project&, const ImageEntry&) { return trace(*imagery, from, to); });
}

void TraceTool::paint(QPainter& painter) const {
    if (!start_)
        return;
    drawOutlined(painter, circleAt(*start_, 5));
    drawOutlined(painter, pathThrough({{*start_, pointer().value_or(*start_)}}), Qt::DashLine);
}

} // namespace fissura

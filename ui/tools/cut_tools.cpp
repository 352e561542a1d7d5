#include "ui/tools/cut_tools.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

namespace {

bool isStandingCrack(const Finding& finding) {
    return finding.kind == Kind::Crack && finding.status != Status::Rejected;
}

} // namespace

void SplitTool::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    if (const FindingPointer finding = findingAt(point, isStandingCrack))
        document().perform(tr("Split"), [finding, at = toCv(point)](Project& project, const ImageEntry& image) {
            return split(project, image, *finding, at);
        });
}

void SplitTool::paint(QPainter& painter) const {
    if (const auto at = pointer())
        if (const FindingPointer finding = findingAt(*at, isStandingCrack))
            drawOutlined(painter, circleAt(toQt(nearestPoint(finding->crack.centreline, toCv(*at)).position), 6));
}

void JoinTool::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    const FindingPointer clicked = findingAt(point, isStandingCrack);
    if (!clicked)
        return;
    const FindingPointer first = document().findings()->find(std::exchange(first_, clicked->id));
    document().select({clicked->id});
    if (first && first != clicked) {
        first_ = 0;
        document().perform(tr("Join"), {first, clicked}, join);
    }
}

} // namespace fissura

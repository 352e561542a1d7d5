#include "ui/tools/box_tool.h"

#include "core/survey/area_gestures.h"
#include "ui/convert.h"
#include "ui/map/furniture.h"

namespace fissura {

namespace {

/// In screen points.
constexpr double grip = 7;

} // namespace

BoxTool::BoxTool(MapView& map) : Tool(map) {
    connect(&document(), &Document::findingsChanged, this, &BoxTool::selectDrawn);
}

FindingPointer BoxTool::selectedBox() const {
    const auto& selection = document().selection();
    const FindingPointer only = selection.size() == 1 ? document().findings()->find(*selection.begin()) : nullptr;
    return only && only->label ? only : nullptr;
}

FindingPointer BoxTool::boxAt(QPointF point) const {
    return findingAt(point, [](const Finding& finding) { return finding.label.has_value(); });
}

void BoxTool::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    from_ = to_ = point;
    sides_ = {};
    held_ = selectedBox();
    const QRectF area = held_ ? viewport().toScreen(toQt(held_->box())) : QRectF();
    const QPointF at = viewport().toScreen(point);
    if (!held_ || !area.adjusted(-grip, -grip, grip, grip).contains(at)) {
        held_.reset();
        return;
    }
    const double across = std::min(grip, area.width() / 4), down = std::min(grip, area.height() / 4);
    sides_.setFlag(Qt::LeftEdge, at.x() < area.left() + across).setFlag(Qt::RightEdge, at.x() > area.right() - across);
    sides_.setFlag(Qt::TopEdge, at.y() < area.top() + down).setFlag(Qt::BottomEdge, at.y() > area.bottom() - down);
    if (!sides_)
        sides_ = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;
}

Box BoxTool::dragged() const {
    const QPointF from = from_.value_or(to_), move = to_ - from;
    const auto moved = [&](Qt::Edge side, double distance) { return sides_.testFlag(side) ? distance : 0; };
    Box box = toBox(held_ ? toQt(held_->box())
                                .adjusted(moved(Qt::LeftEdge, move.x()), moved(Qt::TopEdge, move.y()),
                                          moved(Qt::RightEdge, move.x()), moved(Qt::BottomEdge, move.y()))
                          : QRectF(from, to_));
    const auto [shorter, longer] = std::ranges::minmax({box.width(), box.height()});
    box.label = held_ ? held_->box().label : longer > 3 * shorter ? box.crackClass() : label_;
    return box;
}

void BoxTool::release(QPointF point) {
    to_ = point;
    const Box box = dragged();
    if (const auto from = std::exchange(from_, {}); !from || !isDragged(*from, point)) {
        const FindingPointer clicked = boxAt(point);
        document().select(clicked ? std::set{clicked->id} : std::set<FindingId>());
    } else if (held_) {
        document().perform(tr("Change Box"), {held_},
                           [box](Project& project, const ImageEntry& image, const Chosen& chosen) {
                               return reshapeBox(project, image, *chosen.findings.front(), box);
                           });
    } else {
        drawn_ = box.within(toBox(toQt(document().current()->bounds())));
        document().perform(tr("Draw Box"), [box](Project&, const ImageEntry& image) { return drawBox(image, box); });
    }
}

void BoxTool::selectDrawn(const std::vector<FindingId>& changed) {
    for (const FindingId id : drawn_ ? changed : std::vector<FindingId>())
        if (const FindingPointer finding = document().findings()->find(id);
            drawn_ && finding && finding->label && finding->box().iou(*drawn_) > 0.99) {
            drawn_.reset();
            document().select({id});
        }
}

void BoxTool::relabel() {
    std::vector<FindingPointer> boxes = document().selected();
    std::erase_if(boxes, [](const FindingPointer& finding) { return !finding->label; });
    if (boxes.empty())
        return;
    const auto next =
        static_cast<BoxClass>((static_cast<std::size_t>(boxes.front()->box().label) + 1) % boxClassNames.size());
    label_ = isCrackClass(next) ? label_ : next;
    document().perform(tr("Change Box"), boxes,
                       [next](Project& project, const ImageEntry& image, const Chosen& chosen) {
                           return relabelBoxes(project, image, chosen.findings, next);
                       });
}

void BoxTool::paint(QPainter& painter) const {
    const bool dragging = from_ && isDragged(*from_, to_);
    const FindingPointer selected = selectedBox();
    if (!dragging && !selected)
        return;
    const QRectF area = toQt(dragging ? dragged() : selected->box());
    drawOutlined(painter, pathThrough(area), dragging ? Qt::DashLine : Qt::SolidLine);
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const double x : {area.left(), area.center().x(), area.right()})
        for (const double y : {area.top(), area.center().y(), area.bottom()})
            if (QPointF(x, y) != area.center())
                painter.drawRect(QRectF(viewport().toScreen({x, y}) - QPointF(3, 3), QSizeF(6, 6)));
}

} // namespace fissura

#include "ui/tools/ruler_tool.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"
#include "ui/style/wording.h"

namespace fissura {

void RulerTool::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    if (std::exchange(state_, State::Started) != State::Started)
        line_ = {point, point};
}

void RulerTool::release(QPointF point) {
    line_.setP2(point);
    if (isDragged(line_.p1(), point))
        state_ = State::Finished;
}

QLineF RulerTool::shownLine() const {
    return {line_.p1(), state_ == State::Started ? pointer().value_or(line_.p2()) : line_.p2()};
}

QString RulerTool::reading() const {
    const auto& ground = map().ground();
    if (state_ == State::Unused || !ground)
        return {};
    const QLineF line = shownLine();
    const auto toMetres = ground->pixelToMetres(toCv(line.center()));
    return toMetres ? Wording::metres(cv::norm(*toMetres * cv::Point2d(line.dx(), line.dy())))
                    : Wording::pixels(line.length());
}

void RulerTool::paint(QPainter& painter) const {
    if (state_ == State::Unused)
        return;
    const QLineF line = shownLine();
    QPainterPath path = pathThrough({{line.p1(), line.p2()}});
    path.addPath(circleAt(line.p1(), 3));
    path.addPath(circleAt(line.p2(), 3));
    drawOutlined(painter, path);
    drawLabel(painter, viewport().toScreen(line.center()) - QPointF(0, 26), reading());
}

} // namespace fissura

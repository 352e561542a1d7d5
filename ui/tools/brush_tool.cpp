#include "ui/tools/brush_tool.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"
#include "ui/style/colours.h"

namespace fissura {

BrushTool::BrushTool(MapView& map, Mode mode) : Tool(map), mode_(mode), diameter_(mode == Mode::Paint ? 5 : 25) {
    connect(&document().history(), &History::settled, this, [this] {
        QTimer::singleShot(std::chrono::milliseconds(50), this, [this] {
            if (!document().history().isBusy())
                unstored_.clear();
            this->map().update();
        });
    });
}

void BrushTool::resize(int steps) {
    diameter_ = std::clamp(diameter_ + steps * std::max(1, diameter_ / 5), 1, 500);
    map().update();
}

QString BrushTool::hint() const {
    return (mode_ == Mode::Paint ? tr("Drag to paint %L1 px wide. [ and ] change the size, and Alt erases.")
                                 : tr("Drag to erase %L1 px wide. [ and ] change the size, and Alt paints."))
        .arg(diameter_);
}

void BrushTool::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    stroke_ = {{{point}}, diameter_, (mode_ == Mode::Erase) != modifiers.testFlag(Qt::AltModifier)};
}

void BrushTool::drag(QPointF point) {
    if (stroke_)
        stroke_->points << point;
}

void BrushTool::release(QPointF point) {
    if (!stroke_)
        return;
    stroke_->points << point;
    const Stroke& done = unstored_.emplace_back(std::move(*stroke_));
    stroke_.reset();
    Centreline line;
    for (const QPointF each : done.points)
        line.push_back({.position = toCv(each), .maskWidth = static_cast<float>(done.diameter)});
    document().perform(done.erases ? tr("Erase") : tr("Paint"),
                       [line, erases = done.erases](Project&, const ImageEntry& image) {
                           return stroke(image, line, erases ? change::erase : change::paint);
                       });
}

void BrushTool::cancel() {
    stroke_.reset();
    unstored_.clear();
}

void BrushTool::paint(QPainter& painter) const {
    const auto draw = [&](const Stroke& shown) {
        QColor colour = shown.erases ? colours::canvas : colours::forcedMask;
        colour.setAlpha(130);
        // A path of no length would draw nothing.
        const QPainterPath path = pathThrough(QPolygonF(shown.points) << shown.points.back() + QPointF(0.01, 0));
        painter.strokePath(path,
                           QPen(colour, shown.diameter * viewport().zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    std::ranges::for_each(unstored_, draw);
    if (stroke_)
        draw(*stroke_);
    if (const auto at = pointer())
        drawOutlined(painter, circleAt(*at, diameter_ * viewport().zoom / 2));
}

} // namespace fissura

#include "ui/map/furniture.h"

#include "ui/charts/chart.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QtMath>

namespace fissura {

namespace {

constexpr double margin = 14;
constexpr QColor plate(20, 22, 25, 200);

void drawPlate(QPainter& painter, const QRectF& area, double radius = 6) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(area, radius, radius);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(Qt::NoBrush);
}

} // namespace

void drawScaleBar(QPainter& painter, const Viewport& viewport, double unitsPerPixel,
                  const std::function<QString(double)>& wordingOf) {
    const double unitsPerPoint = unitsPerPixel / viewport.zoom;
    const double units = roundBelow(std::min(170.0, viewport.size.width() / 3) * unitsPerPoint);
    const double length = units / unitsPerPoint;
    const QRectF area(margin, viewport.size.height() + margin - scaleBarRoom, length + 20, scaleBarRoom - 2 * margin);
    drawPlate(painter, area);
    const QPointF left = area.bottomLeft() + QPointF(10, -8);
    painter.drawPolyline(QPolygonF{left - QPointF(0, 6), left, left + QPointF(length, 0), left + QPointF(length, -6)});
    painter.drawText(area.adjusted(0, 0, 0, -10), Qt::AlignCenter, wordingOf(units));
}

void drawNorthArrow(QPainter& painter, const Viewport& viewport, cv::Point2d north) {
    painter.save();
    painter.translate(viewport.size.width() - margin - 22, margin + 22);
    drawPlate(painter, {-22, -22, 44, 44}, 22);
    painter.rotate(qRadiansToDegrees(std::atan2(north.x, -north.y)));
    painter.drawText(QRectF(-10, 2, 20, 18), Qt::AlignCenter,
                     QCoreApplication::translate("fissura::MapView", "N", "north"));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{{0, -17}, {7, 2}, {0, -2}, {-7, 2}});
    painter.restore();
}

QRectF overviewFrame(const Viewport& viewport, QSizeF imageSize) {
    if (imageSize.isEmpty() || viewport.zoom < 1.5 * viewport.zoomToFit(imageSize))
        return {};
    const QSizeF size = imageSize.scaled(180, 140, Qt::KeepAspectRatio);
    return {QPointF(viewport.size.width() - margin - size.width(), viewport.size.height() - margin - size.height()),
            size};
}

void drawOverview(QPainter& painter, const Viewport& viewport, QSizeF imageSize, const QImage& thumbnail) {
    const QRectF frame = overviewFrame(viewport, imageSize);
    if (frame.isEmpty())
        return;
    drawPlate(painter, frame.adjusted(-3, -3, 3, 3), 4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame, thumbnail);
    const double scale = frame.width() / imageSize.width();
    QRectF shown({}, (viewport.visible().size() * scale).expandedTo({5, 5}));
    shown.moveCenter(frame.topLeft() + viewport.centre * scale);
    QPainterPath outline;
    outline.addRect(shown & frame);
    drawOutlined(painter, outline);
}

void drawLabel(QPainter& painter, QPointF centre, const QString& text) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF area = painter.boundingRect(QRectF(0, 0, 520, 1000), flags, text);
    area.moveCenter(centre);
    drawPlate(painter, area.adjusted(-10, -6, 10, 6));
    painter.drawText(area.adjusted(-1, 0, 1, 0), flags, text);
}

void drawOutlined(QPainter& painter, const QPainterPath& path, Qt::PenStyle style) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, 170), 3.2));
    painter.strokePath(path, QPen(Qt::white, 1.4, style));
}

} // namespace fissura

#pragma once

#include "core/geo/ground.h"
#include "ui/map/viewport.h"

#include <QPainter>

/// What is drawn on the map's glass, and does not move with the image.
namespace fissura {

/// `metresPerPixel` is nothing without a scale, and the bar is then in pixels.
void drawScaleBar(QPainter& painter, const Viewport& viewport, std::optional<double> metresPerPixel);
void drawNorthArrow(QPainter& painter, const Viewport& viewport, cv::Point2d north);

/// Where the overview map lies on screen. It is empty while most of the image is in view.
QRectF overviewFrame(const Viewport& viewport, QSizeF imageSize);
void drawOverview(QPainter& painter, const Viewport& viewport, QSizeF imageSize, const QImage& thumbnail);

/// Plain text on a dark plate, centred on a point.
void drawLabel(QPainter& painter, QPointF centre, const QString& text);

/// Outlines a band along a line, and lets `redraw` paint the bare image inside it.
void drawReveal(QPainter& painter, const QPolygonF& line, double width, const QColor& colour,
                const std::function<void()>& redraw);

/// A light line with a dark edge, which shows on any imagery.
void drawOutlined(QPainter& painter, const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine);

} // namespace fissura

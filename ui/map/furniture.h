#pragma once

#include "core/geo/ground.h"
#include "ui/map/viewport.h"

#include <QPainter>

/// What is drawn on the map's glass, and does not move with the image.
namespace fissura {

/// The height that the scale bar takes at the bottom, with its margins.
constexpr double scaleBarRoom = 64;

/// `wordingOf` is given the bar's length, which is a round number of units.
void drawScaleBar(QPainter& painter, const Viewport& viewport, double unitsPerPixel,
                  const std::function<QString(double)>& wordingOf);
void drawNorthArrow(QPainter& painter, const Viewport& viewport, cv::Point2d north);

/// Where the overview map lies on screen. It is empty while most of the image is in view.
QRectF overviewFrame(const Viewport& viewport, QSizeF imageSize);
void drawOverview(QPainter& painter, const Viewport& viewport, QSizeF imageSize, const QImage& thumbnail);

/// Plain text on a dark plate, centred on a point.
void drawLabel(QPainter& painter, QPointF centre, const QString& text);

/// A light line with a dark edge, which shows on any imagery.
void drawOutlined(QPainter& painter, const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine);

} // namespace fissura

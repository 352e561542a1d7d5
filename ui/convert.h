#pragma once

#include "core/base/files.h"
#include "core/geo/region.h"
#include "core/tiling/detector.h"

#include <QDir>
#include <QImage>
#include <QPainterPath>
#include <opencv2/core/mat.hpp>

/// Between Qt's types and the core's. The core puts pixel centres at whole numbers, and Qt puts corners there.
namespace fissura {

inline QString toQt(const Path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

inline Path toPath(const QString& text) {
    return text.toStdU16String();
}

inline QPointF toQt(cv::Point2f point) {
    return {point.x + 0.5, point.y + 0.5};
}

inline cv::Point2f toCv(QPointF point) {
    return cv::Point2d(point.x() - 0.5, point.y() - 0.5);
}

inline QRectF toQt(cv::Rect rect) {
    return QRect(rect.x, rect.y, rect.width, rect.height);
}

inline cv::Rect toCv(const QRectF& rect) {
    const QRect whole = rect.toAlignedRect();
    return {whole.x(), whole.y(), whole.width(), whole.height()};
}

inline QRectF toQt(const Box& box) {
    return {box.left, box.top, box.width(), box.height()};
}

inline Box toBox(const QRectF& rect) {
    const cv::Rect2f area = cv::Rect2d(cv::Point2d(rect.left(), rect.top()), cv::Point2d(rect.right(), rect.bottom()));
    return {area.x, area.y, area.br().x, area.br().y};
}

inline Points toCv(const QPolygonF& polygon) {
    Points points;
    for (const QPointF point : polygon)
        points.emplace_back(toCv(point));
    return points;
}

inline QImage toQt(const cv::Mat3b& rgb) {
    return QImage(rgb.data, rgb.cols, rgb.rows, static_cast<qsizetype>(rgb.step), QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

inline QPainterPath pathOf(const Region& region, const std::function<QPointF(cv::Point2d)>& place) {
    QPainterPath path;
    for (const Region::Polygon& polygon : region.polygons())
        for (const Points& ring : polygon) {
            QPolygonF points;
            std::ranges::transform(ring, std::back_inserter(points), place);
            path.addPolygon(points);
        }
    return path;
}

} // namespace fissura

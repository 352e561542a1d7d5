#pragma once

#include "core/base/files.h"

#include <QDir>
#include <QRectF>
#include <opencv2/core/types.hpp>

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

} // namespace fissura

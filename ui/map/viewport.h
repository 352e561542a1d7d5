#pragma once

#include <QRectF>
#include <QTransform>

namespace fissura {

/// Which part of an image a view shows.
struct Viewport {
    /// In the image.
    QPointF centre;
    /// Screen points to an image pixel.
    double zoom = 1;
    QSizeF size;
    double devicePixelRatio = 1;

    QPointF toScreen(QPointF inImage) const { return (inImage - centre) * zoom + middle(); }
    QPointF toImage(QPointF onScreen) const { return (onScreen - middle()) / zoom + centre; }
    QRectF toScreen(const QRectF& inImage) const { return {toScreen(inImage.topLeft()), inImage.size() * zoom}; }
    QRectF visible() const { return {toImage({0, 0}), size / zoom}; }
    QPointF middle() const { return {size.width() / 2, size.height() / 2}; }

    /// The zoom at which `area` just fits.
    double zoomToFit(const QSizeF& area) const {
        return std::min(size.width() / area.width(), size.height() / area.height());
    }
};

} // namespace fissura

#pragma once

#include "ui/document/document.h"
#include "ui/map/layer_style.h"
#include "ui/map/picture.h"
#include "ui/map/site_overlay.h"
#include "ui/map/tile_layer.h"

namespace fissura {

/// The stack of layers over the document's current image, kept up to date with it.
class MapLayers : public QObject {
    Q_OBJECT

public:
    explicit MapLayers(Document& document);

    const LayerStyle& style() const { return style_; }
    void setStyle(const LayerStyle& style);

    /// Null while there is no readable image.
    std::shared_ptr<const Picture> picture() const { return picture_; }
    /// The whole image, small. It is null until it has been read.
    const QImage& thumbnail() const { return thumbnail_; }
    /// Why the imagery cannot be shown.
    const QString& problem() const { return problem_; }

    void paint(QPainter& painter, const Viewport& viewport, bool imageryOnly);
    /// Whether the imagery, and whether every layer, is up to date where it was last painted.
    bool showsImagery() const { return imagery_.isSettled() && !imagery_.isEmpty(); }
    bool isSettled() const;

Q_SIGNALS:
    void changed();
    /// Overviews have been built, so pictures that were made before them lack parts.
    void pictureCompleted();

private:
    void openImage();
    void renewMask();
    void renewThumbnail();
    int threshold() const;

    Document& document_;
    LayerStyle style_;
    std::shared_ptr<const Picture> picture_;
    QImage thumbnail_;
    QString problem_;
    int shownThreshold_ = 0;
    TileLayer imagery_{0, true}, mask_{0, false}, centrelines_{-5, false}, boxes_{-5, false};
    SiteOverlay site_;
    Background worker_;
};

} // namespace fissura

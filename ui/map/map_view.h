#pragma once

#include "ui/map/map_layers.h"

#include <QWidget>

namespace fissura {

class Tool;

/// Shows the current image under its layers, pans and zooms, and passes the left button to a tool.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Document& document);

    Document& document() { return document_; }
    MapLayers& layers() { return layers_; }
    const Viewport& viewport() const { return viewport_; }
    /// Nothing while there is no image.
    const std::optional<Ground>& ground() const { return ground_; }

    void setTool(Tool* tool);
    /// While H is held.
    void setBare(bool bare);
    /// While Space is held.
    void setPanning(bool panning);

    void lookAt(QPointF centre, double zoom);
    void fit();
    void zoomBy(double factor);
    void zoomToActualPixels();
    /// Centres on an area, close enough to judge it.
    void frame(const QRectF& area);
    /// Frames the training tile that is being worked on, and shades the rest. An empty one closes it.
    void openTile(cv::Rect area);
    cv::Rect openTile() const { return openTile_; }
    /// Whether it keeps fitting the image as it is resized.
    bool isFitted() const { return fitted_; }

Q_SIGNALS:
    void viewChanged();
    /// A point in the image.
    void pointedAt(QPointF point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag { None, Pan, Overview, Tool };

    QSizeF imageSize() const;
    void openImage();
    void renewGround();
    void zoomAround(QPointF onScreen, double factor);
    void drawSelection(QPainter& painter);
    void drawFurniture(QPainter& painter) const;
    QString advice() const;
    void updateCursor();

    Document& document_;
    MapLayers layers_;
    Viewport viewport_;
    std::optional<Ground> ground_;
    Scale groundScale_;
    std::vector<FindingPointer> highlighted_;
    Tool* tool_ = nullptr;
    Drag drag_ = Drag::None;
    QPointF grabbed_;
    cv::Rect openTile_;
    bool fitted_ = true, bare_ = false, panning_ = false;
};

} // namespace fissura

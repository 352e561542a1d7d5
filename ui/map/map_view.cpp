#include "ui/map/map_view.h"

#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/map/furniture.h"
#include "ui/map/renderers.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"
#include "ui/tools/tool.h"

#include <QMouseEvent>

namespace fissura {

namespace {

constexpr double closestZoom = 32;
/// More than this would only slow the view and hide the image.
constexpr std::size_t mostHighlighted = 100;

} // namespace

MapView::MapView(Document& document) : document_(document), layers_(document) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 160);
    const auto highlight = [this] {
        highlighted_ = document_.selected();
        update();
    };
    connect(&layers_, &MapLayers::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, highlight);
    connect(&document, &Document::findingsChanged, this, highlight);
    connect(&document, &Document::findingsReset, this, highlight);
    connect(&document, &Document::currentChanged, this, &MapView::openImage);
    connect(&document, &Document::imageChanged, this, [this] {
        if (document_.current() != nullptr && document_.current()->scale != groundScale_)
            renewGround();
        update();
    });
}

QSizeF MapView::imageSize() const {
    const ImageEntry* image = document_.current();
    return image != nullptr ? toQt(image->bounds()).size() : QSizeF(0, 0);
}

void MapView::openImage() {
    drag_ = Drag::None;
    openTile_ = {};
    if (tool_ != nullptr)
        tool_->cancel();
    renewGround();
    fit();
}

void MapView::renewGround() {
    ground_.reset();
    if (const ImageEntry* image = document_.current())
        std::tie(ground_, groundScale_) = std::pair(image->ground(), image->scale);
}

void MapView::setTool(Tool* tool) {
    if (tool_ != nullptr)
        tool_->cancel();
    tool_ = tool;
    drag_ = Drag::None;
    updateCursor();
    update();
}

void MapView::setBare(bool bare) {
    bare_ = bare;
    update();
}

void MapView::setPanning(bool panning) {
    panning_ = panning;
    updateCursor();
}

void MapView::updateCursor() {
    if (drag_ == Drag::Pan || panning_)
        setCursor(drag_ == Drag::Pan ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(tool_ != nullptr ? tool_->cursor() : Qt::ArrowCursor);
}

void MapView::lookAt(QPointF centre, double zoom) {
    const QSizeF size = imageSize().expandedTo({1, 1});
    viewport_.size = this->size();
    viewport_.zoom = std::clamp(zoom, std::min(viewport_.zoomToFit(size) / 2, 1.0), closestZoom);
    viewport_.centre = {std::clamp(centre.x(), 0.0, size.width()), std::clamp(centre.y(), 0.0, size.height())};
    fitted_ = false;
    update();
    Q_EMIT viewChanged();
}

void MapView::fit() {
    const QRectF whole({}, imageSize().expandedTo({1, 1}));
    viewport_.size = size();
    lookAt(whole.center(), viewport_.zoomToFit(whole.size()));
    fitted_ = true;
}

void MapView::zoomBy(double factor) {
    zoomAround(viewport_.middle(), factor);
}

void MapView::zoomToActualPixels() {
    lookAt(viewport_.centre, 1 / devicePixelRatio());
}

void MapView::zoomAround(QPointF onScreen, double factor) {
    const QPointF fixed = viewport_.toImage(onScreen);
    lookAt(viewport_.centre, viewport_.zoom * factor);
    lookAt(viewport_.centre + fixed - viewport_.toImage(onScreen), viewport_.zoom);
}

void MapView::frame(const QRectF& area) {
    lookAt(area.center(), std::min(0.75 * viewport_.zoomToFit(area.size()), 2.0));
}

void MapView::openTile(cv::Rect area) {
    openTile_ = area;
    if (!area.empty())
        lookAt(toQt(area).center(), 0.9 * viewport_.zoomToFit(toQt(area).size()));
    update();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
    if (fitted_)
        fit();
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    viewport_.devicePixelRatio = devicePixelRatio();
    QPainter painter(this);
    painter.fillRect(rect(), colours::canvas);
    layers_.paint(painter, viewport_, bare_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!bare_)
        drawSelection(painter);
    if (!openTile_.empty()) {
        QPainterPath around;
        around.addRect(viewport_.toScreen(toQt(openTile_)));
        drawOutlined(painter, around);
        around.addRect(rect());
        painter.fillPath(around, QColor(20, 22, 25, 90));
    }
    painter.save();
    if (tool_ != nullptr)
        tool_->paint(painter);
    painter.restore();
    drawFurniture(painter);
}

/// One crack under review is outlined and shown bare, so that it can be judged. Otherwise the selection glows.
void MapView::drawSelection(QPainter& painter) {
    const bool reveals =
        highlighted_.size() == 1 && tool_ != nullptr && tool_->revealsSelection() && !layers_.style().previewThreshold;
    std::size_t drawn = 0;
    for (const FindingPointer& finding : highlighted_) {
        if (!viewport_.toScreen(toQt(boundsOf(finding->crack.centreline))).intersects(rect()))
            continue;
        if (++drawn > mostHighlighted)
            break;
        if (reveals) {
            drawReveal(painter, *finding, viewport_, colours::selection, [&] {
                painter.fillRect(rect(), colours::canvas);
                layers_.paint(painter, viewport_, true);
            });
        } else {
            painter.setPen(QPen(QColor(255, 255, 255, 90), bandWidthOf(finding->crack, viewport_), Qt::SolidLine,
                                Qt::RoundCap, Qt::BevelJoin));
            if (finding->kind == Kind::Crack)
                painter.drawPolyline(onScreen(finding->crack.centreline, viewport_));
            else
                painter.drawPath(onScreen(finding->region(), viewport_));
        }
    }
}

void MapView::drawFurniture(QPainter& painter) const {
    if (ground_ && !imageSize().isEmpty()) {
        const auto toMetres = ground_->pixelToMetres(toCv(viewport_.centre));
        drawScaleBar(painter, viewport_, toMetres ? cv::norm(*toMetres * cv::Point2d(1, 0)) : 1,
                     toMetres ? Wording::metres : Wording::pixels);
        if (const auto north = ground_->northAt(toCv(viewport_.centre)))
            drawNorthArrow(painter, viewport_, *north);
        drawOverview(painter, viewport_, imageSize(), layers_.thumbnail());
    }
    if (const QString text = advice(); !text.isEmpty())
        drawLabel(painter, viewport_.middle(), text);
}

QString MapView::advice() const {
    if (document_.current() == nullptr)
        return tr("Drop photos, folders or orthomosaics here, or choose File > Add Images.");
    if (!layers_.problem().isEmpty())
        return tr("This image cannot be shown.\n%1\nFile > Relink Image can point to a good copy of it.")
            .arg(CoreMessages::translated(layers_.problem()));
    return {};
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
    Q_EMIT pointedAt(viewport_.toImage(event->position()));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (drag_ != Drag::None)
        return;
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && panning_)) {
        drag_ = Drag::Pan;
        grabbed_ = viewport_.toImage(event->position());
    } else if (left && overviewFrame(viewport_, imageSize()).contains(event->position())) {
        drag_ = Drag::Overview;
        mouseMoveEvent(event);
    } else if (left && tool_ != nullptr && !imageSize().isEmpty()) {
        drag_ = Drag::Tool;
        tool_->press(viewport_.toImage(event->position()), event->modifiers());
    }
    updateCursor();
    update();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = viewport_.toImage(event->position());
    if (drag_ == Drag::Pan) {
        lookAt(viewport_.centre + grabbed_ - point, viewport_.zoom);
    } else if (const QRectF frame = overviewFrame(viewport_, imageSize());
               drag_ == Drag::Overview && !frame.isEmpty()) {
        lookAt((event->position() - frame.topLeft()) * imageSize().width() / frame.width(), viewport_.zoom);
    } else if (tool_ != nullptr) {
        tool_->hover(point);
        if (drag_ == Drag::Tool)
            tool_->drag(point);
        update();
    }
    Q_EMIT pointedAt(point);
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    if (std::exchange(drag_, Drag::None) == Drag::Tool)
        tool_->release(viewport_.toImage(event->position()));
    updateCursor();
    update();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const auto pan = [this](double right, double down) {
        lookAt(viewport_.centre + QPointF(right, down) * 120 / viewport_.zoom, viewport_.zoom);
    };
    switch (event->key()) {
    case Qt::Key_Escape: setTool(tool_); break;
    case Qt::Key_Left: pan(-1, 0); break;
    case Qt::Key_Right: pan(1, 0); break;
    case Qt::Key_Up: pan(0, -1); break;
    case Qt::Key_Down: pan(0, 1); break;
    default: QWidget::keyPressEvent(event);
    }
}

void MapView::leaveEvent(QEvent* /*event*/) {
    if (tool_ != nullptr)
        tool_->hover({});
    update();
}

} // namespace fissura

#include "ui/map/map_layers.h"

#include "ui/map/renderers.h"

#include <QPainter>

namespace fissura {

MapLayers::MapLayers(Document& document) : document_(document) {
    const auto setProblem = [this](const QString& message) {
        problem_ = message;
        Q_EMIT changed();
    };
    for (const TileLayer* layer : {&imagery_, &mask_, &centrelines_, &boxes_}) {
        connect(layer, &TileLayer::changed, this, &MapLayers::changed);
        connect(layer, &TileLayer::failed, this, setProblem);
    }
    connect(&worker_, &Background::failed, this, setProblem);
    connect(&document, &Document::currentChanged, this, &MapLayers::openImage);
    connect(&document, &Document::findingsReset, this, [this] {
        renewMask();
        centrelines_.setRenderer(centrelineRenderer(document_.findings(), style_.colouring));
        boxes_.setRenderer(boxRenderer(document_.findings()));
    });
    connect(&document, &Document::factsChanged, this, [this] {
        site_ = {document_.facts(), *document_.current()};
        Q_EMIT changed();
    });
    connect(&document, &Document::ledgerChanged, this, &MapLayers::changed);
    connect(&document, &Document::findingsChanged, this, [this](const auto&, const std::vector<cv::Rect>& areas) {
        centrelines_.outdate(areas);
        boxes_.outdate(areas);
        mask_.outdate(areas);
    });
    connect(&document, &Document::maskChanged, this, [this](const std::vector<TileKey>& tiles) {
        std::vector<cv::Rect> areas;
        for (const TileKey key : tiles)
            areas.push_back(maskGrid.areaOf(key));
        mask_.outdate(areas);
        if (threshold() != shownThreshold_)
            renewMask();
    });
}

void MapLayers::openImage() {
    worker_.stop();
    const ImageEntry* image = document_.current();
    const cv::Size size = image != nullptr ? image->size : cv::Size();
    picture_ = size.empty() ? nullptr : std::make_shared<const Picture>(document_.imagery());
    thumbnail_ = {};
    problem_ = image != nullptr ? QString::fromStdString(size.empty() ? image->error : "") : QString();
    imagery_.reset(size, picture_ ? imageryRenderer(picture_, style_) : nullptr);
    mask_.reset(size, {});
    centrelines_.reset(size, {});
    boxes_.reset(size, {});
    site_ = {};
    if (!picture_)
        return;
    worker_.run([this, picture = picture_, stop = worker_.stopToken()] {
        Monitor{stop}.throwIfStopped();
        const auto reached = [this](cv::Rect area) { worker_.post([=, this] { imagery_.outdate({area}); }); };
        if (picture->buildOverviews(reached, {stop}))
            worker_.post([this] { Q_EMIT pictureCompleted(); });
    });
    renewThumbnail();
}

void MapLayers::renewThumbnail() {
    const std::stop_token stop = worker_.stopToken();
    worker_.run(
        [stop, picture = picture_] { return stop.stop_requested() ? QImage() : picture->thumbnail({360, 360}); },
        [this, stop](QImage thumbnail) {
            if (!stop.stop_requested())
                thumbnail_ = std::move(thumbnail);
            Q_EMIT changed();
        });
}

int MapLayers::threshold() const {
    const ImageEntry* image = document_.current();
    return style_.previewThreshold.value_or(image != nullptr ? image->threshold : defaultThreshold);
}

void MapLayers::renewMask() {
    if (!picture_)
        return;
    ImageEntry image = *document_.current();
    image.threshold = shownThreshold_ = threshold();
    mask_.setRenderer(maskRenderer(document_.project(), std::move(image), document_.findings()));
}

void MapLayers::setStyle(const LayerStyle& style) {
    const LayerStyle old = std::exchange(style_, style);
    if (picture_ && (style.brightness != old.brightness || style.contrast != old.contrast ||
                     style.preprocessing != old.preprocessing))
        imagery_.setRenderer(imageryRenderer(picture_, style));
    if (threshold() != shownThreshold_)
        renewMask();
    if (style.colouring != old.colouring)
        centrelines_.setRenderer(centrelineRenderer(document_.findings(), style.colouring));
    Q_EMIT changed();
}

void MapLayers::paint(QPainter& painter, const Viewport& viewport, bool imageryOnly) {
    const auto draw = [&](TileLayer& layer, LayerStyle::Showing showing) {
        painter.setOpacity(showing.opacity);
        if (showing.visible)
            layer.paint(painter, viewport);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    // From close up the inspector should see the pixels that there are.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, viewport.zoom < 5);
    draw(imagery_, imageryOnly ? LayerStyle::Showing() : style_.imagery);
    if (!imageryOnly) {
        draw(mask_, style_.mask);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        draw(centrelines_, {style_.centrelines.visible && !style_.previewThreshold, style_.centrelines.opacity});
        draw(boxes_, style_.boxes);
        painter.setOpacity(1);
        site_.paint(painter, viewport, style_, document_.ledger());
    }
    painter.restore();
}

bool MapLayers::isSettled() const {
    return imagery_.isSettled() && mask_.isSettled() && centrelines_.isSettled() && boxes_.isSettled() &&
           !document_.isLoading();
}

} // namespace fissura

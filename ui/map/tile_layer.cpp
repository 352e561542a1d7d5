#include "ui/map/tile_layer.h"

#include "core/base/platform.h"
#include "ui/convert.h"

#include <QPainter>

namespace fissura {

namespace {

constexpr qsizetype tileBytes = 4LL * TileLayer::tileSide * TileLayer::tileSide;
constexpr qsizetype leastCachedTiles = 96;
constexpr std::size_t mostRendering = 8;

TileGrid gridAt(int level) {
    const int side = static_cast<int>(std::ldexp(TileLayer::tileSide, level));
    return {side, side};
}

} // namespace

TileLayer::TileLayer(int finestLevel, bool coarseFirst) : finestLevel_(finestLevel), coarseFirst_(coarseFirst) {
    connect(&workers_, &Background::failed, this, [this](const QString& message) {
        if (!std::exchange(broken_, true))
            Q_EMIT failed(message);
    });
}

cv::Size TileLayer::sizeAt(cv::Rect area, int level) {
    return {cvCeil(std::ldexp(area.width, -level)), cvCeil(std::ldexp(area.height, -level))};
}

void TileLayer::reset(cv::Size imageSize, Renderer renderer) {
    workers_.stop();
    imageSize_ = imageSize;
    renderer_ = std::move(renderer);
    cache_.clear();
    wanted_.clear();
    rendering_.clear();
    broken_ = false;
    for (coarsestLevel_ = 0; gridAt(coarsestLevel_ + 1).width < std::max(imageSize.width, imageSize.height);)
        ++coarsestLevel_;
}

void TileLayer::setRenderer(Renderer renderer) {
    renderer_ = std::move(renderer);
    outdate({{{}, imageSize_}});
}

void TileLayer::outdate(const std::vector<cv::Rect>& areas) {
    const auto isTouched = [&](Key key) {
        // A line is drawn a few screen pixels wide at any zoom.
        const cv::Rect reach = grown(areaOf(key), gridAt(key.level).width / 32);
        return std::ranges::any_of(areas, [&](cv::Rect area) { return !(area & reach).empty(); });
    };
    for (const Key key : cache_.keys())
        if (isTouched(key))
            cache_[key]->outdated = true;
    for (auto& [key, outdated] : rendering_)
        outdated = outdated || isTouched(key);
    Q_EMIT changed();
}

cv::Rect TileLayer::areaOf(Key key) const {
    return gridAt(key.level).areaOf(key.tile) & cv::Rect({}, imageSize_);
}

void TileLayer::paint(QPainter& painter, const Viewport& viewport) {
    wanted_.clear();
    if (!renderer_)
        return;
    const cv::Rect visible = toCv(viewport.visible() & toQt(cv::Rect({}, imageSize_)));
    const int level =
        std::clamp(cvFloor(0.3 - std::log2(viewport.zoom * viewport.devicePixelRatio)), finestLevel_, coarsestLevel_);
    std::vector<TileKey> tiles = gridAt(level).keysIn(visible);
    std::ranges::sort(tiles, {}, [&](TileKey tile) {
        return (toQt(areaOf({level, tile})).center() - viewport.centre).manhattanLength();
    });
    cache_.setMaxCost(tileBytes * std::max<qsizetype>(leastCachedTiles, 3 * std::ssize(tiles)));

    if (coarseFirst_)
        for (const TileKey tile : gridAt(coarsestLevel_).keysIn(visible))
            want({coarsestLevel_, tile});
    for (const TileKey tile : tiles) {
        const Key key{level, tile};
        want(key);
        if (cache_.contains(key))
            draw(painter, viewport, key, areaOf(key));
        else
            drawStandIn(painter, viewport, key);
    }
    dispatch();
}

void TileLayer::want(Key key) {
    if (const Tile* tile = cache_[key]; tile == nullptr || tile->outdated)
        wanted_.push_back(key);
}

void TileLayer::draw(QPainter& painter, const Viewport& viewport, Key key, cv::Rect part) {
    const Tile* tile = cache_[key];
    if (tile == nullptr || tile->image.isNull())
        return;
    // Corners go to whole device pixels, so that neighbours neither overlap nor leave a gap.
    const auto snapped = [&](cv::Point corner) {
        const QPointF onScreen = viewport.toScreen(QPointF(corner.x, corner.y));
        return QPointF((onScreen * viewport.devicePixelRatio).toPoint()) / viewport.devicePixelRatio;
    };
    const double scale = std::ldexp(1, -key.level);
    const QRectF source = toQt(part - areaOf(key).tl());
    painter.drawImage(QRectF(snapped(part.tl()), snapped(part.br())), tile->image,
                      QRectF(source.topLeft() * scale, source.size() * scale));
}

void TileLayer::drawStandIn(QPainter& painter, const Viewport& viewport, Key key) {
    const cv::Rect area = areaOf(key);
    const std::vector<TileKey> finer = gridAt(key.level - 1).keysIn(area);
    if (!std::ranges::all_of(finer, [&](TileKey tile) { return cache_.contains({key.level - 1, tile}); })) {
        // A line from much further out would be a blur.
        const int lastLevel = coarseFirst_ ? coarsestLevel_ : std::min(coarsestLevel_, key.level + 2);
        for (int level = key.level + 1; level <= lastLevel; ++level)
            if (const Key coarser{level, gridAt(level).keyAt(area.tl())}; cache_.contains(coarser)) {
                draw(painter, viewport, coarser, area);
                return;
            }
    }
    for (const TileKey tile : finer)
        draw(painter, viewport, {key.level - 1, tile}, areaOf({key.level - 1, tile}));
}

void TileLayer::dispatch() {
    for (; !wanted_.empty() && rendering_.size() < mostRendering; wanted_.pop_front()) {
        const Key key = wanted_.front();
        if (!rendering_.try_emplace(key, false).second)
            continue;
        workers_.run([this, key, area = areaOf(key), render = renderer_, stop = workers_.stopToken()] {
            lowerThreadPriority(Priority::Drawing);
            const auto deliver = [&](const QImage& image) {
                workers_.post([=, this] {
                    if (stop.stop_requested())
                        return;
                    cache_.insert(key, new Tile{image, rendering_.extract(key).mapped()}, image.sizeInBytes() + 4096);
                    dispatch();
                    Q_EMIT changed();
                });
            };
            try {
                deliver(stop.stop_requested() ? QImage() : render(area, key.level));
            } catch (...) {
                deliver({});
                if (!stop.stop_requested())
                    throw;
            }
        });
    }
}

} // namespace fissura

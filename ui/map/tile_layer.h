#pragma once

#include "core/mask/tile_grid.h"
#include "ui/background.h"
#include "ui/map/viewport.h"

#include <QCache>
#include <QImage>

#include <deque>
#include <set>

class QPainter;

namespace fissura {

/// One layer of the map, as tiles that workers render and a bounded cache keeps. Painting only draws what is there,
/// with a coarser or an outdated tile standing in until the right one comes.
class TileLayer : public QObject {
    Q_OBJECT

public:
    static constexpr int tileSide = 256;

    /// Renders an area of the image at 1 / 2^level of its size. A null image is an empty tile.
    using Renderer = std::function<QImage(cv::Rect area, int level)>;

    /// `finestLevel` is below zero for what should stay sharp when it is enlarged.
    TileLayer(int finestLevel, bool coarseFirst);

    /// Starts afresh on another image.
    void reset(cv::Size imageSize, Renderer renderer);
    /// Renders everything again in another way.
    void setRenderer(Renderer renderer);
    void outdate(const std::vector<cv::Rect>& areas);

    void paint(QPainter& painter, const Viewport& viewport);
    /// Whether all that was last painted was up to date.
    bool isSettled() const { return wanted_.empty() && rendering_.empty(); }
    bool isEmpty() const { return cache_.isEmpty(); }

    /// The size of the picture that a renderer makes.
    static cv::Size sizeAt(cv::Rect area, int level);

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    struct Key {
        int level;
        TileKey tile;

        auto operator<=>(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, key.level, key.tile.row, key.tile.column);
        }
    };
    struct Tile {
        QImage image;
        bool outdated = false;
    };

    cv::Rect areaOf(Key key) const;
    void want(Key key);
    void draw(QPainter& painter, const Viewport& viewport, Key key, cv::Rect part);
    void drawStandIn(QPainter& painter, const Viewport& viewport, Key key);
    void dispatch();

    int finestLevel_;
    bool coarseFirst_;
    int coarsestLevel_ = 0;
    cv::Size imageSize_;
    Renderer renderer_;
    QCache<Key, Tile> cache_;
    std::deque<Key> wanted_;
    /// With whether each was outdated while it was being rendered.
    std::map<Key, bool> rendering_;
    bool broken_ = false;
    Background workers_{2};
};

} // namespace fissura

#pragma once

#include "core/site/ledger.h"
#include "ui/document/image_facts.h"
#include "ui/map/layer_style.h"
#include "ui/map/viewport.h"

#include <QPainter>

namespace fissura {

/// Draws over an image what does not count in it, the road, its sections, and the training tiles.
class SiteOverlay {
public:
    SiteOverlay() = default;
    SiteOverlay(std::shared_ptr<const ImageFacts> facts, const ImageEntry& image);

    /// `ledger` may be null.
    void paint(QPainter& painter, const Viewport& viewport, const LayerStyle& style, const Ledger* ledger) const;

private:
    void paintSections(QPainter& painter, const Viewport& viewport, const Ledger& ledger) const;
    void paintTiles(QPainter& painter, const Viewport& viewport) const;

    std::shared_ptr<const ImageFacts> facts_;
    /// All of these are in the image.
    Region elsewhere_;
    std::vector<Points> centrelines_;
    std::vector<std::pair<std::size_t, Region>> sections_;
};

} // namespace fissura

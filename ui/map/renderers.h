#pragma once

#include "ui/document/finding_set.h"
#include "ui/document/shared_project.h"
#include "ui/map/layer_style.h"
#include "ui/map/picture.h"
#include "ui/map/tile_layer.h"

#include <QPolygonF>

/// What draws each layer's tiles. Each holds all that it needs, and is called on workers.
namespace fissura {

TileLayer::Renderer imageryRenderer(std::shared_ptr<const Picture> picture, const LayerStyle& style);

/// Zoomed out, a screen pixel shows a crack if any pixel under it is one, so hairlines stay visible.
TileLayer::Renderer maskRenderer(std::shared_ptr<SharedProject> project, ImageEntry image,
                                 std::shared_ptr<const FindingSet> findings);

TileLayer::Renderer centrelineRenderer(std::shared_ptr<const FindingSet> findings, LayerStyle::Colouring colouring);

/// A band this wide on screen holds most of a crack, with room to see the pavement beside it.
double bandWidthOf(const Crack& crack, const Viewport& viewport);

/// A centreline as `viewport` shows it, without the vertices that would fall within a few points of each other.
QPolygonF onScreen(const Centreline& line, const Viewport& viewport);

} // namespace fissura

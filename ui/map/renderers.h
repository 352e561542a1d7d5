#pragma once

#include "ui/document/finding_set.h"
#include "ui/document/shared_project.h"
#include "ui/map/layer_style.h"
#include "ui/map/picture.h"
#include "ui/map/tile_layer.h"

#include <QPainterPath>

/// What draws each layer's tiles. Each holds all that it needs, and is called on workers.
namespace fissura {

TileLayer::Renderer imageryRenderer(std::shared_ptr<const Picture> picture, const LayerStyle& style);

/// Zoomed out, a screen pixel shows a crack if any pixel under it is one, so hairlines stay visible.
TileLayer::Renderer maskRenderer(std::shared_ptr<SharedProject> project, ImageEntry image,
                                 std::shared_ptr<const FindingSet> findings);

TileLayer::Renderer centrelineRenderer(std::shared_ptr<const FindingSet> findings, LayerStyle::Colouring colouring);

/// Each with its name. One that only supports a crack is faint.
TileLayer::Renderer boxRenderer(std::shared_ptr<const FindingSet> findings);

/// A window of the given shape around a finding, with a `margin` that is a share of its size. It lies inside the
/// image as far as it fits.
cv::Rect windowAround(const Finding& finding, cv::Size image, cv::Size2d shape, double margin);

/// Outlines a finding, and lets `redraw` paint the bare image inside.
void drawReveal(QPainter& painter, const Finding& finding, const Viewport& viewport, const QColor& colour,
                const std::function<void()>& redraw);

/// A band this wide on screen holds most of a crack, with room to see the pavement beside it.
double bandWidthOf(const Crack& crack, const Viewport& viewport);

/// A centreline as `viewport` shows it, without the vertices that would fall within a few points of each other.
QPolygonF onScreen(const Centreline& line, const Viewport& viewport);
QPainterPath onScreen(const Region& region, const Viewport& viewport);

} // namespace fissura

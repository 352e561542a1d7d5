#include "ui/map/site_overlay.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"
#include "ui/map/renderers.h"
#include "ui/report/site_map.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

namespace fissura {

SiteOverlay::SiteOverlay(std::shared_ptr<const ImageFacts> facts, const ImageEntry& image) : facts_(std::move(facts)) {
    const Assessor& assessor = facts_->assessor;
    const Region whole = Region::ofPixels(image.bounds());
    elsewhere_ = whole - assessor.counted;
    const Layout& layout = *assessor.layout;
    if (assessor.placement) {
        const PointMap toPixels = std::bind_front(&Placement::toPixel, *assessor.placement);
        const cv::Rect2d footprint = whole.mapped(std::bind_front(&Placement::toPlane, *assessor.placement)).bounds();
        for (const Points& line : layout.alignment.between(layout.alignment.start(), layout.alignment.end()))
            centrelines_.push_back(mapped(line, toPixels));
        for (std::size_t i = 0; i < layout.sections.size(); ++i)
            if (!(layout.sections[i].region.bounds() & footprint).empty())
                sections_.emplace_back(i, layout.sections[i].region.mapped(toPixels));
    }
    if (centrelines_.empty() && image.roadDirection) {
        const cv::Point2d middle = cv::Point2d(image.bounds().br()) / 2;
        const cv::Point2d half =
            cv::Point2d(std::cos(radians(*image.roadDirection)), -std::sin(radians(*image.roadDirection))) *
            cv::norm(middle);
        centrelines_.push_back({middle - half, middle + half});
    }
}

void SiteOverlay::paint(QPainter& painter, const Viewport& viewport, const LayerStyle& style,
                        const Ledger* ledger) const {
    if (!facts_)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(onScreen(elsewhere_, viewport), QColor(20, 22, 25, 140));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Region& hidden : facts_->exclusions)
        drawOutlined(painter, onScreen(hidden, viewport), Qt::DotLine);
    paintTiles(painter, viewport);
    painter.setOpacity(style.sections.opacity);
    if (style.sections.visible && ledger != nullptr && ledger->layout->plan == facts_->assessor.layout->plan)
        paintSections(painter, viewport, *ledger);
    painter.setOpacity(style.road.visible ? style.road.opacity : 0);
    // Qt would work out every dash of a line that reaches far off the screen.
    painter.setPen(QPen(colours::road, 1.6));
    for (const Points& line : centrelines_) {
        QPolygonF shown;
        for (const cv::Point2d point : line)
            shown << viewport.toScreen(toQt(point));
        painter.drawPolyline(shown);
    }
    painter.restore();
}

void SiteOverlay::paintSections(QPainter& painter, const Viewport& viewport, const Ledger& ledger) const {
    for (const auto& [place, region] : sections_) {
        const QPainterPath outline = onScreen(region, viewport);
        const QRectF visible = outline.boundingRect() & QRectF({}, viewport.size);
        if (visible.isEmpty())
            continue;
        const Totals totals = ledger.total.section(place);
        SiteMap::paintHeat(painter, outline, ledger.layout->sections[place], totals, 1.5);
        if (visible.width() < 160 || visible.height() < 50)
            continue;
        painter.save();
        painter.setOpacity(1);
        drawLabel(painter, visible.center(), Wording::of(ledger.layout->sections[place], totals));
        painter.restore();
    }
}

void SiteOverlay::paintTiles(QPainter& painter, const Viewport& viewport) const {
    for (const TrainingTile& tile : facts_->tiles) {
        const QRectF frame = viewport.toScreen(toQt(tile.area)).adjusted(1, 1, -1, -1);
        const QColor colour =
            tile.role == TrainingTile::Role::Training ? colours::trainingTile : colours::validationTile;
        painter.setPen(QPen(colour, 2));
        painter.drawRect(frame);
        const QString name = Wording::of(tile.role);
        const QRectF tag(frame.topLeft(), painter.fontMetrics().size(0, name) + QSize(10, 2));
        if (frame.width() < tag.width())
            continue;
        painter.fillRect(tag, colour);
        painter.setPen(Qt::black);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
}

} // namespace fissura

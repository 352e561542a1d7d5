#include "ui/report/site_map.h"

#include "ui/convert.h"

#include <QLocale>

namespace fissura {

namespace {

/// Where each class of percent cracked starts.
constexpr std::array heatSteps{0, 1, 5, 15, 30};
constexpr std::array heatColours{QColor(190, 226, 200), QColor(254, 224, 139), QColor(253, 174, 97),
                                 QColor(240, 110, 80), QColor(190, 60, 95)};
constexpr QColor unseen(165, 168, 175), outlineColour(50, 55, 62), centrelineColour(0, 114, 178);
constexpr double wellSeen = 0.9;

} // namespace

SiteMap::SiteMap(const Ledger& ledger, const QRectF& frame, cv::Point2d centre, double zoom, double line)
    : ledger_(ledger), frame_(frame), centre_(centre), zoom_(zoom), line_(line) {}

cv::Rect2d SiteMap::boundsOf(const Ledger& ledger) {
    cv::Rect2d bounds;
    for (const auto& [id, entry] : ledger.entries)
        bounds |= entry.place ? entry.place->footprint.bounds() : cv::Rect2d();
    for (const auto& [place, totals] : ledger.total.sections)
        if (const Section& section = ledger.layout->sections[place]; section.area)
            bounds |= section.region.bounds();
    return bounds;
}

SiteMap SiteMap::fitted(const Ledger& ledger, const QRectF& frame, double line) {
    const cv::Rect2d bounds = boundsOf(ledger);
    return {ledger, frame, (bounds.tl() + bounds.br()) / 2,
            bounds.empty() ? 1 : 0.92 * std::min(frame.width() / bounds.width, frame.height() / bounds.height), line};
}

QPointF SiteMap::toScreen(cv::Point2d point) const {
    return frame_.center() + QPointF(point.x - centre_.x, centre_.y - point.y) * zoom_;
}

cv::Point2d SiteMap::toPlane(QPointF onScreen) const {
    const QPointF offset = (onScreen - frame_.center()) / zoom_;
    return centre_ + cv::Point2d(offset.x(), -offset.y());
}

QPolygonF SiteMap::toScreen(const Points& points) const {
    QPolygonF polygon;
    for (const cv::Point2d point : points)
        polygon << toScreen(point);
    return polygon;
}

QPainterPath SiteMap::toScreen(const Region& region) const {
    return pathOf(region, [this](cv::Point2d point) { return toScreen(point); });
}

QColor SiteMap::heatOf(const Totals& totals) {
    const auto percent = totals.percentCracked();
    return percent ? heatColours.at(std::ranges::upper_bound(heatSteps, *percent, std::less()) - heatSteps.begin() - 1)
                   : unseen;
}

Legend SiteMap::heatLegend() {
    Legend entries;
    for (std::size_t i = 0; i + 1 < heatSteps.size(); ++i)
        entries.emplace_back(heatColours.at(i), tr("%1–%2 %").arg(heatSteps.at(i)).arg(heatSteps.at(i + 1)));
    entries.emplace_back(heatColours.back(), tr("Over %1 %").arg(heatSteps.back()));
    entries.emplace_back(unseen, tr("Not seen; hatched if partly"));
    return entries;
}

void SiteMap::paintHeat(QPainter& painter, const QPainterPath& outline, const Section& section, const Totals& totals,
                        double line) {
    painter.fillPath(outline, heatOf(totals));
    painter.strokePath(outline, QPen(outlineColour, line));
    if (seenShareOf(section, totals).value_or(1) >= wellSeen || !totals.density())
        return;
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setPen(QPen(outlineColour, line / 2));
    const QRectF area = outline.boundingRect() & painter.transform().inverted().mapRect(QRectF(painter.viewport()));
    for (int i = 0; i < (area.width() + area.height()) / (10 * line); ++i)
        painter.drawLine(area.topLeft() + QPointF(10 * line * i, 0),
                         area.bottomLeft() + QPointF(10 * line * i - area.height(), 0));
    painter.restore();
}

void SiteMap::paintSectionHeat(QPainter& painter) const {
    const std::vector<Section>& sections = ledger_.layout->sections;
    for (std::size_t i = 0; i < sections.size(); ++i)
        if (const QPainterPath outline = toScreen(sections[i].region); outline.boundingRect().intersects(frame_))
            paintHeat(painter, outline, sections[i], ledger_.total.section(i), line_);
}

void SiteMap::paintImageHeat(QPainter& painter) const {
    painter.setPen(QPen(Qt::white, line_));
    for (const auto& [id, entry] : ledger_.entries)
        if (entry.place) {
            painter.setBrush(heatOf(entry.account.whole));
            painter.drawPath(
                toScreen(entry.counted.mapped(std::bind_front(&Placement::toPlane, entry.place->placement))));
        }
    painter.setBrush(Qt::NoBrush);
}

void SiteMap::paintFlight(QPainter& painter, const std::vector<ImageEntry>& images) const {
    QPolygonF path;
    for (const ImageEntry& image : images)
        if (const auto entry = ledger_.entries.find(image.id); entry != ledger_.entries.end())
            if (const auto& place = entry->second.place) {
                painter.strokePath(toScreen(place->footprint),
                                   QPen(QColor(120, 126, 135, image.georeference ? 255 : 90), line_ / 2));
                if (!image.georeference)
                    path << toScreen(place->placement.centre());
            }
    painter.setPen(QPen(QColor(120, 126, 135), line_));
    painter.drawPolyline(path);
    painter.setPen(QPen(outlineColour, 4 * line_, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(path);
}

void SiteMap::paintCentrelines(QPainter& painter) const {
    const Alignment& alignment = ledger_.layout->alignment;
    painter.setPen(QPen(centrelineColour, 1.5 * line_, Qt::DashDotLine));
    for (const Points& centreline : alignment.between(alignment.start(), alignment.end()))
        painter.drawPolyline(toScreen(centreline));
}

void SiteMap::paintPin(QPainter& painter, cv::Point2d place, const QString& text) const {
    const QFontMetricsF metrics(painter.font());
    QRectF area(0, 0, std::max(metrics.horizontalAdvance(text) + metrics.height() / 2, 1.1 * metrics.height()),
                1.1 * metrics.height());
    area.moveCenter(toScreen(place));
    painter.setPen(QPen(outlineColour, line_));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.setBrush(Qt::NoBrush);
}

void SiteMap::paintScaleAndNorth(QPainter& painter, double metresPerUnit, const QString& unit) const {
    const double text = QFontMetricsF(painter.font()).height();
    const double units = roundBelow(frame_.width() / 5 / zoom_ / metresPerUnit), length = units * metresPerUnit * zoom_;
    const QRectF bar(frame_.left() + text, frame_.bottom() - 2.2 * text, length, 1.5 * text);
    const QRectF north(frame_.right() - 2.2 * text, frame_.top() + 0.7 * text, 1.4 * text, 2.4 * text);
    for (const QRectF& plate : {bar, north})
        painter.fillRect(plate.adjusted(-text / 3, -text / 4, text / 3, text / 4), QColor(255, 255, 255, 215));
    painter.setPen(QPen(outlineColour, 1.5 * line_));
    const QPointF tick(0, text / 2);
    painter.drawPolyline(
        QPolygonF{bar.bottomLeft() - tick, bar.bottomLeft(), bar.bottomRight(), bar.bottomRight() - tick});
    painter.drawText(bar, Qt::AlignHCenter | Qt::AlignTop, QLocale().toString(units) + ' ' + unit);
    painter.drawText(north, Qt::AlignHCenter | Qt::AlignBottom, tr("N", "north"));
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF{{0, 0}, {0.45 * text, 1.3 * text}, {0, text}, {-0.45 * text, 1.3 * text}}.translated(
        north.center().x(), north.top()));
    painter.fillPath(arrow, outlineColour);
}

} // namespace fissura

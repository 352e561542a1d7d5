// The report's overview map, strip chart and table of sections.
#include "ui/convert.h"
#include "ui/report/report_pages.h"
#include "ui/report/site_map.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

#include <ranges>

namespace fissura {

namespace {

/// More images than this are drawn as footprints, since each would be too small to show anything.
constexpr std::size_t mostPictured = 60;
constexpr double thinLine = 2;

struct PlacedPicture {
    QImage picture;
    /// The corners of the image on the plane, clockwise from its top left.
    Points corners;
};

void paintPicture(QPainter& painter, const SiteMap& map, const PlacedPicture& placed) {
    const QPolygonF corners = map.toScreen(placed.corners);
    const QPointF across = (corners[1] - corners[0]) / placed.picture.width(),
                  down = (corners[3] - corners[0]) / placed.picture.height();
    painter.save();
    painter.setTransform({across.x(), across.y(), down.x(), down.y(), corners[0].x(), corners[0].y()}, true);
    painter.drawImage(0, 0, placed.picture);
    painter.restore();
}

void paintMarks(QPainter& painter, const SiteMap& map, const std::vector<Report::Mark>& marks) {
    for (const Report::Mark& mark : marks | std::views::reverse) {
        painter.setPen(QPen(colours::onPaper(mark.severity), 2 * thinLine, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(map.toScreen(mark.line));
    }
    for (const Report::Mark& mark : marks | std::views::reverse)
        if (mark.finding && !mark.line.empty())
            map.paintPin(painter, mark.line[mark.line.size() / 2], QString::number(mark.finding->number()));
}

} // namespace

void ReportPages::addMap(const Monitor& monitor) {
    const Ledger& ledger = report_.ledger;
    const cv::Rect2d bounds = SiteMap::boundsOf(ledger);
    if (bounds.empty())
        return;
    pages_.startPage();
    pages_.addHeading(tr("Overview"), 18);
    const double height = std::clamp(pages_.body().width() * bounds.height / bounds.width, 500.0, 1300.0);
    const double zoom = SiteMap::fitted(ledger, {0, 0, pages_.body().width(), height}, thinLine).zoom();
    std::vector<PlacedPicture> pictures;
    for (const ImageEntry& image : report_.images)
        if (const auto& place = ledger.entries.at(image.id).place; place && report_.images.size() <= mostPictured) {
            monitor.throwIfStopped();
            const int side = std::clamp(
                qRound(zoom * cv::norm(place->footprint.bounds().br() - place->footprint.bounds().tl())), 64, 2200);
            if (QImage picture = pictureOf(image, image.bounds(), {side, side}); !picture.isNull())
                pictures.push_back({std::move(picture), place->footprint.polygons().front().front()});
        }
    const bool sectioned = report_.layout().sections.size() > 1;
    pages_.add(height, [=, this, &ledger](QPainter& painter, const QRectF& frame) {
        const SiteMap map = SiteMap::fitted(ledger, frame, thinLine);
        painter.setClipRect(frame);
        painter.fillRect(frame, Pages::wash);
        for (const PlacedPicture& picture : pictures)
            paintPicture(painter, map, picture);
        painter.setOpacity(pictures.empty() ? 1 : 0.22);
        if (sectioned)
            map.paintSectionHeat(painter);
        else if (pictures.empty())
            map.paintImageHeat(painter);
        painter.setOpacity(1);
        map.paintFlight(painter, report_.images);
        map.paintCentrelines(painter);
        painter.setFont(Pages::font(6.5, true));
        paintMarks(painter, map, report_.marks);
        painter.setFont(Pages::font(8));
        map.paintScaleAndNorth(painter, 1 / units_.lengthValue(1), units_.lengthUnit());
    });

    Legend severities{{QColor(), tr("Severity:")}}, heat = SiteMap::heatLegend();
    for (const Severity severity : colours::severities)
        severities.emplace_back(colours::onPaper(severity), Wording::of(severity));
    heat.insert(heat.begin(), {QColor(), tr("Cracked:")});
    pages_.add(20);
    pages_.add(46, [=](QPainter& painter, const QRectF& area) { paintLegend(painter, area, severities); });
    if (sectioned || pictures.empty())
        pages_.add(46, [=](QPainter& painter, const QRectF& area) { paintLegend(painter, area, heat); });
    QStringList caption{tr("Numbers mark the findings that have a card.")};
    if (!report_.layout().alignment.empty())
        caption << tr("The broken blue line is the road's centreline.");
    if (std::cmp_greater(tally().findings, report_.marks.size()))
        caption << tr("Only the worst %L1 findings are drawn.").arg(report_.marks.size());
    pages_.addText(Wording::sentences(caption), Pages::font(8), Pages::faint);
}

void ReportPages::addStrip() {
    if (report_.strip.empty())
        return;
    const double end = report_.layout().alignment.end();
    const double step = (report_.strip.size() > 1 ? report_.strip[1].first : end) - report_.strip[0].first;
    Chart chart{.title = tr("Crack length in each %1 of road, in %2").arg(units_.length(step), units_.lengthUnit()),
                .across = tr("Chainage, %1").arg(units_.lengthUnit()),
                .style = Chart::Style::Steps};
    const auto addSeries = [&](const QString& name, QColor colour, const auto& valueOf) {
        Series& series = chart.series.emplace_back(name, colour);
        for (const auto& [from, lengths] : report_.strip)
            series.points << QPointF(units_.lengthValue(from), units_.lengthValue(valueOf(lengths)));
        series.points << QPointF(units_.lengthValue(end), 0);
    };
    double highest = 0.1;
    for (const auto& [from, lengths] : report_.strip)
        highest = std::max(highest, lengths.value_or(BySeverity()).sum());
    for (const Severity severity : colours::severities)
        addSeries(Wording::of(severity), colours::onPaper(severity),
                  [&](const auto& lengths) { return lengths.value_or(BySeverity())[severity]; });
    if (std::ranges::any_of(report_.strip, [](const auto& each) { return !each.second; }))
        addSeries(tr("Not seen"), QColor(228, 230, 234), [&](const auto& lengths) { return lengths ? 0 : highest; });
    pages_.addHeading(tr("Along the road"));
    pages_.add(560, std::bind_front(&Chart::paint, chart));
}

void ReportPages::addSections() {
    const std::vector<Section>& sections = report_.layout().sections;
    if (sections.empty())
        return;
    const bool alongRoad = sections.front().stretch.has_value();
    Pages::Table table{{tr("Section"), alongRoad ? tr("Chainage") : tr("Area"), tr("Seen")},
                       {alongRoad ? 1 : 2.2, alongRoad ? 2.3 : -1.1, -0.85}};
    for (const Severity severity : colours::severities)
        table.headings << Wording::of(severity);
    table.headings << tr("Total") << tr("Density") << tr("Cracked");
    table.widths.resize(table.headings.size(), -1.08);
    BySeverity outside = totals().crackLengths();
    const auto addLengths = [&](QStringList& row, const BySeverity& lengths, bool seen) {
        for (const Severity severity : colours::severities)
            row << (seen ? Quantities::number(units_.lengthValue(std::max(lengths[severity], 0.0)), 1) : "–");
        row << (seen ? Quantities::number(units_.lengthValue(lengths.sum()), 1) : "–");
    };
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const Section& section = sections[i];
        const Totals own = report_.ledger.total.section(i);
        const auto seen = seenShareOf(section, own);
        const auto density = own.density(), percent = own.percentCracked();
        QStringList row{toQt(section.name),
                        section.stretch
                            ? units_.chainage(section.stretch->first) + " – " + units_.chainage(section.stretch->second)
                            : units_.area(section.area.value_or(0), 0),
                        seen ? Wording::percent(*seen) : "–"};
        addLengths(row, own.crackLengths(), density.has_value());
        row << Quantities::number(density ? std::optional(*density / units_.lengthValue(1)) : std::nullopt, 2)
            << (percent ? tr("%1 %").arg(Quantities::number(percent, 1)) : "–");
        table.rows << row;
        table.marks << SiteMap::heatOf(own);
        for (const Severity severity : colours::severities)
            outside[severity] -= own.crackLengths()[severity];
    }
    if (outside.sum() >= 0.05)
        addLengths(table.rows.emplace_back(QStringList{tr("Outside"), {}, {}}), outside, true);
    addLengths(table.rows.emplace_back(QStringList{tr("All"), {}, {}}), totals().crackLengths(), true);
    table.endsInTotal = true;
    if (pages_.room() < 300 + Pages::heightOf(table))
        pages_.startPage();
    pages_.addHeading(tr("Sections"));
    pages_.addText(tr("Crack lengths are in %1, and density in %1 to a %2. Density and the share that is cracked are "
                      "of the ground that was seen.")
                       .arg(units_.lengthUnit(), units_.areaUnit()),
                   Pages::font(8), Pages::faint);
    pages_.addTable(table);
}

} // namespace fissura

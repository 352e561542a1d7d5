// The report's one-page summary.
#include "ui/charts/chart.h"
#include "ui/convert.h"
#include "ui/report/report_pages.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

namespace fissura {

namespace {

constexpr std::size_t mostRows = 8;

/// The largest first. Those past `mostRows` are summed as `rest`.
std::vector<std::pair<QString, BySeverity>> rowsOf(const std::map<std::string, BySeverity>& amounts, bool ofCracks,
                                                   const QString& rest) {
    std::vector<std::pair<QString, BySeverity>> rows;
    for (const auto& [type, amount] : amounts)
        if (amount.sum() > 0 && (!ofCracks || addsToCrackLength(type)))
            rows.emplace_back(Wording::headingOfType(type), amount);
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.sum(); });
    for (; rows.size() > mostRows; rows.pop_back()) {
        rows[mostRows - 1].first = rest;
        rows[mostRows - 1].second += rows.back().second;
    }
    return rows;
}

Pages::Table tableOf(const QString& heading, const QString& total,
                     const std::vector<std::pair<QString, BySeverity>>& rows, double factor, int decimals) {
    Pages::Table table{{heading}, {3}};
    for (const Severity severity : colours::severities)
        table.headings << Wording::of(severity);
    table.headings << total;
    table.widths.resize(table.headings.size(), -1.2);
    for (const auto& [name, amount] : rows) {
        QStringList& row = table.rows.emplace_back(QStringList{name});
        for (const Severity severity : colours::severities)
            row << Quantities::number(factor * amount[severity], decimals);
        row << Quantities::number(factor * amount.sum(), decimals);
    }
    return table;
}

} // namespace

void ReportPages::addSummary() {
    pages_.startPage();
    pages_.addHeading(tr("Summary"), 18);
    addHeadlines();
    if (const auto unfinished = std::ranges::count(report_.images, false, &ImageEntry::hasWholeMask); unfinished > 0)
        pages_.addText(tr("Images with no complete result: %L1 of %L2. What they leave unseen is not counted as sound.")
                           .arg(unfinished)
                           .arg(report_.images.size()),
                       Pages::font(9, true));
    if (report_.leftOut > 0)
        pages_.addText(tr("Only accepted findings are counted. Left out because they are not yet reviewed: %L1.")
                           .arg(report_.leftOut),
                       Pages::font(9, true));
    if (const Region& road = report_.layout().road; !road.empty() && totals().seenOnMap < 0.95 * road.area())
        pages_.addText(tr("%1 of the road was seen. Nothing is known of the rest.")
                           .arg(Wording::percent(totals().seenOnMap / road.area())),
                       Pages::font(9, true));
    double unscaled = 0;
    for (const ImageEntry& image : report_.images)
        unscaled += image.scale.isKnown() ? 0 : report_.ledger.entries.at(image.id).account.tally.crackPixels;
    if (unscaled > 0 && std::ranges::any_of(report_.images, &Scale::isKnown, &ImageEntry::scale))
        pages_.addText(
            tr("Images with no scale have %1 of cracks, which no total here includes.").arg(Wording::pixels(unscaled)),
            Pages::font(9, true));
    pages_.addText(resolutionText());
    addLengths();
    addAreas();
    if (report_.possibleMisses > 0)
        pages_.addText(tr("Places that look like a crack where none was measured: %L1. They add no length.")
                           .arg(report_.possibleMisses));
}

void ReportPages::addHeadlines() {
    const bool scaled = std::ranges::any_of(report_.images, &Scale::isKnown, &ImageEntry::scale);
    const auto percent = totals().percentCracked();
    const std::array<std::pair<QString, QString>, 4> headlines{
        {{scaled ? units_.length(tally().crackMetres) : Wording::pixels(tally().crackPixels), tr("of cracks")},
         {QLocale().toString(tally().findings), tr("findings that count")},
         {scaled ? units_.area(totals().seenArea, 0) : "–", tr("of ground seen")},
         {percent ? tr("%1 %").arg(Quantities::number(percent, 1)) : "–", tr("of it cracked")}}};
    pages_.add(210, [headlines](QPainter& painter, const QRectF& area) {
        constexpr double gap = 24;
        QRectF tile(area.topLeft(), QSizeF((area.width() + gap) / headlines.size() - gap, area.height()));
        for (const auto& [figure, meaning] : headlines) {
            painter.fillRect(tile, Pages::wash);
            Pages::write(painter, tile.adjusted(24, 25, -10, -85), figure,
                         Pages::font(figure.size() > 10 ? 13 : 18, true), Pages::accent);
            Pages::write(painter, tile.adjusted(24, 120, -10, -30), meaning, Pages::font(9), Pages::faint);
            tile.translate(tile.width() + gap, 0);
        }
    });
    pages_.add(36);
}

void ReportPages::addLengths() {
    auto rows = rowsOf(totals().lengths, true, tr("Other types"));
    if (!rows.empty()) {
        pages_.addHeading(tr("Crack length by type and severity"));
        Chart chart{.across = units_.lengthUnit(), .style = Chart::Style::Rows};
        for (const auto& row : rows)
            chart.categories << row.first;
        for (const Severity severity : colours::severities) {
            Series& series = chart.series.emplace_back(Wording::of(severity), colours::onPaper(severity));
            for (const auto& row : rows)
                series.points << QPointF(static_cast<double>(series.points.size()),
                                         units_.lengthValue(row.second[severity]));
        }
        pages_.add(170 + 56 * static_cast<double>(rows.size()), std::bind_front(&Chart::paint, chart));
        pages_.add(20);
        rows.emplace_back(tr("All cracks"), totals().crackLengths());
        Pages::Table table =
            tableOf(tr("Length, %1").arg(units_.lengthUnit()), tr("Total"), rows, units_.lengthValue(1), 1);
        table.endsInTotal = true;
        pages_.addTable(table);
    }
    for (const auto& [type, text] : {std::pair{"sealed", tr("Sealed cracks, which are not in the total: %1.")},
                                     {"joint", tr("Joints, which are no distress and not in the total: %1.")}})
        if (const auto length = totals().lengths.find(type); length != totals().lengths.end())
            pages_.addText(text.arg(units_.length(length->second.sum())));
}

void ReportPages::addAreas() {
    const auto rows = rowsOf(totals().areas, false, tr("Other types"));
    if (rows.empty())
        return;
    pages_.addHeading(tr("Areas of distress"));
    pages_.addTable(tableOf(tr("Area, %1").arg(units_.areaUnit()), tr("Total"), rows, units_.areaValue(1), 2));
}

} // namespace fissura

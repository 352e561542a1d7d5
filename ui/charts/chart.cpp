#include "ui/charts/chart.h"

#include "ui/convert.h"

#include <QLocale>
#include <QSvgGenerator>

namespace fissura {

namespace {

struct Axis {
    double from = 0, to = 1;

    double step() const { return roundBelow((to - from) / 3); }
    double share(double value) const { return (value - from) / (to - from); }

    std::vector<double> ticks() const {
        std::vector<double> values;
        for (auto i = std::llround(std::ceil(from / step() - 1e-9)); static_cast<double>(i) <= to / step() + 1e-9; ++i)
            values.push_back(static_cast<double>(i) * step());
        return values;
    }
};

QString labelOf(double value) {
    return QLocale().toString(value, 'g', 9);
}

class ChartPainter {
public:
    ChartPainter(const Chart& chart, QPainter& painter)
        : chart_(chart), painter_(painter), metrics_(painter.font(), painter.device()), line_(metrics_.height()),
          ink_(painter.pen().color()) {
        measure();
    }

    void paint(QRectF area) {
        area.setTop(paintHeading(area));
        double labels = metrics_.horizontalAdvance(labelOf(values_.to) + "00");
        for (const QString& category : chart_.categories)
            labels = std::max(labels, std::min(metrics_.horizontalAdvance(category) + 1, area.width() / 2));
        plot_ =
            area.adjusted(labels + line_ / 2, line_ / 2, -1.5 * line_, (chart_.across.isEmpty() ? -1.3 : -2.4) * line_);
        painter_.drawText(QRectF(plot_.left(), area.bottom() - line_, plot_.width(), line_), Qt::AlignCenter,
                          chart_.across);
        paintAxes(labels);
        std::map<double, double> stacked;
        for (const Series& series : chart_.series)
            chart_.style == Chart::Style::Lines ? paintLine(series) : paintBars(series, stacked);
    }

private:
    bool lies() const { return chart_.style == Chart::Style::Rows; }

    void measure() {
        std::map<double, double> heights;
        double top = chart_.reach;
        for (const Series& series : chart_.series)
            for (qsizetype i = 0; const QPointF point : series.points) {
                double& height = heights[point.x()];
                height = point.y() + (chart_.style == Chart::Style::Lines ? 0 : height);
                top = std::max(top, height + series.spreads.value(i++));
            }
        if (top > 0)
            values_.to = std::ceil(top / Axis{0, top}.step() - 1e-9) * Axis{0, top}.step();
        if (lies())
            places_ = {-0.5, static_cast<double>(chart_.categories.size()) - 0.5};
        else if (heights.size() > 1)
            places_ = {heights.begin()->first, heights.rbegin()->first};
    }

    QPointF at(double place, double value) const {
        if (lies())
            return plot_.topLeft() +
                   QPointF(plot_.width() * values_.share(value), plot_.height() * places_.share(place));
        return plot_.bottomLeft() +
               QPointF(plot_.width() * places_.share(place), -plot_.height() * values_.share(value));
    }

    /// The title and the legend. Returns where they end.
    double paintHeading(const QRectF& area) const {
        painter_.save();
        QFont bold = painter_.font();
        bold.setBold(true);
        painter_.setFont(bold);
        painter_.drawText(area, Qt::AlignLeft | Qt::AlignTop, chart_.title);
        painter_.restore();
        Legend legend;
        for (const Series& series : chart_.series)
            if (!series.name.isEmpty())
                legend.emplace_back(series.colour, series.name);
        return paintLegend(painter_, area.adjusted(0, chart_.title.isEmpty() ? 0 : 1.3 * line_, 0, 0), legend);
    }

    void paintAxes(double labels) const {
        const auto below = [&](double x, const QString& text) {
            painter_.drawText(QRectF(x - 4 * line_, plot_.bottom() + line_ / 4, 8 * line_, line_), Qt::AlignCenter,
                              text);
        };
        const auto beside = [&](double y, const QString& text) {
            painter_.drawText(QRectF(plot_.left() - labels - line_ / 2, y - line_ / 2, labels, line_),
                              Qt::AlignRight | Qt::AlignVCenter, metrics_.elidedText(text, Qt::ElideRight, labels));
        };
        for (const double value : values_.ticks()) {
            const QLineF rule(at(places_.from, value), at(places_.to, value));
            painter_.setPen(QPen(QColor(128, 128, 128, value == 0 ? 200 : 60), line_ / 20));
            painter_.drawLine(rule);
            painter_.setPen(ink_);
            lies() ? below(rule.x1(), labelOf(value)) : beside(rule.y1(), labelOf(value));
        }
        for (double place = 0; const QString& category : chart_.categories)
            beside(at(place++, 0).y(), category);
        for (const double place : lies() ? std::vector<double>() : places_.ticks())
            below(at(place, 0).x(), labelOf(place));
    }

    void paintLine(const Series& series) const {
        QPolygonF line;
        for (const QPointF point : series.points)
            line << at(point.x(), point.y());
        painter_.setPen(QPen(series.colour, line_ / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        line.size() == 1 ? painter_.drawPoints(line) : painter_.drawPolyline(line);
    }

    void paintBars(const Series& series, std::map<double, double>& stacked) const {
        const double half = std::min(0.35, 0.8 * line_ * (places_.to - places_.from) / plot_.height());
        painter_.setPen(QPen(ink_, line_ / 12));
        for (qsizetype i = 0; i < series.points.size(); ++i) {
            const double place = series.points[i].x();
            const double base = stacked[place], top = stacked[place] += series.points[i].y();
            const double end = lies() ? place + half : series.points.value(i + 1, {place, 0}).x();
            painter_.fillRect(QRectF(at(lies() ? place - half : place, base), at(end, top)).normalized(),
                              series.colour);
            if (const double spread = series.spreads.value(i); spread > 0)
                painter_.drawLine(at(place, std::max(0.0, top - spread)), at(place, top + spread));
        }
    }

    const Chart& chart_;
    QPainter& painter_;
    QFontMetricsF metrics_;
    double line_;
    QColor ink_;
    Axis places_, values_;
    QRectF plot_;
};

} // namespace

void Chart::paint(QPainter& painter, QRectF area) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ChartPainter(*this, painter).paint(area);
    painter.restore();
}

double paintLegend(QPainter& painter, const QRectF& area, const Legend& legend) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double line = metrics.height();
    QPointF next = area.topLeft();
    double bottom = next.y();
    for (const auto& [colour, name] : legend) {
        const double patch = colour.isValid() ? line : 0, width = patch + metrics.horizontalAdvance(name) + 0.9 * line;
        if (next.x() > area.left() && next.x() + width > area.right())
            next = {area.left(), bottom};
        if (colour.isValid())
            painter.fillRect(QRectF(next + QPointF(0, 0.15 * line), QSizeF(0.7, 0.7) * line), colour);
        painter.drawText(next + QPointF(patch, metrics.ascent()), name);
        next.rx() += width;
        bottom = next.y() + 1.2 * line;
    }
    return bottom;
}

QColor seriesColour(std::size_t index) {
    constexpr std::array colours{QColor(0, 114, 178), QColor(230, 159, 0),   QColor(0, 158, 115),
                                 QColor(213, 94, 0),  QColor(204, 121, 167), QColor(86, 180, 233)};
    return colours.at(index % colours.size());
}

double roundBelow(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    const double leading = value / power;
    return power * (leading >= 5 ? 5 : std::clamp(std::floor(leading), 1.0, 2.0));
}

void writeCharts(const Path& file, const std::vector<Chart>& charts, QSize each) {
    const QRect whole(0, 0, each.width() * static_cast<int>(charts.size()), each.height());
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        QFont font = painter.font();
        font.setPixelSize(12);
        painter.setFont(font);
        painter.fillRect(whole, Qt::white);
        for (int i = 0; const Chart& chart : charts)
            chart.paint(painter, QRect({each.width() * i++, 0}, each).adjusted(12, 12, -12, -12));
        return painter.end();
    };
    writeWhole(file, [&](const Path& partial) {
        bool written = false;
        if (extensionOf(file) == ".svg") {
            QSvgGenerator svg;
            svg.setFileName(toQt(partial));
            svg.setViewBox(whole);
            written = paintOn(svg);
        } else {
            QImage image(2 * whole.size(), QImage::Format_RGB32);
            image.setDevicePixelRatio(2);
            written = paintOn(image) && image.save(toQt(partial), "PNG");
        }
        if (!written)
            throw FileError(file, "cannot be written");
    });
}

} // namespace fissura

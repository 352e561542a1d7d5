#pragma once

#include "core/base/files.h"

#include <QPainter>

namespace fissura {

struct Series {
    QString name;
    QColor colour;
    QList<QPointF> points;
    /// For rows: how far a whisker reaches on each side of a bar's end.
    QList<double> spreads;
};

/// A chart whose values start at zero. It looks the same on screen, in a file and in the report.
struct Chart {
    enum class Style {
        Lines,
        /// Stacked bars that lie down, one for each category. A point's x is its category's place.
        Rows,
        /// Stacked bars that stand. A point's bar reaches to the next point's x.
        Steps
    };

    QString title;
    /// What the horizontal axis measures.
    QString across;
    Style style = Style::Lines;
    QStringList categories;
    std::vector<Series> series;
    /// The value axis reaches at least this far.
    double reach = 0;

    /// In the painter's font and pen colour.
    void paint(QPainter& painter, QRectF area) const;
};

using Legend = std::vector<std::pair<QColor, QString>>;

/// In a row from the top left, wrapping as need be. An entry with no valid colour is a title. Returns where it ends.
double paintLegend(QPainter& painter, const QRectF& area, const Legend& legend);

/// A colour for each series of a chart that has no colours of its own.
QColor seriesColour(std::size_t index);

/// The largest of 1, 2 and 5 times a power of ten that is at most `value`.
double roundBelow(double value);

/// Writes charts side by side, as SVG if the name ends so, and otherwise as PNG. It needs a `QGuiApplication`.
void writeCharts(const Path& file, const std::vector<Chart>& charts, QSize each = {440, 340});

} // namespace fissura

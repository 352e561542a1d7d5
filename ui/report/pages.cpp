#include "ui/report/pages.h"

#include <QTextLayout>

namespace fissura {

namespace {

constexpr double rowHeight = 54;
constexpr double tablePoints = 8.5;
constexpr double cellPadding = 12;
constexpr double labelWidth = 380;

/// Each column gets what its text needs, which depends on the language, and its share of the rest. Signs are kept.
QList<double> widthsOf(const Pages::Table& table, double room) {
    const QFontMetricsF metrics(Pages::font(tablePoints, true));
    QList<double> widths;
    double needed = 0, shares = 0;
    for (qsizetype i = 0; i < table.widths.size(); ++i) {
        double widest = metrics.horizontalAdvance(table.headings.value(i));
        for (const QStringList& row : table.rows)
            widest = std::max(widest, metrics.horizontalAdvance(row.value(i)));
        needed += widths.emplace_back(std::min(widest + 2 * cellPadding, room / 4));
        shares += std::abs(table.widths[i]);
    }
    for (qsizetype i = 0; i < widths.size(); ++i)
        widths[i] = std::copysign(widths[i] + (room - needed) * std::abs(table.widths[i]) / shares, table.widths[i]);
    return widths;
}

} // namespace

Pages::Pages(Paper paper) : size_(paper == Paper::A4 ? QSizeF(2100, 2970) : QSizeF(2159, 2794)) {
    startPage();
}

QFont Pages::font(double points, bool bold) {
    QFont made({"Ubuntu", "DejaVu Sans"});
    made.setPixelSize(qRound(points * unitsPerInch / 72));
    made.setWeight(bold ? QFont::Bold : QFont::Normal);
    made.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would keep a reader's search from finding its word.
    made.setFeature("liga", 0);
    return made;
}

void Pages::write(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, QColor colour,
                  Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, area.width()));
}

void Pages::startPage() {
    if (pages_.empty() || !pages_.back().empty())
        pages_.emplace_back();
    next_ = body().top();
}

void Pages::add(double height, Drawing drawing) {
    if (drawing && height > room())
        startPage();
    if (drawing)
        pages_.back().emplace_back(QRectF(body().left(), next_, body().width(), height), std::move(drawing));
    next_ += height;
}

void Pages::addHeading(const QString& text, double points) {
    if (room() < 400)
        startPage();
    add(next_ > body().top() ? 50 : 0);
    add(6 * points,
        [=](QPainter& painter, const QRectF& area) { write(painter, area, text, font(points, true), accent); });
    add(points);
}

void Pages::addText(const QString& text, const QFont& font, QColor colour, const QString& label) {
    const double indent = label.isEmpty() ? 0 : labelWidth;
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(body().width() - indent - 4);
        add(1.4 * font.pixelSize(), [=, words = text.mid(line.textStart(), line.textLength()),
                                     first = line.lineNumber() == 0](QPainter& painter, const QRectF& area) {
            if (first)
                write(painter, {area.topLeft(), QSizeF(indent, area.height())}, label, font, faint);
            write(painter, area.adjusted(indent, 0, 0, 0), words, font, colour);
        });
    }
    add(0.45 * font.pixelSize());
}

double Pages::heightOf(const Table& table) {
    return rowHeight * static_cast<double>(table.rows.size() + 1);
}

void Pages::addTable(const Table& table) {
    const QList<double> widths = widthsOf(table, body().width());
    const auto addRow = [&](const QStringList& cells, bool bold, bool shaded, const QBrush& mark) {
        add(rowHeight, [=](QPainter& painter, const QRectF& area) {
            if (shaded)
                painter.fillRect(area, wash);
            painter.fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), -1)), bold ? faint : QColor(222, 226, 231));
            painter.fillRect(QRectF(area.topLeft() + QPointF(-26, 8), QSizeF(18, area.height() - 16)), mark);
            double left = area.left();
            for (qsizetype i = 0; i < cells.size(); ++i) {
                const double width = std::abs(widths[i]);
                write(painter, {left + cellPadding, area.top(), width - 2 * cellPadding, area.height()}, cells[i],
                      font(tablePoints, bold), ink, widths[i] < 0 ? Qt::AlignRight : Qt::AlignLeft);
                left += width;
            }
        });
    };
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        if (room() < (i == 0 ? 2 : 1) * rowHeight)
            startPage();
        if (i == 0 || next_ == body().top())
            addRow(table.headings, true, true, {});
        addRow(table.rows[i], table.endsInTotal && i + 1 == table.rows.size(), false, table.marks.value(i));
    }
    add(24);
}

void Pages::paint(QPainter& painter, int page) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const auto apart = [&](const auto& draw) {
        painter.save();
        painter.setFont(font(8));
        painter.setPen(ink);
        draw();
        painter.restore();
    };
    for (const auto& [area, drawing] : pages_.at(page))
        apart([&] { drawing(painter, area); });
    apart([&] { furniture(painter, *this, page); });
}

} // namespace fissura

#pragma once

#include "core/report/details.h"

#include <QPainter>

namespace fissura {

/// Lays things out from the top of a page down, to be painted later on any device. The unit is 0.1 mm.
/// All text is plain, so nothing that a user types is taken for markup.
class Pages {
public:
    static constexpr int unitsPerInch = 254;
    static constexpr QColor ink{30, 34, 40}, faint{105, 112, 122}, accent{0, 84, 140}, wash{241, 244, 247};

    using Drawing = std::function<void(QPainter&, const QRectF&)>;

    struct Table {
        QStringList headings;
        /// Shares of the spare width. A negative one aligns its column right.
        QList<double> widths;
        QList<QStringList> rows;
        bool endsInTotal = false;
        /// Colours the start of each row that has one.
        QList<QBrush> marks;
    };

    explicit Pages(Paper paper);

    static QFont font(double points, bool bold = false);
    /// One line, cut short if it does not fit.
    static void write(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
                      QColor colour = ink, Qt::Alignment alignment = Qt::AlignLeft);

    QSizeF size() const { return size_; }
    QRectF body() const { return QRectF({}, size_).adjusted(190, 230, -190, -220); }
    double room() const { return body().bottom() - next_; }
    int count() const { return static_cast<int>(pages_.size()); }

    void startPage();
    /// Takes the next strip of the page, or of a new one if it does not fit.
    void add(double height, Drawing drawing = {});
    void addHeading(const QString& text, double points = 12);
    /// Wraps it, over several pages if need be. `label` stands to its left.
    void addText(const QString& text, const QFont& font = Pages::font(9), QColor colour = ink,
                 const QString& label = {});
    /// Its headings are repeated on each page.
    void addTable(const Table& table);
    static double heightOf(const Table& table);

    /// Is drawn over each page, given its number from 0.
    std::function<void(QPainter&, const Pages&, int)> furniture;
    void paint(QPainter& painter, int page) const;

private:
    QSizeF size_;
    double next_ = 0;
    std::vector<std::vector<std::pair<QRectF, Drawing>>> pages_;
};

} // namespace fissura

#include "ui/panels/width_plot.h"

#include "ui/style/wording.h"

#include <QLocale>
#include <QPainter>

namespace fissura {

void WidthPlot::setFinding(FindingPointer finding) {
    finding_ = std::move(finding);
    update();
}

void WidthPlot::paintEvent(QPaintEvent* /*event*/) {
    if (!finding_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int textHeight = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(0.5, textHeight + 2, -0.5, -textHeight - 2);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, tr("Width along the crack"));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     tr("widest %1").arg(Wording::widthOf(*finding_, &Extent::maxWidth)));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, locale().toString(0));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, Wording::lengthOf(*finding_));

    const Centreline& line = finding_->crack.centreline;
    const double top = 1.1 * std::ranges::max(line, {}, &Vertex::width).width;
    const auto heightOf = [&](double width) { return plot.bottom() - plot.height() * width / top; };
    QPolygonF curve;
    double along = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        along += i > 0 ? cv::norm(line[i].position - line[i - 1].position) : 0;
        const QPointF point(plot.left() + plot.width() * along / finding_->pixels.length, heightOf(line[i].width));
        if (curve.empty() || point.x() >= curve.back().x() + 1 || i + 1 == line.size())
            curve << point;
    }
    QColor colour = palette().color(QPalette::Link);
    painter.fillRect(plot, palette().base());
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(curve);
    const double mean = heightOf(finding_->pixels.meanWidth);
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawLine(QLineF(plot.left(), mean, plot.right(), mean));
    colour.setAlpha(55);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(curve << plot.bottomRight() << plot.bottomLeft());
}

} // namespace fissura

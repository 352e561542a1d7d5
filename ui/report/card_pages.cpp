// The report's cards of the worst findings.
#include "ui/convert.h"
#include "ui/map/furniture.h"
#include "ui/map/renderers.h"
#include "ui/report/report_pages.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

namespace fissura {

namespace {

constexpr QSize pictureSize(820, 520);
constexpr double lineHeight = 44;

} // namespace

QList<QStringList> ReportPages::factsOf(const Finding& finding, const ImageEntry& image) const {
    QList<QStringList> facts;
    if (finding.squareMetres)
        facts << QStringList{tr("Area"), units_.area(*finding.squareMetres, 2)};
    if (finding.pixels.length > 0) {
        const auto widthOf = [&](double Extent::* which) {
            if (!finding.metres)
                return Wording::widthOf(finding, which);
            return (finding.crack.widthResolved ? "" : "≤ ") + units_.width((*finding.metres).*which);
        };
        facts << QStringList{tr("Length"), finding.metres ? units_.length(finding.metres->length, 2)
                                                          : Wording::pixels(finding.pixels.length)}
              << QStringList{tr("Width"),
                             tr("%1 mean, %2 widest").arg(widthOf(&Extent::meanWidth), widthOf(&Extent::maxWidth))};
    }
    if (finding.assessment.share < 0.99)
        facts << QStringList{tr("Counts"),
                             tr("%1 of it, in this image").arg(Wording::percent(finding.assessment.share))};
    if (const auto& station = finding.assessment.station)
        facts << QStringList{tr("Chainage"),
                             (station->offset < 0 ? tr("%1, %2 left") : tr("%1, %2 right"))
                                 .arg(units_.chainage(station->chainage), units_.length(std::abs(station->offset), 2))};
    if (finding.position)
        facts << QStringList{tr("Position"), Wording::of(*finding.position)};
    facts << QStringList{tr("Image"), toQt(image.name())} << QStringList{tr("Status"), Wording::of(finding.status)};
    if (!finding.remark.note.empty())
        facts << QStringList{tr("Note"), toQt(finding.remark.note)};
    return facts;
}

void ReportPages::addCards(const Monitor& monitor) {
    if (report_.marks.empty() || !report_.marks.front().finding)
        return;
    pages_.startPage();
    pages_.addHeading(tr("The worst findings"), 18);
    for (const Report::Mark& mark : report_.marks) {
        if (!mark.finding)
            return;
        monitor.throwIfStopped();
        const Finding& finding = *mark.finding;
        const ImageEntry& image = imageOf(mark.image);
        const cv::Rect window = windowAround(finding, image.size, {pictureSize.width(), pictureSize.height()}, 0.3);
        const cv::Rect shown = window & image.bounds();
        const QImage picture = pictureOf(image, shown, pictureSize * 1.25);
        const QList<QStringList> facts = factsOf(finding, image);
        const QString heading = tr("No. %1 · %2").arg(finding.number()).arg(Wording::nameOf(finding));
        pages_.add(pictureSize.height() + 50, [=, this, &finding, scale = image.scale](QPainter& painter,
                                                                                       const QRectF& area) {
            const QRectF frame(area.topLeft(), pictureSize), text = area.adjusted(frame.width() + 40, 0, 0, -50);
            const Severity severity = finding.assessment.severity;
            Pages::write(painter, {text.topLeft(), QSizeF(text.width() - 220, 56)}, heading, Pages::font(11, true));
            const QRectF badge(text.right() - 200, text.top() + 4, 200, 48);
            painter.fillRect(badge, colours::onPaper(severity));
            Pages::write(painter, badge, Wording::of(severity), Pages::font(8.5, true), Pages::ink, Qt::AlignHCenter);
            QRectF row(text.left(), text.top() + 76, text.width(), lineHeight);
            for (const QStringList& fact : facts) {
                Pages::write(painter, row, fact[0], Pages::font(8.5), Pages::faint);
                painter.setPen(Pages::ink);
                const bool isLast = &fact == &facts.back();
                if (const QRectF value = row.adjusted(170, 0, 0, 0); isLast)
                    painter.drawText(QRectF(value.topLeft() + QPointF(0, 6), text.bottomRight()), Qt::TextWordWrap,
                                     fact[1]);
                else
                    Pages::write(painter, value, fact[1], Pages::font(8.5));
                row.translate(0, lineHeight);
            }

            painter.fillRect(frame, Pages::wash);
            if (picture.isNull()) {
                Pages::write(painter, frame, tr("The image could not be read."), Pages::font(9), Pages::faint,
                             Qt::AlignHCenter);
                return;
            }
            // The map's drawing is made for screen points, which are about this many of ours.
            constexpr double point = 2.2;
            painter.setClipRect(frame);
            painter.translate(frame.topLeft());
            painter.scale(point, point);
            const Viewport view{toQt(window).center(), frame.width() / point / window.width, frame.size() / point};
            const auto drawBare = [&] {
                painter.fillRect(QRectF({}, view.size), Pages::wash);
                painter.drawImage(view.toScreen(toQt(shown)), picture);
            };
            drawBare();
            drawReveal(painter, finding, view, colours::selection, drawBare);
            painter.setFont(Pages::font(3.4));
            // The scale bar goes to the top, if a finding by the image's edge would lie under it.
            if (view.toScreen(toQt(boundsOf(finding.crack.centreline))).center().y() > 0.6 * view.size.height())
                painter.translate(0, scaleBarRoom - view.size.height());
            if (scale.isKnown())
                drawScaleBar(painter, view, units_.lengthValue(scale.gsdMm / 1000),
                             [&](double length) { return QLocale().toString(length) + ' ' + units_.lengthUnit(); });
        });
    }
}

} // namespace fissura

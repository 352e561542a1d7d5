// The report's frame: its cover, what stands on every page, and its files.
#include "ui/report/report_pages.h"

#include "core/survey/imagery.h"
#include "ui/convert.h"
#include "ui/language/language.h"
#include "ui/report/painted_text.h"

#include <QBuffer>
#include <QDate>
#include <QImageReader>
#include <QPdfWriter>

namespace fissura {

namespace {

constexpr QColor draftColour(200, 40, 40);

QString today() {
    return wordingLocale().toString(QDate::currentDate(), ReportPages::tr("d MMMM yyyy", "a date, in QDate's format"));
}

} // namespace

ReportPages::ReportPages(Report report, const Monitor& monitor)
    : report_(std::move(report)), units_(report_.details.units), pages_(report_.details.paper) {
    pages_.furniture = [this](QPainter& painter, const Pages&, int page) { paintFurniture(painter, page); };
    addCover();
    addSummary();
    addMap(monitor);
    addStrip();
    addSections();
    addCards(monitor);
    addMethod();
}

QString ReportPages::title() const {
    return report_.details.title.empty() ? toQt(report_.projectName) : toQt(report_.details.title);
}

void ReportPages::addCover() {
    const ReportDetails& details = report_.details;
    const QImage logo = QImage::fromData(QByteArray::fromBase64(details.logo.c_str()), "PNG");
    pages_.add(260, [logo](QPainter& painter, const QRectF& area) {
        painter.drawImage(QRectF(area.topLeft(), QSizeF(logo.size()).scaled(700, area.height(), Qt::KeepAspectRatio)),
                          logo);
    });
    pages_.add(320);
    pages_.addText(tr("Pavement crack survey"), Pages::font(14), Pages::accent);
    pages_.addText(title(), Pages::font(28, true));
    pages_.add(70, [](QPainter& painter, const QRectF& area) {
        painter.fillRect(QRectF(area.topLeft(), QSizeF(240, 10)), Pages::accent);
    });
    pages_.add(120);
    for (const auto& [label, text] : {std::pair{tr("Client"), toQt(details.client)},
                                      {tr("Site"), toQt(details.site)},
                                      {tr("Reference"), toQt(details.reference)},
                                      {tr("Flown"), toQt(details.flown)},
                                      {tr("Prepared by"), toQt(details.company)},
                                      {tr("Inspector"), toQt(details.inspector)},
                                      {tr("Issued"), today()},
                                      {tr("Images"), QLocale().toString(report_.images.size())}})
        if (!text.isEmpty())
            pages_.addText(text, Pages::font(11), Pages::ink, label);
    pages_.add(100);
    if (report_.isDraft())
        pages_.addText(
            tr("This is a draft. Findings that it counts and that are not yet reviewed: %L1.").arg(tally().pending),
            Pages::font(11, true), draftColour);
}

void ReportPages::paintFurniture(QPainter& painter, int page) const {
    const QRectF body = pages_.body();
    const QRectF footer(body.left(), body.bottom() + 70, body.width(), 50);
    painter.fillRect(QRectF(footer.topLeft(), QSizeF(footer.width(), 1)), Pages::faint);
    Pages::write(painter, footer.adjusted(0, 0, -400, 0), title() + " · " + today(), Pages::font(7.5), Pages::faint);
    Pages::write(painter, footer, tr("Page %1 of %2").arg(page + 1).arg(count()), Pages::font(7.5), Pages::faint,
                 Qt::AlignRight);
    if (!report_.isDraft())
        return;
    const QRectF stamp(body.right() - 300, 100, 300, 80);
    painter.setPen(QPen(draftColour, 5));
    painter.drawRoundedRect(stamp, 12, 12);
    Pages::write(painter, stamp, tr("DRAFT"), Pages::font(13, true), draftColour, Qt::AlignHCenter);
}

QImage ReportPages::preview(int page, int width) const {
    const double scale = width / pages_.size().width();
    QImage image((pages_.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    pages_.paint(painter, page);
    return image;
}

QString ReportPages::text() const {
    return paintedText([this](QPainter& painter) {
               for (int page = 0; page < count(); ++page)
                   pages_.paint(painter, page);
           })
        .simplified();
}

void ReportPages::writePdf(const Path& file) const {
    // Made in memory, since Qt does not say when writing a PDF fails.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title());
    pdf.setAuthor(toQt(report_.details.company));
    pdf.setCreator("Fissura " + QCoreApplication::applicationVersion());
    pdf.setResolution(Pages::unitsPerInch);
    pdf.setPageLayout(
        {QPageSize(report_.details.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    for (int page = 0; page < count(); ++page) {
        if (page > 0)
            pdf.newPage();
        pages_.paint(painter, page);
    }
    painter.end();
    writeWholeStream(file, [&](std::ostream& stream) { stream.write(buffer.data().constData(), buffer.size()); });
}

void writeReportPdf(const Report& report, const Path& file, const Monitor& monitor) {
    const ReportPages pages(report, monitor);
    pages.writePdf(file);
    if (const QStringList missing = charactersWithNoFont(pages.text()); !missing.empty())
        monitor.notice(ReportPages::tr("The report shows empty boxes for characters that no installed font has, such "
                                       "as %1. Install a font for them, and write it again.")
                           .arg(missing.mid(0, 8).join(' '))
                           .toStdString());
}

std::string logoFrom(const Path& file) {
    constexpr QSize largest(1400, 520);
    requireReadable(file);
    QImageReader reader(toQt(file));
    reader.setAutoTransform(true);
    if (reader.format() == "svg")
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    const QImage logo = reader.read();
    if (logo.isNull())
        throw FileError(file, "not a picture for a logo: " + reader.errorString().toStdString());
    QBuffer png;
    logo.scaled(largest.boundedTo(logo.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&png, "PNG");
    return png.data().toBase64().toStdString();
}

QImage pictureOf(const ImageEntry& image, cv::Rect area, QSize most) {
    const QSize whole(area.width, area.height);
    const QSize size = whole.scaled(most.boundedTo(whole), Qt::KeepAspectRatio).expandedTo({1, 1});
    try {
        const Pixels pixels = Imagery(image).raster().read(area, cv::Size(size.width(), size.height()));
        QImage picture = toQt(pixels.rgb);
        if (const cv::Mat1b& valid = pixels.valid; !valid.empty())
            picture.setAlphaChannel(
                {valid.data, valid.cols, valid.rows, static_cast<qsizetype>(valid.step), QImage::Format_Alpha8});
        return picture;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace fissura

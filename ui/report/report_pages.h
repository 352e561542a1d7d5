#pragma once

#include "core/report/report.h"
#include "ui/report/pages.h"
#include "ui/report/quantities.h"

namespace fissura {

/// The report's chapters, laid out. It needs a `QGuiApplication`, and any one thread may use it.
class ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    /// Reads the pictures that it needs.
    ReportPages(Report report, const Monitor& monitor);
    ReportPages(const ReportPages&) = delete;
    ReportPages& operator=(const ReportPages&) = delete;

    int count() const { return pages_.count(); }
    /// All that its pages say.
    QString text() const;
    QImage preview(int page, int width) const;
    void writePdf(const Path& file) const;

private:
    QString title() const;
    void addCover();
    void paintFurniture(QPainter& painter, int page) const;

    void addSummary();
    void addHeadlines();
    void addLengths();
    void addAreas();

    void addMap(const Monitor& monitor);
    void addStrip();
    void addSections();

    void addCards(const Monitor& monitor);
    QList<QStringList> factsOf(const Finding& finding, const ImageEntry& image) const;

    void addMethod();
    QString modelText() const;
    QString scaleText() const;
    QString resolutionText() const;
    QString profileText() const;
    QString countingText() const;
    QString reviewText() const;
    void addUnfinished();
    void addSignature();

    const Totals& totals() const { return report_.ledger.total.whole; }
    const Tally& tally() const { return report_.ledger.total.tally; }
    const ImageEntry& imageOf(ImageId id) const {
        return *std::ranges::lower_bound(report_.images, id, {}, &ImageEntry::id);
    }

    Report report_;
    Quantities units_;
    Pages pages_;
};

/// For `ExportJob`. A notice names characters that no font can show.
void writeReportPdf(const Report& report, const Path& file, const Monitor& monitor);

/// A picture file as `ReportDetails` keeps it. Throws if it is none.
std::string logoFrom(const Path& file);

/// Part of an image, no larger than `most`, and clear where it has no data. It is null if the file cannot be read.
QImage pictureOf(const ImageEntry& image, cv::Rect area, QSize most);

} // namespace fissura

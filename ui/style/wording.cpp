#include "ui/style/wording.h"

#include "ui/convert.h"

#include <QLocale>
#include <QtMath>

namespace fissura {

QString Wording::of(Status status) {
    return std::array{tr("Pending"), tr("Accepted"), tr("Rejected")}.at(static_cast<std::size_t>(status));
}

QString Wording::of(Severity severity) {
    return std::array{tr("Unrated"), tr("Low"), tr("Medium"), tr("High")}.at(static_cast<std::size_t>(severity));
}

QString Wording::of(Scale scale) {
    const QString size = QLocale().toString(scale.gsdMm, 'f', scale.gsdMm < 1 ? 3 : 2);
    switch (scale.source) {
    case ScaleSource::User: return tr("%1 mm/px, set by you").arg(size);
    case ScaleSource::Georeference: return tr("%1 mm/px, from the georeference").arg(size);
    case ScaleSource::None: break;
    }
    return tr("No scale: sizes are in pixels");
}

QString Wording::stateOf(const ImageEntry& image) {
    switch (image.state()) {
    case ImageState::New: return tr("Not detected yet");
    case ImageState::Partial: return tr("Partly detected");
    case ImageState::Failed: return tr("Failed");
    case ImageState::Marked:
    case ImageState::Done: break;
    }
    if (image.tally.pending > 0)
        return tr("%L1 to review").arg(image.tally.pending);
    return image.tally.findings + image.tally.rejected > 0 ? tr("Reviewed") : tr("No cracks");
}

const std::vector<std::string>& Wording::knownTypes() {
    static const std::vector<std::string> types{
        QT_TR_NOOP("longitudinal"), QT_TR_NOOP("transverse"), QT_TR_NOOP("diagonal"),
        QT_TR_NOOP("alligator"),    QT_TR_NOOP("block"),      QT_TR_NOOP("pothole"),
        QT_TR_NOOP("repair"),       QT_TR_NOOP("sealed"),     QT_TR_NOOP("joint")};
    return types;
}

QString Wording::ofType(const std::string& type) {
    return std::ranges::count(knownTypes(), type) > 0 ? tr(type.c_str()) : toQt(type);
}

std::string Wording::typeFrom(const QString& text) {
    for (const std::string& type : knownTypes())
        if (ofType(type).compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return type;
    return text.trimmed().toStdString();
}

QString Wording::metres(double length) {
    if (length > 0 && length < 0.1)
        return tr("%L1 mm").arg(1000 * length, 0, 'f', 0);
    return tr("%L1 m").arg(length, 0, 'f', length < 100 ? 2 : 0);
}

QString Wording::pixels(double length) {
    return tr("%L1 px").arg(length, 0, 'f', 0);
}

QString Wording::crackLengthOf(const ImageEntry& image) {
    return image.scale.isKnown() ? metres(image.tally.crackMetres) : pixels(image.tally.crackPixels);
}

QString Wording::lengthOf(const Finding& finding) {
    return finding.metres ? tr("%L1 m").arg(finding.metres->length, 0, 'f', 2) : pixels(finding.pixels.length);
}

QString Wording::widthOf(const Finding& finding, double Extent::* which) {
    const QString width = finding.metres ? tr("%L1 mm").arg(1000 * ((*finding.metres).*which), 0, 'f', 1)
                                         : tr("%L1 px").arg(finding.pixels.*which, 0, 'f', 1);
    return finding.crack.widthResolved ? width : tr("≤ %1").arg(width);
}

QString Wording::confidenceOf(const Finding& finding) {
    return finding.crack.confidence > 0 ? percent(finding.crack.confidence) : "–";
}

QString Wording::percent(double fraction) {
    return tr("%L1 %").arg(qRound(100 * fraction));
}

QString Wording::timeLeft(double seconds) {
    return seconds < 100 ? tr("%L1 s left").arg(qCeil(seconds)) : tr("%L1 min left").arg(qRound(seconds / 60));
}

} // namespace fissura

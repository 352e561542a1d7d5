#include "ui/style/wording.h"

#include "ui/convert.h"
#include "ui/report/quantities.h"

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
    case ScaleSource::Rangefinder: return tr("%1 mm/px, from the laser range").arg(size);
    case ScaleSource::Altitude: return tr("About %1 mm/px, from the altitude").arg(size);
    case ScaleSource::None: break;
    }
    return tr("No scale: Ctrl+G sets one");
}

QString Wording::of(Surface surface) {
    return surface == Surface::Asphalt ? tr("Asphalt") : tr("Concrete");
}

QString Wording::of(TrainingTile::Role role) {
    return role == TrainingTile::Role::Training ? tr("Training") : tr("Validation");
}

QString Wording::of(LonLat place) {
    return (place.latitude < 0 ? tr("%L1° S") : tr("%L1° N")).arg(std::abs(place.latitude), 0, 'f', 7) + "  " +
           (place.longitude < 0 ? tr("%L1° W") : tr("%L1° E")).arg(std::abs(place.longitude), 0, 'f', 7);
}

QString Wording::of(const Section& section, const Totals& totals) {
    const auto cracked = totals.percentCracked();
    if (!cracked)
        return tr("Section %1: not seen").arg(toQt(section.name));
    const QString text =
        tr("Section %1: %2 % cracked, %3 of cracks")
            .arg(toQt(section.name), QLocale().toString(*cracked, 'f', 1), metres(totals.crackLengths().sum()));
    const auto seen = seenShareOf(section, totals);
    return seen ? tr("%1, %2 seen").arg(text, percent(*seen)) : text;
}

QString Wording::scaleOf(const ImageEntry& image) {
    return !image.scale.isKnown() && image.camera.isOblique() ? tr("No scale, because the photo is oblique")
                                                              : of(image.scale);
}

QString Wording::resolutionOf(Scale scale, const Plan& plan, Units units) {
    if (!scale.isKnown())
        return tr("With no scale, sizes are in pixels and cracks are not rated.");
    const auto [resolved, unresolved] = plan.profile.limitsResolvedAt(scale.gsdMm, plan.surface);
    const Quantities in(units);
    QStringList parts{tr("At %1 a pixel, widths can be measured from %2.")
                          .arg(in.pixelSize(scale.gsdMm / 1000), in.width(narrowestResolved * scale.gsdMm / 1000))};
    if (scale.gsdMm > Scale::coarsestUsefulMm)
        parts << tr("That is too coarse for most cracks, which will be missed.");
    else if (resolved.empty() && unresolved.empty())
        parts << tr("The profile has no bands for this surface, so cracks are not rated.");
    else if (unresolved.empty())
        parts << tr("That tells all the severities apart.");
    else
        parts
            << (resolved.empty()
                    ? tr("That tells no severities apart, so most cracks are left unrated.")
                    : tr("That tells high from medium, but not low from medium, so narrow cracks may be left unrated."))
            << tr("Rating all of them takes %1 a pixel.")
                   .arg(in.pixelSize(std::floor(10 * unresolved.front() / narrowestResolved) / 10'000));
    return sentences(parts);
}

int Wording::sensitivityOf(int threshold) {
    return 100 - qFloor(threshold / 2.55 + 1e-6);
}

int Wording::thresholdOf(int sensitivity) {
    return qCeil((100 - sensitivity) * 2.55);
}

QString Wording::stateOf(const ImageEntry& image, const std::optional<Tally>& tally) {
    switch (image.state()) {
    case ImageState::New: return tr("Not detected yet");
    case ImageState::Partial: return tr("Partly detected");
    case ImageState::Failed: return tr("Failed");
    case ImageState::Marked:
    case ImageState::Done: break;
    }
    if (!tally)
        return "…";
    if (tally->pending > 0)
        return tr("%L1 to review").arg(tally->pending);
    return tally->findings + tally->rejected > 0 ? tr("Reviewed") : tr("No cracks");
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

QString Wording::headingOfType(const std::string& type) {
    const QString name = type.empty() ? tr("direction unknown") : ofType(type);
    return name.left(1).toUpper() + name.mid(1);
}

QString Wording::nameOf(const Finding& finding) {
    const std::string& type = finding.assessment.type;
    if (finding.isPossibleMiss())
        return finding.isListed() ? tr("Possible miss") : tr("Box on a crack");
    if (type.empty())
        return finding.kind == Kind::Crack ? tr("Crack") : tr("Area");
    if (isMeshType(type))
        //: %1 is "alligator" or "block". Leave just %1 where those are nouns.
        return tr("%1 cracking").arg(headingOfType(type));
    const bool isDirection = type == "longitudinal" || type == "transverse" || type == "diagonal" || type == "sealed";
    //: %1 is a type, such as "transverse". Leave just %1 where those are nouns.
    return isDirection ? tr("%1 crack").arg(headingOfType(type)) : headingOfType(type);
}

QString Wording::shortNameOf(const Finding& finding) {
    const std::string& type = finding.assessment.type;
    return finding.isPossibleMiss() || type.empty() ? nameOf(finding) : headingOfType(type);
}

QString Wording::metres(double length) {
    if (length > 0 && length < 0.1)
        return tr("%L1 mm").arg(1000 * length, 0, 'f', 0);
    return tr("%L1 m").arg(length, 0, 'f', length < 100 ? 2 : 0);
}

QString Wording::pixels(double length) {
    return tr("%L1 px").arg(length, 0, 'f', 0);
}

QString Wording::crackLengthOf(const ImageEntry& image, const Tally& tally) {
    return image.scale.isKnown() ? metres(tally.crackMetres) : pixels(tally.crackPixels);
}

QString Wording::sizeOf(const Finding& finding) {
    if (finding.squareMetres)
        return tr("%L1 m²").arg(*finding.squareMetres, 0, 'f', 2);
    return finding.pixels.length > 0 ? lengthOf(finding) : "–";
}

QString Wording::lengthOf(const Finding& finding) {
    return finding.metres ? tr("%L1 m").arg(finding.metres->length, 0, 'f', 2) : pixels(finding.pixels.length);
}

QString Wording::widthOf(const Finding& finding, double Extent::* which) {
    if (finding.pixels.length == 0)
        return "–";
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

QString Wording::sentences(const QStringList& parts) {
    QString text;
    for (const QString& part : parts)
        text = text.isEmpty() ? part : tr("%1 %2", "two sentences").arg(text, part);
    return text;
}

} // namespace fissura

// The report's account of how it was made, and its signature block.
#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/language/language.h"
#include "ui/report/report_pages.h"
#include "ui/style/wording.h"

namespace fissura {

namespace {

constexpr qsizetype mostNamed = 40;

QString modelsOf(const std::set<std::string>& fingerprints, ModelKind kind, const QString& ships,
                 const QString& other) {
    const std::string shipped = fingerprintOf(resolveModel({}, kind));
    QStringList names;
    for (const std::string& fingerprint : fingerprints)
        names << (fingerprint.starts_with(shipped) ? ships : other).arg(toQt(fingerprint));
    return wordingLocale().createSeparatedList(names);
}

} // namespace

void ReportPages::addMethod() {
    pages_.startPage();
    pages_.addHeading(tr("Method"), 18);
    for (const auto& [label, text] :
         {std::pair{tr("Detection"), modelText()},
          {tr("Scale"), scaleText()},
          {tr("Resolution"), resolutionText()},
          {tr("Measurement"),
           tr("Length is along a smoothed centreline. Width is read from the image's brightness across the crack. "
              "A width marked ≤ is an upper bound, and rates only what even that leaves low.")},
          {tr("Rating"), profileText()},
          {tr("Counting"), countingText()},
          {tr("Review"), reviewText()},
          {tr("Language"), wordingLocale().language() == QLocale::English
                               ? QString()
                               : tr("The standard wording of this report is machine-translated from English.")},
          {tr("Notes"), toQt(report_.details.notes)}})
        if (!text.isEmpty())
            pages_.addText(text, Pages::font(9), Pages::ink, label);
    addUnfinished();
    addSignature();
}

QString ReportPages::modelText() const {
    QStringList parts{tr("Fissura %1.").arg(QCoreApplication::applicationVersion())};
    if (report_.maskModels.empty())
        return Wording::sentences(parts << tr("No model gave a result. Any cracks were imported or drawn."));
    const auto [least, most] = std::ranges::minmax(report_.images, {}, &ImageEntry::threshold);
    const int from = Wording::sensitivityOf(most.threshold), to = Wording::sensitivityOf(least.threshold);
    parts << tr("Cracks were found by ERNet with %1, at a sensitivity of %2.")
                 .arg(modelsOf(report_.maskModels, ModelKind::Masks, tr("the standard weights (fingerprint %1)"),
                               tr("other weights (fingerprint %1)")),
                      from == to ? QString::number(from) : tr("%1 to %2").arg(from).arg(to));
    if (report_.boxModels.empty())
        parts << tr("No model looked for potholes or repairs.");
    else
        parts
            << tr("Potholes, repairs and alligator areas were found by Faster R-CNN with %1. Their areas are those of "
                  "boxes around them.")
                   .arg(modelsOf(report_.boxModels, ModelKind::Boxes, tr("the standard weights (fingerprint %1)"),
                                 tr("other weights (fingerprint %1)")));
    return Wording::sentences(parts);
}

QString ReportPages::scaleText() const {
    std::map<ScaleSource, std::multiset<double>> sizes;
    for (const ImageEntry& image : report_.images)
        if (!image.size.empty())
            sizes[image.scale.source].insert(image.scale.gsdMm);
    const std::array sources{
        tr("No scale"), tr("Set by the inspector"), tr("From the georeference, measured on the ground"),
        tr("From the camera's laser range"),
        tr("Estimated from the altitude above take-off, and so wrong where the road is higher or lower than that")};
    QStringList lines;
    for (const auto& [source, own] : sizes) {
        const QString finest = units_.pixelSize(*own.begin() / 1000), coarsest = units_.pixelSize(*own.rbegin() / 1000);
        const QString size = tr("%1 a pixel").arg(finest == coarsest ? finest : tr("%1 to %2").arg(finest, coarsest));
        const QString images = tr("%L1 of %L2 images").arg(own.size()).arg(report_.images.size());
        lines << tr("%1: %2.").arg(sources.at(static_cast<std::size_t>(source)),
                                   source == ScaleSource::None ? images : tr("%1, %2").arg(size, images));
    }
    if (!report_.crsName.empty())
        lines << tr("Positions are in WGS 84, and eastings and northings in %1.").arg(toQt(report_.crsName));
    return lines.join('\n');
}

QString ReportPages::resolutionText() const {
    Scale coarsest;
    for (const ImageEntry& image : report_.images)
        coarsest = std::ranges::max(coarsest, image.scale, {}, &Scale::gsdMm);
    return Wording::resolutionOf(coarsest, report_.layout().plan, report_.details.units);
}

QString ReportPages::profileText() const {
    const Plan& plan = report_.layout().plan;
    const Profile& profile = plan.profile;
    QStringList lines{
        (plan.surface == Surface::Asphalt
             ? tr("Severity follows the width bands of %1 for asphalt. That is no claim to comply with it.")
             : tr("Severity follows the width bands of %1 for concrete. That is no claim to comply with it."))
            .arg(toQt(profile.name))};
    for (const Profile::Bands& bands : profile.bandsFor(plan.surface, "")) {
        const QString low = units_.width(bands.lowMm / 1000), medium = units_.width(bands.mediumMm.value_or(0) / 1000);
        QString rule = tr("low up to %1, and medium beyond").arg(low);
        if (bands.mediumMm)
            rule = bands.mediumMm == bands.lowMm
                       ? tr("low up to %1, and high beyond").arg(low)
                       : tr("low up to %1, medium up to %2, and high beyond").arg(low, medium);
        lines << tr("%1: %2.").arg(bands.type.empty() ? tr("Cracks") : Wording::headingOfType(bands.type), rule);
    }
    lines << tr("A longitudinal crack lies within %L1° of the road, and a transverse one within %L1° of square to it. "
                "Areas are rated only by the inspector, whose word always wins.")
                 .arg(profile.angle);
    return lines.join('\n');
}

QString ReportPages::countingText() const {
    const Profile& profile = report_.layout().plan.profile;
    QStringList parts{
        tr("The cracked area is that of the alligator and block areas, and a band %1 wide along each other crack.")
            .arg(units_.length(profile.influenceWidth, 2))};
    if (profile.shortestTransverse > 0 && totals().lengths.contains("transverse"))
        parts << tr("Transverse cracks under %1 are left out.").arg(units_.length(profile.shortestTransverse, 2));
    parts << (report_.layout().road.empty() ? tr("No edge of the road was given, so all that the images show counts.")
                                            : tr("Only what lies on the road counts."));
    if (report_.sharesByPhotoPositions)
        parts << tr("Where photos overlap, each piece of ground counts in the one whose centre is nearest. Their "
                    "positions can be metres out and their headings many degrees, so the totals are estimates.");
    const auto unplaced =
        std::ranges::count_if(report_.ledger.entries, [](const auto& entry) { return !entry.second.place; });
    if (unplaced > 0 && report_.images.size() > 1)
        parts << tr("Images with no place on the map: %L1. Each counts whole, so ground that they share counts more "
                    "than once.")
                     .arg(unplaced);
    return Wording::sentences(parts);
}

QString ReportPages::reviewText() const {
    if (report_.acceptedOnly)
        return tr("Only findings that the inspector accepted are counted. Any that were pending are left out.");
    const std::int64_t all = tally().findings + tally().rejected, reviewed = all - tally().pending;
    if (all == 0)
        return tr("There were no findings to review.");
    // Rounded down, so that only a whole review reads as one.
    const std::int64_t percent = 100 * reviewed / all;
    return tr("The inspector reviewed %L1 of %L2 findings (%3 %), and rejected %L4.")
        .arg(reviewed)
        .arg(all)
        .arg(percent)
        .arg(tally().rejected);
}

void ReportPages::addUnfinished() {
    QStringList lines;
    for (const ImageEntry& image : report_.images)
        if (!image.hasWholeMask())
            lines << tr("%1: %2").arg(toQt(image.name()), image.error.empty()
                                                              ? Wording::stateOf(image, {})
                                                              : CoreMessages::translated(toQt(image.error)));
    if (const qsizetype more = lines.size() - mostNamed; more > 0)
        lines = lines.first(mostNamed) << tr("And %L1 more.").arg(more);
    pages_.addText(lines.empty() ? tr("None.") : lines.join('\n'), Pages::font(9), Pages::ink,
                   tr("Failed or unfinished"));
}

void ReportPages::addSignature() {
    pages_.addHeading(tr("Signed"));
    pages_.add(420, [this](QPainter& painter, const QRectF& area) {
        const std::array<std::array<QString, 3>, 2> lines{
            {{tr("Inspected by"), tr("Signature"), tr("Date")}, {tr("Checked by"), tr("Signature"), tr("Date")}}};
        for (int row = 0; row < 2; ++row)
            for (int column = 0; column < 3; ++column) {
                const QRectF label(area.left() + column * area.width() / 3, area.top() + 140 + 200 * row,
                                   area.width() / 3 - 50, 50);
                painter.fillRect(QRectF(label.topLeft(), QSizeF(label.width(), 2)), Pages::ink);
                Pages::write(painter, label, lines.at(row).at(column), Pages::font(8), Pages::faint);
                if (row == 0 && column == 0)
                    Pages::write(painter, label.translated(0, -56), toQt(report_.details.inspector), Pages::font(10));
            }
    });
}

} // namespace fissura

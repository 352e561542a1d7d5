#pragma once

#include "core/assess/totals.h"
#include "core/report/details.h"
#include "core/site/training_tiles.h"

#include <QCoreApplication>

namespace fissura {

/// How the window words the core's values. Numbers follow the locale.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString of(Status status);
    static QString of(Severity severity);
    static QString of(Scale scale);
    static QString of(Surface surface);
    static QString of(TrainingTile::Role role);
    static QString of(LonLat place);
    static QString of(const Section& section, const Totals& totals);
    /// There is no `tally` while it is being worked out.
    static QString stateOf(const ImageEntry& image, const std::optional<Tally>& tally);
    /// Its scale, or why it has none.
    static QString scaleOf(const ImageEntry& image);
    /// Which severities this resolution can tell apart.
    static QString resolutionOf(Scale scale, const Plan& plan, Units units = Units::Metric);

    /// Sensitivity is in percent. At 30, a pixel needs a confidence of 70 %.
    static int sensitivityOf(int threshold);
    static int thresholdOf(int sensitivity);

    /// The types that Fissura knows, as files name them.
    static const std::vector<std::string>& knownTypes();
    /// A user's own type stays as they wrote it.
    static QString ofType(const std::string& type);
    static std::string typeFrom(const QString& text);
    /// With a capital, and a word for the unknown type.
    static QString headingOfType(const std::string& type);
    /// Such as "Transverse crack" or "Possible miss".
    static QString nameOf(const Finding& finding);
    /// Just its type, if it has one.
    static QString shortNameOf(const Finding& finding);

    /// In the unit that suits its size.
    static QString metres(double length);
    static QString pixels(double length);
    static QString crackLengthOf(const ImageEntry& image, const Tally& tally);
    /// Its area if it has one, and otherwise its length.
    static QString sizeOf(const Finding& finding);
    static QString lengthOf(const Finding& finding);
    /// An unresolved width is shown as an upper bound.
    static QString widthOf(const Finding& finding, double Extent::* which = &Extent::meanWidth);
    /// A dash for a crack that no model saw.
    static QString confidenceOf(const Finding& finding);
    static QString percent(double fraction);
    static QString timeLeft(double seconds);
    /// One after another, which not every language does with a space.
    static QString sentences(const QStringList& parts);
};

} // namespace fissura

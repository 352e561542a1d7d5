#pragma once

#include "core/store/image_entry.h"

#include <QCoreApplication>

namespace fissura {

/// How the window words the core's values. Numbers follow the locale.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString of(Status status);
    static QString of(Severity severity);
    static QString of(Scale scale);
    static QString stateOf(const ImageEntry& image);

    /// The types that Fissura knows, as files name them.
    static const std::vector<std::string>& knownTypes();
    /// A user's own type stays as they wrote it.
    static QString ofType(const std::string& type);
    static std::string typeFrom(const QString& text);

    /// In the unit that suits its size.
    static QString metres(double length);
    static QString pixels(double length);
    static QString crackLengthOf(const ImageEntry& image);
    static QString lengthOf(const Finding& finding);
    /// An unresolved width is shown as an upper bound.
    static QString widthOf(const Finding& finding, double Extent::* which = &Extent::meanWidth);
    /// A dash for a crack that no model saw.
    static QString confidenceOf(const Finding& finding);
    static QString percent(double fraction);
    static QString timeLeft(double seconds);
};

} // namespace fissura

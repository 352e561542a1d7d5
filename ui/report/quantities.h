#pragma once

#include "core/report/details.h"

#include <QCoreApplication>
#include <QLocale>

namespace fissura {

/// Words the report's numbers in its units. It is given metres and square metres, and shows a dash for what is unknown.
class Quantities {
    Q_DECLARE_TR_FUNCTIONS(Quantities)

public:
    explicit Quantities(Units units) : us_(units == Units::Us) {}

    static QString number(std::optional<double> value, int decimals) {
        return value ? QLocale().toString(*value, 'f', decimals) : "–";
    }

    double lengthValue(double metres) const { return us_ ? metres / 0.3048 : metres; }
    double areaValue(double squareMetres) const { return lengthValue(lengthValue(squareMetres)); }
    QString lengthUnit() const { return us_ ? tr("ft") : tr("m"); }
    QString areaUnit() const { return us_ ? tr("ft²") : tr("m²"); }

    QString length(double metres, int decimals = 1) const {
        return number(lengthValue(metres), decimals) + ' ' + lengthUnit();
    }
    QString area(double squareMetres, int decimals = 1) const {
        return number(areaValue(squareMetres), decimals) + ' ' + areaUnit();
    }
    QString width(double metres) const {
        return us_ ? tr("%1 in").arg(number(metres / 0.0254, 2)) : tr("%1 mm").arg(number(1000 * metres, 1));
    }
    QString pixelSize(double metres) const {
        return (us_ ? tr("%1 in") : tr("%1 mm")).arg(QLocale().toString(metres / (us_ ? 0.0254 : 0.001), 'g', 3));
    }

    /// Like 1+250.0 in kilometres and metres, or 41+01 in hundreds of feet and feet.
    QString chainage(double metres) const {
        const double unit = us_ ? 100 : 1000, parts = us_ ? 1 : 10;
        const double size = std::round(std::abs(lengthValue(metres)) * parts) / parts;
        //: A chainage: its sign, the kilometres and the metres.
        return (us_ ? QString("%1%2+%3") : tr("%1%2+%3"))
            .arg(metres < 0 && size > 0 ? "−" : "")
            .arg(qint64(size / unit))
            .arg(number(std::fmod(size, unit), us_ ? 0 : 1).rightJustified(us_ ? 2 : 5, '0'));
    }

private:
    bool us_;
};

} // namespace fissura

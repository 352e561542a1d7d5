#pragma once

#include "core/assess/finding.h"

#include <QColor>

/// What is drawn over imagery. The hues are Okabe and Ito's, which stay apart with any colour blindness.
namespace fissura::colours {

constexpr QColor canvas(34, 37, 41);
constexpr QColor selection(255, 255, 255);
constexpr QColor foundMask(232, 110, 190);
constexpr QColor forcedMask(0, 200, 150);

inline QColor of(Severity severity) {
    return std::array{QColor(235, 235, 235), QColor(86, 180, 233), QColor(240, 228, 66), QColor(245, 95, 10)}.at(
        static_cast<std::size_t>(severity));
}

inline QColor of(Status status) {
    return std::array{QColor(230, 159, 0), forcedMask, QColor(200, 200, 200)}.at(static_cast<std::size_t>(status));
}

} // namespace fissura::colours

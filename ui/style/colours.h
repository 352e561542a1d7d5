#pragma once

#include "core/assess/finding.h"

#include <QColor>

/// What is drawn over imagery. The hues are Okabe and Ito's, which stay apart with any colour blindness.
namespace fissura::colours {

constexpr QColor canvas(34, 37, 41);
constexpr QColor selection(255, 255, 255);
constexpr QColor foundMask(232, 110, 190);
constexpr QColor forcedMask(0, 200, 150);
constexpr QColor road(120, 200, 255);
constexpr QColor box(190, 160, 255);
constexpr QColor trainingTile = forcedMask;
constexpr QColor validationTile(86, 180, 233);

/// In the order that tables and legends give them.
constexpr std::array severities{Severity::High, Severity::Medium, Severity::Low, Severity::Unrated};

inline QColor of(Severity severity) {
    return std::array{QColor(235, 235, 235), QColor(86, 180, 233), QColor(240, 228, 66), QColor(245, 95, 10)}.at(
        static_cast<std::size_t>(severity));
}

/// The same, but for those that would not show on white.
inline QColor onPaper(Severity severity) {
    return std::array{QColor(176, 180, 188), of(Severity::Low), QColor(240, 200, 40), of(Severity::High)}.at(
        static_cast<std::size_t>(severity));
}

inline QColor of(Status status) {
    return std::array{QColor(230, 159, 0), forcedMask, QColor(200, 200, 200)}.at(static_cast<std::size_t>(status));
}

} // namespace fissura::colours

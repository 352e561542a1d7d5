#pragma once

#include "core/store/project.h"

namespace fissura {

enum class Paper { A4, Letter };
enum class Units { Metric, Us };

constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};
constexpr std::array<std::string_view, 2> unitNames{"metric", "us"};

/// What the inspector says of the report itself. The project keeps it.
struct ReportDetails {
    std::string title, client, site, reference, flown, company, inspector, notes;
    /// A PNG, in base 64.
    std::string logo;
    Paper paper = Paper::A4;
    Units units = Units::Metric;
    /// How many of the worst findings get a card.
    int cards = 12;

    static constexpr int mostCards = 300;
    /// Each text with the name that it is kept under.
    static constexpr std::array<std::pair<const char*, std::string ReportDetails::*>, 9> texts() {
        return {{{"title", &ReportDetails::title},
                 {"client", &ReportDetails::client},
                 {"site", &ReportDetails::site},
                 {"reference", &ReportDetails::reference},
                 {"flown", &ReportDetails::flown},
                 {"company", &ReportDetails::company},
                 {"inspector", &ReportDetails::inspector},
                 {"notes", &ReportDetails::notes},
                 {"logo", &ReportDetails::logo}}};
    }

    static ReportDetails of(Project& project);
    void store(Project& project) const;

    bool operator==(const ReportDetails&) const = default;
};

} // namespace fissura

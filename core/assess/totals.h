#pragma once

#include "core/assess/assessor.h"

#include <map>
#include <span>

namespace fissura {

/// An amount for each `Severity`.
struct BySeverity {
    std::array<double, severityNames.size()> amounts{};

    double& operator[](Severity severity) { return amounts.at(static_cast<std::size_t>(severity)); }
    double operator[](Severity severity) const { return amounts.at(static_cast<std::size_t>(severity)); }
    double sum() const;
    BySeverity& operator+=(const BySeverity& other);
};

/// What counts on some ground, in metres and square metres.
struct Totals {
    /// By type, where the unknown one is empty. The cracks of an area have its type and severity.
    std::map<std::string, BySeverity> lengths, areas;
    double seenArea = 0;
    /// The same as the map has it, from which a scale of the user's may differ.
    double seenOnMap = 0;
    /// That of the meshes, and a band along each single crack.
    double crackedArea = 0;

    /// Without joints and sealed cracks.
    BySeverity crackLengths() const;
    /// In metres a square metre, and in percent. Neither is known of ground that was not seen.
    std::optional<double> density() const;
    std::optional<double> percentCracked() const;

    Totals& operator+=(const Totals& other);
};

/// The sums of an image, or of several.
struct Account {
    Tally tally;
    Totals whole;
    /// By the section's place in the layout.
    std::map<std::size_t, Totals> sections;

    /// `findings` are all of an image's, assessed.
    static Account of(std::span<const FindingPointer> findings, const Assessor& assessor);
    Account& operator+=(const Account& other);

    Totals section(std::size_t place) const { return sections.contains(place) ? sections.at(place) : Totals(); }
};

/// From 0 to 1. It is unknown where the section's area is.
std::optional<double> seenShareOf(const Section& section, const Totals& totals);

} // namespace fissura

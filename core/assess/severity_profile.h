#pragma once

#include "core/assess/finding.h"
#include "core/base/files.h"

namespace fissura {

enum class Surface { Asphalt, Concrete };

constexpr std::array<std::string_view, 2> surfaceNames{"asphalt", "concrete"};

/// The rules that type and rate cracks. It follows a standard's width bands, which is not to comply with it.
struct Profile {
    /// The greatest mean widths of a low and of a medium crack. Without the second, no width makes a crack high.
    struct Bands {
        Surface surface = Surface::Asphalt;
        /// Empty for every type that has no bands of its own.
        std::string type;
        double lowMm = 0;
        std::optional<double> mediumMm;

        /// A width that is not `resolved` is an upper bound, and rates only what even that leaves low.
        Severity rate(double widthMm, bool resolved) const;
        bool operator==(const Bands&) const = default;
    };

    static constexpr std::array<std::string_view, 4> shippedNames{"ltpp", "astm-d6433", "astm-d5340", "jtg-5210"};

    std::string name;
    /// How far a longitudinal crack may turn from the road, and a transverse one from its normal. The rest are
    /// diagonal.
    double angle = 45;
    /// The width of pavement that a single crack is taken to damage, in metres.
    double influenceWidth = 0.3;
    /// If above zero, a transverse crack has the worst band that holds over this share of its length.
    double transverseShare = 0;
    /// Shorter transverse cracks, in metres, do not count.
    double shortestTransverse = 0;
    std::vector<Bands> bands;

    /// One of `shippedNames`, or a file. Throws an error that names the file and the cause.
    static Profile load(const Path& nameOrFile);
    /// Throws `std::invalid_argument` with the cause.
    static Profile fromJson(const std::string& text);
    std::string toJson() const;

    /// Those that may apply. There are several if the type is unknown, or has none of its own.
    std::vector<Bands> bandsFor(Surface surface, const std::string& type) const;

    /// The limits between bands that pixels of this size can measure, and those that they cannot, in millimetres.
    std::pair<std::vector<double>, std::vector<double>> limitsResolvedAt(double gsdMm, Surface surface) const;

    bool operator==(const Profile&) const = default;
};

} // namespace fissura

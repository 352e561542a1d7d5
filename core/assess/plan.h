#pragma once

#include "core/assess/severity_profile.h"

namespace fissura {

struct NamedRegion {
    std::string name;
    Region region;

    bool operator==(const NamedRegion&) const = default;
};

/// What the inspector has said of the whole site. Places are in site coordinates, and lengths in metres.
struct Plan {
    /// Chainage runs along them in order.
    std::vector<Points> centrelines;
    /// Zero if it is unknown. Without it or an outline, the road has no edge.
    double width = 0;
    /// It outranks the width.
    Region outline;
    double startChainage = 0;
    /// Zero for about 225 m² each.
    double sectionLength = 0;
    /// The client's own, which take the place of those along the road.
    std::vector<NamedRegion> sections;
    Surface surface = Surface::Asphalt;
    Profile profile;

    /// No text gives no road, and the LTPP's profile. Throws `std::invalid_argument` if it is damaged.
    static Plan fromJson(const std::string& text);
    std::string toJson() const;

    bool hasRoad() const { return !centrelines.empty() || !outline.empty(); }
    bool operator==(const Plan&) const = default;
};

} // namespace fissura

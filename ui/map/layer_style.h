#pragma once

#include "core/detect/preprocessing.h"

#include <optional>

namespace fissura {

/// How the map's layers look. None of it changes a result.
struct LayerStyle {
    struct Showing {
        bool visible = true;
        double opacity = 1;

        bool operator==(const Showing&) const = default;
    };
    enum class Colouring { Severity, Status };

    Showing imagery, mask{.opacity = 0.45}, centrelines, boxes, road, sections{false, 0.45};
    /// The imagery is shown through this.
    Preprocessing preprocessing;
    /// Each from -1 to 1.
    double brightness = 0, contrast = 0;
    Colouring colouring = Colouring::Severity;
    /// Shown instead of the image's own threshold, while the sensitivity slider is held.
    std::optional<int> previewThreshold;
};

} // namespace fissura

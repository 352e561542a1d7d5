#pragma once

#include <array>
#include <string>

namespace fissura {

/// The size of an ERNet. The defaults are the small network that ships.
struct ErnetConfig {
    /// Channels at 1/2 and 1/4.
    std::array<int, 2> stem{16, 32};
    /// Channels and STDC blocks at 1/8, 1/16 and 1/32.
    std::array<int, 3> widths{64, 128, 256};
    std::array<int, 3> blocks{2, 2, 1};
    /// Channels of the semantic path, of the edge path, and after fusion.
    int semantic = 32;
    int edge = 8;
    int fused = 32;
    /// Channels of a head at 1/4 that predicts 4×4 pixels a cell. Zero gives the paper's head at 1/8.
    int fineHead = 16;
    /// Cells that the FFM pools over. Zero pools whole rows and columns as in the paper, so that a pixel depends on
    /// where its tile was cut.
    int fusionWindow = 4;
    bool bdam = true;
    bool erm = true;
    bool ffm = true;

    static ErnetConfig paper();

    /// Throws if the text is not a config, or one of an unreasonable size.
    static ErnetConfig fromJson(const std::string& text);
    std::string toJson() const;

    bool operator==(const ErnetConfig&) const = default;
};

} // namespace fissura

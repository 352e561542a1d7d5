#pragma once

#include <array>
#include <string>

namespace fissura {

enum class DeviceChoice { Auto, Cpu, Cuda };

constexpr std::array<std::string_view, 3> deviceNames{"auto", "cpu", "cuda"};

/// Where a network runs, and in which precision.
struct Device {
    bool cuda = false;
    /// 16-bit arithmetic, where the hardware is faster at it.
    bool reducedPrecision = false;
    /// 8-bit arithmetic, in the networks that lose nothing by it.
    bool bytes = false;
    /// What was chosen and why, for the user.
    std::string description;
};

/// Throws if CUDA is asked for and there is none.
Device chooseDevice(DeviceChoice choice);

} // namespace fissura

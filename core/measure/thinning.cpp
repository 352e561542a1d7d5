#include "core/measure/thinning.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace fissura {

namespace {

/// Indexed by a pixel's neighbours as bits, clockwise from north. Bit n says that step n of a round removes it.
constexpr auto removable = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned ring = 0; ring < table.size(); ++ring) {
        const auto bits = static_cast<std::uint8_t>(ring);
        const int runs = std::popcount(static_cast<std::uint8_t>(bits & ~std::rotl(bits, 1)));
        if (runs != 1 || std::popcount(bits) < 3 || std::popcount(bits) > 6)
            continue;
        const bool north = (ring & 1) != 0, east = (ring & 4) != 0, south = (ring & 16) != 0, west = (ring & 64) != 0;
        table[ring] = (east && south && (north || west) ? 0 : 1) | (north && west && (east || south) ? 0 : 2);
    }
    return table;
}();

} // namespace

Thinned thin(const cv::Mat1b& mask, int maxRounds) {
    Thinned result{.image = cv::Mat1b::zeros(mask.size())};
    const cv::Rect inner(1, 1, mask.cols - 2, mask.rows - 2);
    cv::bitwise_and(mask(inner), 1, result.image(inner));
    std::uint8_t* const first = result.image.data;
    std::uint8_t* const last = first + result.image.total();
    const int row = mask.cols;
    const std::array<int, 8> neighbours{-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1};
    const auto ringOf = [&](const std::uint8_t* pixel) {
        unsigned ring = 0;
        for (unsigned i = 0; i < neighbours.size(); ++i)
            ring |= (pixel[neighbours[i]] & 1U) << i;
        return ring;
    };

    // Only the outline is visited, so the cost follows the cracks and not the area.
    constexpr std::uint8_t listed = 3;
    std::vector<std::uint8_t*> outline, doomed;
    for (auto* pixel = std::find(first, last, 1); pixel != last; pixel = std::find(pixel + 1, last, 1))
        if (ringOf(pixel) != 0xff) {
            *pixel = listed;
            outline.push_back(pixel);
        }
    for (int step = 0, idleSteps = 0; step < 2 * maxRounds && !result.complete; ++step) {
        doomed.clear();
        for (auto* pixel : outline)
            if ((removable[ringOf(pixel)] >> (step % 2) & 1) != 0)
                doomed.push_back(pixel);
        for (auto* pixel : doomed)
            *pixel = 0;
        std::erase_if(outline, [](const std::uint8_t* pixel) { return *pixel == 0; });
        for (auto* pixel : doomed)
            for (const int offset : neighbours)
                if (pixel[offset] == 1) {
                    pixel[offset] = listed;
                    outline.push_back(pixel + offset);
                }
        idleSteps = doomed.empty() ? idleSteps + 1 : 0;
        result.complete = idleSteps == 2;
    }

    std::ranges::sort(outline);
    for (auto* pixel : outline) {
        *pixel = 1;
        const auto offset = static_cast<int>(pixel - first);
        if (result.complete || removable[ringOf(pixel)] == 0)
            result.pixels.emplace_back(offset % row, offset / row);
    }
    return result;
}

} // namespace fissura

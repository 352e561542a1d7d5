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
    const auto ringOf = [row](const std::uint8_t* pixel) {
        const auto bit = [pixel](int offset, int place) { return (pixel[offset] & 1U) << place; };
        return bit(-row, 0) | bit(1 - row, 1) | bit(1, 2) | bit(row + 1, 3) | bit(row, 4) | bit(row - 1, 5) |
               bit(-1, 6) | bit(-row - 1, 7);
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
        // Whether a pixel goes is a coin toss to the branch predictor, so each is written to both lists.
        doomed.resize(outline.size());
        std::size_t kept = 0, lost = 0;
        for (auto* pixel : outline) {
            const std::size_t goes = removable[ringOf(pixel)] >> (step % 2) & 1;
            doomed[lost] = outline[kept] = pixel;
            lost += goes;
            kept += 1 - goes;
        }
        doomed.resize(lost);
        outline.resize(kept);
        for (auto* pixel : doomed)
            *pixel = 0;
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

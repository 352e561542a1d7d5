#include "core/mask/marks.h"

#include <opencv2/core.hpp>

namespace fissura {

cv::Mat1b effectiveMask(const cv::Mat1b& confidence, const cv::Mat1b& marks, int threshold) {
    cv::Mat1b mask = confidence >= threshold;
    if (!marks.empty())
        mask = (mask | ((marks & mark::in) != 0)) & ((marks & mark::out) == 0);
    return mask;
}

cv::Mat1b applyChanges(const cv::Mat1b& changes, cv::Mat1b& marks) {
    cv::Mat1b undo(marks.size());
    const int width = marks.cols;
    for (int y = 0; y < marks.rows; ++y) {
        const std::uint8_t* changeRow = changes[y];
        std::uint8_t *markRow = marks[y], *undoRow = undo[y];
#pragma omp simd
        for (int x = 0; x < width; ++x) {
            const std::uint8_t before = markRow[x];
            const std::uint8_t after = (before & ~(changeRow[x] >> 4)) | (changeRow[x] & 0x0f);
            markRow[x] = after;
            undoRow[x] = change::of(before & ~after, after & ~before);
        }
    }
    return undo;
}

} // namespace fissura

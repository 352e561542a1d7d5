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
    for (int y = 0; y < marks.rows; ++y)
        for (int x = 0; x < marks.cols; ++x) {
            const std::uint8_t before = marks(y, x);
            const std::uint8_t after = (before & ~(changes(y, x) >> 4)) | (changes(y, x) & 0x0f);
            marks(y, x) = after;
            undo(y, x) = change::of(before & ~after, after & ~before);
        }
    return undo;
}

} // namespace fissura

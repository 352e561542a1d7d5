#include "models/rcnn/box_ops.h"

namespace fissura {

using torch::Tensor;

namespace {

Tensor starts(const Tensor& boxes) {
    return boxes.narrow(-1, 0, 2);
}

Tensor ends(const Tensor& boxes) {
    return boxes.narrow(-1, 2, 2);
}

Tensor sizes(const Tensor& boxes) {
    return ends(boxes) - starts(boxes);
}

Tensor centres(const Tensor& boxes) {
    return (starts(boxes) + ends(boxes)) / 2;
}

struct Overlap {
    Tensor shared, united;
};

/// The boxes broadcast against each other. Each side is taken by itself, which keeps the long axis innermost.
Overlap overlapOf(const Tensor& a, const Tensor& b) {
    const auto p = a.movedim(-1, 0).contiguous().unbind(0);
    const auto q = b.movedim(-1, 0).contiguous().unbind(0);
    const auto common = [&](int axis) { return (p[axis + 2].minimum(q[axis + 2]) - p[axis].maximum(q[axis])).relu(); };
    const auto area = [](const std::vector<Tensor>& s) { return (s[2] - s[0]) * (s[3] - s[1]); };
    const auto shared = common(0) * common(1);
    return {shared, (area(p) + area(q) - shared).clamp_min(1e-6)};
}

/// The cells that a box's bins sample along one axis, and their weights: boxes × bins × 4.
std::pair<Tensor, Tensor> samplesAlong(const Tensor& from, const Tensor& to, const Tensor& cellCount, int bins) {
    const auto fractions = (torch::arange(2 * bins, from.options()) + 0.5) / (2 * bins);
    const auto position = (from - 0.5 + (to - from) * fractions);
    const auto inside = (position >= -1) & (position <= cellCount);
    const auto last = (cellCount - 1).to(torch::kFloat);
    const auto clamped = position.clamp_min(0).minimum(last);
    const auto low = clamped.floor();
    const auto share = clamped - low;
    return {torch::stack({low, (low + 1).minimum(last)}, 2).to(torch::kLong).view({-1, bins, 4}),
            (torch::stack({1 - share, share}, 2) * inside.unsqueeze(2) / 2).view({-1, bins, 4})};
}

} // namespace

Tensor boxIou(const Tensor& a, const Tensor& b) {
    const auto [shared, united] = overlapOf(a.unsqueeze(1), b.unsqueeze(0));
    return shared / united;
}

Tensor suppressNonMaxima(const Tensor& boxes, const Tensor& scores, double threshold) {
    const auto order = scores.argsort(true, 0, true);
    const auto sorted = boxes.index_select(0, order);
    const auto overlaps = (boxIou(sorted, sorted) > threshold).cpu().contiguous();
    const std::int64_t count = boxes.size(0);
    std::vector<std::uint8_t> suppressed(count);
    std::vector<std::int64_t> kept;
    for (std::int64_t i = 0; i < count; ++i)
        if (suppressed[i] == 0) {
            kept.push_back(i);
            const bool* row = overlaps.const_data_ptr<bool>() + i * count;
            std::transform(suppressed.begin(), suppressed.end(), row, suppressed.begin(), std::bit_or());
        }
    return order.index_select(0, torch::tensor(kept, order.options()));
}

Tensor BoxCoder::encode(const Tensor& boxes, const Tensor& references) const {
    return torch::cat({moveWeight * (centres(boxes) - centres(references)) / sizes(references),
                       stretchWeight * (sizes(boxes) / sizes(references)).log()},
                      -1);
}

Tensor BoxCoder::decode(const Tensor& codes, const Tensor& references) const {
    static const double greatestStretch = std::log(1000.0 / 16);
    const auto centre = centres(references) + starts(codes) / moveWeight * sizes(references);
    const auto half = (ends(codes) / stretchWeight).clamp_max(greatestStretch).exp() * sizes(references) / 2;
    return torch::cat({centre - half, centre + half}, -1);
}

Tensor BoxCoder::loss(const Tensor& codes, const Tensor& references, const Tensor& truth) const {
    const auto boxes = decode(codes, references);
    const auto [shared, united] = overlapOf(boxes, truth);
    const auto hull = (ends(boxes).maximum(ends(truth)) - starts(boxes).minimum(starts(truth))).unbind(-1);
    const auto shortfall = 2 - shared / united - united / (hull[0] * hull[1]);
    return shortfall.sum() + (codes - encode(truth, references)).abs().sum() / (4 * stretchWeight);
}

Tensor roiAlign(const Pyramid& pyramid, const Tensor& boxes, const Tensor& images, const Tensor& levels, int bins) {
    // With the cells of all levels as the rows of one table, each bin is a weighted sum of 16 rows.
    std::vector<Tensor> rows;
    std::vector<std::int64_t> layout;
    std::int64_t firstRow = 0;
    for (const Tensor& level : pyramid.levels) {
        layout.insert(layout.end(), {firstRow, level.size(2), level.size(3), pyramid.firstStride << rows.size()});
        firstRow += rows.emplace_back(level.permute({0, 2, 3, 1}).flatten(0, 2)).size(0);
    }
    const auto own = torch::tensor(layout, levels.options()).view({-1, 4}).index_select(0, levels).split(1, 1);
    const auto &height = own[1], &width = own[2];
    const auto sides = (boxes / own[3]).split(1, 1);
    const auto [columns, columnWeights] = samplesAlong(sides[0], sides[2], width, bins);
    const auto [lines, lineWeights] = samplesAlong(sides[1], sides[3], height, bins);

    const auto down = [&](const Tensor& values) { return values.view({-1, bins, 1, 4, 1}); };
    const auto across = [&](const Tensor& values) { return values.view({-1, 1, bins, 1, 4}); };
    const auto imageStart = own[0] + images.unsqueeze(1) * height * width;
    const auto cells = (down(imageStart.unsqueeze(2) + lines * width.unsqueeze(2)) + across(columns)).flatten();
    const auto weights = (down(lineWeights) * across(columnWeights)).flatten();
    const auto table = torch::cat(rows).to(torch::kFloat);
    const auto bags = torch::arange(0, cells.size(0), 16, cells.options());
    return std::get<0>(torch::embedding_bag(table, cells, bags, false, 0, false, weights))
        .view({-1, bins, bins, table.size(1)});
}

} // namespace fissura

#include "models/rcnn/proposer.h"

namespace fissura {

using torch::Tensor;

namespace {

/// Height over width. Cracks need long anchors.
constexpr std::array anchorShapes{1 / 8.0, 1 / 3.0, 1.0, 3.0, 8.0};
constexpr int anchorsPerCell = anchorShapes.size();
constexpr double anchorSideInCells = 5;
constexpr double priorLogit = -5;
constexpr BoxCoder coder;

/// An anchor is an object from this IoU, or if it is one of the best few of a box that is too thin to reach it.
constexpr double objectIou = 0.5;
constexpr int anchorsPerBox = 5;
constexpr double backgroundIou = 0.4;

Tensor anchorsOf(const Tensor& level, int stride) {
    const auto options = level.options().dtype(torch::kFloat);
    const auto stretch = torch::tensor(at::ArrayRef<double>(anchorShapes), options).sqrt();
    const auto half = torch::stack({1 / stretch, stretch}, 1) * (anchorSideInCells * stride / 2);
    const auto along = [&](int axis) { return (torch::arange(level.size(axis), options) + 0.5) * stride; };
    const auto centres = torch::stack(torch::meshgrid({along(3), along(2)}, "xy"), 2).unsqueeze(2);
    return torch::cat({centres - half, centres + half}, 3).view({-1, 4});
}

} // namespace

Proposer::Proposer(int channels)
    : hidden_(conv("hidden", {channels, channels}, Then::Relu)),
      objectness_(conv("objectness", {channels, anchorsPerCell, 1}, Then::Nothing)),
      codes_(conv("codes", {channels, 4 * anchorsPerCell, 1}, Then::Nothing)) {
    objectness_.fill(0, priorLogit);
    codes_.fill(0, 0);
}

Proposals Proposer::operator()(const Pyramid& pyramid) const {
    // One more level, for the largest objects.
    std::vector<Tensor> levels = pyramid.levels;
    levels.push_back(torch::max_pool2d(levels.back(), 2, 2, 0, 1, true));
    const auto inLine = [](const Tensor& map) { return map.permute({0, 2, 3, 1}).flatten(1); };
    std::vector<Tensor> anchors, logits, codes;
    for (const Tensor& level : levels) {
        anchors.push_back(anchorsOf(level, pyramid.firstStride << anchors.size()));
        const auto features = hidden_(level);
        logits.push_back(inLine(objectness_(features)));
        codes.push_back(inLine(codes_(features)));
    }
    return {torch::cat(anchors), torch::cat(logits, 1).to(torch::kFloat),
            torch::cat(codes, 1).to(torch::kFloat).unflatten(1, {-1, 4})};
}

Proposals::Regions Proposals::best(std::int64_t image, std::int64_t count, std::array<std::int64_t, 2> size) const {
    const torch::NoGradGuard noGrad;
    const auto [top, rows] = logits[image].topk(std::min(5 * count, logits.size(1)));
    const auto far = torch::tensor({size[0], size[1], size[0], size[1]}, anchors.options());
    const auto least = torch::tensor({0, 0, 1, 1}, anchors.options());
    auto boxes =
        coder.decode(codes[image].index_select(0, rows), anchors.index_select(0, rows)).clamp(least, far + least - 1);
    boxes.narrow(1, 2, 2).clamp_min_(boxes.narrow(1, 0, 2) + 1);
    const auto kept = suppressNonMaxima(boxes, top, 0.7).slice(0, 0, count);
    return {boxes.index_select(0, kept), top.index_select(0, kept).sigmoid()};
}

std::pair<Tensor, Tensor> Proposals::losses(const std::vector<Tensor>& truth) const {
    const auto isObject = torch::zeros_like(logits);
    const auto counts = torch::ones_like(logits);
    std::vector<Tensor> rows{torch::empty(0, anchors.options().dtype(torch::kLong))};
    std::vector<Tensor> targets{anchors.slice(0, 0, 0)};
    for (std::int64_t image = 0; image < std::ssize(truth); ++image) {
        if (truth[image].size(0) == 0)
            continue;
        auto iou = boxIou(truth[image], anchors);
        iou.scatter_(1, std::get<1>(iou.topk(anchorsPerBox)), 1);
        const auto bestIou = iou.amax(0);
        const auto objects = (bestIou >= objectIou).nonzero().squeeze(1);
        isObject[image].index_fill_(0, objects, 1);
        counts[image].copy_(bestIou < backgroundIou).index_fill_(0, objects, 1);
        rows.push_back(objects + image * anchors.size(0));
        targets.push_back(truth[image].index_select(0, iou.index_select(1, objects).argmax(0)));
    }
    const auto objects = torch::cat(rows);
    const auto objectCount = std::max(objects.size(0), anchorsPerBox * logits.size(0));
    // A focal loss over every anchor learns faster than cross-entropy on a sample of them.
    const auto focus = (logits.sigmoid() - isObject).square() * counts;
    const auto entropy = torch::binary_cross_entropy_with_logits(logits, isObject, {}, {}, at::Reduction::None);
    return {(entropy * focus).sum() / objectCount,
            coder.loss(codes.flatten(0, 1).index_select(0, objects), anchors.index_select(0, objects % anchors.size(0)),
                       torch::cat(targets)) /
                objectCount};
}

} // namespace fissura

#include "models/rcnn/network.h"

namespace fissura {

using torch::Tensor;

namespace {

constexpr int background = boxClassNames.size();
constexpr BoxCoder coder{10, 5};
constexpr int regionsInTraining = 32;
constexpr double objectIou = 0.5;
/// A region is pooled from the coarsest level on which it is this many cells across.
constexpr double regionSideInCells = 8;

constexpr int mostBoxes = 100;
constexpr double leastScore = 0.01;
constexpr double sameObjectIou = 0.5;

Tensor sidesOf(const std::vector<Box>& boxes) {
    std::vector<float> sides;
    for (const Box& box : boxes)
        sides.insert(sides.end(), {box.left, box.top, box.right, box.bottom});
    return torch::tensor(sides, torch::kFloat).view({-1, 4});
}

/// What each region should be called, and the true box that it should become if it is an object.
std::pair<Tensor, Tensor> match(const Tensor& regions, const Tensor& sides, const std::vector<Box>& boxes) {
    const auto options = regions.options().dtype(torch::kLong);
    if (boxes.empty())
        return {torch::full(regions.size(0), background, options), regions};
    std::vector<std::int64_t> labels;
    for (const Box& box : boxes)
        labels.push_back(static_cast<std::int64_t>(box.label));
    const auto [iou, nearest] = boxIou(regions, sides).max(1);
    return {torch::tensor(labels, options).index_select(0, nearest).masked_fill_(iou < objectIou, background),
            sides.index_select(0, nearest)};
}

/// Each object's best box, moved to the mean of the boxes that agree with it.
void addBoxes(std::vector<Box>& found, const Tensor& boxes, const Tensor& scores, BoxClass label) {
    const auto kept = suppressNonMaxima(boxes, scores, sameObjectIou);
    const auto votes = (boxIou(boxes.index_select(0, kept), boxes) > sameObjectIou) * scores.square();
    const auto voted = votes.mm(boxes) / votes.sum(1, true);
    const auto rows = torch::cat({voted, scores.index_select(0, kept).unsqueeze(1)}, 1).cpu();
    const auto row = rows.accessor<float, 2>();
    for (std::int64_t i = 0; i < rows.size(0); ++i)
        if (row[i][4] >= leastScore)
            found.push_back({row[i][0], row[i][1], row[i][2], row[i][3], label, row[i][4]});
}

} // namespace

FasterRcnn::FasterRcnn(const RcnnConfig& config)
    : config_(config), backbone_(*register_module("backbone", makeBackbone(config.backbone))),
      proposer_(add<Proposer>("proposer", config.pyramidChannels())),
      first_(conv("first", {config.pyramidChannels() * config.bins() * config.bins(), config.headChannels(), 1})),
      second_(conv("second", {config.headChannels(), config.headChannels(), 1})),
      classes_(conv("classes", {config.headChannels(), background + 1, 1}, Then::Nothing)),
      codes_(conv("codes", {config.headChannels(), 4, 1}, Then::Nothing)) {
    const int width = config.pyramidChannels();
    for (const int channels : backbone_.channels()) {
        const std::string level = std::to_string(laterals_.size());
        laterals_.push_back(&conv("lateral" + level, {channels, width, 1}, Then::Norm));
        smoothers_.push_back(&conv("smoother" + level, {width, width}));
    }
    codes_.fill(0, 0);
}

Pyramid FasterRcnn::pyramidOf(const Tensor& images) const {
    Pyramid pyramid{backbone_(images), 64 >> laterals_.size()};
    Tensor above;
    for (std::size_t i = laterals_.size(); i-- > 0;) {
        const auto lateral = (*laterals_[i])(pyramid.levels[i]);
        above = pyramid.levels[i] = (*smoothers_[i])(above.defined() ? lateral + enlarged(above, lateral) : lateral);
    }
    return pyramid;
}

FasterRcnn::Verdicts FasterRcnn::judge(const Pyramid& pyramid, const Tensor& regions, const Tensor& images) const {
    const auto side = (regions.narrow(1, 2, 2) - regions.narrow(1, 0, 2)).prod(1).sqrt();
    const auto levels = (side / (regionSideInCells * pyramid.firstStride)).log2().floor();
    const auto pooled = roiAlign(pyramid, regions, images,
                                 levels.clamp(0, std::ssize(pyramid.levels) - 1).to(torch::kLong), config_.bins());
    // As the pixels of one column, the regions meet 1×1 convolutions as they would fully connected layers.
    const auto column = pooled.to(pyramid.levels.front().scalar_type()).view({1, regions.size(0), 1, -1});
    const auto features = second_(first_(column.permute({0, 3, 1, 2})));
    const auto rowsOf = [](const Tensor& map) { return map.permute({0, 2, 3, 1}).flatten(0, 2).to(torch::kFloat); };
    return {rowsOf(classes_(features)), rowsOf(codes_(features))};
}

std::vector<Box> FasterRcnn::detect(const Tensor& image) const {
    const auto height = image.size(2), width = image.size(3);
    const auto excess = [](std::int64_t side) { return -side & (Segmenter::alignment - 1); };
    const Pyramid pyramid = pyramidOf(torch::constant_pad_nd(image, {0, excess(width), 0, excess(height)})
                                          .contiguous(torch::MemoryFormat::ChannelsLast));
    const auto count = std::clamp<std::int64_t>(width * height / 4096, regionsInTraining, 2 * mostBoxes);
    const auto [regions, objectness] = proposer_(pyramid).best(0, count, {width, height});
    const auto [logits, codes] = judge(pyramid, regions, torch::zeros_like(objectness, torch::kLong));

    const auto boxes = coder.decode(codes, regions);
    // The second stage has met only likely regions, so its word alone overrates an unlikely one.
    const auto scores = (logits.softmax(1) * objectness.unsqueeze(1)).sqrt();
    std::vector<Box> found;
    for (int label = 0; label < background; ++label)
        addBoxes(found, boxes, scores.select(1, label), static_cast<BoxClass>(label));
    for (Box& box : found)
        box = box.within({0, 0, static_cast<float>(width), static_cast<float>(height)});
    std::erase_if(found, [](const Box& box) { return !(box.area() > 0); });
    std::ranges::stable_sort(found, std::greater(), &Box::score);
    found.resize(std::min<std::size_t>(found.size(), mostBoxes));
    return found;
}

Attempt FasterRcnn::attempt(const Tensor& images, const std::vector<std::vector<Box>>& truth,
                            const Device& device) const {
    std::optional<MixedPrecision> precision(std::in_place, device);
    const Pyramid pyramid = pyramidOf(images);
    const Proposals proposals = proposer_(pyramid);
    precision.reset();

    std::vector<Tensor> trueSides, regions, owners, labels, targets;
    for (std::int64_t i = 0; i < images.size(0); ++i) {
        const Tensor& sides = trueSides.emplace_back(sidesOf(truth[i]).to(images.device()));
        const auto proposed = proposals.best(i, regionsInTraining, {images.size(3), images.size(2)}).boxes;
        regions.push_back(torch::cat({sides, proposed}).slice(0, 0, std::max(sides.size(0), proposed.size(0))));
        std::tie(labels.emplace_back(), targets.emplace_back()) = match(regions.back(), sides, truth[i]);
        owners.push_back(torch::full_like(labels.back(), i));
    }
    const auto allRegions = torch::cat(regions), allLabels = torch::cat(labels);
    precision.emplace(device);
    const auto [logits, codes] = judge(pyramid, allRegions, torch::cat(owners));
    precision.reset();

    const auto [objectnessLoss, proposalLoss] = proposals.losses(trueSides);
    const auto objects = (allLabels != background).nonzero().squeeze(1);
    const auto classLoss = torch::cross_entropy_loss(logits, allLabels);
    const auto boxLoss = coder.loss(codes.index_select(0, objects), allRegions.index_select(0, objects),
                                    torch::cat(targets).index_select(0, objects)) /
                         std::max(objects.size(0), images.size(0));
    return {objectnessLoss + proposalLoss + 2 * classLoss + boxLoss,
            (logits.argmax(1) == allLabels).to(torch::kFloat).mean()};
}

} // namespace fissura

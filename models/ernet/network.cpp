#include "models/ernet/network.h"

namespace fissura {

using torch::Tensor;

namespace {

constexpr double laplacianThreshold = 40 / greyLevelsPerUnit;
/// The logit of a crack's share of the pixels, where the heads start.
constexpr double priorLogit = -3.5;

constexpr ByteFormat pixelFormat{1 / greyLevelsPerUnit, 128};

/// Ones where the Laplacian passes the paper's threshold.
Tensor roughEdges(const Tensor& cells) {
    const auto grey = cells.to(torch::kFloat).contiguous();
    const auto padded = torch::replication_pad2d(grey, {1, 1, 1, 1});
    const auto shifted = [&](int down, int right) {
        return padded.narrow(2, 1 + down, grey.size(2)).narrow(3, 1 + right, grey.size(3));
    };
    const auto laplacian = shifted(-1, 0) + shifted(1, 0) + shifted(0, -1) + shifted(0, 1) - 4 * grey;
    const auto edges = (laplacian.abs() > laplacianThreshold).to(cells.scalar_type());
    return edges.squeeze(1).unsqueeze(3).permute({0, 3, 1, 2});
}

/// Bytes stop at 255.
Tensor addTo(const Tensor& sum, const Tensor& term) {
    return (sum.is_floating_point() ? sum : sum.clamp_max_(~term)).add_(term);
}

/// Computes a result of so many `rows` in bands, if that keeps the work in the processor's cache.
/// `compute` is given the first row and the count, and is right but for `above` and `below` rows at a cut.
Tensor inBands(bool pays, std::int64_t rows, int above, int below, const auto& compute) {
    constexpr int bandRows = 140;
    if (!pays || rows <= bandRows)
        return compute(0, rows);
    Tensor whole;
    for (std::int64_t top = 0; top < rows; top += bandRows) {
        const auto bottom = std::min(rows, top + bandRows), first = std::max<std::int64_t>(0, top - above);
        const Tensor band = compute(first, std::min(rows, bottom + below) - first);
        if (top == 0)
            whole = torch::empty({band.size(0), band.size(1), rows, band.size(3)},
                                 band.options().memory_format(torch::MemoryFormat::ChannelsLast));
        whole.slice(2, top, bottom).copy_(band.narrow(2, top - first, bottom - top));
    }
    return whole;
}

} // namespace

Ernet::Ernet(const ErnetConfig& config)
    : config_(config), toHalf_(conv("toHalf", {3, config.stem[0], 3, 2})),
      toQuarter_(conv("toQuarter", {config.stem[0], config.stem[1], 3, 2})),
      stage8_(add<StdcStage>("stage8", config.stem[1], config.widths[0], config.blocks[0])),
      stage16_(add<StdcStage>("stage16", config.widths[0], config.widths[1], config.blocks[1])),
      stage32_(add<StdcStage>("stage32", config.widths[1], config.widths[2], config.blocks[2])),
      narrow16_(conv("narrow16", {config.widths[1], config.semantic})),
      narrow32_(conv("narrow32", {config.widths[2], config.semantic})),
      raise32_(conv("raise32", {config.semantic, config.semantic})),
      raise16_(conv("raise16", {config.semantic, config.semantic, config.fineHead > 0 ? 1 : 3})),
      merge_(conv("merge", {config.widths[0] + config.semantic + (config.erm ? config.edge : 0), config.fused, 1})),
      refine_(conv("refine", config.fineHead > 0 ? ConvShape{config.stem[1], config.fineHead}
                                                 : ConvShape{config.fused, config.fused})),
      output_(conv("output", {config.fineHead > 0 ? config.fineHead : config.fused, cellSize() * cellSize(), 1},
                   Then::Nothing)),
      spatialHead_(conv("spatialHead", {config.widths[0], 1, 1}, Then::Nothing)) {
    if (config.bdam) {
        bdam16_ = &add<Bdam>("bdam16", config.semantic);
        bdam32_ = &add<Bdam>("bdam32", config.semantic);
    }
    if (config.erm) {
        edgeInput_ = &conv("edgeInput", {1, config.edge});
        erm16_ = &add<Erm>("erm16", config.edge, config.semantic);
        erm32_ = &add<Erm>("erm32", config.edge, config.semantic);
        edgeHead_ = &conv("edgeHead", {config.edge, 1, 1}, Then::Nothing);
        edgeHead_->fill(0, priorLogit);
    }
    if (config.ffm)
        attention_ = &add<CoordinateAttention>("attention", config.fused, config.fusionWindow);
    if (config.fineHead > 0)
        lift_ = &conv("lift", {config.fused, config.stem[1], 1});
    output_.fill(0, priorLogit);
    spatialHead_.fill(0, priorLogit);
}

void Ernet::freezeForBytes(torch::TensorOptions floats) {
    double range = std::max(toHalf_.outputRange(), toQuarter_.outputRange());
    for (const StdcStage* stage : {&stage8_, &stage16_, &stage32_})
        for (const Conv* convolution : stage->convolutions())
            range = std::max(range, convolution->outputRange());
    // One format for the whole trunk lets its blocks join their outputs as they are.
    trunkStep_ = range / 255;
    const ByteFormat format{trunkStep_};
    toHalf_.freezeForBytes(pixelFormat, format, floats);
    toQuarter_.freezeForBytes(format, format, floats);
    for (StdcStage* stage : {&stage8_, &stage16_, &stage32_})
        stage->freezeForBytes(format, floats);
    for (Conv* narrow : {&narrow16_, &narrow32_})
        narrow->freezeForBytes(format, {}, floats);
    if (lift_) {
        const ByteFormat refined{refine_.outputRange() / 255};
        refine_.freezeForBytes(format, refined, floats);
        output_.freezeForBytes(refined, logitFormat, floats);
    }
    greyOfBytes_.emplace(torch::full({1, 8 * 3, 8, 1}, 1.0 / (8 * 8 * 3)), torch::zeros(1),
                         ByteConv::Options{.stride = {8, 1}, .input = pixelFormat}, floats);
    freeze(floats);
}

/// The grey image at 1/8. Summing along memory is several times as fast as pooling three channels.
Tensor Ernet::greyCells(const Tensor& image) const {
    const auto runs = image.permute({0, 2, 3, 1}).flatten(2).unflatten(2, {-1, 8 * 3});
    if (greyOfBytes_)
        return (*greyOfBytes_)(runs.permute({0, 3, 1, 2}));
    const auto sums = runs.unflatten(1, {-1, 8}).sum(2).to(torch::kFloat).sum(3);
    return (sums / (8 * 8 * 3)).unsqueeze(1).to(image.scalar_type());
}

Tensor Ernet::inFloats(const Tensor& trunk, const Tensor& like) const {
    return trunk.is_floating_point() ? trunk : trunk.to(like.scalar_type()).mul_(trunkStep_);
}

ErnetOutput Ernet::operator()(const Tensor& image) const {
    const auto quarter = inBands(image.is_cpu() && !is_training(), image.size(2) / 4, 1, 0, [&](auto top, auto rows) {
        return toQuarter_(toHalf_(image.narrow(2, 4 * top, 4 * rows)));
    });
    const auto spatial = stage8_(quarter);
    const auto deep = stage16_(spatial);
    auto semantic16 = narrow16_(deep);
    auto semantic32 = narrow32_(stage32_(deep));
    if (config_.bdam) {
        semantic16 = (*bdam16_)(semantic16);
        semantic32 = (*bdam32_)(semantic32);
    }
    const auto semantic = semantic16 + raise32_(enlarged(semantic32, semantic16));
    // A 1×1 convolution gives the same before enlarging, for a quarter of the work.
    std::vector paths{inFloats(spatial, semantic), config_.fineHead > 0 ? enlarged(raise16_(semantic), spatial)
                                                                        : raise16_(enlarged(semantic, spatial))};
    if (config_.erm)
        paths.push_back((*erm32_)((*erm16_)((*edgeInput_)(roughEdges(greyCells(image))), semantic16), semantic32));

    const auto merged = merge_(torch::cat(paths, 1));
    ErnetOutput output{.cells = head(config_.ffm ? (*attention_)(merged) : merged, quarter)};
    if (is_training()) {
        output.spatial = spatialHead_(spatial);
        if (config_.erm)
            output.edges = (*edgeHead_)(paths.back());
    }
    return output;
}

Tensor Ernet::head(const Tensor& fused, const Tensor& quarter) const {
    if (!lift_)
        return torch::upsample_bilinear2d(output_(refine_(fused)), {8 * fused.size(2), 8 * fused.size(3)}, false);
    auto lifted = (*lift_)(fused);
    if (!quarter.is_floating_point())
        lifted = ByteFormat{trunkStep_}.encode(lifted);
    return inBands(fused.is_cpu() && !is_training(), quarter.size(2), 2, 2, [&](auto top, auto rows) {
        const auto detail = quarter.narrow(2, top, rows);
        return output_(refine_(addTo(enlarged(lifted.narrow(2, top / 2, rows / 2), detail), detail)));
    });
}

} // namespace fissura

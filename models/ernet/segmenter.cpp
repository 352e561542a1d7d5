#include "models/ernet/segmenter.h"

#include "models/ernet/network.h"
#include "models/inference.h"

namespace fissura {

using torch::Tensor;

namespace {

const auto confidenceOfSteps = [] {
    std::array<std::uint8_t, 256> table{};
    for (int steps = 0; steps < std::ssize(table); ++steps) {
        const auto confidence =
            std::lround(255 / (1 + std::exp((Ernet::logitFormat.zero - steps) * Ernet::logitFormat.step)));
        table[steps] = confidence >= Segmenter::confidenceFloor ? confidence : 0;
    }
    return table;
}();

class ErnetSegmenter : public Segmenter {
public:
    ErnetSegmenter(const Path& file, const Device& device)
        : network_(loadNetwork<Ernet>(file)), fingerprint_(fingerprintOf(file)), floats_(floatsOn(device)),
          inBytes_(device.bytes) {
        inBytes_ ? network_->freezeForBytes(floats_) : network_->freeze(floats_);
    }

    void segment(PixelView rgb, PixelView confidence) const override try {
        const Inference inference(floats_.device());
        const auto pixels = inference.upload(rgb);
        const auto input =
            inBytes_ ? pixels.permute({0, 3, 1, 2}) : networkInput(pixels, floats_.dtype().toScalarType());
        const auto logits = Ernet::logitFormat.encode((*network_)(input).cells.permute({0, 2, 3, 1}).flatten());

        // Few pixels hold any crack, so only the words of eight that do are brought back from the device.
        const auto words = logits.view(torch::kLong);
        const auto places = words.nonzero().squeeze(1);
        scatter(places.cpu(), words.index_select(0, places).view(torch::kByte).cpu(), confidence);
    } catch (const c10::OutOfMemoryError&) {
        throw std::bad_alloc();
    }

    std::string fingerprint() const override { return fingerprint_; }

private:
    void scatter(const Tensor& words, const Tensor& steps, PixelView confidence) const {
        constexpr int wordSize = sizeof(std::int64_t);
        const int side = network_->cellSize();
        const int cellsInRow = confidence.width / side;
        const std::uint8_t* step = steps.const_data_ptr<std::uint8_t>();
        for (const auto word : at::IntArrayRef(words.const_data_ptr<std::int64_t>(), words.numel()))
            for (int start = 0; start < wordSize; start += side) {
                const auto [cell, rowInCell] = std::div(static_cast<int>(word * wordSize + start) / side, side);
                const auto [row, column] = std::div(cell, cellsInRow);
                auto* run =
                    confidence.data + (row * side + rowInCell) * confidence.rowBytes + std::ptrdiff_t{column} * side;
                for (int x = 0; x < side; ++x)
                    run[x] = confidenceOfSteps[*step++];
            }
    }

    std::shared_ptr<Ernet> network_;
    std::string fingerprint_;
    torch::TensorOptions floats_;
    bool inBytes_;
};

} // namespace

std::unique_ptr<Segmenter> loadSegmenter(const Path& file, const Device& device) {
    useOneCore();
    return std::make_unique<ErnetSegmenter>(file, device);
}

} // namespace fissura
